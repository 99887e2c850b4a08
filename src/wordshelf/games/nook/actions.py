"""Actions, events and refusals. The names of actions and their fields are stored in saves."""

from enum import StrEnum
from typing import ClassVar

from wordshelf.engine.actions import Action, Event, WordAction
from wordshelf.games.nook.cards import Ambience, Book, Decoration
from wordshelf.games.nook.state import Ending, Placement


class Shelve(WordAction, frozen=True):
    word: str
    """As typed, or as it lies."""
    books: tuple[int, ...]
    """A card of the hand for each letter."""


class DrawBook(Action, frozen=True):
    book: int | None = None
    """A card of the market, or None for the top of the deck."""


class DrawDecoration(Action, frozen=True):
    decoration: int | None = None
    """A card of the market, or None for the top of the deck."""


class Discard(Action, frozen=True):
    """Some or all of the cards over the hand limit."""

    books: tuple[int, ...]


class Pass(Action, frozen=True):
    pass


class Arrange(Action, frozen=True):
    """Move Decorations. Any seat may, at any time until it confirms."""

    placement: Placement
    minor: ClassVar[bool] = True


class Confirm(Action, frozen=True):
    """The nook is ready to be scored."""


ACTIONS = (Shelve, DrawBook, DrawDecoration, Discard, Pass, Arrange, Confirm)


class AmbienceTaken(Event, frozen=True):
    seat: int
    ambience: Ambience
    drawn: int
    """Fewer than the card says if the deck ran out."""


class BookDrawn(Event, frozen=True):
    seat: int
    book: Book | None
    """None for a card from the deck, which stays hidden."""


class DecorationDrawn(Event, frozen=True):
    seat: int
    decoration: Decoration
    from_market: bool


class Discarded(Event, frozen=True):
    is_setback: ClassVar[bool] = True
    seat: int
    books: tuple[Book, ...]
    points: int
    """Negative in solo play, otherwise 0."""


class Reshuffled(Event, frozen=True):
    books: int


class Passed(Event, frozen=True):
    is_setback: ClassVar[bool] = True
    seat: int


class LastRoundsBegan(Event, frozen=True):
    """This seat has shelved the game's first fourth word."""

    seat: int


class PlayEnded(Event, frozen=True):
    ending: Ending


class Arranged(Event, frozen=True):
    seat: int


class Confirmed(Event, frozen=True):
    seat: int


class Why(StrEnum):
    """The details that a sentence may use stand after each member."""

    TOO_SHORT = "nook_too_short"  # fewest
    TOO_LONG = "nook_too_long"  # most
    MISSING_LETTERS = "nook_missing_letters"  # letters
    NOT_IN_HAND = "nook_not_in_hand"
    WRONG_BOOKS = "nook_wrong_books"  # word
    MUST_DRAW_AGAIN = "nook_must_draw_again"
    MUST_DISCARD = "nook_must_discard"  # count, limit
    TOO_MANY_DISCARDS = "nook_too_many_discards"  # limit
    NOT_IN_MARKET = "nook_not_in_market"
    DECK_EMPTY = "nook_deck_empty"
    CAN_STILL_DRAW = "nook_can_still_draw"
    NOT_YOUR_DECORATION = "nook_not_your_decoration"
    ONE_TO_A_WORD = "nook_one_to_a_word"
    ALREADY_CONFIRMED = "nook_already_confirmed"
    PLAY_IS_OVER = "nook_play_is_over"
