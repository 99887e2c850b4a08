"""What Decorations are likely to score by the end of the game."""

from collections.abc import Sequence
from functools import lru_cache

from wordshelf.engine.chance import Chance
from wordshelf.games.nook.arranging import best_matching
from wordshelf.games.nook.cards import WILD, Book, Check, Condition, Count, Decoration, Genre, Scope
from wordshelf.games.nook.computer.known_words import KnownWords
from wordshelf.games.nook.computer.weights import Weights
from wordshelf.games.nook.conditions import Words, finds, points_beside, times
from wordshelf.games.nook.scoring import rivals_of
from wordshelf.games.nook.state import MOST_WORDS, WORDS_TO_END, Word
from wordshelf.games.nook.view import View
from wordshelf.words.spelling import card_letters

SAMPLE_NOOKS = 24
WILD_SHARE = 0.12
SHORTFALLS = (1, 0, 2, 1, 4)
"""By how much the words of a usual nook fall short of the longest that the computer knows."""
_PER_BOOK = {Check.EACH: 1.0, Check.NONE: -0.3, Check.MOST: 0.2}
"""The share of a Decoration's points that hangs on a single book of its genre."""

Row = tuple[float, ...]


class Usual:
    """What conditions find in made-up nooks of a computer's own words."""

    def __init__(self, known: KnownWords, spines: tuple[tuple[str, int], ...]) -> None:
        chance = Chance("usual nooks")
        self._nooks = [_made_up_nook(known, dict(spines), chance) for _ in range(SAMPLE_NOOKS)]
        self._counts: dict[Condition, list[float]] = {}
        self._times: dict[Condition, float] = {}

    def counts(self, condition: Condition) -> list[float]:
        """The mean count in a nook of no word, of one, and so on."""
        if condition not in self._counts:
            self._counts[condition] = [
                sum(len(finds(condition, nook[:size])) for nook in self._nooks) / SAMPLE_NOOKS
                for size in range(MOST_WORDS + 1)
            ]
        return self._counts[condition]

    def times(self, condition: Condition) -> float:
        """How often a word pays, as the better of two, since a computer has a choice."""
        if condition not in self._times:
            words = [word for nook in self._nooks for word in nook]
            paid = sorted(
                times(condition, len(finds(condition, [w])), condition.number) for w in words
            )
            weighted = sum((2 * rank + 1) * count for rank, count in enumerate(paid))
            self._times[condition] = weighted / max(1, len(paid)) ** 2
        return self._times[condition]


_usual = lru_cache(maxsize=8)(Usual)


