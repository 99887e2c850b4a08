"""Keeps a second copy of Wordshelf from writing to the same folders."""

import contextlib
import os
import sys
from collections.abc import Iterator

from wordshelf.storage.folders import Folders


@contextlib.contextmanager
def claim(folders: Folders) -> Iterator[bool]:
    """False if another process has the folders.

    The lock is the system's and ends with the process, so no crash leaves a stale one.
    """
    path = folders.data / "running.lock"
    try:
        folders.data.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    except OSError:
        try:
            descriptor = os.open(path, os.O_RDONLY)
        except OSError:
            descriptor = None
    try:
        yield descriptor is None or _lock(descriptor)
    finally:
        if descriptor is not None:
            os.close(descriptor)


def _lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        # A file system without locks is no reason to keep anyone from playing.
        pass
    return True
