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


class FileFault(Enum):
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
    ANKI_PACKAGE = auto()
    PDF = auto()
    OTHER_FORMAT = auto()
    TOO_NEW = auto()
    DAMAGED_PACK = auto()
    TOO_MANY_LISTS = auto()
    """The detail is the limit."""
    DAMAGED = auto()
    EMPTY = auto()


class ListRefused(Exception):
    def __init__(self, why: FileFault, detail: str = "") -> None:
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
    OTHER_LANGUAGE = auto()

    @property
    def may_be_a_loss(self) -> bool:
        expected = (Reason.TITLE, Reason.HEADER, Reason.COMMENT, Reason.TOPIC_HEADING)
        return self not in (*expected, Reason.DUPLICATE)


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
    SEVERAL_COLUMNS = auto()
    """The detail is the letters of the columns that could be the word."""
    ONE_LANGUAGE = auto()
    OTHER_LANGUAGES = auto()
    NEVER_VARIES = auto()
    """The detail is the column's letter."""
    NOT_TRANSLATIONS = auto()
    MANY_SKIPPED = auto()
    """The detail is their count."""
    MANY_ODD_ROWS = auto()
    """The detail is the first row numbers, as for ODD_ROWS and ROWS_TURNED."""

    ODD_ROWS = auto()
    ROWS_TURNED = auto()
    PAIRS_UNKNOWN = auto()
    """As NOT_TRANSLATIONS, where the header leaves no question about the columns."""
    COLUMN_UNUSED = auto()
    """The detail is the columns' letters, as for COLUMN_AS_TOPIC."""
    COLUMN_AS_TOPIC = auto()
    TOPICS_GUESSED = auto()
    SHEET_UNUSED = auto()
    SHEETS_HIDDEN = auto()
    """The detail is their names."""

    @property
    def needs_answer(self) -> bool:
        """Those above the gap do: nothing is stored until the teacher has chosen the columns."""
        return self.value < Doubt.ODD_ROWS.value


@dataclass(frozen=True)
class Remark:
    sheet: str
    doubt: Doubt
    detail: str = ""
    place: int | None = None
    """Of its sheet among those that were read. None for a remark on the whole file."""
