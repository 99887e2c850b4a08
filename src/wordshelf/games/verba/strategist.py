"""Level 5: weighs the cards it keeps and the word it leaves, and searches the endgame."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import numpy as np

from wordshelf.engine.mind import Mind
from wordshelf.games.verba.burden import CARD, burden_of, burdens
from wordshelf.games.verba.cards import ANAGRAM, JOKER, WHITE, faces
from wordshelf.games.verba.deck import load_deck
from wordshelf.games.verba.hand import Hand, without
from wordshelf.games.verba.layout import best_layout
from wordshelf.games.verba.move_finder import MoveFinder, barred_words
from wordshelf.games.verba.search import Found
from wordshelf.games.verba.state import View
from wordshelf.games.verba.tallies import Numbers, tally_letters
from wordshelf.words.lexicon import by_card
from wordshelf.words.spelling import LETTERS, card_letters

_BUDGET = 200_000
"""Units of `Effort`, after which no further search is begun."""
_WIN = 1000 * CARD
_CANDIDATES = 14
_GUESSES = 3
"""Hands that are tried for a seat whose cards are hidden."""
_OPENING = 3 * CARD
"""What it is worth to leave a word that the other seat cannot change."""
_ENDGAME_DEPTHS = (3, 5)
_ENDGAME_WIDTH = 4


class Prospect(NamedTuple):
    word: str
    kept: str
    """The faces that stay in the hand."""
    cards: int
    gain: int
    """The cards shed, and the burden that goes with them."""


Choice = tuple[str | None, Prospect]
"""The word to play, or None for a pass after which the prospect is the seat's opening."""


class Duel(NamedTuple):
    """Two seats with open hands, the one to move first. Cards yet to be drawn are left out."""

    word: str
    used: tuple[str, ...]
    hands: tuple[str, str]
    stocks: tuple[int, int]
    passes: int


class OutOfBudget(Exception):
    pass


