"""Reads the cards from their data files, and names the card and the cause of any fault."""

import re
import tomllib
from collections import Counter
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from wordshelf.bundled import DataError
from wordshelf.games.nook.cards import (
    WILD,
    WORD_LENGTHS,
    Ambience,
    Book,
    Check,
    Condition,
    Count,
    Decoration,
    Genre,
    Scope,
    Wording,
)
from wordshelf.words.library import Library
from wordshelf.words.spelling import LETTERS, Language

T = TypeVar("T")

VERSION = 1
BOOKS_PER_GENRE = 25
MOST_WILDS = 50
LARGEST_NUMBER = 99
FIRST_DECORATION_ID = 1000
_NUMBERED_CHECKS = (Check.AT_LEAST, Check.AT_MOST, Check.EXACTLY)


class _Wilds(Struct, forbid_unknown_fields=True):
    copies: int
    spine: int


class _BookFile(Struct, forbid_unknown_fields=True):
    genres: dict[str, Any]
    spines: dict[str, Any]
    wilds: _Wilds
    not_printed: dict[str, Any] = {}


class _AmbienceFile(Struct, forbid_unknown_fields=True):
    piles: list[dict[str, Any]]


class _DecorationFile(Struct, forbid_unknown_fields=True):
    decorations: dict[str, Any]


class _DecorationEntry(Struct, forbid_unknown_fields=True):
    name: Wording
    text: Wording
    points: int
    condition: Condition


def load_books(library: Library, language: Language, as_printed: bool = False) -> tuple[Book, ...]:
    name = f"nook/books.{language}.toml"
    return library.once(
        (name, as_printed), lambda: _books(name, _read(library, name, _BookFile), as_printed)
    )


def load_ambience(library: Library) -> tuple[Ambience, ...]:
    """One pile for each word length, the shortest first."""
    name = "nook/ambience.toml"
    return library.once(name, lambda: _ambience(name, _read(library, name, _AmbienceFile)))


def load_decorations(library: Library) -> tuple[Decoration, ...]:
    name = "nook/decorations.toml"

    def load() -> tuple[Decoration, ...]:
        entries = _read(library, name, _DecorationFile).decorations.items()
        return tuple(
            _decoration(f"{name}: Decoration '{key}'", number, key, entry)
            for number, (key, entry) in enumerate(entries, FIRST_DECORATION_ID)
        )

    return library.once(name, load)


def _read(library: Library, name: str, shape: type[T]) -> T:
    try:
        data = tomllib.loads(library.text(name))
    except (ValueError, RecursionError) as error:
        raise DataError(f"{name}: not valid TOML ({error})") from error
    if data.pop("version", None) != VERSION:
        raise DataError(f"{name}: it must say 'version = {VERSION}'")
    return _convert(name, data, shape)


