"""Moves cards, turns and phases on, once the rules have allowed an action."""

from typing import TypeVar

from msgspec.structs import replace

from wordshelf.engine.actions import Event
from wordshelf.engine.chance import Chance
from wordshelf.engine.game import Step
from wordshelf.games.nook.actions import PlayEnded, Reshuffled
from wordshelf.games.nook.cards import Book, Decoration
from wordshelf.games.nook.state import HAND_LIMIT, Ending, Nook, Phase, State

T = TypeVar("T")


class Flow:
    """One step in the making."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._events: list[Event] = []
        self._reveals = False

    def step(self) -> Step[State]:
        return Step(self.state, tuple(self._events), self._reveals)

    def change(self, **fields: object) -> None:
        self.state = replace(self.state, **fields)

    def tell(self, event: Event) -> None:
        self._events.append(event)

    def set_nook(self, seat: int, nook: Nook) -> None:
        self.change(nooks=_with(self.state.nooks, seat, nook))

    def add_to_hand(self, books: tuple[Book, ...]) -> None:
        hands, seat = self.state.hands, self.state.current
        self.change(hands=_with(hands, seat, hands[seat] + books))

    def remove_from_hand(self, books: tuple[Book, ...]) -> None:
        hands, seat = self.state.hands, self.state.current
        self.change(hands=_with(hands, seat, tuple(b for b in hands[seat] if b not in books)))

    def take_books(self, count: int) -> tuple[Book, ...]:
        """From the top of the deck, as far as it and the reshuffled discards reach."""
        state, deck = self.state, self.state.book_deck
        if len(deck) < count and state.discards and state.seats > 1:
            chance = Chance(state.reshuffle_seed)
            deck += tuple(chance.shuffled(state.discards))
            self.change(discards=(), reshuffle_seed=chance.seed())
            self.tell(Reshuffled(len(state.discards)))
        self.change(book_deck=deck[count:])
        self._reveals |= bool(deck[:count])
        return deck[:count]

    def take_decorations(self, count: int) -> tuple[Decoration, ...]:
        deck = self.state.decoration_deck
        self.change(decoration_deck=deck[count:])
        self._reveals |= bool(deck[:count])
        return deck[:count]

    def count_draw(self) -> None:
        if self.state.phase is Phase.CHOOSE and self.state.can_draw:
            self.change(phase=Phase.SECOND_DRAW)
        else:
            self.close_turn()

    def close_turn(self, passes: int = 0) -> None:
        """Hand the turn on, unless the seat has to discard first."""
        if len(self.state.hands[self.state.current]) > HAND_LIMIT:
            self.change(phase=Phase.DISCARD)
            return
        self._refill_markets()
        self.change(turn=self.state.turn + 1, phase=Phase.CHOOSE, passes=passes)
        if self.state.turn == self.state.last_rounds_end:
            self.end_play(Ending.LAST_ROUND)
        elif self.state.turn == self.state.challenge:
            self.end_play(Ending.OUT_OF_TURNS)
        elif passes == self.state.seats:
            self.end_play(Ending.ALL_PASSED)

    def end_play(self, ending: Ending) -> None:
        """A seat with nothing to arrange is not asked to confirm."""
        nooks = tuple(
            replace(nook, confirmed=not (nook.words and nook.decorations))
            for nook in self.state.nooks
        )
        self.change(phase=Phase.ARRANGE, ending=ending, nooks=nooks)
        self.tell(PlayEnded(ending))
        self.score_when_confirmed()

    def score_when_confirmed(self) -> None:
        if all(nook.confirmed for nook in self.state.nooks):
            self.change(phase=Phase.OVER)

    def _refill_markets(self) -> None:
        books, decorations = self.state.book_market, self.state.decoration_market
        self.change(
            book_market=_filled(books, self.take_books(books.count(None))),
            decoration_market=_filled(decorations, self.take_decorations(decorations.count(None))),
        )


def _with(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


def _filled(market: tuple[T | None, ...], cards: tuple[T, ...]) -> tuple[T | None, ...]:
    fresh = iter(cards)
    return tuple(card or next(fresh, None) for card in market)
