"""A class and a lesson, as they are stored. An entry is named by its place in the lesson's list."""

from msgspec import Struct

from wordshelf.classroom.lists.model import WordList
from wordshelf.engine.record import Record
from wordshelf.words.spelling import Language


class SchoolClass(Struct, frozen=True):
    id: str
    name: str
    pupils: tuple[str, ...]


class Team(Struct, frozen=True):
    name: str
    members: tuple[str, ...]
    """In the order in which they speak."""
    languages: tuple[Language, ...]
    """Played by turns."""


class Use(Struct, frozen=True):
    """A word that a team has played, or that the teacher has noted."""

    team: int
    language: Language
    spelling: str
    translation: str = ""
    entry: int | None = None
    played: bool = True


class Note(Struct, frozen=True):
    team: int
    language: Language
    text: str
    move: int | None = None
    """The place in the log of the spoken answer that it names."""


class Round(Struct, frozen=True):
    """One game of a lesson, with what a report needs of it."""

    record: Record
    points: tuple[int, ...]
    turns: tuple[int, ...]
    uses: tuple[Use, ...] = ()
    notes: tuple[Note, ...] = ()


class Writing(Struct, frozen=True):
    """An all-write round."""

    language: Language
    asked: tuple[int, ...]
    known: tuple[int, ...]
    """The entries that some team got right."""
    points: tuple[int, ...]


class Lesson(Struct):
    id: str
    class_id: str
    class_name: str
    began: float
    """Seconds since 1970."""
    game: str
    word_list: WordList
    """A copy, so that the lesson outlasts changes to the list."""
    teams: list[Team]
    minutes: int
    seconds_left: float
    seed: int
    options: dict[str, int] = {}
    cards: tuple[str, ...] = ()
    """The teacher's own category cards."""
    missed_before: tuple[int, ...] = ()
    rounds: list[Round] = []
    writings: list[Writing] = []
    corrections: list[tuple[int, int]] = []
    """Each is a team and its points."""
