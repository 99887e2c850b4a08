"""Deletes what a killed process left half written."""

import contextlib
import shutil

from wordshelf.storage.backup.names import own_folders
from wordshelf.storage.folders import Folders


def delete_leftovers(folders: Folders) -> None:
    """Only for the process that has claimed the folders, before it writes anything."""
    shutil.rmtree(folders.unpacked, ignore_errors=True)
    with contextlib.suppress(OSError):
        parts = list(folders.cache.glob("*.part"))
        for folder, names in own_folders(folders):
            parts += [folder / name for name in names if name.endswith(".part")]
        for part in parts:
            part.unlink()
