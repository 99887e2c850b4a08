"""Turns a word list into the arrays that a Lexicon searches."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordshelf.words.spelling import ALPHABET, LETTERS, Language, playing_form

Arrays = dict[str, NDArray[Any]]
Progress = Callable[[float], None]

LAYOUT = 1
"""Raise this when the arrays change, so that cached indexes are rebuilt."""

SPELLING_SEPARATOR = "|"
BLOCKED_TIER = 9
_ROWS_PER_REPORT = 20_000
_PADDING = len(ALPHABET)
_CODES = np.full(256, _PADDING, np.uint8)
_CODES[list(ALPHABET.encode("latin-1"))] = np.arange(len(ALPHABET))
_GERMAN_LETTERS = frozenset(ALPHABET)
_CARD_OF = np.array([*range(len(LETTERS)), *(LETTERS.index(card) for card in "AOU")])


def build_index(
    rows: Iterable[tuple[str, int, int]], language: Language, progress: Progress | None = None
) -> Arrays:
    """Index rows of (spelling, commonness, tier). `progress` is told how many rows were read."""
    words = _by_form(rows, language, progress)
    forms = sorted(words)
    entries = [words[form] for form in forms]
    padded = np.array([form.encode("latin-1") for form in forms] or [], dtype=np.bytes_)
    codes = _CODES[padded.view(np.uint8).reshape(len(forms), padded.itemsize)]
    length = (codes != _PADDING).sum(axis=1).astype(np.uint8)
    spellings = np.frombuffer("".join(f"{entry[0]}\n" for entry in entries).encode(), np.uint8)
    return {
        "spellings": spellings,
        "spelling_start": _starts(np.flatnonzero(spellings == ord("\n")) + 1),
        "letters": codes[codes != _PADDING],
        "letter_start": _starts(np.cumsum(length, dtype=np.int64)),
        "length": length,
        "commonness": np.array([entry[1] for entry in entries], np.uint8),
        "tier": np.array([entry[2] for entry in entries], np.uint8),
        **_letter_counts(codes),
        **_trie(codes, length),
    }


def _by_form(
    rows: Iterable[tuple[str, int, int]], language: Language, progress: Progress | None
) -> dict[str, tuple[str, int, int]]:
    words: dict[str, tuple[str, int, int]] = {}
    for number, row in enumerate(rows):
        if progress and number % _ROWS_PER_REPORT == 0:
            progress(number)
        form = row[0].upper()
        if not (form.isascii() and form.isalpha()):
            if language is not Language.DE or not _GERMAN_LETTERS.issuperset(form):
                form = playing_form(row[0], language)
            if not form or not _GERMAN_LETTERS.issuperset(form):
                continue
        words[form] = _merged(words[form], row) if form in words else row
    return words


def _merged(one: tuple[str, int, int], other: tuple[str, int, int]) -> tuple[str, int, int]:
    """Two spellings of one form (Masse, Maße), the better known first. A harmless one wins."""
    first, second = sorted((one, other), key=lambda row: (row[2], -row[1]))
    if second[2] == BLOCKED_TIER and first[2] != BLOCKED_TIER:
        return first
    return first[0] + SPELLING_SEPARATOR + second[0], max(first[1], second[1]), first[2]


def _starts(ends: NDArray[Any]) -> NDArray[np.uint32]:
    return np.concatenate(([0], ends)).astype(np.uint32)


def _letter_counts(codes: NDArray[np.uint8]) -> Arrays:
    counts = np.zeros((len(codes), len(ALPHABET)), np.uint8)
    card_mask = np.zeros(len(codes), np.uint32)
    rows = np.arange(len(codes))
    for place in range(codes.shape[1]):
        rows = rows[codes[rows, place] != _PADDING]
        letters = codes[rows, place]
        counts[rows, letters] += 1
        card_mask[rows] |= (1 << _CARD_OF[letters]).astype(np.uint32)
    return {"counts": counts, "card_mask": card_mask}


def _trie(codes: NDArray[np.uint8], length: NDArray[np.uint8]) -> Arrays:
    """Nodes in level order, so that the children of a node lie side by side."""
    letters, parents = [np.zeros(1, np.uint8)], [np.zeros(0, np.int64)]
    node_of = np.zeros(len(codes), np.int64)
    rows = np.arange(len(codes))
    size = 1
    for place in range(codes.shape[1]):
        rows = rows[length[rows] > place]
        parent, letter = node_of[rows], codes[rows, place]
        new = np.ones(len(rows), bool)
        new[1:] = (parent[1:] != parent[:-1]) | (letter[1:] != letter[:-1])
        node_of[rows] = size + np.cumsum(new) - 1
        letters.append(letter[new])
        parents.append(parent[new])
        size += int(new.sum())
    node_letter, parent = np.concatenate(letters), np.concatenate(parents)
    node_word = np.full(size, -1, np.int32)
    node_word[node_of] = np.arange(len(codes))
    # Siblings differ in their letter, so adding their bits is the same as or-ing them.
    bits = np.bincount(parent, weights=2.0 ** node_letter[1:], minlength=size)
    children = np.bincount(parent, minlength=size)
    return {
        "node_letter": node_letter,
        "node_word": node_word,
        "child_mask": bits.astype(np.uint32),
        "first_child": (1 + np.cumsum(children) - children).astype(np.int32),
    }
