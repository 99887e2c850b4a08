"""Tells English cells from German ones, by the lexicons."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wordshelf.classroom.lists.cells import without_notes
from wordshelf.classroom.lists.findings import LONGEST_CELL
from wordshelf.classroom.lists.grid import Progress, unheard
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language, playing_form

_WORD = re.compile(r"[^\W\d_]{2,}")
_GERMAN_LETTER = re.compile("[äöüßÄÖÜ]")
_MOST_WORDS = 8
_MUCH_COMMONER = 15
"""In Zipf × 10: about thirty times as common."""
CLEAR = 0.7
"""A lean beyond this leaves no doubt about a single cell."""


class Look(NamedTuple):
    """The shares of a cell's words that can be English, and German."""

    en: float = 0.0
    de: float = 0.0

    @property
    def lean(self) -> float:
        """From 1, only English, to -1, only German."""
        return self.en - self.de


def mean_look(looks: Iterable[Look]) -> Look:
    found = list(looks)
    count = len(found) or 1
    return Look(sum(look.en for look in found) / count, sum(look.de for look in found) / count)


class Recogniser:
    """Loads the lexicons at the first word, so that a refusal never waits for them.

    `progress` follows the building of their index, which happens once on a machine.
    """

    def __init__(self, library: Library, progress: Progress = unheard) -> None:
        self._library, self._progress = library, progress
        self._word = lru_cache(maxsize=10_000)(self._look_up)

    def look(self, cell: str) -> Look:
        if cell.isalpha() and len(cell) <= LONGEST_CELL:
            return self._word(cell)
        return mean_look(self._looks(cell))

    def is_mixed(self, cell: str) -> bool:
        """Whether it has a word that is only English and one that is only German."""
        leans = [look.lean for look in self._looks(cell)] or [0]
        return min(leans) < -CLEAR and max(leans) > CLEAR

    def pairing(self, cells: Iterable[str]) -> float:
        """From 0 to 1: how well one of the cells is English and another German."""
        looks = [self.look(cell) for cell in cells]
        pairs = (a.en * b.de for i, a in enumerate(looks) for j, b in enumerate(looks) if i != j)
        return max(pairs, default=0.0)

    def _looks(self, cell: str) -> list[Look]:
        words = _WORD.findall(without_notes(cell[:LONGEST_CELL]))
        return [self._word(word) for word in words[:_MOST_WORDS]]

    def _look_up(self, word: str) -> Look:
        if _GERMAN_LETTER.search(word):
            return Look(0, 1)
        en, de = self._commonness(word, Language.EN), self._commonness(word, Language.DE)
        if en is None or de is None:
            return Look(en is not None, de is not None)
        # A word of both: "Hand" is more likely German than "hand" is.
        if word.istitle():
            return Look(0.8, 1) if en < de + _MUCH_COMMONER else Look(1, 0.6)
        return Look(1, 0.8) if de < en + _MUCH_COMMONER else Look(0.6, 1)

    def _commonness(self, word: str, language: Language) -> int | None:
        lexicon = self._library.lexicon(language, self._progress)
        found = lexicon.find(playing_form(word, language))
        return None if found is None else int(lexicon.commonness[found])
