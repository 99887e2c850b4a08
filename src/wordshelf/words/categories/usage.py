"""What the judge knows of a language beyond the cards: articles, signs, variants and forms."""

import re
import tomllib

import msgspec
from msgspec import Struct

from wordshelf.bundled import DataError
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language, playing_form, tidy

_VERSION = 1
_ARTICLES = {
    Language.EN: re.compile(r"(?:the|an?|to) (?=\S)", re.IGNORECASE),
    Language.DE: re.compile(r"(?:de[rnm]|die|das|ein(?:e[nmr]?)?|zu) (?=\S)", re.IGNORECASE),
}
_DEFINITE = ("the ", "der ", "die ", "das ")
_SIGNS = re.compile(r"[.,:;!?\"„“”«»()\[\]/]")
_GAP = re.compile(r"[\s\-‐‑–,:;()\[\]/&+]+")
_SPOKEN = re.compile(r"[0-9]+|[&+]")
_NUMBERS = [str(number) for number in (*range(20), *range(20, 101, 10), 1000)]


def _said(conjunction: str, numbers: str) -> dict[str, str]:
    return dict.fromkeys("&+", conjunction) | dict(zip(_NUMBERS, numbers.split(), strict=True))


_SAID = {
    Language.EN: _said(
        "and",
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy "
        "eighty ninety hundred thousand",
    ),
    Language.DE: _said(
        "und",
        "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn "
        "fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig dreißig vierzig fünfzig sechzig "
        "siebzig achtzig neunzig hundert tausend",
    ),
}


def strip_article(text: str, language: Language) -> str:
    """Typed text without a leading article or "to"."""
    text = tidy(text)
    article = _ARTICLES[language].match(text)
    return text[article.end() :] if article else text


def answer_form(text: str, language: Language) -> str:
    """The playing form of an answer as it is said: "St. Louis", "Dog!", "4 gewinnt", "R&B"."""
    if text.isalpha():
        capitals = text.upper()
        if capitals.isascii():
            return capitals
    said = _SPOKEN.sub(lambda signs: _aloud(signs[0], language), text)
    return playing_form(_SIGNS.sub("", said), language)


def _aloud(signs: str, language: Language) -> str:
    """A number that has no word of its own is read digit by digit."""
    words = _SAID[language]
    return words.get(signs) or "".join(words[digit] for digit in signs)


def words_of(text: str) -> list[str]:
    return [word for word in _GAP.split(text) if word]


def listed_form(spelling: str, language: Language) -> str:
    """The Hague is played with H, but Den Haag with D and a cappella with A."""
    if spelling[:4].lower() in _DEFINITE:
        spelling = strip_article(spelling, language)
    return answer_form(spelling, language)


class _File(Struct, forbid_unknown_fields=True):
    version: int
    variants: str
    irregular: str
    own_words: str
    plural_only: str
    implied: dict[str, str] = {}
    loose: dict[str, str] = {}


class Usage:
    """The contents of `categories/language/`, whose files explain each list, as keys."""

    def __init__(self, language: Language, file: _File) -> None:
        self.language = language
        self._variants = dict(self._pairs(file.variants))
        self._variant = re.compile("|".join(map(re.escape, self._variants)) or "$^")
        self.irregular: dict[str, list[str]] = {}
        for form, base in self._pairs(file.irregular):
            self.irregular.setdefault(self.key(form), []).append(self.key(base))
        self.own_words = self._keys(file.own_words)
        self.plural_only = self._keys(file.plural_only)
        self.implied = {id: self._keys(words) for id, words in file.implied.items()}
        self.loose = {id: self._keys(words) for id, words in file.loose.items()}

    def key(self, form: str) -> str:
        """What the spelling variants of a playing form have in common."""
        return self._variant.sub(self._usual, form)

    def key_of(self, spelling: str) -> str:
        return self.key(listed_form(spelling, self.language))

    def _usual(self, variant: re.Match[str]) -> str:
        return self._variants[variant[0]]

    def _keys(self, words: str) -> frozenset[str]:
        return frozenset(self.key(answer_form(word, self.language)) for word in words.split())

    def _pairs(self, words: str) -> list[tuple[str, str]]:
        pairs = (word.upper().partition(">") for word in words.split())
        return [(one, other) for one, _, other in pairs]


def load_usage(library: Library, language: Language) -> Usage:
    def load() -> Usage:
        name = f"categories/language/{language}.toml"
        try:
            file = msgspec.convert(tomllib.loads(library.text(name)), _File)
        except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
            raise DataError(f"{name}: {error}") from error
        if file.version != _VERSION:
            raise DataError(f"{name}: the version must be {_VERSION}")
        return Usage(language, file)

    return library.once(("category usage", language), load)
