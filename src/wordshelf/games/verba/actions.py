"""What a seat can do, what the table is told, and why a move is refused."""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from wordshelf.engine.actions import Action, Event, Maker, WordAction


class Place(Struct, frozen=True, omit_defaults=True):
    """One letter of the new word: a pile kept, a pile covered by a card, or a card inserted."""

    letter: str
    pile: int | None = None
    """Its index in the old row."""
    card: int | None = None
    """The id of a card from the hand."""


class Play(WordAction, frozen=True):
    row: tuple[Place, ...]
    whites: tuple[int, ...] = ()
    """The id of a white card for each old pile that the row leaves out."""
    anagram: int | None = None
    other_meaning: bool = False
    """The spelling stays, and the player asks the table to count it as another word."""

    @property
    def word(self) -> str:
        return "".join(place.letter for place in self.row)

    @property
    def cards(self) -> tuple[int, ...]:
        """The ids of all cards played: letters from left to right, whites, anagram card."""
        ids = (*(place.card for place in self.row), *self.whites, self.anagram)
        return tuple(card for card in ids if card is not None)


class Pass(Action, frozen=True):
    pass


class TimeOut(Action, frozen=True):
    maker: ClassVar[Maker] = Maker.HOST


class Discard(Action, frozen=True):
    """An opener who holds only white and anagram cards gives one up."""

    card: int


class Passed(Event, frozen=True):
    is_setback: ClassVar[bool] = True
    seat: int
    timed_out: bool = False


class Cleared(Event, frozen=True):
    """Every seat has passed, so the word leaves the table."""

    word: str
    opener: int


class Why(StrEnum):
    """The details that each reason carries are named beside it."""

    NO_WORD = "no_word"
    NO_CARD = "no_card"
    CARD_NOT_IN_HAND = "card_not_in_hand"
    BAD_ROW = "bad_row"
    WRONG_CARD = "wrong_card"  # card, letter
    LETTER_FIXED = "letter_fixed"  # letter
    SAME_LETTER = "same_letter"  # letter
    NEEDS_WHITE = "needs_white"  # needed, held
    IDLE_WHITE = "idle_white"
    NEEDS_ANAGRAM = "needs_anagram"
    IDLE_ANAGRAM = "idle_anagram"
    KEEP_ONE = "keep_one"
    SAME_WORD = "same_word"  # word, can_claim (1 if another meaning could be claimed)
    USED_BEFORE = "used_before"  # word
    MISSING_LETTERS = "missing_letters"  # letters ("H, M"), count, jokers
    CANNOT_DISCARD = "cannot_discard"
