"""Offline translations between English and German. docs/glossary.md describes the files."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache

from wordshelf.bundled import DataError
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language, playing_form, readings, tidy

VERSION = "version 1"
LONGEST_ENDING = 6

_NEXT_LINE = re.compile(rb"\n([^\n]+)")


@dataclass(frozen=True)
class Gloss:
    """A word's dictionary form, and up to three senses in the other language."""

    headword: str
    translation: str


class Glossary:
    """Bisects the text of the file: sorted lines of stem, endings, headword and translation."""

    def __init__(self, language: Language, text: bytes | memoryview) -> None:
        self.language = language
        self._text = text
        # A table asks for the same few words at every keystroke.
        self.look_up = lru_cache(maxsize=256)(self._look_up)

    def _look_up(self, spelling: str) -> Gloss | None:
        """Takes any form. Its real spelling tells Weg from weg; capitals get the commoner word."""
        keys = [tidy(spelling), *readings(playing_form(spelling, self.language), self.language)]
        for key in filter(str.isalpha, dict.fromkeys(keys)):
            for cut in range(len(key), max(len(key) - LONGEST_ENDING - 1, 0), -1):
                if gloss := self._find(key[:cut], key[cut:]):
                    return gloss if self._keeps_kind(tidy(spelling), gloss) else None
        return None

    def _keeps_kind(self, spelling: str, gloss: Gloss) -> bool:
        """A German noun is no form of a verb or an adjective, nor the other way round."""
        headword = gloss.headword.split()[-1]
        return (
            self.language is not Language.DE
            or spelling.isupper()
            or spelling[0].isupper() == headword[0].isupper()
            or spelling.lower() == headword.lower()  # das Zeichnen is still zeichnen
        )

    def _find(self, stem: str, ending: str) -> Gloss | None:
        prefix = f"{stem}\t".encode()
        place = bisect_left(range(len(self._text)), prefix, key=self._line_after)
        for line in _NEXT_LINE.finditer(self._text, place):
            if not line[1].startswith(prefix):
                break
            _, endings, headword, translation = line[1].decode().split("\t")
            if ending in endings.split(","):
                return Gloss(headword, translation)
        return None

    def _line_after(self, place: int) -> bytes:
        line = _NEXT_LINE.search(self._text, place)
        return line[1] if line else b"\xff"


def load_glossary(library: Library, language: Language) -> Glossary:
    """The glossary for words of this language. The first call reads a file."""

    def load() -> Glossary:
        name = f"glossary/{language}.tsv"
        text = library.mapped(name)
        if text[: len(VERSION) + 1] != f"{VERSION}\n".encode():
            raise DataError(f"{name}: the first line must be '{VERSION}'")
        if text[-1] != ord("\n"):
            raise DataError(f"{name}: the last line is cut short")
        return Glossary(language, text)

    return library.once(("glossary", language), load)
