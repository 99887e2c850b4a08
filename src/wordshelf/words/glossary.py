"""Offline translations between English and German. docs/glossary.md describes the files."""

import lzma
from bisect import bisect_left
from dataclasses import dataclass

from wordshelf.bundled import DataError
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language, playing_form, readings, tidy

VERSION = "version 1"
LONGEST_ENDING = 6


@dataclass(frozen=True)
class Gloss:
    """A word's dictionary form, and up to three senses in the other language."""

    headword: str
    translation: str


class Glossary:
    """Bisects the text of the file: sorted lines of stem, endings, headword and translation."""

    def __init__(self, language: Language, text: bytes) -> None:
        self.language = language
        self._text = text
        self._places = range(text.index(b"\n") + 1, len(text))

    def look_up(self, spelling: str) -> Gloss | None:
        """Takes any form in any case. The real spelling tells Weg from weg and Maße from Masse."""
        keys = [tidy(spelling), *readings(playing_form(spelling, self.language), self.language)]
        for key in filter(str.isalpha, dict.fromkeys(keys)):
            for cut in range(len(key), max(len(key) - LONGEST_ENDING - 1, 0), -1):
                if gloss := self._find(key[:cut], key[cut:]):
                    return gloss
        return None

    def _find(self, stem: str, ending: str) -> Gloss | None:
        prefix = f"{stem}\t".encode()
        place = self._places.start + bisect_left(self._places, prefix, key=self._line_at)
        while self._text.startswith(prefix, place):
            line = self._line_at(place)
            _, endings, headword, translation = line.decode().split("\t")
            if ending in endings.split(","):
                return Gloss(headword, translation)
            place += len(line) + 1
        return None

    def _line_at(self, place: int) -> bytes:
        return self._text[self._text.rfind(b"\n", 0, place) + 1 : self._text.index(b"\n", place)]


def load_glossary(library: Library, language: Language) -> Glossary:
    """The glossary for words of this language. The first call reads a file."""

    def load() -> Glossary:
        name = f"glossary/{language}.xz"
        try:
            text = lzma.decompress((library.resources / name).read_bytes())
        except OSError as error:
            raise DataError(f"{name}: {error.strerror}") from error
        except lzma.LZMAError as error:
            raise DataError(f"{name}: damaged ({error})") from error
        if not text.startswith(f"{VERSION}\n".encode()):
            raise DataError(f"{name}: the first line must be '{VERSION}'")
        if not text.endswith(b"\n"):
            raise DataError(f"{name}: the last line is cut short")
        return Glossary(language, text)

    return library.once(("glossary", language), load)
