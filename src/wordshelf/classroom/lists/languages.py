"""Tells English cells from German ones by the lexicons, and translations by the glossary."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wordshelf.classroom.lists.cells import without_notes
from wordshelf.classroom.lists.findings import LONGEST_CELL
from wordshelf.classroom.lists.grammar import ARTICLES
from wordshelf.words.glossary import load_glossary
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language, playing_form

_WORD = re.compile(r"[^\W\d_]{2,}")
_GERMAN_LETTER = re.compile("[äöüßÄÖÜ]")
_FILLERS = frozenset({"sich", "hat", "ist", "sth", "sb", "etw"}).union(*ARTICLES.values())
_MOST_WORDS = 8
_MUCH_COMMONER = 15
"""In Zipf × 10: about thirty times as common."""
CLEAR = 0.7
"""A lean beyond this leaves no doubt about a single cell."""


class LanguageShares(NamedTuple):
    """The shares of a cell's words that can be English, and German."""

    en: float = 0.0
    de: float = 0.0

    @property
    def lean(self) -> float:
        """From 1, only English, to -1, only German."""
        return self.en - self.de


class Senses(NamedTuple):
    """Of the words in a cell, in lower case."""

    words: frozenset[str]
    headwords: frozenset[str]
    translations: frozenset[str]


def mean_look(looks: Iterable[LanguageShares]) -> LanguageShares:
    found = list(looks)
    count = len(found) or 1
    return LanguageShares(
        sum(look.en for look in found) / count, sum(look.de for look in found) / count
    )


class Recogniser:
    """Loads the lexicons at the first word, so that a refusal never waits for them."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._word = lru_cache(maxsize=10_000)(self._look_up)
        # A row's cells are asked about several times in a row.
        self.look = lru_cache(maxsize=100)(self._look)
        self.senses = lru_cache(maxsize=5_000)(self._senses)

    def _look(self, cell: str) -> LanguageShares:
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

    def translates(self, en: str, de: str) -> bool | None:
        """Whether a word of one cell translates one of the other. None if either is unknown."""
        english, german = self.senses(en, Language.EN), self.senses(de, Language.DE)
        if (
            english.translations & (german.headwords | german.words)
            or german.translations & (english.headwords | english.words)
            or english.words & german.words
        ):
            return True
        return False if english.translations and german.translations else None

    def _senses(self, cell: str, language: Language) -> Senses:
        glossary = load_glossary(self._library, language)
        words = _telling(without_notes(cell[:LONGEST_CELL]))[:_MOST_WORDS]
        glosses = [gloss for gloss in map(glossary.look_up, words) if gloss]
        headwords = _telling(" ".join(gloss.headword for gloss in glosses))
        translations = _telling(" ".join(gloss.translation for gloss in glosses))
        found = (words, headwords, translations)
        return Senses(*(frozenset(map(str.lower, each)) for each in found))

    def _looks(self, cell: str) -> list[LanguageShares]:
        words = _WORD.findall(without_notes(cell[:LONGEST_CELL]))
        return [self._word(word) for word in words[:_MOST_WORDS]]

    def _look_up(self, word: str) -> LanguageShares:
        if _GERMAN_LETTER.search(word):
            return LanguageShares(0, 1)
        en, de = self._commonness(word, Language.EN), self._commonness(word, Language.DE)
        if en is None or de is None:
            return LanguageShares(en is not None, de is not None)
        # A word of both: "Hand" is more likely German than "hand" is.
        if word.istitle():
            return LanguageShares(0.8, 1) if en < de + _MUCH_COMMONER else LanguageShares(1, 0.6)
        return LanguageShares(1, 0.8) if de < en + _MUCH_COMMONER else LanguageShares(0.6, 1)

    def _commonness(self, word: str, language: Language) -> int | None:
        lexicon = self._library.lexicon(language)
        found = lexicon.find(playing_form(word, language))
        return None if found is None else int(lexicon.commonness[found])


def _telling(text: str) -> list[str]:
    words = _WORD.findall(text)
    return [word for word in words if word.lower() not in _FILLERS] or words
