"""Who plays what, under which house rules."""

import random

from msgspec import Struct, field

from wordshelf.words.spelling import Language

PERSON = 0
"""The level of a seat that people play."""
LEVELS = range(1, 6)
CHILD_TIME = 3
"""A child's clocks are this many times as long."""


def fresh_seed() -> int:
    return random.getrandbits(48)


class Option(Struct, frozen=True):
    """A house rule that a game declares. A switch has the choices 0 and 1."""

    key: str
    default: int = 0
    choices: tuple[int, ...] = (0, 1)
    per_seat: bool = False
    """A seat may have its own value, as a handicap."""
    variant: bool = False
    """A switch that `--variant KEY` turns on."""
    table_seats: tuple[int, ...] | None = None
    """The numbers of seats at which it means something for a whole table. None is all."""

    def is_offered_to_table(self, seats: int) -> bool:
        return self.table_seats is None or seats in self.table_seats


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str = ""
    """Empty for a name that the window supplies in its own language."""
    level: int = PERSON
    language: Language | None = None
    members: tuple[str, ...] = ()
    """The other names of a team; `name` is its spokesperson."""
    options: dict[str, int] = {}
    profile: str = ""
    """The id of the player's profile; empty for a guest."""
    avatar: str = ""
    hints: bool = True
    matched: bool = False
    """A computer whose strength is picked for the people at the table."""
    boost: float = 0
    """The share of its turns in which a computer plays one level higher."""
    device: bool = False
    """Its people play on a phone or a tablet."""
    child: bool = False
    reads: Language | None = None
    """The language in which this player's turns speak. None follows the screen."""


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]
    scores: tuple[int, ...]

    @classmethod
    def lowest(cls, scores: tuple[int, ...]) -> "Outcome":
        return cls(tuple(s for s, score in enumerate(scores) if score == min(scores)), scores)


class Setup(Struct, frozen=True):
    game: str
    language: Language
    seats: tuple[Seat, ...]
    seed: int = 0
    options: dict[str, int] = {}
    first: int = 0
    """The seat that starts, or picks the first category."""
    games: int = 1
    """More than one makes a tournament."""
    earlier: tuple[Outcome, ...] = ()
    """The tournament's games so far."""
    mode: str = field(default="", name="occasion")
    """Empty for an ordinary game, or a kind and its details, such as `daily:2026-12-24`."""

    def value(self, option: Option, seat: int | None = None) -> int:
        """The seat's own value, or else the table's, or else the default."""
        own = self.seats[seat].options if seat is not None and option.per_seat else {}
        return own.get(option.key, self.options.get(option.key, option.default))

    def seconds(self, clock: Option, seat: int) -> int:
        return self.value(clock, seat) * (CHILD_TIME if self.seats[seat].child else 1)

    def language_of(self, seat: int) -> Language:
        return self.seats[seat].language or self.language
