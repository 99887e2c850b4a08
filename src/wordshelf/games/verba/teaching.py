"""Verba in a lesson: stocks that lead from one word of the list to the next."""

from collections import Counter
from collections.abc import Sequence
from types import MappingProxyType

from msgspec.structs import replace

from wordshelf.engine.actions import Cue
from wordshelf.engine.chance import Chance
from wordshelf.engine.setup import Setup
from wordshelf.engine.teaching import Poster, Teaching, Wishes
from wordshelf.games.verba.cards import JOKER, WHITE, Card, faces
from wordshelf.games.verba.deck import Deal, hand_size
from wordshelf.games.verba.hand import Hand
from wordshelf.games.verba.layout import best_layout
from wordshelf.games.verba.options import SECONDS
from wordshelf.games.verba.state import State
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import card_letters

_URGENT_HEAD_START = 2
"""An urgent word is dealt as if it were this much shorter."""


class VerbaTeaching(Teaching):
    options = MappingProxyType({"seconds": 90, "stock": 12, "open_hands": 1})
    adjustable = (SECONDS,)

    def lean(self, setup: Setup, deal: Deal, judge: Judge, wishes: Wishes) -> Deal:
        return _Rehearsal(setup, deal, wishes).deal()

    def cue(self, state: State, cue: Cue) -> State:
        return replace(state, rules=replace(state.rules, languages=(cue.language,)))

    def poster(self, state: State) -> Poster:
        return Poster(tuple(tuple(faces(hand)) for hand in state.hands), tuple(state.word))


class _Rehearsal:
    """Plays the game ahead with list words, and settles each card only once a word needs it.

    A hand gets all the letters of its word where it has room, so that the word stays playable
    when the class takes another way. Short words come first, since a word shrinks only by whites.
    """

    def __init__(self, setup: Setup, deal: Deal, wishes: Wishes) -> None:
        self._first, self._wishes = setup.first, wishes
        self._chance = Chance(setup.seed, "lean")
        self._pool = [card for stock in (*deal.stocks, deal.aside) for card in stock]
        self._sizes = [len(stock) for stock in deal.stocks]
        self._stocks: list[list[Card | None]] = [[None] * size for size in self._sizes]
        self._held = ["" for _ in self._sizes]
        self._drawn = [min(size, hand_size(len(self._sizes))) for size in self._sizes]
        self._word = ""
        self._used: set[str] = set()

    def deal(self) -> Deal:
        seats = len(self._sizes)
        for turn in range(seats * max(self._sizes) // 2):
            seat = (self._first + turn) % seats
            self._play(seat, self._wishes.forms[self._wishes.language(seat, turn // seats)])
        self._fill_gaps()
        stocks = (self._with_first_hand_mixed(stock) for stock in self._stocks)
        return Deal(tuple(stocks), tuple(self._pool))

    def _play(self, seat: int, forms: Sequence[str]) -> None:
        stock, held = self._stocks[seat], self._held[seat]
        gaps = [place for place in range(self._drawn[seat]) if stock[place] is None]
        fresh = self._chance.shuffled(form for form in forms if form not in self._used)
        fresh.sort(key=lambda form: len(form) - _URGENT_HEAD_START * (form in self._wishes.urgent))
        for on_table in ("", self._word):
            for form in fresh:
                whites = WHITE * (len(self._word) - len(form))
                needed = Counter(card_letters(form) + whites) - Counter(held + on_table)
                cards = self._cards_for(needed) if needed.total() <= len(gaps) else None
                if cards is not None and self._lay(seat, form, held + faces(cards)):
                    for place, card in zip(gaps, cards, strict=False):
                        stock[place] = card
                        self._pool.remove(card)
                    return

    def _cards_for(self, needed: Counter[str]) -> list[Card] | None:
        cards: list[Card] = []
        for face in needed.elements():
            usable = (face,) if face == WHITE else (face, JOKER)
            fitting = [c for c in self._pool if c.face in usable and c not in cards]
            if not fitting:
                return None
            cards.append(min(fitting, key=lambda card: card.face == JOKER))
        return cards

    def _lay(self, seat: int, form: str, hand: str) -> bool:
        layout = best_layout(self._word, form, Hand(hand), False)
        if layout is None:
            return False
        laid = [x for x, slot in zip(card_letters(form), layout.slots, strict=True) if slot.laid]
        for face in (*laid, *WHITE * layout.whites):
            hand = hand.replace(face if face in hand else JOKER, "", 1)
        self._held[seat], self._word = hand, form
        self._drawn[seat] = min(self._sizes[seat], self._drawn[seat] + len(laid) + layout.whites)
        self._used.add(form)
        return True

    def _fill_gaps(self) -> None:
        """With the cards that suit most words, shared out evenly."""
        forms = (form for forms in self._wishes.forms.values() for form in forms)
        demand = Counter(letter for form in forms for letter in set(card_letters(form)))
        demand[JOKER] = demand[WHITE] = 3 * max(demand.values(), default=1)
        for place in range(max(self._sizes)):
            for stock in self._stocks:
                if place < len(stock) and stock[place] is None:
                    own = Counter(card.face for card in stock if card)
                    card = max(self._pool, key=lambda c: demand[c.face] / (1 + 3 * own[c.face]))
                    self._pool.remove(card)
                    stock[place] = card

    def _with_first_hand_mixed(self, stock: list[Card | None]) -> tuple[Card, ...]:
        """Or the first word could be read off the hand."""
        cards, size = [card for card in stock if card], hand_size(len(self._sizes))
        return (*self._chance.shuffled(cards[:size]), *cards[size:])
