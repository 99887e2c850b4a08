"""Finds the words that an anagram card allows, by counting letters over the whole lexicon."""

import numpy as np

from wordshelf.games.verba.effort import Effort
from wordshelf.games.verba.hand import Hand
from wordshelf.games.verba.tallies import Numbers, Tally, tally_cards, tally_letters
from wordshelf.words.lexicon import Lexicon, by_card

_BATCH = 8192
"""Words at a time: few enough to stay in the processor's cache, and to be cancelled soon."""


def sweep(
    lexicon: Lexicon, old: str, hand: Hand, keep_one: bool, effort: Effort
) -> tuple[Numbers, Numbers]:
    """The words that can be laid in any order of piles, and the most letters from the hand."""
    effort.spend(len(lexicon) // 400)
    near = _near_words(lexicon, old, hand)
    table, own = tally_letters(old), tally_cards(hand.letters)
    all_words, all_laid = [near[:0]], [near[:0]]
    for start in range(0, len(near), _BATCH):
        words = near[start : start + _BATCH]
        effort.spend(150 + len(words) // 3)
        counts = lexicon.counts(words)
        needed = np.maximum(counts - table, 0)
        lacking = np.maximum(by_card(needed) - own, 0).sum(axis=0, dtype=np.int16)
        fits = np.flatnonzero(lacking <= hand.jokers)
        words, counts, fewest = words[fits], counts[:, fits], needed[:, fits].sum(axis=0)
        length = lexicon.length[words].astype(np.int64)
        laid = np.minimum(_most_laid(counts, own, hand.jokers), length - int(keep_one))
        # A letter cannot cover itself, which caps how often it can come from the hand.
        unsure = np.arange(len(words))
        while len(unsure):
            some, tried = counts[:, unsure], laid[unsure].astype(np.int16)
            caps = np.minimum(some, (tried + hand.whites + some - table) >> 1)
            too_many = _most_laid(caps, own, hand.jokers) < tried
            unsure = unsure[too_many & (tried >= fewest[unsure])]
            laid[unsure] -= 1
        all_words.append(words[laid >= fewest])
        all_laid.append(laid[laid >= fewest])
    return np.concatenate(all_words), np.concatenate(all_laid)


def _near_words(lexicon: Lexicon, old: str, hand: Hand) -> Numbers:
    """The words of a fitting length with no more strange letters than there are jokers."""
    near = lexicon.made_of(old + hand.letters, hand.jokers)
    length = lexicon.length.take(near)
    return near[(length >= max(0, len(old) - hand.whites)) & (length <= len(old) + hand.size)]


def _most_laid(counts: Tally, own: Tally, jokers: int) -> Tally:
    with_letters = np.minimum(by_card(counts), own).sum(axis=0, dtype=np.int16)
    most: Tally = np.minimum(counts.sum(axis=0, dtype=np.int16), with_letters + jokers)
    return most
