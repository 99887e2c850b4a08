"""Finds and ranks the moves that a computer may play or hint at."""

from collections.abc import Callable, Container, Iterator
from heapq import merge

import numpy as np

from wordshelf.engine.mind import Mind
from wordshelf.games.verba.effort import Effort
from wordshelf.games.verba.search import Found, Move, lexicons_of, search
from wordshelf.games.verba.state import View
from wordshelf.games.verba.tallies import Numbers
from wordshelf.words.lexicon import OFFERED_TIERS, Tier

Merit = Callable[[Found], Numbers]


class MoveFinder:
    def __init__(self, view: View, mind: Mind) -> None:
        self._rules, self._mind = view.rules, mind
        self._lexicons = lexicons_of(mind.judge, view.rules.languages)
        self.effort = Effort(mind.check)

    def search(self, hand: str, word: str) -> list[Found]:
        keep_one = self._rules.keep_one
        return [search(lexicon, hand, word, keep_one, self.effort) for lexicon in self._lexicons]

    def ranked(
        self,
        finds: list[Found],
        barred: Container[str],
        tiers: tuple[Tier, Tier] = (OFFERED_TIERS[0], OFFERED_TIERS[-1]),
        merit: Merit = lambda found: found.cards,
    ) -> Iterator[Move]:
        """The words of these tiers, each once, by merit and then the commonest first."""
        seen = set()
        rankings = (_ranking(found.within(*tiers), merit) for found in finds)
        for _, move in merge(*rankings, key=lambda entry: entry[0]):
            if move.word not in seen and move.word not in barred and self._allows(move.word):
                seen.add(move.word)
                yield move

    def _allows(self, word: str) -> bool:
        mind = self._mind
        return word not in mind.avoid and mind.judge.may_offer(word, *self._rules.languages)


def barred_words(used: tuple[str, ...], table_word: str) -> frozenset[str]:
    """The words that would be repeats. A single letter may always open."""
    return frozenset(word for word in used if table_word or len(word) > 1)


def _ranking(found: Found, merit: Merit) -> Iterator[tuple[int, Move]]:
    if len(found.words):
        keys = -(merit(found) * 256 + found.lexicon.commonness[found.words])
        order = np.argsort(keys, kind="stable")
        yield from zip(map(int, keys[order]), found.moves(order), strict=True)
