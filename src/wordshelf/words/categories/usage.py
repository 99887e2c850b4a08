"""What the judge knows of a language beyond the cards: articles, variants and exceptions."""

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
_SIGNS = re.compile(r"[.,!?\"„“”«»]")


def strip_article(text: str, language: Language) -> str:
    """Typed text without a leading article or "to"."""
    text = tidy(text)
    article = _ARTICLES[language].match(text)
    return text[article.end() :] if article else text


def answer_form(text: str, language: Language) -> str:
    """The playing form, less the signs of St. Louis or an eager "Dog!"."""
    if text.isalpha():
        capitals = text.upper()
        if capitals.isascii():
            return capitals
    return playing_form(_SIGNS.sub("", text), language)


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
    empty_modifiers: str
    false_compounds: str
    heads: dict[str, str]
    false_heads: dict[str, str]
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
        self.empty_modifiers = self._keys(file.empty_modifiers)
        self.false_compounds = self._keys(file.false_compounds)
        self.heads = {id: self._keys(words) for id, words in file.heads.items()}
        self.false_heads = {id: self._keys(words) for id, words in file.false_heads.items()}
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
