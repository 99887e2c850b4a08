"""Verba in a lesson: stocks that lead from one word of the list to the next."""

from collections import Counter
from collections.abc import Sequence
from types import MappingProxyType

from msgspec.structs import replace

from wordshelf.engine.actions import Cue
from wordshelf.engine.chance import Chance
from wordshelf.engine.setup import Setup
from wordshelf.engine.teaching import Poster, Teaching, WantedWords
from wordshelf.games.verba.actions import Play
from wordshelf.games.verba.cards import JOKER, WHITE, Card, faces
from wordshelf.games.verba.deck import Deal, hand_size
from wordshelf.games.verba.hand import Hand
from wordshelf.games.verba.layout import best_layout
from wordshelf.games.verba.options import SECONDS
from wordshelf.games.verba.plan import plan_word
from wordshelf.games.verba.state import State, view_of
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language, card_letters

_URGENT_HEAD_START = 2
"""An urgent word is dealt as if it were this much shorter."""


class VerbaTeaching(Teaching):
    options = MappingProxyType({"seconds": 90, "stock": 12, "open_hands": 1})
    adjustable = (SECONDS,)

    def stack_deck(self, setup: Setup, deal: Deal, judge: Judge, wanted_words: WantedWords) -> Deal:
        return _Rehearsal(setup, deal, wanted_words).deal()

    def next_draws(
        self, state: State, wanted_words: WantedWords, now: Language, then: Language
    ) -> tuple[int, ...]:
        """The cards that the nearest word lacks, once any word at hand has been played."""
        view = view_of(_speaking(state, now), state.to_move)
        plans = (plan_word(view, form) for form in wanted_words.forms[now])
        ready = next((plan for plan in plans if isinstance(plan, Play)), None)
        word, spent = (ready.word, ready.cards) if ready else (state.word, ())
        held = Counter(card.face for card in view.hand if card.id not in spent)
        pool = [*state.stocks[state.to_move], *state.aside]

        def lacking(form: str) -> Counter[str]:
            return Counter(card_letters(form) + WHITE * (len(word) - len(form))) - held

        fresh = [form for form in wanted_words.forms[then] if form not in (*state.used, word)]
        for form in sorted(fresh, key=lambda form: lacking(form).total()):
            if (cards := _cards_for(lacking(form), pool)) is not None:
                cards.sort(key=lambda card: card.id)
                return tuple(card.id for card in cards)
        return ()

    def cue(self, state: State, cue: Cue) -> State:
        """The stock keeps its size, and may trade cards with those that were put aside."""
        places = {number: place for place, number in enumerate(cue.top)}
        stock = state.stocks[cue.seat]
        pile = sorted((*stock, *state.aside), key=lambda card: places.get(card.id, len(cue.top)))
        stocks = list(state.stocks)
        stocks[cue.seat], aside = tuple(pile[: len(stock)]), tuple(pile[len(stock) :])
        return replace(_speaking(state, cue.language), stocks=tuple(stocks), aside=aside)

    def poster(self, state: State) -> Poster:
        return Poster(tuple(tuple(faces(hand)) for hand in state.hands), tuple(state.word))


def _speaking(state: State, language: Language) -> State:
    return replace(state, rules=replace(state.rules, languages=(language,)))


def _cards_for(needed: Counter[str], pool: Sequence[Card]) -> list[Card] | None:
    cards: list[Card] = []
    for face in needed.elements():
        usable = (face,) if face == WHITE else (face, JOKER)
        fitting = [card for card in pool if card.face in usable and card not in cards]
        if not fitting:
            return None
        cards.append(min(fitting, key=lambda card: card.face == JOKER))
    return cards


class _Rehearsal:
    """Plays the game ahead with list words, and settles each card only once a word needs it.

    A hand gets all the letters of its word where it has room, so that the word stays playable
    when the class takes another way. Short words come first, since a word shrinks only by whites.
    """

    def __init__(self, setup: Setup, deal: Deal, wanted_words: WantedWords) -> None:
        self._first, self._wanted_words = setup.first, wanted_words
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
            self._play(
                seat, self._wanted_words.forms[self._wanted_words.language(seat, turn // seats)]
            )
        self._fill_gaps()
        stocks = (self._with_first_hand_mixed(stock) for stock in self._stocks)
        return Deal(tuple(stocks), tuple(self._pool))

    def _play(self, seat: int, forms: Sequence[str]) -> None:
        stock, held = self._stocks[seat], self._held[seat]
        gaps = [place for place in range(self._drawn[seat]) if stock[place] is None]
        fresh = self._chance.shuffled(form for form in forms if form not in self._used)
        fresh.sort(
            key=lambda form: len(form) - _URGENT_HEAD_START * (form in self._wanted_words.urgent)
        )
        for on_table in ("", self._word):
            for form in fresh:
                whites = WHITE * (len(self._word) - len(form))
                needed = Counter(card_letters(form) + whites) - Counter(held + on_table)
                cards = _cards_for(needed, self._pool) if needed.total() <= len(gaps) else None
                if cards is not None and self._lay(seat, form, held + faces(cards)):
                    for place, card in zip(gaps, self._chance.shuffled(cards), strict=False):
                        stock[place] = card
                        self._pool.remove(card)
                    return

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
        forms = (form for forms in self._wanted_words.forms.values() for form in forms)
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
