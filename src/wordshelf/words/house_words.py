"""Words that a household or a class has voted in."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from wordshelf.words.spelling import Language, playing_form, readings

if TYPE_CHECKING:
    from wordshelf.words.lexicon import Lexicon


class HouseWord(Struct, frozen=True, order=True):
    language: Language
    spelling: str
    category: str = ""
    """The category that the word was accepted for; empty for a spelled word."""


class HouseWords:
    """An unchanging collection, so that a thinking computer can read it safely."""

    def __init__(self, words: Iterable[HouseWord] = ()) -> None:
        self._words = {
            (word.language, word.category, playing_form(word.spelling, word.language)): word
            for word in words
        }
        self._spellings: dict[tuple[Language, str], list[str]] = {}
        for word in self._words.values():
            self._spellings.setdefault((word.language, word.category), []).append(word.spelling)
        self._lexicons: dict[Language, Lexicon] = {}

    def all(self) -> list[HouseWord]:
        return sorted(self._words.values())

    def find(self, form: str, language: Language, category: str = "") -> HouseWord | None:
        keys = ((language, category, reading) for reading in readings(form, language))
        return next((self._words[key] for key in keys if key in self._words), None)

    def spellings(self, language: Language, category: str = "") -> list[str]:
        return sorted(self._spellings.get((language, category), ()))

    def lexicon(self, language: Language) -> "Lexicon":
        """The spelled words in searchable form, which is how computers learn them."""
        from wordshelf.words.lexicon import Lexicon  # NumPy would slow the start.

        if language not in self._lexicons:
            self._lexicons[language] = Lexicon.of(self.spellings(language), language)
        return self._lexicons[language]
