"""Deletes what a killed process left half written, and the first release's cache."""

import contextlib
import shutil

from wordshelf.storage.backup.names import own_folders
from wordshelf.storage.folders import Folders

_ONCE_CACHED = ("??.index", "??.names", "glossary-??.text", "*.part")


def delete_leftovers(folders: Folders) -> None:
    """Only for the process that has claimed the folders, before it writes anything."""
    shutil.rmtree(folders.unpacked, ignore_errors=True)
    with contextlib.suppress(OSError):
        parts = [file for pattern in _ONCE_CACHED for file in folders.cache.glob(pattern)]
        for folder, names in own_folders(folders):
            parts += [folder / name for name in names if name.endswith(".part")]
        for part in parts:
            part.unlink()
