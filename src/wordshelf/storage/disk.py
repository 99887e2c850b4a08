"""Atomic writes on a thread of their own, kept and tried again while the disk refuses them."""

import contextlib
import os
import sys
import threading
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_ACCESS_DENIED, _IN_USE = 5, (32, 33)
"""Error codes of Windows."""


def spare_copy(path: Path) -> Path:
    """Where the version before the current one is kept."""
    return path.with_name(path.name + ".bak")


@contextlib.contextmanager
def atomic_file(path: Path, *, keep_spare: bool = False) -> Iterator[BinaryIO]:
    """Whenever the process dies, `path` or its spare holds a whole version."""
    unfinished = path.with_name(path.name + ".part")
    try:
        with unfinished.open("wb") as file:
            yield file
            file.flush()
            _sync(file.fileno())
        if keep_spare and path.exists():
            path.replace(spare_copy(path))
        unfinished.replace(path)
    except BaseException:
        with contextlib.suppress(OSError):
            unfinished.unlink()
        raise
    sync_folder(path.parent)


def write_atomically(path: Path, data: bytes, *, keep_spare: bool = False) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_file(path, keep_spare=keep_spare) as file:
        file.write(data)


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a flat battery, on systems that let us."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's own cache. Network drives offer nothing more.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def is_held_open(error: OSError) -> bool:
    """Whether Windows refused because another program has the file open.

    It reports that as a sharing or locking violation, or as no access to the target of a rename.
    """
    code = getattr(error, "winerror", None)
    return code in _IN_USE or (code == _ACCESS_DENIED and error.filename2 is not None)


class Disk:
    """Changes reach the disk in order. Until they have, reading gives them from memory."""

    def __init__(self) -> None:
        self.error: OSError | None = None
        """Why changes are waiting, while the disk refuses them."""
        self._waiting: dict[Path, bytes | None] = {}
        self._unsynced: set[Path] = set()
        self._lock = threading.Lock()
        self._latest: Future[None] | None = None

    @cached_property
    def _writer(self) -> "Executor":
        from concurrent.futures import ThreadPoolExecutor  # The start writes nothing.

        return ThreadPoolExecutor(1, thread_name_prefix="disk")

    def read(self, path: Path) -> bytes | None:
        with self._lock:
            if path in self._waiting:
                return self._waiting[path]
        try:
            return path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def names(self, folder: Path) -> set[str]:
        with self._lock:
            waiting = {p.name: data for p, data in self._waiting.items() if p.parent == folder}
            deeper = [p for p, data in self._waiting.items() if data and folder in p.parent.parents]
        try:
            found = {entry.name for entry in os.scandir(folder)}
        except OSError:
            found = set()
        for name, data in waiting.items():
            found -= {name, spare_copy(Path(name)).name}
            found |= {name} if data is not None else set()
        # A folder that waits to be made, with the file in it.
        return found | {path.relative_to(folder).parts[0] for path in deeper}

    def has(self, path: Path) -> bool:
        """Whether the file or its spare is there, or will be."""
        with self._lock:
            if path in self._waiting:
                return self._waiting[path] is not None
        return os.path.lexists(path) or os.path.lexists(spare_copy(path))

    def unwritten(self) -> list[Path]:
        with self._lock:
            return [path for path, data in self._waiting.items() if data is not None]

    def change(self, path: Path, data: bytes | None) -> None:
        """Write a file, or with None delete it and its spare."""
        # Never more than one change behind, so that a crash loses the last one at most.
        if path in self._waiting:
            self.wait()
        with self._lock:
            self._waiting.pop(path, None)
            self._waiting[path] = data
            if data is None:
                self._waiting[spare_copy(path)] = None
            else:
                self._waiting.pop(spare_copy(path), None)
        self.retry()

    def append(self, path: Path, line: bytes, beginning: Callable[[], bytes]) -> bool:
        """Add a line at once, and sync it later. False if the file must be written whole."""
        if path in self._waiting:
            self.wait()
        if path in self._waiting:
            return False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a+b") as file:
                if file.tell():
                    file.seek(-1, os.SEEK_END)
                    if file.read(1) != b"\n":
                        return False
                file.write(line if file.tell() else beginning() + line)
        except OSError:
            return False
        if path not in self._unsynced:
            self._unsynced.add(path)
            self._latest = self._writer.submit(self._sync_appended, path)
        return True

    def _sync_appended(self, path: Path) -> None:
        self._unsynced.discard(path)
        with contextlib.suppress(OSError), path.open("r+b") as file:
            _sync(file.fileno())

    def retry(self) -> None:
        self._latest = self._writer.submit(self._write_waiting)

    def wait(self) -> None:
        if self._latest:
            self._latest.result()

    def then(self, call: Callable[[], object]) -> None:
        """Call it, on any thread, once all changes so far are written or refused."""
        if self._latest:
            self._latest.add_done_callback(lambda _: call())
        else:
            call()

    def _write_waiting(self) -> None:
        with self._lock:
            changes = list(self._waiting.items())
        for path, data in changes:
            try:
                if data is None:
                    # A read-only disk refuses even to delete what is not there.
                    for version in filter(os.path.lexists, (spare_copy(path), path)):
                        version.unlink(missing_ok=True)
                else:
                    write_atomically(path, data, keep_spare=True)
            except OSError as error:
                # Later changes wait too: one may delete what only this one preserves.
                self.error = error
                return
            with self._lock:
                if self._waiting.get(path, b"") is data:
                    del self._waiting[path]
        self.error = None
