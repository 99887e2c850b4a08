"""Turns a word list into the arrays that a Lexicon searches. docs/words.md describes them."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordshelf.words.spelling import ALPHABET, LETTERS, Language, card_letters, playing_form

Index = NDArray[np.void]
"""One record whose fields are arrays, so that it is saved and mapped as one .npy file."""
_Arrays = dict[str, NDArray[Any]]

CODE_OF = {letter: code for code, letter in enumerate(ALPHABET)}
SMALL, CAPITAL = "0", "1"
"""In a shape, the next letter of the playing form. No playable word has a digit."""

_LONGEST_ENDING = 6
"""Longer ones make fewer stems. At six letters, two bytes can still number the German endings."""


class Entry(NamedTuple):
    spelling: str
    commonness: int
    tier: int


class _Node(NamedTuple):
    letter: int
    words_before: int
    ends_word: bool
    child_mask: int
    first_child: int


def build_index(entries: Iterable[Entry], language: Language) -> Index:
    """Entries with one playing form (Masse, Maße) make one word, with the best known first."""
    by_form: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: (entry.tier, -entry.commonness)):
        by_form.setdefault(playing_form(entry.spelling, language), []).append(entry)
    forms = sorted(by_form)
    words = [by_form[form] for form in forms]
    arrays = {
        "length": np.array([len(form) for form in forms], np.uint8),
        "commonness": np.array([max(e.commonness for e in word) for word in words], np.uint8),
        "tier": np.array([word[0].tier for word in words], np.uint8),
        **_graph(forms),
        **_pieces(forms),
        **_shapes(words, language),
    }
    # The widest first, so that every array is aligned.
    names = sorted(arrays, key=lambda name: -arrays[name].itemsize)
    fields = np.dtype([(name, arrays[name].dtype, arrays[name].shape) for name in names])
    return np.array(tuple(arrays[name] for name in names), fields)


def card_mask(form: str) -> int:
    """A bit for each of the cards A to Z that these letters need."""
    return sum(1 << LETTERS.index(card) for card in set(card_letters(form)))


def _graph(forms: Sequence[str]) -> _Arrays:
    """A trie in which nodes that go on in the same ways share their children."""
    nodes = [_Node(0, 0, False, 0, 0)]
    placed: dict[tuple[_Node, ...], int] = {}

    def node_of(letter: int, before: int, start: int, stop: int, depth: int) -> _Node:
        ends_word, letter_here = len(forms[start]) == depth, itemgetter(depth)
        children, first = [], start + ends_word
        while first < stop:
            last = bisect_right(forms, forms[first][depth], first, stop, key=letter_here)
            code = CODE_OF[forms[first][depth]]
            children.append(node_of(code, first - start, first, last, depth + 1))
            first = last
        if (siblings := tuple(children)) not in placed:
            placed[siblings] = len(nodes)
            nodes.extend(siblings)
        mask = sum(1 << child.letter for child in children)
        return _Node(letter, before, ends_word, mask, placed[siblings])

    if forms:
        nodes[0] = node_of(0, 0, 0, len(forms), 0)
    return {
        "node_letter": np.array([node.letter for node in nodes], np.uint8),
        "words_before": np.array([node.words_before for node in nodes], np.int32),
        "ends_word": np.array([node.ends_word for node in nodes], bool),
        "child_mask": np.array([node.child_mask for node in nodes], np.uint32),
        "first_child": np.array([node.first_child for node in nodes], np.int32),
    }


def _pieces(forms: Sequence[str]) -> _Arrays:
    """Each form as a stem, which its neighbours share, and an ending. Stems are listed first."""
    stems: list[str] = []
    firsts: list[int] = []
    longest = 0
    for word, form in enumerate(forms):
        shared, longest = stems[-1] if stems else "", max(longest, len(form))
        while not form.startswith(shared):
            shared = shared[:-1]
        if stems and longest - len(shared) <= _LONGEST_ENDING:
            stems[-1] = shared
        else:
            stems.append(form)
            firsts.append(word)
            longest = len(form)
    firsts.append(len(forms))
    endings, ending = _numbered(
        form[len(stem) :]
        for stem, start, stop in zip(stems, firsts, firsts[1:], strict=False)
        for form in forms[start:stop]
    )
    pieces = stems + endings
    return {
        "first_word": np.array(firsts, np.int32),
        "ending": ending,
        "letters": np.array([CODE_OF[letter] for letter in "".join(pieces)], np.uint8),
        "piece_start": np.array([0, *accumulate(map(len, pieces))], np.int32),
        "piece_cards": np.array([card_mask(piece) for piece in pieces], np.uint32),
    }


def _shapes(words: Sequence[Sequence[Entry]], language: Language) -> _Arrays:
    """How to get from a playing form to its spellings: Maße is 10ß, as the rest is small."""

    def sign(character: str) -> str:
        letter = playing_form(character, language)
        return {letter.lower(): SMALL, letter: CAPITAL}.get(character, character)

    shapes, shape = _numbered(
        "\t".join("".join(map(sign, entry.spelling)).rstrip(SMALL) for entry in word)
        for word in words
    )
    return {"shape": shape, "shapes": np.frombuffer("\n".join(shapes).encode(), np.uint8)}


def _numbered(texts: Iterable[str]) -> tuple[list[str], NDArray[Any]]:
    """The different texts, and the place of each text among them."""
    places: dict[str, int] = {}
    numbers = [places.setdefault(text, len(places)) for text in texts]
    return list(places), np.array(numbers, np.min_scalar_type(len(places)))
