"""What a built lexicon holds, and how it is written."""

import lzma
import re
import unicodedata
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from pathlib import Path

FORMAT_LINE = "version 1"


class Tier(IntEnum):
    CHILD = 1
    EVERYDAY = 2
    WELL_READ = 3
    RARE = 4
    DELICATE = 5
    BLOCKED = 9


@dataclass(frozen=True)
class Lexicon:
    words: dict[str, tuple[int, Tier]]
    names: dict[str, str]


@cache
def _plain_letter(letter: str, language: str) -> str:
    if language == "de" and letter in "ÄÖÜ":
        return letter
    return unicodedata.normalize("NFD", letter)[0]


def playing_form(spelling: str, language: str) -> str:
    """The cards that spell a word: capitals, ß as SS, no accents but German umlauts."""
    capitals = spelling.upper()
    if capitals.isascii():
        return capitals
    return "".join(_plain_letter(letter, language) for letter in capitals)


def is_playable(spelling: str) -> bool:
    return len(spelling) > 1 and spelling.isalpha() and playing_form(spelling, "en").isascii()


def assemble(
    language: str, words: dict[str, tuple[int, Tier]], names: set[str], abbreviations: set[str]
) -> Lexicon:
    """Keep one name or abbreviation for each playing form that no word has."""
    taken = {playing_form(word, language) for word in words}
    refused: dict[str, str] = {}
    for kind, spellings in (("name", names), ("abbreviation", abbreviations)):
        for spelling in sorted(filter(is_playable, spellings)):
            form = playing_form(spelling, language)
            if form not in taken:
                taken.add(form)
                has_vowel = re.search("[AEIOUYÄÖÜ]", form)
                refused[spelling] = kind if has_vowel else "abbreviation"
    return Lexicon(words, refused)


def _write_lines(path: Path, lines: list[str]) -> None:
    path.write_bytes(lzma.compress("\n".join([FORMAT_LINE, *sorted(lines), ""]).encode()))


def write(lexicon: Lexicon, folder: Path, language: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    _write_lines(
        folder / f"{language}.words.xz",
        [f"{word}\t{common}\t{tier.value}" for word, (common, tier) in lexicon.words.items()],
    )
    _write_lines(
        folder / f"{language}.names.xz", [f"{name}\t{kind}" for name, kind in lexicon.names.items()]
    )
