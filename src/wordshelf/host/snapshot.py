"""What everyone at a table may know just now."""

from collections.abc import Mapping
from dataclasses import dataclass

from wordshelf.engine.actions import Played
from wordshelf.engine.setup import PERSON, Outcome, Setup
from wordshelf.words.adviser import Advice
from wordshelf.words.judge import Ruling
from wordshelf.words.spelling import Language


@dataclass(frozen=True)
class OpenVote:
    seat: int
    """Whose word it is."""
    ruling: Ruling
    challenged: bool
    caller: int
    voted: frozenset[int]
    can_remember: bool
    advice: Advice | None


@dataclass(frozen=True)
class Countdown:
    left: float
    whole: float
    running: bool


@dataclass(frozen=True)
class Customs:
    """How a mode runs its table."""

    undo: bool = True
    hints: bool = True
    teacher: bool = False
    """Whoever runs the table decides votes, and no hand is secret from the room."""
    live: bool = True
    """False for a table that is only looked at."""


@dataclass(frozen=True)
class Snapshot:
    setup: Setup
    levels: tuple[int, ...]
    actors: tuple[int, ...]
    scores: tuple[int, ...]
    lowest_wins: bool
    outcome: Outcome | None
    totals: Outcome | None
    """Once a game of a tournament or a deal of a match is over: how all of them stand."""
    is_short: bool
    languages: tuple[Language, ...]
    """Of the words."""
    moment: str
    """Goes back with each action, so that one made for a turn that has passed is refused."""
    moves: int
    """Grows with each change of the game that is more than part of a move."""
    plays: tuple[Played, ...]
    hinted: frozenset[int]
    """The places in `plays` that a hint has led to."""
    open_words: Mapping[int, str]
    """The places in `plays` that can be challenged, with the form to name."""
    vote: OpenVote | None
    last_mover: int | None
    hint_counts: tuple[int, ...]
    assisted: bool
    has_house_words: bool
    paused: bool
    away: frozenset[int]
    typing: frozenset[int]
    customs: Customs
    details: object
    """What the mode has to show."""

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, level in enumerate(self.levels) if level == PERSON)

    @property
    def ranking(self) -> list[int]:
        """The seats from first to last."""
        winners, sign = self.outcome.winners if self.outcome else (), 1 if self.lowest_wins else -1
        return sorted(
            range(len(self.scores)), key=lambda s: (s not in winners, sign * self.scores[s])
        )

    @property
    def has_devices(self) -> bool:
        return any(self.setup.seats[seat].device for seat in self.people)
