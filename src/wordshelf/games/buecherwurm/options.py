"""The variants and house rules."""

from enum import StrEnum

from msgspec import Struct

from wordshelf.engine.actions import Refusal
from wordshelf.engine.setup import Option, Setup
from wordshelf.games.buecherwurm.actions import Why
from wordshelf.games.buecherwurm.cards import DECK_SIZE
from wordshelf.words.spelling import Language

QUIZ = Option("quiz", variant=True)
FAST = Option("fast", variant=True)
CHALLENGING = Option("challenging", variant=True)
SECONDS = Option("seconds", 10, (0, 5, 10, 15, 20, 30, 45, 60), per_seat=True)
"""The time to think, before the count from five."""
CARDS = Option("cards", 6, (2, 3, 4, 5, 6, 7, 8, 9, 10), per_seat=True)
MINUTES = Option("minutes", 0, (0, 3, 5, 10, 15, 20, 30))
OPEN_HANDS = Option("open_hands")
SPOKEN = Option("spoken", 1)
ONCE_A_GAME = Option("once_a_game", 1)
SWAP = Option("swap", 1)
HEAD_START = Option("head_start", 1)

OPTIONS = (
    *(QUIZ, FAST, CHALLENGING, SECONDS, CARDS, MINUTES),
    *(OPEN_HANDS, SPOKEN, ONCE_A_GAME, SWAP, HEAD_START),
)
FEWEST_RACERS = 3


class Mode(StrEnum):
    TURNS = "turns"
    QUIZ = "quiz"
    FAST = "fast"


class Rules(Struct, frozen=True):
    mode: Mode
    challenging: bool
    languages: tuple[Language, ...]
    seconds: tuple[int, ...]
    minutes: int
    open_hands: bool
    spoken: bool
    once_a_game: bool
    swap: bool
    head_start: bool

    @property
    def seats(self) -> int:
        return len(self.languages)


def rules_of(setup: Setup) -> Rules:
    seats = range(len(setup.seats))
    mode = Mode.QUIZ if setup.value(QUIZ) else Mode.FAST if setup.value(FAST) else Mode.TURNS
    # Seats that race at one screen cannot hide their cards from each other.
    one_screen = not any(seat.device for seat in setup.seats)
    return Rules(
        mode=mode,
        challenging=bool(setup.value(CHALLENGING)),
        languages=tuple(map(setup.language_of, seats)),
        seconds=tuple(setup.seconds(SECONDS, seat) for seat in seats),
        minutes=setup.value(MINUTES),
        open_hands=bool(setup.value(OPEN_HANDS)) or (mode is not Mode.TURNS and one_screen),
        spoken=bool(setup.value(SPOKEN)),
        once_a_game=bool(setup.value(ONCE_A_GAME)),
        swap=bool(setup.value(SWAP)),
        head_start=bool(setup.value(HEAD_START)),
    )


def hand_sizes(setup: Setup) -> list[int]:
    return [setup.value(CARDS, seat) for seat in range(len(setup.seats))]


def check_table(setup: Setup) -> Refusal | None:
    if setup.value(QUIZ) and setup.value(FAST):
        return Refusal(Why.TWO_RACES)
    if (setup.value(QUIZ) or setup.value(FAST)) and len(setup.seats) < FEWEST_RACERS:
        return Refusal(Why.TOO_FEW_TO_RACE, {"fewest": FEWEST_RACERS})
    if (wanted := sum(hand_sizes(setup))) > DECK_SIZE:
        return Refusal(Why.TOO_MANY_CARDS, {"wanted": wanted, "most": DECK_SIZE})
    return None
