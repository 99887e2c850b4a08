"""The state of a game, and what a seat sees of it."""

from enum import StrEnum

from msgspec import Struct

from wordshelf.games.buecherwurm.cards import Book, Card, Topic
from wordshelf.games.buecherwurm.options import Mode, Rules
from wordshelf.words.spelling import Language


class Phase(StrEnum):
    CHOOSE = "choose"
    RACE = "race"
    """In Quiz, until a seat buzzes."""
    ANSWER = "answer"
    SWAP = "swap"
    OVER = "over"


class Said(Struct, frozen=True):
    """An accepted answer. One that was only said aloud has no spelling."""

    card: Card
    spelling: str = ""
    translation: str = ""


class Board(Struct, frozen=True):
    """All that everyone knows."""

    rules: Rules
    seat: int
    """The seat to choose or to answer; in Quiz the one that drew, in Fast the active one."""
    book: Book
    last_said: tuple[Said | None, ...]
    phase: Phase = Phase.CHOOSE
    chosen: tuple[int, ...] = ()
    books_turned: int = 1
    turn: int = 0
    played: tuple[Card, ...] = ()
    named: dict[str, str] = {}
    """The spelling that was played, by each of its identities."""
    answered: bool = False
    """A card has been played on this category."""
    idle: int = 0
    """Categories in a row on which no card was played."""
    begun: tuple[int, ...] = ()
    """The seats that have had their extra time this turn."""
    swappers: tuple[int, ...] = ()
    buzzer: int | None = None
    locked_out: tuple[int, ...] = ()
    head_start: bool = False
    streak: int = 0
    """The cards that the active seat of Fast has played since it took over."""

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.rules.seats

    @property
    def topics(self) -> tuple[Topic, ...]:
        return tuple(self.book.topics[row] for row in self.chosen)

    @property
    def category_ids(self) -> tuple[str, ...]:
        return self.book.ids(self.chosen)

    @property
    def choices(self) -> tuple[tuple[int, ...], ...]:
        return self.book.choices(self.rules.challenging)

    @property
    def actors(self) -> tuple[int, ...]:
        if self.phase is Phase.OVER:
            return ()
        if self.phase is Phase.SWAP:
            return self.swappers[:1]
        if self.phase is Phase.RACE:
            out = (self.seat, *self.locked_out)
            return tuple(seat for seat in range(self.rules.seats) if seat not in out)
        if self.phase is Phase.ANSWER and self.rules.mode is Mode.FAST:
            return (self.seat, self.left_of(self.seat))
        return (self.seat if self.buzzer is None else self.buzzer,)

    @property
    def changer(self) -> int | None:
        """The seat that may change the category, be it only after the head start."""
        if self.phase is not Phase.ANSWER or self.rules.mode is Mode.QUIZ:
            return None
        return self.actors[-1]

    def may_answer(self, seat: int | None) -> bool:
        return self.phase is Phase.ANSWER and seat in self.actors


class State(Struct, frozen=True):
    board: Board
    hands: tuple[tuple[Card, ...], ...]
    box: tuple[Card, ...]
    stack: tuple[Book, ...]
    """The next card to be turned comes first."""
    discards: tuple[Book, ...]
    seed: int

    @property
    def cards_left(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))


class View(Struct, frozen=True):
    board: Board
    player: int | None
    hands: tuple[tuple[Card, ...] | None, ...]
    """None for a hand that is hidden."""
    cards_left: tuple[int, ...]
    books_left: int

    @property
    def hand(self) -> tuple[Card, ...]:
        return () if self.player is None else self.hands[self.player] or ()

    @property
    def language(self) -> Language:
        return self.board.rules.languages[self.player or 0]


def view_of(state: State, player: int | None) -> View:
    shown = state.board.rules.open_hands
    hands = tuple(hand if shown or s == player else None for s, hand in enumerate(state.hands))
    return View(state.board, player, hands, state.cards_left, len(state.stack))
