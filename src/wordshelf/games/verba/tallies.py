"""Letter counts of many words at once: a row for each letter or card, a column for each word."""

import numpy as np
from numpy.typing import NDArray

from wordshelf.words.spelling import ALPHABET, LETTERS

Tally = NDArray[np.int16]
Numbers = NDArray[np.int64]


def tally_letters(letters: str) -> Tally:
    return np.array([[letters.count(letter)] for letter in ALPHABET], np.int16)


def tally_cards(faces: str) -> Tally:
    return np.array([[faces.count(card)] for card in LETTERS], np.int16)
