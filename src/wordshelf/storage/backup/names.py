"""A document's name in a backup, such as `data/finished/x.json`, and its place on this machine."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from wordshelf.storage.folders import Folders

_FOLDER = r'[^\x00-\x1f\ud800-\udfff/\\:*?"<>|.]+(?<! )'
_FILE = r'(?!\.)[^\x00-\x1f\ud800-\udfff/\\:*?"<>|]+\.jsonl?'
_NAME = re.compile(rf"(?:settings|data)/(?:{_FOLDER}/)*{_FILE}")
_WINDOWS_DEVICE = re.compile(r"/(?:con|prn|aux|nul|com\d|lpt\d) *[./]", re.IGNORECASE)
LONGEST_NAME = 200
"""In bytes."""


def is_safe(name: str) -> bool:
    """Whether the name stays inside our folders, and can be a file's on every system."""
    fits = len(name.encode(errors="replace")) <= LONGEST_NAME
    return fits and bool(_NAME.fullmatch(name)) and not _WINDOWS_DEVICE.search(name)


def root_of(name: str, folders: Folders) -> Path:
    return folders.settings if name.startswith("settings/") else folders.data


def place_of(name: str, folders: Folders) -> Path:
    return root_of(name, folders) / name.partition("/")[2]


def name_of(path: Path, folders: Folders) -> str:
    # On Windows the two folders are one, and the backup must still suit any other system.
    if path == folders.settings_file or not path.is_relative_to(folders.data):
        return f"settings/{path.relative_to(folders.settings).as_posix()}"
    return f"data/{path.relative_to(folders.data).as_posix()}"


def documents_on_disk(folders: Folders) -> Iterator[Path]:
    """In any folder, also those of which only the spare is left."""
    for folder, files in own_folders(folders):
        names = {name.removesuffix(".bak") for name in files}
        yield from (folder / name for name in names if name.endswith((".json", ".jsonl")))


def own_folders(folders: Folders) -> Iterator[tuple[Path, list[str]]]:
    """Each with its files, the outer ones first. Not the cache, hidden folders or links."""
    for root in {folders.settings, folders.data}:
        for folder, inner, files in os.walk(root, onerror=_raise_unless_absent):
            inner[:] = [n for n in inner if n[0] != "." and Path(folder, n) != folders.cache]
            yield Path(folder), files


def _raise_unless_absent(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError | NotADirectoryError):
        raise error
