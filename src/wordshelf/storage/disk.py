"""Atomic writes on a thread of their own, kept and tried again while the disk refuses them."""

import contextlib
import os
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path


def spare_copy(path: Path) -> Path:
    """Where the version before the current one is kept."""
    return path.with_name(path.name + ".bak")


def write_atomically(path: Path, data: bytes, *, keep_spare: bool = False) -> None:
    """Whenever the process dies, `path` or its spare holds a whole version."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(path.name + ".part")
    try:
        with unfinished.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_spare and path.exists():
            path.replace(spare_copy(path))
        unfinished.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            unfinished.unlink()
        raise


class Disk:
    """Changes reach the disk in order. Until they have, reading gives them from memory."""

    def __init__(self) -> None:
        self.error: OSError | None = None
        """Why changes are waiting, while the disk refuses them."""
        self._waiting: dict[Path, bytes | None] = {}
        self._lock = threading.Lock()
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="disk")
        self._latest: Future[None] | None = None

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
        try:
            found = {entry.name for entry in os.scandir(folder)}
        except OSError:
            found = set()
        for name, data in waiting.items():
            found -= {name, spare_copy(Path(name)).name}
            found |= {name} if data is not None else set()
        return found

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

    def retry(self) -> None:
        self._latest = self._writer.submit(self._write_waiting)

    def wait(self) -> None:
        if self._latest:
            self._latest.result()

    def _write_waiting(self) -> None:
        with self._lock:
            changes = list(self._waiting.items())
        for path, data in changes:
            try:
                if data is None:
                    spare_copy(path).unlink(missing_ok=True)
                    path.unlink(missing_ok=True)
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