class Strategist:
    def __init__(self, view: View, mind: Mind) -> None:
        self.view, self.mind = view, mind
        self.finder = MoveFinder(view, mind)
        self.weights = burdens(mind.judge.library, view.rules.languages[0])
        self.hand = faces(view.hand)
        self.seats = len(view.hands)
        self.rival = (view.player + 1) % self.seats
        self._finds: dict[tuple[str, str], list[Found]] = {}

    def choose(self) -> str | None:
        """The word to play, or None to pass."""
        view = self.view
        prospects = self._prospects(self.hand, view.word, view.used, _CANDIDATES)
        if not prospects:
            return None
        if self._goes_out(prospects[0], view.player):
            return prospects[0].word
        # After everyone else has passed, a pass clears the table and this seat opens at once.
        openings = []
        if view.row and view.passes == self.seats - 1:
            openings = self._prospects(self.hand, "", view.used, _CANDIDATES // 2)
            if openings and self._goes_out(openings[0], view.player):
                return None
        choices: list[Choice] = [(prospect.word, prospect) for prospect in prospects]
        choices += [(None, prospect) for prospect in openings]
        choices.sort(key=lambda choice: -choice[1].gain)
        choices = self._by_reply(choices)
        if self.seats == 2 and view.rules.open_hands and not view.stock_counts[view.player]:
            choices = self._by_endgame(choices)
        return choices[0][0]

    def _goes_out(self, prospect: Prospect, seat: int) -> bool:
        return prospect.cards == self.view.cards_left[seat]

    def _by_reply(self, choices: list[Choice]) -> list[Choice]:
        """Those that the budget reaches, by their gain less that of the next seat's best reply."""
        hands, values = self._rival_hands(), []
        with suppress(OutOfBudget):
            for _, prospect in choices:
                replies = sum(self._reply(hand, prospect.word) for hand in hands)
                values.append(prospect.gain - replies // (len(hands) * (self.seats - 1)))
        order = sorted(range(len(values)), key=lambda index: -values[index])
        return [choices[index] for index in order] or choices

    def _reply(self, hand: str, word: str) -> int:
        replies = self._prospects(hand, word, (*self.view.used, word), 1)
        if not replies:
            return -_OPENING if self.seats == 2 else 0
        return _WIN if self._goes_out(replies[0], self.rival) else replies[0].gain

    def _rival_hands(self) -> list[str]:
        view = self.view
        if (hand := view.hands[self.rival]) is not None:
            return [faces(hand)]
        deck = load_deck(self.mind.judge.library, view.rules.languages[0])
        unseen, size = without(deck, view.spent + self.hand), view.hand_counts[self.rival]
        return ["".join(self.mind.chance.shuffled(unseen)[:size]) for _ in range(_GUESSES)]

    def _by_endgame(self, choices: list[Choice]) -> list[Choice]:
        """Deepens while the budget lasts, and trusts only a depth that it has finished."""
        view = self.view
        hands = (self.hand, faces(view.hands[self.rival] or ()))
        duel = Duel(view.word, view.used, hands, (0, view.stock_counts[self.rival]), 0)
        with suppress(OutOfBudget):
            for depth in _ENDGAME_DEPTHS:
                best, best_value = 0, -2 * _WIN
                for index, (_, prospect) in enumerate(choices):
                    value = self._after(duel, prospect, depth, best_value, 2 * _WIN)
                    if value > best_value:
                        best, best_value = index, value
                choices = [choices[best], *choices[:best], *choices[best + 1 :]]
        return choices

    def _after(self, duel: Duel, prospect: Prospect, depth: int, floor: int, ceiling: int) -> int:
        """The worth of a prospect to the seat that plays it, by alpha-beta search."""
        if not prospect.kept and not duel.stocks[0]:
            return _WIN + depth * 10 * CARD
        used = (*duel.used, prospect.word)
        after = Duel(prospect.word, used, (duel.hands[1], prospect.kept), duel.stocks[::-1], 0)
        gain = prospect.gain
        return gain - self._value(after, depth - 1, gain - ceiling, gain - floor)

    def _value(self, duel: Duel, depth: int, floor: int, ceiling: int) -> int:
        if not depth:
            return 0
        width = _ENDGAME_WIDTH if depth > 1 else 1
        prospects = self._prospects(duel.hands[0], duel.word, duel.used, width)
        best = -2 * _WIN
        for prospect in prospects:
            best = max(best, self._after(duel, prospect, depth, max(floor, best), ceiling))
            if best >= ceiling:
                return best
        if duel.passes and duel.word:
            cleared = duel._replace(word="", passes=0)
            return max(best, self._value(cleared, depth, max(floor, best), ceiling))
        if prospects:
            return best
        passed = Duel(duel.word, duel.used, duel.hands[::-1], duel.stocks[::-1], 1)
        return -self._value(passed, depth - 1, -ceiling, -floor)

    def _prospects(self, hand: str, word: str, used: tuple[str, ...], count: int) -> list[Prospect]:
        """The most promising plays, any that empties the hand first."""
        finds = self._search(hand, word)

        def promise(found: Found) -> Numbers:
            return self._promise(found, hand, word)

        moves = self.finder.ranked(finds, barred_words(used, word), merit=promise)
        prospects = [self._prospect(hand, word, move.word) for move in islice(moves, 2 * count)]
        return sorted(prospects, key=lambda prospect: (bool(prospect.kept), -prospect.gain))[:count]

    def _search(self, hand: str, word: str) -> list[Found]:
        key = ("".join(sorted(hand)), word)
        if key not in self._finds:
            # The seat's own hand is always searched, or there would be no move at all.
            is_own = hand == self.hand and word in ("", self.view.word)
            if self.finder.effort.spent > _BUDGET and not is_own:
                raise OutOfBudget
            self._finds[key] = self.finder.search(hand, word)
        return self._finds[key]

    def _promise(self, found: Found, hand: str, word: str) -> Numbers:
        """A quick guess at the gain: the cards, and the burden of the letters that must be laid."""
        self.finder.effort.spend(100 + len(found.words) // 4)
        needed = by_card(np.maximum(found.lexicon.counts(found.words) - tally_letters(word), 0))
        promise: Numbers = found.cards * CARD + (found.cards == len(hand)) * _WIN
        for card in dict.fromkeys(hand):
            if card in LETTERS:
                shed = np.minimum(needed[LETTERS.index(card)], hand.count(card))
                promise += shed.astype(np.int64) * self.weights[card]
        return promise

    def _prospect(self, hand: str, word: str, new: str) -> Prospect:
        self.finder.effort.spend(150)
        layout = best_layout(word, new, Hand(hand), self.view.rules.keep_one)
        assert layout is not None
        kept = without(hand, WHITE * layout.whites + ANAGRAM * layout.anagram)
        for card, slot in zip(card_letters(new), layout.slots, strict=True):
            if slot.laid:
                kept = without(kept, card if card in kept else JOKER)
        relief = burden_of(hand, self.weights) - burden_of(kept, self.weights)
        return Prospect(new, kept, layout.cards, layout.cards * CARD + relief)
