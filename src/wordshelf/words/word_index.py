"""Turns a word list into the arrays that a Lexicon searches. No step loops over the words."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from wordshelf.words.spelling import ALPHABET, LETTERS, Language, card_letters, playing_form

Arrays = dict[str, NDArray[Any]]
Progress = Callable[[float], None]

LAYOUT = 2
"""Raise this when the arrays change, so that cached indexes are rebuilt."""

_ASCII = bytes(range(128))
# While indexing, Ä Ö Ü are the three signs after Z, so that a letter is one byte and sorts rightly.
_STAND_INS = str.maketrans(ALPHABET, LETTERS + "[\\]")
_CARD_BITS = np.array([1 << LETTERS.index(card) for card in card_letters(ALPHABET)], np.uint32)
_FIRST_LEAD_BYTE = 0xC0
_ROWS_AT_ONCE = 8192


def build_index(text: bytes, language: Language, progress: Progress = lambda _: None) -> Arrays:
    """Index UTF-8 lines of spelling, commonness and a one-digit tier, with tabs between them."""
    line_start, commonness, tier, padded = _parse(text, language)
    progress(0.4)
    # Lines with one playing form (Masse, Maße) come together, the best known first.
    padded[:, -2], padded[:, -1] = tier, 255 - commonness
    order = np.argsort(padded.view(f"S{padded.shape[1]}").ravel(), kind="stable")
    padded = padded[order]
    shared = _shared_starts(padded)
    first_line = np.flatnonzero(shared < padded.shape[1] - 2)
    forms = padded[first_line, :-2]
    progress(0.6)
    is_letter = forms != 0
    length = is_letter.sum(axis=1, dtype=np.uint8)
    letters = forms[is_letter] - ord("A")
    letter_start = np.concatenate(([0], np.cumsum(length, dtype=np.int64)))
    progress(0.75)
    return {
        "text": np.frombuffer(text, np.uint8),
        "line_start": line_start[order].astype(np.uint32),
        "first_line": np.append(first_line, len(order)).astype(np.uint32),
        "letters": letters,
        "letter_start": letter_start.astype(np.uint32),
        "length": length,
        "commonness": np.maximum.reduceat(commonness[order], first_line),
        "tier": tier[order[first_line]],
        **_letter_counts(letters, letter_start),
        **_trie(forms, length, shared[first_line]),
    }


def _parse(text: bytes, language: Language) -> tuple[NDArray[Any], ...]:
    """For each line: its start, commonness, tier, and form padded with two or more zeros."""
    data = np.frombuffer(_fold(text, language), np.uint8)
    separators = np.flatnonzero(data <= ord("\n"))
    form_end, number_end, line_end = separators.reshape(-1, 3).T
    digits = (data[number_end - place] - np.uint8(ord("0")) for place in (1, 2))
    commonness = next(digits) + 10 * next(digits) * (number_end - form_end > 2).view(np.uint8)
    start = _starts(line_end)
    length = (form_end - start).astype(np.uint8)
    width = int(length.max(initial=0)) + 3
    padded = sliding_window_view(np.concatenate((data, np.zeros(width, np.uint8))), width)[start]
    padded *= np.arange(width, dtype=np.uint8) < length[:, None]
    line_start = _starts(np.flatnonzero(np.frombuffer(text, np.uint8) == ord("\n")))
    return line_start, commonness, data[line_end - 1] - np.uint8(ord("0")), padded


def _fold(text: bytes, language: Language) -> bytes:
    """The text with every word in its playing form. Each foreign sign is folded once."""
    data = np.frombuffer(text, np.uint8).copy()
    places = np.flatnonzero(data >= _FIRST_LEAD_BYTE)
    signs = np.frombuffer(text.translate(None, _ASCII).decode().encode("utf-32-le"), "<u4")
    for code in np.unique(signs).tolist():
        size, starts = len(chr(code).encode()), places[signs == code]
        form = playing_form(chr(code), language).translate(_STAND_INS).encode()
        for offset, byte in enumerate(form.ljust(size)[:size]):
            data[starts + offset] = byte
    return data.tobytes().translate(_ASCII.upper() + bytes(128), b" -'`")


def _starts(line_ends: NDArray[Any]) -> NDArray[Any]:
    return np.concatenate(([0], line_ends + 1))[:-1]


def _shared_starts(padded: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """How many bytes each row has in common with the one before it."""
    differs = np.ones(padded.shape, bool)
    np.not_equal(padded[1:, :-1], padded[:-1, :-1], out=differs[1:, :-1])
    shared: NDArray[np.uint8] = differs.argmax(axis=1).astype(np.uint8)
    return shared


def _letter_counts(letters: NDArray[np.uint8], letter_start: NDArray[Any]) -> Arrays:
    words, columns = len(letter_start) - 1, len(ALPHABET)
    counts, card_mask = np.zeros((words, columns), np.uint8), np.zeros(words, np.uint32)
    for first in range(0, words, _ROWS_AT_ONCE):
        starts = letter_start[first : first + _ROWS_AT_ONCE + 1]
        rows, some = slice(first, first + len(starts) - 1), letters[starts[0] : starts[-1]]
        cells = np.repeat(np.arange(len(starts) - 1) * columns, np.diff(starts)) + some
        counts[rows] = np.bincount(cells, minlength=counts[rows].size).reshape(-1, columns)
        card_mask[rows] = np.bitwise_or.reduceat(_CARD_BITS[some], starts[:-1] - starts[0])
    return {"counts": counts, "card_mask": card_mask}


def _trie(forms: NDArray[np.uint8], length: NDArray[np.uint8], shared: NDArray[np.uint8]) -> Arrays:
    """Nodes in level order, so that the children of a node lie side by side.

    A word makes a node for each of its letters that it does not share with the word before it.
    """
    letters, words = [np.zeros(1, np.uint8)], [np.full(1, -1)]
    parents = [np.zeros(0, np.int64)]
    above, first_above = np.zeros(1, np.int64), 0
    for place in range(forms.shape[1]):
        makers = np.flatnonzero((shared <= place) & (length > place))
        letters.append(forms[makers, place] - np.uint8(ord("A")))
        words.append(np.where(length[makers] == place + 1, makers, -1))
        parents.append(first_above + np.searchsorted(above, makers, side="right") - 1)
        above, first_above = makers, first_above + len(above)
    node_letter, parent = np.concatenate(letters), np.concatenate(parents)
    # Siblings differ in their letter, so adding their bits is the same as or-ing them.
    bits = np.bincount(parent, np.uint32(1) << node_letter[1:], minlength=len(node_letter))
    children = np.bincount(parent, minlength=len(node_letter))
    return {
        "node_letter": node_letter,
        "node_word": np.concatenate(words).astype(np.int32),
        "child_mask": bits.astype(np.uint32),
        "first_child": (1 + np.cumsum(children) - children).astype(np.int32),
    }
