"""All there is to know about a game, and the part of it that a seat may see."""

from msgspec import Struct

from wordshelf.games.verba.cards import Card, Pile, faces, word_of
from wordshelf.words.spelling import Language


class HouseRules(Struct, frozen=True):
    languages: tuple[Language, ...]
    hand_size: int
    seconds: tuple[int, ...]
    open_hands: bool = True
    keep_one: bool = False

    @property
    def has_umlauts(self) -> bool:
        return Language.DE in self.languages


class State(Struct, frozen=True):
    rules: HouseRules
    hands: tuple[tuple[Card, ...], ...]
    stocks: tuple[tuple[Card, ...], ...]
    aside: tuple[Card, ...]
    to_move: int
    row: tuple[Pile, ...] = ()
    spent: tuple[Card, ...] = ()
    """Every card played so far, those of the row included."""
    used: tuple[str, ...] = ()
    """The words that have been on the table, in order."""
    passes: int = 0
    turn: int = 0
    over: bool = False

    @property
    def word(self) -> str:
        return word_of(self.row)

    @property
    def cards_left(self) -> tuple[int, ...]:
        return tuple(len(h) + len(s) for h, s in zip(self.hands, self.stocks, strict=True))


class View(Struct, frozen=True):
    seat: int | None
    rules: HouseRules
    hands: tuple[tuple[Card, ...] | None, ...]
    """None for a hand that is hidden."""
    hand_counts: tuple[int, ...]
    stock_counts: tuple[int, ...]
    to_move: int
    row: tuple[Pile, ...]
    spent: str
    """The faces of all cards played so far."""
    used: tuple[str, ...]
    passes: int
    """Passes in a row. As many as there are seats clear the word, or end the game if none lies."""
    turn: int
    over: bool

    @property
    def word(self) -> str:
        return word_of(self.row)

    @property
    def player(self) -> int:
        """Whose moves this view is for: its seat's, or in everyone's view those of the turn."""
        return self.to_move if self.seat is None else self.seat

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.hands[self.player] or ()

    @property
    def cards_left(self) -> tuple[int, ...]:
        return tuple(h + s for h, s in zip(self.hand_counts, self.stock_counts, strict=True))

    @property
    def can_discard(self) -> bool:
        return not self.row and bool(self.hand) and not any(card.is_letter for card in self.hand)


def view_of(state: State, seat: int | None) -> View:
    is_open = state.rules.open_hands
    return View(
        seat=seat,
        rules=state.rules,
        hands=tuple(hand if is_open or s == seat else None for s, hand in enumerate(state.hands)),
        hand_counts=tuple(map(len, state.hands)),
        stock_counts=tuple(map(len, state.stocks)),
        to_move=state.to_move,
        row=state.row,
        spent=faces(state.spent),
        used=state.used,
        passes=state.passes,
        turn=state.turn,
        over=state.over,
    )
