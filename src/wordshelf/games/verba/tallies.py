"""Letter counts of many words at once: a row for each letter or card, a column for each word."""

import numpy as np
from numpy.typing import NDArray

from wordshelf.words.spelling import ALPHABET, LETTERS, UMLAUTS, card_letters

Tally = NDArray[np.int16]
Numbers = NDArray[np.int64]

_UMLAUT_CARDS = [LETTERS.index(card) for card in card_letters(UMLAUTS)]


def tally_letters(letters: str) -> Tally:
    return np.array([[letters.count(letter)] for letter in ALPHABET], np.int16)


def tally_cards(faces: str) -> Tally:
    return np.array([[faces.count(card)] for card in LETTERS], np.int16)


def by_card(letters: Tally) -> Tally:
    """Ä, Ö and Ü counted with A, O and U."""
    cards = letters[: len(LETTERS)].copy()
    cards[_UMLAUT_CARDS] += letters[len(LETTERS) :]
    return cards
