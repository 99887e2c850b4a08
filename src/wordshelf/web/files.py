"""What the server hands out. A path is looked up in a list, and never joined to a folder."""

import gzip
from pathlib import Path
from zlib import crc32

from msgspec import Struct

from wordshelf.bundled import bundled

_PAGE = Path(__file__).parent / "page"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class File(Struct, frozen=True):
    content_type: str
    plain: bytes
    zipped: bytes
    tag: str

    @classmethod
    def of(cls, suffix: str, data: bytes) -> "File":
        return cls(_TYPES[suffix], data, gzip.compress(data), f'"{crc32(data):x}"')


class Files:
    def __init__(self, texts: bytes) -> None:
        resources = bundled("resources")
        self._paths = {
            "/": _PAGE / "index.html",
            **_by_address("/", _PAGE, "*"),
            **_by_address("/resources/", resources, "*.svg"),
        }
        self._read = {"/texts.json": File.of(".json", texts)}

    def find(self, address: str) -> File | None:
        if address not in self._read and (path := self._paths.get(address)):
            self._read[address] = File.of(path.suffix, path.read_bytes())
        return self._read.get(address)


def _by_address(prefix: str, folder: Path, pattern: str) -> dict[str, Path]:
    paths = (path for path in folder.rglob(pattern) if path.suffix in _TYPES)
    return {prefix + path.relative_to(folder).as_posix(): path for path in paths}
