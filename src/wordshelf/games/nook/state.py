"""The deal and the state of a game."""

from enum import StrEnum

from msgspec import Struct

from wordshelf.games.nook.cards import WORD_LENGTHS, Ambience, Book, Decoration
from wordshelf.words.spelling import Language

STARTING_HAND = 5
HAND_LIMIT = 10
MARKET_SIZE = 6
DRAWS_PER_TURN = 2
WORDS_TO_END = 4
MOST_WORDS = WORDS_TO_END + 1
DISCARD_PENALTY = 2

Placement = tuple[int | None, ...]
"""For each word of a nook, the id of the Decoration beside it."""


class Deal(Struct, frozen=True):
    """Both decks are listed from the top."""

    books: tuple[Book, ...]
    decorations: tuple[Decoration, ...]
    ambience: tuple[Ambience, ...]
    reshuffle_seed: int


class Phase(StrEnum):
    CHOOSE = "choose"
    """The seat spells a word or makes its first draw."""
    SECOND_DRAW = "second_draw"
    DISCARD = "discard"
    ARRANGE = "arrange"
    """Play is over, and every seat settles its Decorations."""
    OVER = "over"


class Ending(StrEnum):
    LAST_ROUND = "last_round"
    OUT_OF_TURNS = "out_of_turns"
    ALL_PASSED = "all_passed"
    EARLY = "early"


class Word(Struct, frozen=True):
    form: str
    """A letter for each book, which tells what a wild stands for."""
    spelling: str
    books: tuple[Book, ...]
    ambience: int
    """The points of its Ambience card."""

    @property
    def spines(self) -> int:
        return sum(book.spine for book in self.books)


class Nook(Struct, frozen=True):
    """All that lies open in front of a seat."""

    words: tuple[Word, ...] = ()
    decorations: tuple[Decoration, ...] = ()
    """All that the seat holds, placed or not."""
    placement: Placement = ()
    bonus: int = 0
    penalised_discards: int = 0
    """Only solo play has any."""
    confirmed: bool = False

    def beside(self, word: int) -> Decoration | None:
        return next((d for d in self.decorations if d.id == self.placement[word]), None)

    @property
    def spare(self) -> tuple[Decoration, ...]:
        return tuple(d for d in self.decorations if d.id not in self.placement)

    @property
    def wilds(self) -> int:
        return sum(book.is_wild for word in self.words for book in word.books)


class Box(Struct, frozen=True):
    """What everybody knows to be in the game, in an order that tells nothing of the deal."""

    books: tuple[Book, ...]
    decorations: tuple[Decoration, ...]
    ambience: tuple[Ambience, ...]

    def ambience_for(self, length: int) -> Ambience:
        return self.ambience[WORD_LENGTHS.index(length)]


class State(Struct, frozen=True, kw_only=True):
    language: Language
    box: Box
    hands: tuple[tuple[Book, ...], ...]
    nooks: tuple[Nook, ...]
    book_deck: tuple[Book, ...]
    book_market: tuple[Book | None, ...]
    """A taken card leaves a gap until the turn ends."""
    decoration_deck: tuple[Decoration, ...]
    decoration_market: tuple[Decoration | None, ...]
    discards: tuple[Book, ...] = ()
    reshuffle_seed: int
    first: int = 0
    turn: int = 0
    """Turns that are over, all seats together."""
    challenge: int = 0
    open_hands: bool = False
    last_rounds_end: int | None = None
    """Set by the first fourth word: play stops when `turn` gets here."""
    phase: Phase = Phase.CHOOSE
    passes: int = 0
    ending: Ending | None = None

    @property
    def seats(self) -> int:
        return len(self.nooks)

    @property
    def current(self) -> int:
        return (self.first + self.turn) % self.seats

    @property
    def turn_limit(self) -> int | None:
        return min(filter(None, (self.challenge, self.last_rounds_end)), default=None)

    @property
    def has_book_to_draw(self) -> bool:
        """Whether the deck has a card, or would have after a reshuffle."""
        return bool(self.book_deck or (self.discards and self.seats > 1))

    @property
    def can_draw(self) -> bool:
        return self.has_book_to_draw or any(
            (*self.book_market, *self.decoration_market, *self.decoration_deck[:1])
        )
