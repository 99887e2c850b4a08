"""Weighs shelving a word now against drawing for a longer one or for Decorations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from wordshelf.engine.actions import Action
from wordshelf.engine.mind import Mind
from wordshelf.games.nook.actions import DrawBook, DrawDecoration, Shelve
from wordshelf.games.nook.cards import WILD, WORD_LENGTHS, Book, Decoration
from wordshelf.games.nook.computer.known_words import known_words
from wordshelf.games.nook.computer.outlook import USUAL_PACE, ending_bonus, horizon, outlook
from wordshelf.games.nook.computer.prospects import Prospects, denials
from wordshelf.games.nook.computer.styles import Style
from wordshelf.games.nook.drafting import layings, plain_laying
from wordshelf.games.nook.state import (
    DRAWS_PER_TURN,
    HAND_LIMIT,
    MOST_WORDS,
    WORDS_TO_END,
    Phase,
    Word,
)
from wordshelf.games.nook.view import View
from wordshelf.games.nook.word_table import Rows, bits_of

Books = tuple[Book, ...]

_ROWS = 1 << 22
_HOPELESS = 7.0
"""A word that is this many points behind the best is not tried out on the Decorations."""


@dataclass(frozen=True, slots=True)
class TurnPlan:
    """A way to spend the rest of the turn. `action` is its first step."""

    value: float
    action: Action
    length: int = 0
    """Of the word that it shelves or draws for."""


@dataclass(frozen=True, slots=True)
class Aim:
    """A word that the hand spells, once it has `needed` from the market."""

    word: Word
    needed: Books
    kept: Books
    extra: float
    """The points of its spines and what it does for the Decorations."""
    later: float = 0.0
    """What a Decoration of the market may add, if a turn is left to take it."""


class Planner:
    def __init__(self, view: View, mind: Mind, style: Style) -> None:
        self.view, self.mind, self.style, self.weights = view, mind, style, style.weights
        self.known = known_words(mind.judge, view.language, style)
        self.outlook, self.turns = outlook(view, style), horizon(view)
        self.seat, self.hand = view.own_seat, view.hand
        self.words = len(view.nooks[self.seat].words)
        self.market = tuple(book for book in view.book_market if book)
        self.draws = {Phase.CHOOSE: DRAWS_PER_TURN, Phase.SECOND_DRAW: 1}.get(view.phase, 0)
        coming = min(
            int((self.turns + len(self.hand) / 2 - 2) / USUAL_PACE + 0.5), WORDS_TO_END - self.words
        )
        coming = min(max(1, coming), MOST_WORDS - self.words) if self.turns > 1 else 0
        floor = self.weights.bare_shelf * min(1.0, max(0, self._turns_in_sight() - 2) / 4)
        self.prospects = Prospects(view, self.seat, self.known, self.weights, coming, floor)
        self._denials = denials(view, self.known, self.weights, floor)
        self._offered = [decoration for decoration in view.decoration_market if decoration]
        self._liking = self.prospects.liking()

    def plans(self) -> list[TurnPlan]:
        plans: list[TurnPlan] = []
        if self.view.can_shelve:
            bonus = ending_bonus(self.view, self.style) if self.style.times_the_end else 0.0
            plans += [self._shelving(aim, bonus) for aim in self.aims if not aim.needed]
        for decorations in range(min(self.draws + 1, len(self.decoration_gains))):
            plans += self._drawing(decorations)
        return plans

    def discards(self) -> Books:
        """The least promising cards, sparing the best word in hand."""
        best = max(self.aims, key=lambda aim: self._shelving(aim).value, default=None)
        spare = best.kept if best else self.hand
        kept = self.trimmed(spare, len(spare) - self.view.to_discard)
        return tuple(book for book in spare if book not in kept)

    def promise(self, books: Sequence[Book]) -> float:
        """What these cards are worth beyond usual ones, by their letters and their genres."""
        liking = self._liking
        return self.known.promise(books, self.weights) + sum(
            [liking[b.genre] for b in books if b.genre in liking]
        )

    def hope(self, hand: Books) -> float:
        """What a hand adds to the outlook while no word is in sight."""
        promise = self.promise(self.trimmed(hand, HAND_LIMIT))
        return self.weights.hope * promise - self.weights.patience

    def trimmed(self, books: Books, size: int) -> Books:
        while len(books) > size:
            books = max((books[:n] + books[n + 1 :] for n in range(len(books))), key=self.promise)
        return books

    def carry(self, turns: int) -> float:
        """How much the cards matter that are left after a word in the first of these turns."""
        left = min(turns - 1, 1) if self.words + 1 >= WORDS_TO_END else turns - 1
        return min(1.0, left / 3)

    def draw_cost(self, books: int) -> float:
        excess = max(0, len(self.hand) + books - HAND_LIMIT)
        return self.outlook.turn_cost + self.outlook.discard_cost * excess

    def first_draw(self, books: Books, decorations: int) -> Action:
        if books:
            return DrawBook(self.seat, books[0].id)
        if decorations:
            wanted = self._wanted_decorations[0][1]
            return DrawDecoration(self.seat, wanted.id if wanted else None)
        return DrawBook(self.seat)

    def rough_values(
        self, rows: Rows, cards: Books, by_length: Sequence[float], carry: float
    ) -> NDArray[np.float64]:
        """`by_length`, with the spines of the cards and the cost of wilds for what they lack."""
        bits, letters = self.known.table.bits[rows], letters_of(cards)
        values: NDArray[np.float64] = np.array(by_length)[self.known.table.length[rows]]
        for spine in sorted({book.spine for book in cards if book.spine > 0}):
            marked = np.uint64(bits_of(book.letter for book in cards if book.spine == spine))
            values += np.bitwise_count(bits & marked) * (spine + carry / 2)
        values -= np.bitwise_count(bits & ~np.uint64(bits_of(letters))) * self.wild_cost(carry)
        return values

    def wild_cost(self, carry: float) -> float:
        return 1 + carry * self.weights.wild

    def by_length(self, turns: int, cards: int) -> list[float]:
        """The value of shelving a word of each length from a hand of this size."""
        cards = min(cards, HAND_LIMIT)
        return [
            self.outlook.after_word(turns, self.words, cards, length) + self._length_gains[length]
            if WORD_LENGTHS[0] <= length <= cards
            else -1000.0
            for length in range(WORD_LENGTHS[-1] + 1)
        ]

    def within_reach(self, cards: Books, lacking: int) -> Rows:
        """The known words for which the cards lack so many letters at most."""
        letters = letters_of(cards)
        bits = self.known.table.bits[: self.known.starts[len(cards) + lacking + 1]]
        near = (
            np.bitwise_count(bits & ~np.uint64(bits_of(letters))) <= letters.count(WILD) + lacking
        )
        rows = np.flatnonzero(near)
        return np.setdiff1d(rows, self.known.rows_of(self.mind.avoid)) if self.mind.avoid else rows

    @cached_property
    def aims(self) -> list[Aim]:
        """The best words in hand, and the best that one or two cards of the market complete."""
        reach = self.draws if self.turns > 1 else 0
        rows, offered = self.within_reach(self.hand, reach), self.hand + self.market
        bits, held, both = self.known.table.bits[rows], letters_of(self.hand), letters_of(offered)
        possible = np.bitwise_count(bits & ~np.uint64(bits_of(both))) <= both.count(WILD)
        rows, bits = rows[possible], bits[possible]
        lacking = np.bitwise_count(bits & ~np.uint64(bits_of(held)))
        lacking = np.maximum(lacking, held.count(WILD)) - held.count(WILD)
        aims: list[Aim] = []
        for needed in range(reach + 1):
            self.mind.check()
            turns = self.turns - (needed > 0 or self.view.phase is not Phase.CHOOSE)
            if turns > 0:
                group, cards = rows[lacking == needed], offered if needed else self.hand
                by_length = self.by_length(turns, len(self.hand) + needed)
                values = self.rough_values(group, cards, by_length, self.carry(turns))
                found = (
                    self._aim(row, needed)
                    for row in _best_first(group, values, self.style.breadth + 3)
                )
                aims += islice(filter(None, found), self.style.breadth)
        return aims

    @cached_property
    def decoration_gains(self) -> list[float]:
        """What taking no Decoration gains, or one, or two, as far as there are any."""
        wanted, gains = self._wanted_decorations, [0.0]
        if wanted:
            gains.append(wanted[0][0])
        if len(wanted) > 1:
            pair = [decoration for _, decoration in wanted[:2] if decoration]
            worthwhile = len(pair) == 2 and self.draws == 2 and wanted[1][0] > 0
            gains.append(self._gain_from(pair) if worthwhile else wanted[0][0])
        elif wanted and not (self.market or self.view.has_book_to_draw):
            gains.append(wanted[0][0])
        return gains

    @cached_property
    def _wanted_decorations(self) -> list[tuple[float, Decoration | None]]:
        """The market by what each card gains. With nothing to gain there, the deck comes first."""
        wanted: list[tuple[float, Decoration | None]] = (
            [(0.2, None)] if self.view.decoration_deck else []
        )
        wanted += [(self._gain_from([d]), d) for d in self._offered]
        return sorted(wanted, key=lambda pair: -pair[0])

    @cached_property
    def _length_gains(self) -> list[float]:
        return [self.prospects.gain_by_length(n) for n in range(WORD_LENGTHS[-1] + 1)]

    def _gain_from(self, decorations: list[Decoration]) -> float:
        self.mind.check()
        denied = max(self._denials.get(decoration.id, 0.0) for decoration in decorations)
        return self.prospects.gain_from(decorations) + denied

    def _turns_in_sight(self) -> int:
        """The turns left if the seat goes on at its usual pace."""
        own = (WORDS_TO_END - self.words) * USUAL_PACE - len(self.hand) / 2 + 4
        return min(self.turns, max(2, round(own)))

    def _aim(self, row: int, needed: int) -> Aim | None:
        self.mind.check()
        form = self.known.form(row)
        laid = plain_laying(self.hand + self.market if needed else self.hand, form)
        books = tuple(book for book in laid if book)
        taken = tuple(book for book in books if book not in self.hand)
        if len(books) < len(form) or len(taken) > self.draws:
            return None
        choosy = self.view.can_shelve and self.view.nooks[self.seat].decorations
        ways = (
            islice(layings(self.hand, form), self.style.breadth)
            if choosy and not taken
            else [books]
        )
        aims = (self._laid(form, way, taken) for way in ways)
        carry = self.carry(self.turns)
        return max(aims, key=lambda aim: aim.extra + aim.later + carry * self.promise(aim.kept))

    def _laid(self, form: str, books: Books, needed: Books) -> Aim:
        word, used = Word(form, form, books, 0), {book.id for book in books}
        kept = tuple(book for book in self.hand if book.id not in used)
        extra = word.spines + self.prospects.gain_by(word)
        share = self.weights.market if self.turns > 1 else 0.0
        later = share and share * self.prospects.gain_beside(word, self._offered)
        return Aim(word, needed, kept, extra, later)

    def _shelving(self, aim: Aim, bonus: float = 0.0) -> TurnPlan:
        word, length = aim.word, len(aim.word.books)
        value = self.outlook.after_word(self.turns, self.words, len(self.hand), length)
        value += aim.extra + aim.later + self.carry(self.turns) * self.promise(aim.kept)
        if self.turns == 1:
            value -= self.weights.shelf
        action = Shelve(self.seat, word.form, tuple(book.id for book in word.books))
        return TurnPlan(value + bonus, action, length)

    def _drawing(self, decorations: int) -> Iterator[TurnPlan]:
        """Plans that take so many Decorations, and Book cards with the other draws."""
        count, turns = self.draws - decorations, self.turns - 1
        base = self.decoration_gains[decorations] - self.draw_cost(count)
        size = min(len(self.hand) + count, HAND_LIMIT)
        books, blind = self._likeliest(self.hand, self.market, count)
        if blind and not self.view.has_book_to_draw and not books and not decorations:
            return
        hope = self.hope(self.hand + books)
        value = base + self.outlook.value(turns, self.words, size) + (hope if turns else 0.0)
        yield TurnPlan(value, self.first_draw(books, decorations))
        if not turns:
            return

        def worth(aim: Aim) -> float:
            value = self.outlook.after_word(turns, self.words, size, len(aim.word.books))
            value += aim.later if turns > 1 and not decorations else 0.0
            return value + aim.extra + self.carry(turns) * self.promise(aim.kept)

        for needed in range(count + 1):
            if aims := [aim for aim in self.aims if len(aim.needed) == needed]:
                aim = max(aims, key=worth)
                rest = tuple(book for book in self.market if book not in aim.needed)
                more, _ = self._likeliest(aim.kept, rest, count - needed)
                kept = self.trimmed(aim.kept + more, size - len(aim.word.books))
                value = (
                    base
                    + worth(aim)
                    + self.carry(turns) * (self.promise(kept) - self.promise(aim.kept))
                )
                books = aim.needed + more
                action = self.first_draw(books, decorations)
                yield TurnPlan(value, action, len(aim.word.books))

    def _likeliest(self, hand: Books, market: Books, count: int) -> tuple[Books, int]:
        """The market's best additions to a hand, and how many draws are better made blind."""
        taken: Books = ()
        while len(taken) < count and market:
            values = [self.promise((*hand, *taken, book)) for book in market]
            best = values.index(max(values))
            if (
                values[best] < self.promise(hand + taken) + self.weights.blind_card
                and self.view.has_book_to_draw
            ):
                break
            taken, market = (*taken, market[best]), market[:best] + market[best + 1 :]
        return taken, count - len(taken)


def letters_of(books: Sequence[Book]) -> str:
    return "".join([book.letter for book in books])


def _best_first(rows: Rows, values: NDArray[np.float64], most: int) -> list[int]:
    """The rows of the highest values, and among equals the commonest word."""
    if not len(rows):
        return []
    hopeful = values >= values.max() - _HOPELESS
    # Each key is unique, so that any sort gives the same order.
    keys = (values[hopeful] * -100).astype(np.int64) * _ROWS + rows[hopeful]
    best: list[int] = (np.sort(keys)[:most] % _ROWS).tolist()
    return best