def _convert(where: str, data: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise DataError(f"{where}: {error}") from error


def _require(holds: object, where: str, cause: str) -> None:
    if not holds:
        raise DataError(f"{where}: {cause}")


def _require_small(where: str, *numbers: int) -> None:
    _require(max(map(abs, numbers)) <= LARGEST_NUMBER, where, f"a number is past {LARGEST_NUMBER}")


def _books(name: str, file: _BookFile, as_printed: bool) -> tuple[Book, ...]:
    for letter, points in file.spines.items():
        where = f"{name}: spine of '{letter}'"
        _require(len(letter) == 1 and letter in LETTERS, where, "not a letter from A to Z")
        _require_small(where, _convert(where, points, int))
    _require_small(f"{name}: wilds", file.wilds.spine)
    _require(
        0 <= file.wilds.copies <= MOST_WILDS, f"{name}: wilds", f"copies must be 0 to {MOST_WILDS}"
    )
    faces = _faces(name, file.genres)
    sizes = Counter(genre for genre, _ in faces)
    for genre in Genre:
        cause = f"{sizes[genre]} cards instead of {BOOKS_PER_GENRE}"
        _require(sizes[genre] == BOOKS_PER_GENRE, f"{name}: genre '{genre}'", cause)
    books = [
        Book(number, letter, genre, file.spines.get(letter, 0))
        for number, (genre, letter) in enumerate(faces)
    ]
    books += [Book(len(faces) + n, WILD, None, file.wilds.spine) for n in range(file.wilds.copies)]
    printed = list(books)
    for genre, letter in _faces(name, file.not_printed):
        copies = [book for book in printed if (book.genre, book.letter) == (genre, letter)]
        _require(copies, f"{name}: {genre} card '{letter}'", "left out, but not in the deck")
        printed.remove(copies[-1])
    return tuple(printed if as_printed else books)


def _faces(name: str, rows: dict[str, Any]) -> list[tuple[Genre, str]]:
    faces = []
    for key, letters in rows.items():
        where = f"{name}: genre '{key}'"
        _require(key in tuple(Genre), where, f"not one of {', '.join(Genre)}")
        for letter in _convert(where, letters, str):
            _require(
                letter in LETTERS, f"{name}: {key} card '{letter}'", "not a letter from A to Z"
            )
            faces.append((Genre(key), letter))
    return faces


def _ambience(name: str, file: _AmbienceFile) -> tuple[Ambience, ...]:
    piles: dict[int, Ambience] = {}
    for entry in file.piles:
        where = f"{name}: Ambience card for length {entry.get('length', '?')}"
        pile = _convert(where, entry, Ambience)
        _require(pile.length in WORD_LENGTHS, where, "no word has that length")
        _require(pile.length not in piles, where, "listed twice")
        _require(min(pile.copies, pile.points, pile.draws) >= 0, where, "a number is negative")
        _require_small(where, pile.copies, pile.points, pile.draws)
        piles[pile.length] = pile
    for length in WORD_LENGTHS:
        _require(length in piles, f"{name}: Ambience card for length {length}", "missing")
    return tuple(piles[length] for length in WORD_LENGTHS)


def _decoration(where: str, number: int, key: str, data: object) -> Decoration:
    _require(re.fullmatch("[a-z][a-z_]*", key), where, "a key has only a to z and _")
    entry = _convert(where, data, _DecorationEntry)
    condition = entry.condition
    _require(entry.points > 0, where, "points must be above 0")
    _require_small(where, entry.points, condition.number)
    _require(entry.name.en.strip() and entry.name.de.strip(), where, "a name is empty")
    _check_condition(where, condition)
    numbers = {"points": entry.points, "number": condition.number, "length": condition.length}
    numbers = {name: value for name, value in numbers.items() if value}
    en, de = (_filled(f"{where}, text.{lang}", entry.text.of(lang), numbers) for lang in Language)
    return Decoration(number, key, entry.name, Wording(en, de), entry.points, condition)


def _check_condition(where: str, condition: Condition) -> None:
    test = f"the test '{condition.test}'"
    if condition.test in _NUMBERED_CHECKS:
        _require(condition.number > 0, where, f"{test} needs a number above 0")
    else:
        _require(not condition.number, where, f"{test} takes no number")
    if condition.compares_players:
        _require(condition.over is Scope.NOOK, where, f'{test} needs over = "nook"')
    if condition.genres:
        _require(condition.count is Count.BOOKS, where, 'genres go only with count = "books"')
    if condition.length:
        _require(condition.count is Count.WORDS, where, 'a length goes only with count = "words"')
        _require(condition.length in WORD_LENGTHS, where, "no word has that length")


def _filled(where: str, text: str, numbers: dict[str, int]) -> str:
    """The text with the card's own numbers, so that tuning a card cannot make it lie."""
    _require(not re.search(r"\d", text), where, "write {points}, {number} or {length}, not digits")
    for name, value in numbers.items():
        _require(f"{{{name}}}" in text, where, f"{{{name}}} is missing")
        text = text.replace(f"{{{name}}}", str(value))
    _require(not re.search("[{}]", text), where, "it has a placeholder that the card does not fill")
    return text
