"""The words of one language, as arrays that a search can sweep."""

from bisect import bisect_right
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
from wordshelf.words.word_index import CAPITAL, CODE_OF, SMALL, Entry, Index, build_index, card_mask

_LONGEST_WORD = 100
_COUNTED_AT_ONCE = 2048
_UMLAUT_CARDS = [LETTERS.index(card) for card in card_letters(UMLAUTS)]
_GAP = len(ALPHABET)
_LETTER_OF = bytes.maketrans(bytes(range(_GAP + 1)), f"{ALPHABET} ".encode("latin-1"))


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

    By word: `length`, `commonness` (Zipf × 10) and `tier`.

    By node of the word graph, the root being 0: `node_letter`, `ends_word`, `child_mask` (a bit
    to a letter) and `first_child`, after which the others follow in order. A word's number is the
    sum of `words_before` along its path.
    """

    def __init__(self, language: Language, index: Index) -> None:
        self.language = language
        self.length: NDArray[np.uint8] = index["length"]
        self.commonness: NDArray[np.uint8] = index["commonness"]
        self.tier: NDArray[np.uint8] = index["tier"]
        self.node_letter: NDArray[np.uint8] = index["node_letter"]
        self.ends_word: NDArray[np.bool] = index["ends_word"]
        self.child_mask: NDArray[np.uint32] = index["child_mask"]
        self.first_child: NDArray[np.int32] = index["first_child"]
        self.words_before: NDArray[np.int32] = index["words_before"]
        self._first_word, self._ending = index["first_word"], index["ending"]
        self._letters, self._piece_start = index["letters"], index["piece_start"]
        self._stems = len(self._first_word) - 1
        self._stem_cards, self._ending_cards = np.split(index["piece_cards"], [self._stems])
        self._shape = index["shape"]
        self._shapes = [line.split("\t") for line in index["shapes"].tobytes().decode().split("\n")]
        # Single look-ups go through memory views, which are much quicker than NumPy scalars.
        self._graph = self.child_mask.data, self.first_child.data, self.words_before.data
        self._pieces = self._first_word.data, self._piece_start.data, self._letters.data

    @classmethod
    def of(cls, words: Iterable[str], language: Language, tier: Tier = Tier.EVERYDAY) -> "Lexicon":
        """A small lexicon, such as the words that a household has added."""
        forms = ((tidy(word), playing_form(word, language)) for word in words)
        spellings = (w for w, form in forms if is_playable(form) and len(form) <= _LONGEST_WORD)
        return cls(language, build_index((Entry(each, 0, tier) for each in spellings), language))

    def __len__(self) -> int:
        return len(self.length)

    def __contains__(self, form: str) -> bool:
        return self.find(form) is not None

    def find(self, form: str) -> int | None:
        """The number of the word with this playing form."""
        masks, firsts, before = self._graph
        node = word = 0
        for letter in form:
            code, mask = CODE_OF.get(letter), masks[node]
            if code is None or not mask >> code & 1:
                return None
            node = firsts[node] + (mask & ((1 << code) - 1)).bit_count()
            word += before[node]
        return word if self.ends_word[node] else None

    def tier_of(self, word: int) -> int:
        """As a plain number, since NumPy takes microseconds to compare its own with a Tier."""
        return int(self.tier[word])

    def form(self, word: int) -> str:
        firsts, starts, letters = self._pieces
        stem, ending = bisect_right(firsts, word) - 1, self._stems + int(self._ending[word])
        codes = b"".join([letters[starts[piece] : starts[piece + 1]] for piece in (stem, ending)])
        return _text_of(codes)

    def forms(self, words: NDArray[np.integer]) -> list[str]:
        """Like `form`, and much quicker for thousands of words."""
        ends = self.length.take(words).cumsum(dtype=np.intp)
        return _text_of(np.insert(self._letters_of(words), ends, _GAP).tobytes()).split()

    def counts(self, words: NDArray[np.integer]) -> NDArray[np.int16]:
        """A row for each letter, a column for each word. Kept for all words, it would be 31 MB."""
        counts = np.empty((len(ALPHABET), len(words)), np.int16)
        for first in range(0, len(words), _COUNTED_AT_ONCE):
            some = words[first : first + _COUNTED_AT_ONCE]
            column = np.arange(len(some)).repeat(self.length.take(some))
            cells = self._letters_of(some).astype(np.intp) * len(some) + column
            found = np.bincount(cells, minlength=len(ALPHABET) * len(some))
            counts[:, first : first + len(some)] = found.reshape(len(ALPHABET), -1)
        return counts

    def made_of(self, letters: str, strangers: int = 0) -> NDArray[np.intp]:
        """The words that need the cards of these letters alone, and so many other kinds."""
        strange = np.uint32(card_mask(LETTERS) ^ card_mask(letters))
        stems = np.flatnonzero(np.bitwise_count(self._stem_cards & strange) <= strangers)
        first = self._first_word.take(stems)
        sizes = self._first_word.take(stems + 1) - first
        words = spread(first, sizes)
        cards = self._stem_cards.take(stems).repeat(sizes)
        cards |= self._ending_cards.take(self._ending.take(words))
        return words.compress(np.bitwise_count(cards & strange) <= strangers)

    def words_by_card(self) -> dict[str, int]:
        """How many words need each card."""
        cards = self._stem_cards.repeat(np.diff(self._first_word))
        cards |= self._ending_cards[self._ending]
        return {card: int(np.count_nonzero(cards & card_mask(card) != 0)) for card in LETTERS}

    def spellings(self, word: int) -> list[str]:
        """The real spellings of a word, the best known first."""
        form = self.form(word)
        return [self._spelled(form, shape) for shape in self._shapes[self._shape[word]]]

    def spelling(self, word: int, typed: str = "") -> str:
        """The real spelling that is nearest to what was typed."""
        spellings = self.spellings(word)
        return max(spellings, key=lambda s: (s == typed, s.lower() == typed.lower()))

    def _spelled(self, form: str, shape: str) -> str:
        spelling = ""
        for sign in shape:
            if sign in (SMALL, CAPITAL):
                spelling += form[0] if sign == CAPITAL else form[0].lower()
                form = form[1:]
            else:
                spelling += sign
                form = form[len(playing_form(sign, self.language)) :]
        return spelling + form.lower()

    def _letters_of(self, words: NDArray[np.integer]) -> NDArray[np.uint8]:
        """Of one word after the other."""
        pieces = np.empty(2 * len(words), np.intp)
        pieces[0::2] = self._first_word.searchsorted(words.astype(np.int32), "right") - 1
        pieces[1::2] = self._ending.take(words)
        pieces[1::2] += self._stems
        start = self._piece_start.take(pieces)
        return self._letters.take(spread(start, self._piece_start.take(pieces + 1) - start))


def spread(first: NDArray[np.integer], sizes: NDArray[np.integer]) -> NDArray[np.intp]:
    """Runs of consecutive numbers, one after the other: [3, 7] and [2, 1] give [3, 4, 7]."""
    numbers: NDArray[np.intp] = (first - sizes.cumsum(dtype=np.intp) + sizes).repeat(sizes)
    numbers += np.arange(len(numbers))
    return numbers


def _text_of(codes: bytes) -> str:
    return codes.translate(_LETTER_OF).decode("latin-1")


def by_card(letters: NDArray[np.int16]) -> NDArray[np.int16]:
    """Counts with a row for each letter, with Ä, Ö and Ü added to A, O and U."""
    cards = letters[: len(LETTERS)].copy()
    cards[_UMLAUT_CARDS] += letters[len(LETTERS) :]
    return cards