class Prospects:
    """Values a seat's Decorations over its words and `coming` words that are yet unknown.

    Only what exceeds `floor` counts, since a bare word can get some Decoration later.
    """

    def __init__(
        self, view: View, seat: int, known: KnownWords, weights: Weights, coming: int, floor: float
    ) -> None:
        nook, self._weights = view.nooks[seat], weights
        spines = tuple({book.letter: book.spine for book in view.box.books}.items())
        self._usual = _usual(known, spines)
        self._words, self._held = nook.words, nook.decorations
        self._rivals = rivals_of(view.nooks, seat)
        self._coming, self._floor = coming, floor
        self._beside: dict[int, Row] = {}
        self._goals: dict[int, float] = {}
        self._rows = tuple(self._row(d, None) for d in self._held)
        self._now = _best_sum(self._rows)

    def gain_from(self, decorations: Sequence[Decoration]) -> float:
        return _best_sum((*self._rows, *(self._row(d, None) for d in decorations))) - self._now

    def gain_by(self, word: Word) -> float:
        """How much better this word suits the Decorations than an unknown one."""
        return _best_sum(tuple(self._row(d, word) for d in self._held)) - self._now

    def gain_beside(self, word: Word, offered: Sequence[Decoration]) -> float:
        """What the best of these Decorations would add beside the word, over those held."""
        held = max([0.0, *(self._row(d, word)[len(self._words)] for d in self._held)])
        fitting = (d for d in offered if d.condition.over is Scope.WORD)
        return max([0.0, *(points_beside(d, word) - self._floor - held for d in fitting)])

    def gain_by_length(self, length: int) -> float:
        """A quick guess at `gain_by`, from the Decorations that ask for a length."""
        gains = [0.0]
        for decoration, row in zip(self._held, self._rows, strict=True):
            condition = decoration.condition
            if (condition.count, condition.over, condition.genres) == (Count.BOOKS, Scope.WORD, ()):
                points = decoration.points * times(condition, length, condition.number)
                gains.append(points - self._floor - max([0.0, *row[: len(self._words)]]))
        return max(gains)

    def liking(self) -> dict[Genre | None, float]:
        """What one more book of a genre is worth to the Decorations that still need a word."""
        liking: dict[Genre | None, float] = {}
        for decoration, row in zip(self._held, self._rows, strict=True):
            condition, shelved = decoration.condition, len(self._words)
            if condition.over is Scope.NOOK or max(row, default=0.0) in row[shelved:]:
                points = (
                    self._weights.genre * decoration.points * _PER_BOOK.get(condition.test, 0.0)
                )
                for genre in condition.genres:
                    liking[genre] = liking.get(genre, 0.0) + points
        return liking

    def _row(self, decoration: Decoration, word: Word | None) -> Row:
        """The Decoration beside each word: the shelved ones, `word`, and the unknown ones."""
        unknown = max(0, self._coming - (word is not None))
        condition, floor = decoration.condition, self._floor
        if condition.over is Scope.NOOK:
            words = (*self._words, word) if word else self._words
            points = decoration.points * self._times_at_end(decoration, words, unknown)
            return (points - floor,) * (len(words) + unknown)
        if decoration.id not in self._beside:
            self._beside[decoration.id] = tuple(
                points_beside(decoration, w) - floor for w in self._words
            )
        new = (points_beside(decoration, word) - floor,) if word else ()
        hoped = self._weights.coming_word * decoration.points * self._usual.times(condition) - floor
        return self._beside[decoration.id] + new + (hoped,) * unknown

    def _times_at_end(self, decoration: Decoration, words: Words, unknown: int) -> float:
        condition = decoration.condition
        if condition.test is Check.NONE:
            return 0.0 if finds(condition, words) else round(self._weights.steering**unknown, 3)
        found = self._count_at_end(condition, words, unknown)
        if condition.test is Check.EACH:
            return found
        if not condition.compares_players:
            return times(condition, round(found), condition.number)
        sign = 1 if condition.test is Check.MOST else -1
        if decoration.id not in self._goals:
            ends = (
                self._count_at_end(condition, rival, self._to_come(rival)) for rival in self._rivals
            )
            self._goals[decoration.id] = max((sign * end for end in ends), default=0.0)
        lead = sign * found - self._goals[decoration.id]
        doubt = 1.0 + self._coming
        return min(1.0, max(0.0, 0.5 + (lead + 0.5 - 0.15 * self._coming) / doubt))

    def _to_come(self, rival: Words) -> int:
        return max(0, min(self._coming + 1, len(self._words) + self._coming - len(rival)))

    def _count_at_end(self, condition: Condition, words: Words, unknown: int) -> float:
        usual = self._usual.counts(condition)
        growth = usual[min(MOST_WORDS, len(words) + unknown)] - usual[len(words)]
        return len(finds(condition, words)) + growth


def denials(view: View, known: KnownWords, weights: Weights, floor: float) -> dict[int, float]:
    """For the two Decorations that the next seat wants most, what it is worth to take them away."""
    rival, offered = (
        (view.own_seat + 1) % len(view.nooks),
        list(filter(None, view.decoration_market)),
    )
    turns = view.turns_left(rival)
    if not weights.denial or view.is_solo or turns == 0 or len(offered) < 3:
        return {}
    missing = max(1, WORDS_TO_END - len(view.nooks[rival].words))
    theirs = Prospects(
        view, rival, known, weights, missing if turns is None else int(turns > 1), floor
    )
    gains = sorted(((theirs.gain_from([d]), d.id) for d in offered), reverse=True)
    instead = (gains[1][0] + gains[2][0]) / 2
    return {card: weights.denial * max(0.0, gain - instead) for gain, card in gains[:2]}


@lru_cache(maxsize=512)
def _best_sum(rows: tuple[Row, ...]) -> float:
    return best_matching(rows)[0]


def _made_up_nook(known: KnownWords, spines: dict[str, int], chance: Chance) -> list[Word]:
    words, longest = [], int(known.table.length.max(initial=0))
    for shortfall in SHORTFALLS:
        length = max(0, longest - shortfall)
        if rows := range(known.starts[length], known.starts[length + 1]):
            form = known.form(chance.choice(rows))
            books = tuple(
                Book(0, WILD)
                if chance.fraction() < WILD_SHARE
                else Book(0, letter, chance.choice(tuple(Genre)), spines.get(letter, 0))
                for letter in card_letters(form)
            )
            words.append(Word(form, form, books, 0))
    return words
