"""A lexicon's words of 2 to 10 letters, each as the bits of the cards that it needs."""

from collections.abc import Iterable
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from wordshelf.games.nook.cards import WILD, WORD_LENGTHS
from wordshelf.words.lexicon import Lexicon, by_card
from wordshelf.words.spelling import LETTERS

Rows = NDArray[np.intp]

_BATCH = 16384

BIT_LETTERS = LETTERS + LETTERS + "AEILNORST" + "ENS"
"""A bit for the first and second copy of each letter, and for the likeliest further copies."""
BITS_OF = {
    letter: tuple(1 << bit for bit, other in enumerate(BIT_LETTERS) if other == letter)
    for letter in LETTERS
}


def bits_of(letters: Iterable[str]) -> int:
    """The bits of some cards. A wild has none."""
    bits = 0
    for letter in letters:
        for bit in BITS_OF.get(letter, ()):
            if not bits & bit:
                bits |= bit
                break
    return bits


@dataclass(frozen=True, eq=False)
class WordTable:
    """By row: `word` (its number in the lexicon), `bits` and `length`."""

    word: NDArray[np.int32]
    bits: NDArray[np.uint64]
    length: NDArray[np.uint8]

    def only(self, rows: Rows) -> "WordTable":
        return WordTable(self.word[rows], self.bits[rows], self.length[rows])

    def lacking(self, letters: str) -> NDArray[np.uint8]:
        """For each word, the cards that it needs beyond these; too few for a rare handful."""
        lacking: NDArray[np.uint8] = np.bitwise_count(self.bits & ~np.uint64(bits_of(letters)))
        return lacking

    def spelled_by(self, hand: str, lexicon: Lexicon) -> Rows:
        """Exactly the words that a hand of letters and wilds can spell."""
        wilds = hand.count(WILD)
        rows = np.flatnonzero(self.lacking(hand) <= wilds)
        unsure = np.flatnonzero(np.bitwise_count(self.bits[rows]) < self.length[rows])
        if not len(unsure):
            return rows
        needed = by_card(lexicon.counts(self.word[rows[unsure]])).T
        short = np.maximum(needed - [hand.count(letter) for letter in LETTERS], 0).sum(axis=1)
        return np.delete(rows, unsure[short > wilds])


_tables: WeakKeyDictionary[Lexicon, WordTable] = WeakKeyDictionary()


def table_of(lexicon: Lexicon) -> WordTable:
    if lexicon not in _tables:
        length = lexicon.length
        words = np.flatnonzero((length >= WORD_LENGTHS[0]) & (length <= WORD_LENGTHS[-1]))
        by_copies = np.array([[bits_of(x * n) for n in range(11)] for x in LETTERS], np.uint64)
        bits = np.zeros(len(words), np.uint64)
        for first in range(0, len(words), _BATCH):
            rows = slice(first, first + _BATCH)
            for letter, copies in enumerate(by_card(lexicon.counts(words[rows]))):
                bits[rows] |= by_copies[letter].take(copies)
        _tables[lexicon] = WordTable(words.astype(np.int32), bits, length[words])
    return _tables[lexicon]
