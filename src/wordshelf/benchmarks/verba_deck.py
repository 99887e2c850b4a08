"""Derives a deck from common words: `python -m wordshelf.benchmarks.verba_deck de`."""

import sys

from wordshelf.games.verba.deck import DECK_SIZE, SPECIAL_CARDS, VERSION_LINE
from wordshelf.words.lexicon import Lexicon, Tier, by_card
from wordshelf.words.library import Library
from wordshelf.words.spelling import LETTERS, Language

_LENGTHS = (3, 8)
"""Longer words are seldom laid, and would fill the deck with the letters of their endings."""


def derive_counts(lexicon: Lexicon) -> dict[str, int]:
    """One card of each letter, and the rest in proportion to their use (Sainte-Laguë)."""
    short = (lexicon.length >= _LENGTHS[0]) & (lexicon.length <= _LENGTHS[1])
    words = (short & (lexicon.tier <= Tier.EVERYDAY)).nonzero()[0]
    uses = dict(zip(LETTERS, by_card(lexicon.counts(words)).sum(axis=1).tolist(), strict=True))
    counts = dict.fromkeys(LETTERS, 1)
    for _ in range(DECK_SIZE - sum(SPECIAL_CARDS.values()) - len(LETTERS)):
        counts[max(LETTERS, key=lambda card: uses[card] / (2 * counts[card] + 1))] += 1
    return counts | SPECIAL_CARDS


if __name__ == "__main__":
    derived = derive_counts(Library().lexicon(Language(sys.argv[1])))
    print(VERSION_LINE, *(f"{face} {count}" for face, count in derived.items()), sep="\n")
