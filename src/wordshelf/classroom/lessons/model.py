"""A class and a lesson, as they are stored. An entry is named by its place in the lesson's list."""

from typing import Annotated

from msgspec import Meta, Struct

from wordshelf.classroom.lists.model import WordList
from wordshelf.engine.record import Record
from wordshelf.words.spelling import Language

MOST_TEAMS = 6


class Group(Struct, frozen=True):
    """Pupils who sit at one table."""

    name: str
    members: tuple[str, ...]
    languages: tuple[Language, ...] = ()
    """Played by turns in the team game. With none, the plan decides."""


class SchoolClass(Struct, frozen=True):
    id: str
    name: str
    pupils: tuple[str, ...]
    groups: Annotated[tuple[Group, ...], Meta(max_length=MOST_TEAMS)] = ()
    """They stay from lesson to lesson."""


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
    """An all-write round. Only a lesson of the first release has any, and they still count."""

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
    """Entries to deal first: those that pupils have missed, or else those not yet used."""
    rounds: list[Round] = []
    writings: list[Writing] = []
    corrections: list[tuple[int, int]] = []
    """Each is a team and its points."""
    list_copy: str = ""
    """The name of the file that holds the list's entries, so that a move need not write them."""

    def __post_init__(self) -> None:
        """A file that points at what is not there counts as damaged."""
        said: list[Use | Note] = [use for each in self.rounds for use in each.uses]
        said += [note for each in self.rounds for note in each.notes]
        if not all(
            (
                len(self.teams) in range(2, MOST_TEAMS + 1),
                all(team.languages for team in self.teams),
                all(each.team in range(len(self.teams)) for each in said),
                all(len(each.record.setup.seats) == len(self.teams) for each in self.rounds),
            )
        ):
            raise ValueError("the teams and the games do not fit together")
