"""The words that a computer knows, and what they tell it about letters."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from wordshelf.games.nook.cards import WILD, Book
from wordshelf.games.nook.computer.styles import Style
from wordshelf.games.nook.computer.weights import Weights
from wordshelf.games.nook.word_table import BIT_LETTERS, WordTable, table_of
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Lexicon, Tier
from wordshelf.words.spelling import LETTERS, VOWELS, Language

USUAL_SHARE = 0.4
"""A letter that this share of the long words has is neither good nor bad to hold."""
LETTER_WEIGHT = 0.42
WORST_LETTER = -0.8
VOWEL_SHARE = 0.38


class KnownWords:
    """`table` has the shortest words first, and among equals the commonest."""

    def __init__(
        self, lexicons: tuple[Lexicon, ...], withheld: frozenset[str], tier: Tier, longest: int
    ) -> None:
        self._lexicons = lexicons
        parts = [_known(lexicon, withheld, tier, longest) for lexicon in lexicons]
        length = np.concatenate([part.length for part in parts])
        commonness = np.concatenate(
            [lexicon.commonness[part.word] for lexicon, part in zip(lexicons, parts, strict=True)]
        )
        order = np.lexsort((~commonness, length))
        words, bits = (np.concatenate([getattr(p, f) for p in parts]) for f in ("word", "bits"))
        self.table = WordTable(words, bits, length).only(order)
        self._source = np.repeat(
            np.arange(len(parts), dtype=np.uint8), [len(p.word) for p in parts]
        )[order]
        self.starts: list[int] = np.searchsorted(self.table.length, range(20)).tolist()
        """The first row of each length."""
        self._worth = _letter_worths(self.table.bits[self.starts[max(0, longest - 2)] :])

    def form(self, row: int) -> str:
        return self._lexicons[int(self._source[row])].form(int(self.table.word[row]))

    def rows_of(self, forms: frozenset[str]) -> list[int]:
        rows: list[int] = []
        for source, lexicon in enumerate(self._lexicons):
            words = [word for word in map(lexicon.find, forms) if word is not None]
            rows += np.flatnonzero(
                np.isin(self.table.word, words) & (self._source == source)
            ).tolist()
        return rows

    def promise(self, books: Sequence[Book], weights: Weights) -> float:
        """How much better than usual these cards are for making long words, in points."""
        total, vowels, wilds, seen = 0.0, 0, 0, ""
        for book in books:
            letter = book.letter
            if letter == WILD:
                wilds += 1
            else:
                worth = self._worth[letter][seen.count(letter)]
                total += weights.letters * worth + weights.spine * book.spine
                vowels += letter in VOWELS
                seen += letter
        imbalance = abs(vowels - VOWEL_SHARE * len(seen)) - 0.7 - wilds / 2
        return total + weights.wild * wilds - weights.imbalance * max(0.0, imbalance)


def known_words(judge: Judge, language: Language, style: Style) -> KnownWords:
    """Bundled words go by their tier. The household's have none of their own."""
    house = judge.house.lexicon(language)
    forms = house.forms(np.arange(len(house)))
    withheld = frozenset(form for form in forms if not judge.may_offer(form, language))
    return _known_words(tuple(judge.lexicons(language)), withheld, style.tier, style.longest)


_known_words = lru_cache(maxsize=8)(KnownWords)


def _known(lexicon: Lexicon, withheld: frozenset[str], tier: Tier, longest: int) -> WordTable:
    table = table_of(lexicon)
    known = (lexicon.tier[table.word] <= tier) & (table.length <= longest)
    known &= ~np.isin(table.word, [w for w in map(lexicon.find, withheld) if w is not None])
    return table.only(np.flatnonzero(known))


def _letter_worths(long_words: np.typing.NDArray[np.uint64]) -> dict[str, list[float]]:
    """For each letter, the worth of its first copy, its second, and so on."""
    worths: dict[str, list[float]] = {letter: [] for letter in LETTERS}
    for bit, letter in enumerate(BIT_LETTERS):
        share = (np.count_nonzero(long_words & np.uint64(1 << bit)) + 1) / (len(long_words) + 1)
        # Rounded, since logarithms may differ in the last digit from one machine to the next.
        worths[letter].append(
            max(WORST_LETTER, round(LETTER_WEIGHT * math.log(share / USUAL_SHARE), 2))
        )
    return {letter: known + [WORST_LETTER] * 20 for letter, known in worths.items()}
