"""What an import has to say, as values that the window and the command line put into words."""

from dataclasses import dataclass
from enum import Enum, auto

MOST_ROWS = 50_000
"""Filled rows in a file, its header aside."""
MOST_BYTES = 20_000_000
MOST_COLUMNS = 50
MOST_CELLS = 2_000_000
"""In the rectangle from a sheet's first cell to its farthest filled one."""
LONGEST_CELL = 300


class Refusal(Enum):
    """Why a whole file was not read."""

    UNREADABLE = auto()
    """The detail is the system's reason."""
    TOO_BIG = auto()
    TOO_BIG_UNPACKED = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_COLUMNS = auto()
    FAR_CELL = auto()
    """The detail is the corner up to which the sheet reaches."""
    OLD_OR_LOCKED = auto()
    OTHER_FORMAT = auto()
    DAMAGED = auto()
    EMPTY = auto()


class Refused(Exception):
    def __init__(self, why: Refusal, detail: str = "") -> None:
        super().__init__(why, detail)
        self.why, self.detail = why, detail


class Reason(Enum):
    """Why a row gave no entry."""

    TITLE = auto()
    HEADER = auto()
    COMMENT = auto()
    TOPIC_HEADING = auto()
    NO_PAIR = auto()
    NO_ENGLISH = auto()
    NO_GERMAN = auto()
    DUPLICATE = auto()
    """The detail is the number of the earlier row."""
    TOO_LONG = auto()
    BROKEN_LETTERS = auto()
    UNCLEAR_CELLS = auto()


@dataclass(frozen=True, slots=True)
class Skipped:
    sheet: str
    row: int
    text: str
    reason: Reason
    detail: str = ""


class Doubt(Enum):
    """What was guessed or left out, for the teacher to check."""

    WHICH_LANGUAGE = auto()
    HEADER_DISAGREES = auto()
    COLUMN_UNUSED = auto()
    """The detail is the columns' letters, as for COLUMN_AS_TOPIC."""
    COLUMN_AS_TOPIC = auto()
    TOPICS_GUESSED = auto()
    ROWS_TURNED = auto()
    """The detail is the first row numbers."""

    @property
    def needs_answer(self) -> bool:
        return self in (Doubt.WHICH_LANGUAGE, Doubt.HEADER_DISAGREES)


@dataclass(frozen=True)
class Remark:
    sheet: str
    doubt: Doubt
    detail: str = ""
