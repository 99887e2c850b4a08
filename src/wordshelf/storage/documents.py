"""Reads and writes documents so that a bad one never costs the others, or its own bytes."""

import contextlib
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from wordshelf.storage.disk import Disk, spare_copy
from wordshelf.storage.formats import Damaged, Format, LineFormat, TooNew

T = TypeVar("T")


class Trouble(StrEnum):
    DAMAGED = "damaged"
    RECOVERED = "recovered"
    """Damaged, but the copy before it opened."""
    TOO_NEW = "too_new"
    UNREADABLE = "unreadable"
    HALF_RESTORED = "half_restored"


class Problem(Struct, frozen=True):
    trouble: Trouble
    path: Path
    kept_as: Path | None = None


class Documents:
    def __init__(self, *, read_only: bool = False, sets_aside: bool = True) -> None:
        """Without `sets_aside`, a damaged file stays untouched, for the window to find."""
        self.disk = Disk()
        self.problems: list[Problem] = []
        """For whoever can tell the user, to take from the list."""
        self._read_only, self._sets_aside = read_only, sets_aside and not read_only
        self._untouchable: set[Path] = set()

    def read(self, path: Path, format_: Format[T]) -> T | None:
        """The document, or its last good copy, or None."""
        if path in self._untouchable:
            return None
        try:
            data = self.disk.read(path)
            return self._read_spare(path, format_) if data is None else format_.decode(data)
        except TooNew:
            self._leave_alone(Problem(Trouble.TOO_NEW, path))
        except OSError:
            self._leave_alone(Problem(Trouble.UNREADABLE, path))
        except Damaged:
            return self.recover(path, format_)
        return None

    def recover(self, path: Path, format_: Format[T]) -> T | None:
        """Set a damaged document aside, and give its last good copy if there is one."""
        self.disk.wait()
        kept_as = self._set_aside(path if path.exists() else spare_copy(path))
        spare = self._read_spare(path, format_)
        trouble = Trouble.DAMAGED if spare is None else Trouble.RECOVERED
        problem = Problem(trouble, path, kept_as)
        if kept_as is None:
            self._leave_alone(problem)
        else:
            self.problems.append(problem)
        return spare

    def leave_to_newer_release(self, path: Path) -> None:
        """For a document that opens, but names something that this release does not have."""
        self._leave_alone(Problem(Trouble.TOO_NEW, path))

    def write(self, path: Path, format_: Format[T], content: T) -> None:
        if not self._read_only and path not in self._untouchable:
            self.disk.change(path, format_.encode(content))

    def append(self, path: Path, format_: LineFormat[T], items: list[T]) -> None:
        """Store the last of the items; the others are in the file already."""
        if self._read_only or path in self._untouchable:
            return
        if not self.disk.append(path, format_.line(items[-1]), lambda: format_.encode(items[:-1])):
            self.write(path, format_, items)

    def delete(self, path: Path) -> None:
        if not self._read_only and path not in self._untouchable:
            self.disk.change(path, None)

    def delete_copies(self, path: Path) -> None:
        """The spare and the damaged ones, for when they hold what must not be kept."""
        copies = (each for each in self.disk.names(path.parent) if each.startswith(f"{path.name}."))
        for copy in {spare_copy(path), *(path.with_name(name) for name in copies)}:
            if copy.suffix != ".part":
                self.delete(copy)

    def paths(self, folder: Path, suffix: str = Format.suffix) -> list[Path]:
        """The documents in a folder, also those of which only the spare is left."""
        names = {name.removesuffix(".bak") for name in self.disk.names(folder)}
        return [folder / name for name in sorted(names) if name.endswith(suffix)]

    def _read_spare(self, path: Path, format_: Format[T]) -> T | None:
        with contextlib.suppress(Damaged, TooNew, OSError):
            if (data := self.disk.read(spare_copy(path))) is not None:
                return format_.decode(data)
        return None

    def _leave_alone(self, problem: Problem) -> None:
        self._untouchable.add(problem.path)
        self.problems.append(problem)

    def _set_aside(self, path: Path) -> Path | None:
        if not self._sets_aside:
            return None
        places = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            return path.rename(next(place for place in places if not place.exists()))
        except OSError:
            return None
