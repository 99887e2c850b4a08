"""The words of one language, as arrays that a search can sweep."""

from collections.abc import Iterable
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from wordshelf.words.spelling import (
    ALPHABET,
    LETTERS,
    UMLAUTS,
    Language,
    card_letters,
    is_playable,
    playing_form,
    tidy,
)
from wordshelf.words.word_index import Arrays, build_index

_LONGEST_WORD = 100
_LONGEST_LINE = 4 * _LONGEST_WORD + 1
_COUNTED_AT_ONCE = 2048
_UMLAUT_CARDS = [LETTERS.index(card) for card in card_letters(UMLAUTS)]
_CODE_OF = {letter: code for code, letter in enumerate(ALPHABET)}
_LETTER_OF = bytes.maketrans(bytes(range(len(ALPHABET))), ALPHABET.encode("latin-1"))


class Tier(IntEnum):
    """Who knows a word, or why the game keeps away from it."""

    CHILD = 1
    EVERYDAY = 2
    WELL_READ = 3
    RARE = 4
    """Counts, but few people use it."""
    DELICATE = 5
    """Counts, but no teacher would put it on the projector."""
    BLOCKED = 9


OFFERED_TIERS = (Tier.CHILD, Tier.EVERYDAY, Tier.WELL_READ)
"""Where a search looks for words to offer. `Judge.may_offer` has the last word on each."""


class Lexicon:
    """Words are numbered in the order of their playing forms; letters are places in ALPHABET.

    By word: `length`, `commonness` (Zipf × 10), `tier` and `card_mask` (a bit for each card A-Z
    that the word needs).

    By trie node, the root being 0: `node_letter`, `node_word` (-1 where no word ends),
    `child_mask` (a bit to a letter) and `first_child`, after which the others follow in order.
    """

    def __init__(self, language: Language, arrays: Arrays) -> None:
        self.language = language
        self.length: NDArray[np.uint8] = arrays["length"]
        self.commonness: NDArray[np.uint8] = arrays["commonness"]
        self.tier: NDArray[np.uint8] = arrays["tier"]
        self.card_mask: NDArray[np.uint32] = arrays["card_mask"]
        self.node_letter: NDArray[np.uint8] = arrays["node_letter"]
        self.node_word: NDArray[np.int32] = arrays["node_word"]
        self.child_mask: NDArray[np.uint32] = arrays["child_mask"]
        self.first_child: NDArray[np.int32] = arrays["first_child"]
        # Single look-ups go through memory views, which are much quicker than NumPy scalars.
        self._masks, self._firsts = self.child_mask.data, self.first_child.data
        self._letters, self._letter_start = arrays["letters"].data, arrays["letter_start"].data
        self._text, self._line_start = arrays["text"].data, arrays["line_start"].data
        self._first_line = arrays["first_line"].data

    @classmethod
    def of(cls, words: Iterable[str], language: Language, tier: Tier = Tier.EVERYDAY) -> "Lexicon":
        """A small lexicon, such as the words that a household has added."""
        forms = ((tidy(word), playing_form(word, language)) for word in words)
        spellings = (w for w, form in forms if is_playable(form) and len(w) <= _LONGEST_WORD)
        text = "".join(f"{spelling}\t0\t{tier}\n" for spelling in spellings)
        return cls(language, build_index(text.encode(), language))

    def __len__(self) -> int:
        return len(self.length)

    def __contains__(self, form: str) -> bool:
        return self.find(form) is not None

    def find(self, form: str) -> int | None:
        """The number of the word with this playing form."""
        node = 0
        for letter in form:
            code, mask = _CODE_OF.get(letter), self._masks[node]
            if code is None or not mask >> code & 1:
                return None
            node = self._firsts[node] + (mask & ((1 << code) - 1)).bit_count()
        word = int(self.node_word[node])
        return word if word >= 0 else None

    def tier_of(self, word: int) -> int:
        """As a plain number, since NumPy takes microseconds to compare its own with a Tier."""
        return int(self.tier[word])

    def form(self, word: int) -> str:
        codes = self._letters[self._letter_start[word] : self._letter_start[word + 1]]
        return codes.tobytes().translate(_LETTER_OF).decode("latin-1")

    def forms(self, words: NDArray[np.integer]) -> list[str]:
        """Like `form`, and much quicker for thousands of words."""
        if not len(words):
            return []
        length = self.length[words]
        places = np.arange(length.max() + 1, dtype=np.uint32)
        starts = np.asarray(self._letter_start)[words]
        codes = np.asarray(self._letters).take(starts[:, None] + places, mode="clip")
        # No letter has the code of a space, so it comes through as one and parts the words.
        codes[places >= length[:, None]] = ord(" ")
        text: bytes = codes.tobytes()
        return text.translate(_LETTER_OF).decode("latin-1").split()

    def counts(self, words: NDArray[np.integer]) -> NDArray[np.int16]:
        """A row for each letter, a column for each word. Kept for all words, it would be 31 MB."""
        counts = np.empty((len(ALPHABET), len(words)), np.int16)
        for first in range(0, len(words), _COUNTED_AT_ONCE):
            some = words[first : first + _COUNTED_AT_ONCE]
            length = self.length.take(some).astype(np.intp)
            column = np.arange(len(some)).repeat(length)
            skipped = np.asarray(self._letter_start).take(some) - (length.cumsum() - length)
            codes = np.asarray(self._letters).take(skipped.take(column) + np.arange(len(column)))
            cells = codes.astype(np.intp) * len(some) + column
            found = np.bincount(cells, minlength=len(ALPHABET) * len(some))
            counts[:, first : first + len(some)] = found.reshape(len(ALPHABET), -1)
        return counts

    def spellings(self, word: int) -> list[str]:
        """The real spellings of a word, the best known first."""
        starts = self._line_start[self._first_line[word] : self._first_line[word + 1]]
        lines = (bytes(self._text[start : start + _LONGEST_LINE]) for start in starts)
        return [line.partition(b"	")[0].decode() for line in lines]

    def spelling(self, word: int, typed: str = "") -> str:
        """The real spelling that is nearest to what was typed."""
        spellings = self.spellings(word)
        return max(spellings, key=lambda s: (s == typed, s.lower() == typed.lower()))


def by_card(letters: NDArray[np.int16]) -> NDArray[np.int16]:
    """Counts with a row for each letter, with Ä, Ö and Ü added to A, O and U."""
    cards = letters[: len(LETTERS)].copy()
    cards[_UMLAUT_CARDS] += letters[len(LETTERS) :]
    return cards
