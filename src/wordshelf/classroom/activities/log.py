"""What has happened in a live lesson, a line at a time. Read again, it gives the lesson back."""

from pathlib import Path
from typing import Self

from msgspec import Struct

from wordshelf.classroom.activities.answers import Answer
from wordshelf.classroom.activities.asking import WordQuestion
from wordshelf.classroom.activities.buecherwurm import CategoryQuestion
from wordshelf.classroom.activities.goal import Side
from wordshelf.classroom.activities.nook import NookQuestion
from wordshelf.classroom.activities.opening import Opening
from wordshelf.classroom.activities.verba import VerbaQuestion
from wordshelf.classroom.lessons.log_files import log_path
from wordshelf.storage.documents import Documents
from wordshelf.storage.formats import LineFormat
from wordshelf.storage.store import Store

Question = WordQuestion | CategoryQuestion | VerbaQuestion | NookQuestion


class _Line(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Joined(_Line, frozen=True):
    pupil: int
    name: str
    beside: int | None = None
    """The pupil whose device they share."""


class Left(_Line, frozen=True):
    pupil: int


class Began(_Line, frozen=True):
    step: int
    sides: tuple[Side, ...]
    on_paper: bool


class LeftOut(_Line, frozen=True):
    step: int


class Suspended(_Line, frozen=True):
    """The teacher has left the lesson, and so it has not died."""


class Posed(_Line, frozen=True):
    """A question for everyone at once."""

    question: Question


class Closed(_Line, frozen=True):
    """The question takes no more answers."""


class Shown(_Line, frozen=True):
    """Its result is on the projector, and has been scored."""

    is_skipped: bool = False


class Ruled(_Line, frozen=True):
    case: str
    counts: bool | None
    """None takes the ruling back."""


class TimeLeft(_Line, frozen=True):
    """Of the step. One that has ended goes on again."""

    seconds: float


class Ended(_Line, frozen=True):
    pass


_OfTheLesson = Opening | Joined | Left | Began | LeftOut | Suspended
_OfAnActivity = Posed | Answer | Closed | Shown | Ruled | TimeLeft | Ended
Line = _OfTheLesson | _OfAnActivity
LIVE_LESSON: LineFormat[Line] = LineFormat("live-lesson", list[Line])


class Log:
    """A class has one unfinished live lesson at most, and so have all lessons without a class."""

    def __init__(self, documents: Documents | None = None, path: Path = Path()) -> None:
        """Without documents nothing is stored."""
        self._documents, self._path = documents, path
        self.lines: list[Line] = []

    @classmethod
    def of(cls, store: Store, class_id: str | None) -> Self:
        return cls(store.documents, log_path(store, class_id))

    def read(self) -> Opening | None:
        """Load the unfinished lesson, if there is one."""
        self.lines = (self._documents and self._documents.read(self._path, LIVE_LESSON)) or []
        return self.lines[0] if self.lines and isinstance(self.lines[0], Opening) else None

    def begin(self, opening: Opening) -> None:
        self.delete()
        self.add(opening)

    def add(self, line: Line) -> None:
        """Once this returns, the line outlasts the death of the process."""
        self.lines.append(line)
        if self._documents:
            self._documents.append(self._path, LIVE_LESSON, self.lines)

    def set_aside(self) -> None:
        """For lines that open, and do not fit together."""
        if self._documents:
            self._documents.recover(self._path, LIVE_LESSON)

    def delete(self) -> None:
        self.lines = []
        if self._documents:
            self._documents.delete(self._path)
