"""The playing form of a word, kept apart from its real spelling."""

import re
import unicodedata
from enum import StrEnum
from itertools import islice, product


class Language(StrEnum):
    EN = "en"
    DE = "de"

    @property
    def other(self) -> "Language":
        return Language.DE if self is Language.EN else Language.EN


LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
UMLAUTS = "ÄÖÜ"
ALPHABET = LETTERS + UMLAUTS
VOWELS = "AEIOU" + UMLAUTS

_WITHOUT_UMLAUTS = str.maketrans(UMLAUTS, "AOU")
_UMLAUT_OF = {"AE": "Ä", "OE": "Ö", "UE": "Ü"}
_LIGATURES = {"ẞ": "SS", "Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L"}
_JOINERS = "'’‘`´ʼ−"
_MOST_READINGS = 64


def playing_form(text: str, language: Language) -> str:
    """The word as it lies on the table: capitals, SS for ß, Ä Ö Ü in German, no other accents.

    Spaces, hyphens and apostrophes go. Other signs stay, so that the judge can refuse them.
    """
    if text.isascii() and text.isalpha():
        return text.upper()
    return unicodedata.normalize("NFC", text).upper().translate(_FOLDS[language])


class _Folds(dict[int, str]):
    """A table for `str.translate` that works out each character when it is first met."""

    def __init__(self, language: Language) -> None:
        self._language = language

    def __missing__(self, code: int) -> str:
        return self.setdefault(code, _fold(chr(code), self._language))


_FOLDS = {language: _Folds(language) for language in Language}


def _fold(character: str, language: Language) -> str:
    if character in LETTERS or (character in UMLAUTS and language is Language.DE):
        return character
    if character in _LIGATURES:
        return _LIGATURES[character]
    if character in _JOINERS or character.isspace():
        return ""
    parts = unicodedata.normalize("NFKD", character).upper()
    return "".join(p for p in parts if unicodedata.category(p) not in ("Mn", "Pd", "Cf"))


def is_playable(form: str) -> bool:
    """Whether a playing form is made of letters alone."""
    return bool(form) and all(letter in ALPHABET for letter in form)


def card_letters(form: str) -> str:
    """The letter cards that spell a form: Ä, Ö and Ü are laid with A, O and U."""
    return form.translate(_WITHOUT_UMLAUTS)


def readings(form: str, language: Language) -> list[str]:
    """What a typed form may mean, the literal reading first: BAEUME may be BÄUME."""
    if language is not Language.DE:
        return [form]
    parts = re.split("(AE|OE|UE)", form)
    choices = [(part, _UMLAUT_OF[part]) if part in _UMLAUT_OF else (part,) for part in parts]
    return ["".join(choice) for choice in islice(product(*choices), _MOST_READINGS)]


def tidy(text: str) -> str:
    """Typed text as it is shown and stored: composed, with single spaces."""
    return " ".join(unicodedata.normalize("NFC", text).split())
