"""Finds what must stop a build: code without a notice, and a DLL that the user will not have."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path, PurePath

NOTICES = Path(__file__).resolve().parents[2] / "resources/licences"

_LIBRARY = re.compile(r"\.(dll|dylib|so(\.\d+)*)$")
_OTHERS_LIBRARIES = {
    r"(lib)?python3": "python",
    r"(lib)?(expat|ffi|lzma|mpdec|z|zlib)\b": "python-libraries",
    r"(concrt|msvcp|vcruntime)140": "visual-c-runtime",
    r"libicu": "icu",
    r"libxcb-": "xcb-util",
    r"libenchant-|enchant_hunspell": "enchant",
    r"libg(lib|module)-": "glib",
    r"libhunspell-": "hunspell",
    r"lib(iconv|intl)-": "libiconv",
    r"libpcre2-": "pcre2",
    r"lib(gcc_s|stdc\+\+|winpthread)": "mingw-runtime",
}
"""The notice of each library that no Python package's own notice covers."""
_VISUAL_C = re.compile(r"(concrt|msvcp|vcomp|vcruntime)\d")
"""A build machine has these in its system folder, and a new Windows does not."""


def faults(files: list[tuple[str, str, str]], modules: list[tuple[str, str, str]]) -> Iterator[str]:
    places = [PurePath(place) for place, _, kind in files if kind != "SYMLINK"]
    tops = {name.partition(".")[0] for name, _, _ in modules} | {p.parts[0] for p in places}
    owners = metadata.packages_distributions()
    for package in without_notice({owner for top in tops for owner in owners.get(top, [])}):
        yield f"The package {package} has no notice. Add it to packaging/notices.py."
    for place in unknown_libraries(places):
        yield f"{place} has no notice. Leave it out, or add it to packaging/notices.py."
    if sys.platform == "win32":
        system = {file.name for file in Path(os.environ["SYSTEMROOT"], "System32").iterdir()}
        programs = {place: source for place, source, _ in files if place.endswith((".dll", ".pyd"))}
        yield from missing_dlls({place: _needs(programs[place]) for place in programs}, system)


def without_notice(packages: Iterable[str]) -> list[str]:
    """A notice covers the package that it is named after, and those that its first line names."""
    covered = {"wordshelf"}
    for notice in NOTICES.glob("*/*.txt"):
        title = notice.read_text(encoding="utf-8").partition("\n")[0].partition(": ")[0]
        covered |= {notice.stem, f"fontpkg-{notice.stem}", *re.findall(r"[\w-]+", _plain(title))}
    return sorted(package for package in packages if _plain(package) not in covered)


def unknown_libraries(places: Iterable[PurePath]) -> Iterator[PurePath]:
    """Those that lie loose, or that Enchant's wheel took from elsewhere."""
    for place in places:
        is_module = ".cpython-" in place.name or ".abi3." in place.name
        is_loose = len(place.parts) == 1 or place.parts[0] == "enchant"
        if is_loose and not is_module and _LIBRARY.search(name := place.name.lower()):
            notices = (n for pattern, n in _OTHERS_LIBRARIES.items() if re.match(pattern, name))
            if not any((NOTICES / f"libraries/{notice}.txt").exists() for notice in notices):
                yield place


def missing_dlls(needs: dict[str, list[str]], system: Iterable[str]) -> Iterator[str]:
    present = {PurePath(place).name.lower() for place in needs}
    present |= {name for name in map(str.lower, system) if not _VISUAL_C.match(name)}
    for place, needed in needs.items():
        for name in map(str.lower, needed):
            if name not in present and not name.startswith(("api-ms-win-", "ext-ms-win-")):
                yield f"{place} needs {name}, which is missing."


def _plain(name: str) -> str:
    return name.lower().replace("_", "-")


def _needs(file: str) -> list[str]:
    import pefile

    with pefile.PE(file, fast_load=True) as program:
        imports = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
        program.parse_data_directories([imports], import_dllnames_only=True)
        return [entry.dll.decode() for entry in getattr(program, "DIRECTORY_ENTRY_IMPORT", [])]
