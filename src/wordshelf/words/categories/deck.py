"""Gathers the cards. A damaged one is named and left out, and the others play."""

import re

from wordshelf.bundled import DataError
from wordshelf.words.categories.cards import TAGS, CardFile, CategoryCard, CategoryDeck, parse_card
from wordshelf.words.categories.parsed import read_parsed
from wordshelf.words.judge import Judge
from wordshelf.words.library import Library

FOLDER = "categories"
_FIRST_EXTRA_NUMBER = 1001


def load_deck(library: Library) -> CategoryDeck:
    """The bundled cards."""

    def load() -> CategoryDeck:
        parsed = read_parsed(library.resources / FOLDER)
        return CategoryDeck(parsed.files()) if parsed else parse_folder(library)

    return library.once("category deck", load)


def deck_of(judge: Judge) -> CategoryDeck:
    """The bundled cards, then those that travel with the judge."""
    bundled = load_deck(judge.library)
    if not judge.cards:
        return bundled
    return judge.library.once(("category deck", judge.cards), lambda: _add(bundled, judge.cards))


def extra_cards(judge: Judge) -> tuple[CategoryCard, ...]:
    return deck_of(judge).cards[len(load_deck(judge.library).cards) :]


def parse_folder(library: Library) -> CategoryDeck:
    files: dict[int, CardFile] = {}
    problems: list[str] = []
    taken: set[str] = set()
    for path in sorted((library.resources / FOLDER).glob("[!.]*.txt")):
        name = f"{FOLDER}/{path.name}"
        try:
            digits = re.match(r"[0-9]+", path.name)
            if not digits or int(digits[0]) in files:
                raise DataError(f"{name}: the name must start with a number that no other card has")
            file = parse_card(_text(library, name), int(digits[0]), name, taken, len(TAGS))
        except DataError as error:
            problems.append(str(error))
            continue
        files[file.card.number] = file
        taken.update(category.id for category in file.card.categories)
    if not files and not problems:
        problems.append(f"{FOLDER}: no cards found")
    return CategoryDeck((files[number] for number in sorted(files)), problems)


def _text(library: Library, name: str) -> str:
    try:
        return library.text(name)
    except DataError as error:
        if not isinstance(cause := error.__cause__, UnicodeDecodeError):
            raise
        line = cause.object.count(b"\n", 0, cause.start) + 1
        raise DataError(f"{name}, line {line}: not UTF-8 text") from cause


def _add(bundled: CategoryDeck, texts: tuple[str, ...]) -> CategoryDeck:
    files, problems, taken = list(bundled.files), list(bundled.problems), set(bundled.categories)
    for place, text in enumerate(texts):
        try:
            file = parse_card(text, _FIRST_EXTRA_NUMBER + place, f"own card {place + 1}", taken)
        except DataError as error:
            problems.append(str(error))
            continue
        files.append(file)
        taken.update(category.id for category in file.card.categories)
    return CategoryDeck(files, problems)
