"""A category card and the text file that it is read from."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct

from wordshelf.bundled import DataError
from wordshelf.words.spelling import Language

VERSION = "version 1"
TAGS = "abc"
LEAST_PAIR_ANSWERS = 12
LEAST_PAIR_INITIALS = 8

_TYPES = ("kind", "property", "names")
_TRAITS = ("verbs", "gendered")
_ANSWER_LINE = re.compile(r"([abc]{1,3})\s+([123])\s+([^=|]+)=([^=|]+)")
_ID = re.compile(r"[^\s,]+")


class Category(Struct, frozen=True):
    id: str
    card: int
    level: int
    en: str
    de: str
    type: str = "property"
    """`kind` (of thing), `property` or `names`."""
    traits: tuple[str, ...] = ()
    """`verbs` (swims counts for swimming) and `gendered` (Königin is no König)."""
    includes: tuple[str, ...] = ()
    """Categories whose answers all fit this one too."""

    def title(self, language: Language) -> str:
        return self.de if language == Language.DE else self.en


class CategoryCard(Struct, frozen=True):
    number: int
    categories: tuple[Category, ...]
    pairs: tuple[tuple[int, int], ...] = ()
    """Places of two categories that share enough answers for Challenging."""


class Answer(Struct, frozen=True):
    spelling: str
    form: str
    initial: str
    grade: int
    translation: str
    identities: tuple[str, ...]


class AnswerLine(Struct, frozen=True, gc=False):
    """One thing, with its words in both languages."""

    card: int
    categories: frozenset[str]
    grade: int
    en: tuple[str, ...]
    de: tuple[str, ...]

    def words(self, language: Language) -> tuple[str, ...]:
        return self.de if language == Language.DE else self.en


class CardFile(NamedTuple):
    card: CategoryCard
    lines: tuple[AnswerLine, ...]


class CategoryDeck:
    def __init__(self, files: Iterable[CardFile] = (), problems: Iterable[str] = ()) -> None:
        self.files = tuple(files)
        self.cards = tuple(file.card for file in self.files)
        self.problems = tuple(problems)
        self.categories = {c.id: c for card in self.cards for c in card.categories}
        self._places = {c.id: n for n, card in enumerate(self.cards) for c in card.categories}
        self._members: dict[str, frozenset[str]] = {}

    def category(self, id: str) -> Category | None:
        return self.categories.get(id)

    def members(self, id: str) -> frozenset[str]:
        """A category and all that it includes, however indirectly."""
        if id not in self._members:
            found, waiting = set(), [id]
            while waiting:
                category = self.category(waiting.pop())
                if category and category.id not in found:
                    found.add(category.id)
                    waiting += category.includes
            self._members[id] = frozenset(found)
        return self._members[id]

    def lines_of(self, id: str) -> list[AnswerLine]:
        """The lines of a category and of all that it includes."""
        members = self.members(id)
        files = (self.files[place] for place in sorted({self._places[id] for id in members}))
        return [line for file in files for line in file.lines if line.categories & members]


class _Fault(Exception):
    """What is wrong with the line being read."""


def parse_card(
    text: str, number: int = 0, name: str = "card", taken: Iterable[str] = (), least: int = 1
) -> CardFile:
    """Read a card of `least` to three categories, none with an id that is `taken`.

    A fault raises DataError as "name, line N: cause".
    """
    categories: list[Category] = []
    lines: list[AnswerLine] = []
    tagged: dict[str, frozenset[str]] = {}
    rows = unicodedata.normalize("NFC", text).split("\n")
    place = 1
    try:
        if rows[0].strip() != VERSION:
            raise _Fault(f"the first line must be '{VERSION}'")
        for place, row in enumerate(map(str.strip, rows), 1):
            if place == 1 or not row or row.startswith("#"):
                continue
            if "|" in row and not lines:
                categories.append(_category(row, number, categories, taken))
            else:
                lines.append(_line(row, number, categories, tagged))
        if len(categories) < least:
            raise _Fault(f"category {TAGS[len(categories)]} is missing")
        for category in categories:
            if not category.includes and not any(category.id in ids for ids in tagged.values()):
                raise _Fault(f"the file ends with no answer for {category.id}")
    except _Fault as fault:
        raise DataError(f"{name}, line {place}: {fault}") from None
    card = CategoryCard(number, tuple(categories), _pairs(categories, lines))
    return CardFile(card, tuple(lines))


def _category(row: str, card: int, before: list[Category], taken: Iterable[str]) -> Category:
    fields = [field.strip() for field in row.split("|")]
    if len(fields) not in (5, 6) or not all(fields[:5]):
        raise _Fault("a category reads 'a | id | English title | German title | type'")
    tag, id, en, de = fields[:4]
    type, *traits = fields[4].split()
    if len(before) == len(TAGS) or tag != TAGS[len(before)]:
        raise _Fault("the categories must be a, b and c, in this order")
    if not _ID.fullmatch(id):
        raise _Fault(f"the id {id!r} must have no space or comma")
    if id in taken or any(id == other.id for other in before):
        raise _Fault(f"the id {id!r} is already in use")
    if type not in _TYPES:
        raise _Fault(f"unknown type {type!r}: use {', '.join(_TYPES)}")
    if unknown := [trait for trait in traits if trait not in _TRAITS]:
        raise _Fault(f"unknown trait {unknown[0]!r}: use {', '.join(_TRAITS)}")
    includes = tuple(_ID.findall("".join(fields[5:])))
    return Category(id, card, len(before) + 1, en, de, type, tuple(traits), includes)


def _line(
    row: str, card: int, categories: list[Category], tagged: dict[str, frozenset[str]]
) -> AnswerLine:
    match = _ANSWER_LINE.fullmatch(row)
    if not match:
        raise _Fault("an answer reads like 'ab 1 dolphin = Delfin', with a grade from 1 to 3")
    tags, grade, english, german = match.groups()
    if tags not in tagged:
        if TAGS.index(max(tags)) >= len(categories):
            raise _Fault(f"category {max(tags)} is missing")
        tagged[tags] = frozenset(categories[TAGS.index(tag)].id for tag in tags)
    en, de = _words(english), _words(german)
    if not en and not de:
        raise _Fault("the answer has no word")
    return AnswerLine(card, tagged[tags], int(grade), en, de)


def _words(side: str) -> tuple[str, ...]:
    if "," not in side:
        return () if (word := side.strip()) in ("", "-") else (word,)
    return tuple([word for part in side.split(",") if (word := part.strip()) not in ("", "-")])


def _pairs(
    categories: Sequence[Category], lines: Sequence[AnswerLine]
) -> tuple[tuple[int, int], ...]:
    pairs = []
    for one, other in combinations(categories, 2):
        both = {one.id, other.id}
        shared = [line for line in lines if both <= line.categories]
        if all(_is_enough([line.words(language) for line in shared]) for language in Language):
            pairs.append((one.level - 1, other.level - 1))
    return tuple(pairs)


def _is_enough(answers: list[tuple[str, ...]]) -> bool:
    """Synonyms count as one answer, but each brings its initial."""
    firsts = {word[0] for words in answers for word in words}
    initials = {unicodedata.normalize("NFD", first)[0].upper() for first in firsts}
    return sum(map(bool, answers)) >= LEAST_PAIR_ANSWERS and len(initials) >= LEAST_PAIR_INITIALS
