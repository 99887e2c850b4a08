"""Actions, events and reasons for a refusal. The names of actions and their fields are stored."""

from enum import StrEnum
from typing import ClassVar

from wordshelf.engine.actions import Action, Event, Maker, WordAction
from wordshelf.games.buecherwurm.cards import Topic


class Choose(Action, frozen=True):
    """Pick a row of the category card, or in Challenging two."""

    rows: tuple[int, ...]


class Answer(WordAction, frozen=True):
    text: str
    card: int | None = None
    """Without one, the word spends its own letter, or else a joker."""


class SayAloud(Action, frozen=True):
    """Play a card for a word that the people at the table have heard and accepted."""

    card: int


class Change(Action, frozen=True):
    """Turn over a new category card."""


class Begin(Action, frozen=True):
    """The first keystroke of an answer, or the first touch of a card."""

    minor: ClassVar[bool] = True


class Buzz(Action, frozen=True):
    races: ClassVar[bool] = True
    minor: ClassVar[bool] = True


class GiveUp(Action, frozen=True):
    """Leave the race for this category in Quiz."""


class Swap(Action, frozen=True):
    card: int | None = None
    """None keeps the hand as it is."""


class TimeOut(Action, frozen=True):
    """This seat's clock has run out."""

    maker: ClassVar[Maker] = Maker.HOST


class NobodyBuzzed(Action, frozen=True):
    maker: ClassVar[Maker] = Maker.HOST
    minor: ClassVar[bool] = True


class HeadStartOver(Action, frozen=True):
    maker: ClassVar[Maker] = Maker.HOST
    minor: ClassVar[bool] = True


ACTIONS = (
    *(Choose, Answer, SayAloud, Change, Begin, Buzz, GiveUp, Swap),
    *(TimeOut, NobodyBuzzed, HeadStartOver),
)


class Chosen(Event, frozen=True):
    seat: int
    topics: tuple[Topic, ...]


class Changed(Event, frozen=True):
    is_setback: ClassVar[bool] = True
    seat: int
    forced: bool = False


class Buzzed(Event, frozen=True):
    seat: int


class LockedOut(Event, frozen=True):
    is_setback: ClassVar[bool] = True
    seat: int
    too_slow: bool = False


class Unanswered(Event, frozen=True):
    """Nobody won the race, so this seat draws again."""

    seat: int


class Swapped(Event, frozen=True):
    seat: int
    kept: bool = False


class Stalled(Event, frozen=True):
    """The game ends because nobody can play any more."""


class Why(StrEnum):
    TWO_RACES = "two_races"
    TOO_FEW_TO_RACE = "too_few_to_race"
    TOO_MANY_CARDS = "too_many_cards"
    CHOOSE_FIRST = "choose_first"
    NOT_OFFERED = "not_offered"
    NOT_IN_HAND = "not_in_hand"
    NO_CARD = "no_card"
    WRONG_LETTER = "wrong_letter"
    NAMED_BEFORE = "named_before"
    MUST_TYPE = "must_type"
    BUZZ_FIRST = "buzz_first"
    SITS_OUT = "sits_out"
    LOCKED_OUT = "locked_out"
    NEIGHBOUR_CHANGES = "neighbour_changes"
    HEAD_START = "head_start"
