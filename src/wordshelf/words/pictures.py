"""Pictures for everyday words. docs/pictures.md describes the matches.

A picture is an id such as `1F408`, which word lists store. No file is read before the first call.
"""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordshelf.bundled import DataError, resource
from wordshelf.words.spelling import Language, playing_form, readings, tidy

VERSION = "version 1"
MATCHES = "pictures/matches.txt"
DRAWINGS = "pictures/openmoji"

_MEANING = re.compile(r"([0-9A-F-]+) ([^=]+) = ([^=]+)")
_ALTERNATIVES = re.compile("[,;/]")
_ARTICLE = {
    Language.EN: re.compile("^(?:the|an?) ", re.IGNORECASE),
    Language.DE: re.compile("^(?:der|die|das|eine?) ", re.IGNORECASE),
}


class PicturedWord(NamedTuple):
    spelling: str
    is_ambiguous: bool


class Meaning(NamedTuple):
    """One thing that a picture shows, with its words in both languages."""

    picture: str
    en: tuple[PicturedWord, ...]
    de: tuple[PicturedWord, ...]

    def words(self, language: Language) -> tuple[PicturedWord, ...]:
        return self.de if language is Language.DE else self.en


def picture_for(word: str, language: Language) -> str | None:
    """For a word without a translation. One with two meanings, such as bat, gets none."""
    found = _look_up(word, language)
    return next((meaning.picture for meaning, listed in found if not listed.is_ambiguous), None)


def picture_for_pair(en: str, de: str) -> str | None:
    """The picture that fits both sides. Where one is empty, the other stands alone."""
    if not de.strip():
        return picture_for(en, Language.EN)
    if not en.strip():
        return picture_for(de, Language.DE)
    english = {meaning for meaning, _ in _look_up(en, Language.EN)}
    shared = [(meaning, word) for meaning, word in _look_up(de, Language.DE) if meaning in english]
    # The capital is all that tells the fruit Orange from the colour orange.
    shared.sort(key=lambda found: found[1].spelling not in de)
    return next((meaning.picture for meaning, _ in shared), None)


def picture_path(picture: str) -> Path | None:
    """The SVG file. None for an unknown id, which a list from a later release may hold."""
    return resource(DRAWINGS) / f"{picture}.svg" if picture in _first_meanings() else None


def picture_name(picture: str, language: Language) -> str:
    """What it shows, for a tooltip or a screen reader. Empty for an unknown id."""
    meaning = _first_meanings().get(picture)
    return meaning.words(language)[0].spelling if meaning else ""


def search_pictures(query: str, language: Language) -> list[str]:
    """Pictures with a word that is, begins with or holds the query, in that order.

    Words of the other language count too, but later. An empty query lists all, by topic.
    """
    if not query.strip():
        return list(_first_meanings())
    hits = []
    for searched in Language:
        wanted = _forms(query, searched)
        for form, found in _index(searched).items():
            for part in filter(form.__contains__, wanted):
                rank = (form != part, searched is not language, not form.startswith(part))
                hits += [(rank, meaning.picture) for meaning, _ in found]
    hits.sort(key=lambda hit: hit[0])
    return list(dict.fromkeys(picture for _, picture in hits))


@cache
def meanings() -> tuple[Meaning, ...]:
    try:
        text = resource(MATCHES).read_text(encoding="utf-8")
    except (OSError, UnicodeError) as error:
        raise DataError(f"{MATCHES}: {error}") from None
    return parse_matches(text)


def parse_matches(text: str) -> tuple[Meaning, ...]:
    lines = text.splitlines()
    if lines[:1] != [VERSION]:
        raise DataError(f"{MATCHES}: the first line must be '{VERSION}'")
    found = []
    for number, line in enumerate(lines[1:], 2):
        if match := _MEANING.fullmatch(line):
            found.append(Meaning(match[1], _words(match[2]), _words(match[3])))
        elif line and not line.startswith("#"):
            raise DataError(f"{MATCHES}, line {number}: a match reads like '1F408 cat = Katze'")
    return tuple(found)


def _words(side: str) -> tuple[PicturedWord, ...]:
    return tuple(
        PicturedWord(word.removesuffix("?"), word.endswith("?")) for word in side.split(", ")
    )


@cache
def _first_meanings() -> dict[str, Meaning]:
    first: dict[str, Meaning] = {}
    for meaning in meanings():
        first.setdefault(meaning.picture, meaning)
    return first


@cache
def _index(language: Language) -> dict[str, list[tuple[Meaning, PicturedWord]]]:
    index = defaultdict(list)
    for meaning in meanings():
        for word in meaning.words(language):
            if word.spelling.startswith("to "):
                # "to fly" is clear even where "fly" is not.
                index[playing_form(word.spelling, language)].append(
                    (meaning, PicturedWord(word.spelling, False))
                )
            index[playing_form(word.spelling.removeprefix("to "), language)].append((meaning, word))
    return dict(index)


def _look_up(text: str, language: Language) -> list[tuple[Meaning, PicturedWord]]:
    index = _index(language)
    return next((index[form] for form in _forms(text, language) if form in index), [])


def _forms(text: str, language: Language) -> list[str]:
    """Of the first alternative alone, since "rubber duck, duck" is no bird.

    The form with its article comes first: die Leiter is a ladder. "to" stays, as in to duck.
    """
    first = tidy(_ALTERNATIVES.split(text, maxsplit=1)[0].replace("(to)", "to "))
    texts = dict.fromkeys([first, _ARTICLE[language].sub("", first)])
    forms = (form for each in texts for form in readings(playing_form(each, language), language))
    return list(filter(None, forms))
