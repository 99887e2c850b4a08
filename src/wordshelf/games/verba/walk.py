"""Finds the words that keep the piles in their order, by walking the word graph level by level.

A walker is a node, the first word that starts with its letters, the cards that are left (see
`Hand`), and for each number of white cards a set of bits: bit j says that the first j piles can be
dealt with by then.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordshelf.games.verba.effort import Effort
from wordshelf.games.verba.hand import Hand
from wordshelf.games.verba.tallies import Numbers
from wordshelf.words.lexicon import Lexicon, spread
from wordshelf.words.spelling import ALPHABET

_MERGE_FROM = 10
"""Walkers seldom meet, so merging them pays only where long runs of a letter could blow up."""


def walk(
    lexicon: Lexicon, old: str, hand: Hand, keep_one: bool, effort: Effort
) -> tuple[Numbers, Numbers]:
    """The words that can be laid, in order, and the most letters from the hand for each."""
    whites = min(hand.whites, len(old))
    bits: Any = np.int32 if len(old) < 30 else np.int64 if len(old) < 62 else object
    cards: Any = np.int32 if hand.size < 32 else np.int64
    piles_of = np.array(
        [sum(1 << pile for pile, x in enumerate(old) if x == letter) for letter in ALPHABET], bits
    )
    others_of = ((1 << len(old)) - 1) ^ piles_of
    fitting = np.array([hand.fitting(letter) for letter in ALPHABET], cards)

    node, word = np.zeros(1, np.intp), np.zeros(1, np.int32)
    left = np.array([hand.all_bits], cards)
    reach = [np.array([(2 << spent) - 1], bits) for spent in range(whites + 1)]
    words, counts = [np.zeros(0, np.int32)], [np.zeros(0, np.uint8)]
    depth = 0
    while len(node):
        depth += 1
        parent, child = _children(lexicon, node)
        effort.spend(70 + len(child) // 30)
        letter = lexicon.node_letter.take(child)
        fits = left.take(parent) & fitting.take(letter)
        keeps = np.flatnonzero(reach[-1].take(parent) & piles_of.take(letter))
        lays = np.flatnonzero(fits)
        keeper, layer, fits = parent.take(keeps), parent.take(lays), fits.take(lays)
        same, other = piles_of.take(letter.take(keeps)), others_of.take(letter.take(lays))

        node = np.concatenate((child.take(keeps), child.take(lays)))
        word = np.concatenate((word.take(keeper), word.take(layer)))
        word += lexicon.words_before.take(node)
        left = np.concatenate((left.take(keeper), left.take(layer) ^ (fits & -fits)))
        for spent, piles in enumerate(reach):
            inserted = piles.take(layer)
            kept, covered = (piles.take(keeper) & same) << 1, (inserted & other) << 1
            reach[spent] = np.concatenate((kept, inserted | covered))
            if spent:
                fewer = reach[spent - 1]
                reach[spent] |= fewer | (fewer & ((1 << len(old)) - 1)) << 1
        if depth >= _MERGE_FROM and len(node) > 64:
            node, word, left, reach = _merged(node, word, left, reach)

        if depth >= len(old) - whites:
            ends = np.flatnonzero(lexicon.ends_word.take(node) & (reach[-1] >> len(old) != 0))
            laid = hand.size - np.bitwise_count(left.take(ends))
            if keep_one and old:
                ends, laid = ends[laid < depth], laid[laid < depth]
            words.append(word.take(ends))
            counts.append(laid)
    return _most_for_each(np.concatenate(words), np.concatenate(counts))


def _children(lexicon: Lexicon, node: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each child of these nodes, and the index of its parent among them."""
    count = np.bitwise_count(lexicon.child_mask.take(node)).astype(np.intp)
    return np.arange(len(node)).repeat(count), spread(lexicon.first_child.take(node), count)


def _merged(
    node: NDArray[Any], word: NDArray[Any], left: NDArray[Any], reach: list[NDArray[Any]]
) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], list[NDArray[Any]]]:
    """On one level, walkers with the same first word have spelled the same letters."""
    order = np.lexsort((left, word))
    word, left = word[order], left[order]
    starts = np.flatnonzero(np.append(True, (word[1:] != word[:-1]) | (left[1:] != left[:-1])))
    merged = [np.bitwise_or.reduceat(piles[order], starts).astype(piles.dtype) for piles in reach]
    return node[order[starts]], word[starts], left[starts], merged


def _most_for_each(words: NDArray[Any], laid: NDArray[Any]) -> tuple[Numbers, Numbers]:
    packed = np.sort(words.astype(np.int64) << 8 | laid)
    last = packed[np.diff(packed >> 8, append=-1) != 0]
    return last >> 8, last & 255
