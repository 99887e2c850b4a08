"""The teacher's own category cards, and a list's topics as cards."""

import re
import secrets
import zlib
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct, structs

from wordshelf.classroom.lists.cells import as_written
from wordshelf.classroom.lists.entries import make_entry
from wordshelf.classroom.lists.findings import LONGEST_CELL
from wordshelf.classroom.lists.model import Entry, WordList, with_wordings
from wordshelf.storage.formats import Format
from wordshelf.storage.store import Store
from wordshelf.words.spelling import Language, is_playable, playing_form, tidy

TAGS = "abc"
_GRADE = 1
"""What a class is learning, every computer level knows."""
_BETWEEN_SIDES = re.compile(r"=|\t|(?<!,) [-–—] ")


class OwnCategory(Struct, frozen=True):
    en: str
    de: str
    answers: tuple[Entry, ...]


class OwnCard(Struct, frozen=True):
    id: str
    categories: tuple[OwnCategory, ...]
    """One to three, the easiest first."""


OWN_CARD = Format("category-card", OwnCard, (with_wordings,))


def new_card(categories: Sequence[OwnCategory]) -> OwnCard:
    return OwnCard(secrets.token_hex(6), tuple(categories))


def card_of_section(word_list: WordList, topic: str) -> OwnCard | None:
    """With one category, named after the topic or else the list. None if no card can spell it."""
    answers = tuple(e for e in word_list.entries if e.topic == topic and _sides(e))
    title = topic or word_list.name
    return new_card([OwnCategory(title, title, answers)]) if answers else None


class OwnCards:
    def __init__(self, store: Store) -> None:
        self._documents, self._folder = store.documents, store.folders.data / "cards"

    def all(self) -> list[OwnCard]:
        read = ((p, self._documents.read(p, OWN_CARD)) for p in self._documents.paths(self._folder))
        cards = [structs.replace(card, id=path.stem) for path, card in read if card]
        return sorted(cards, key=lambda card: [c.en.casefold() for c in card.categories])

    def texts(self) -> tuple[str, ...]:
        """Every card in the card file format, for `Judge.cards`."""
        return tuple(filter(None, map(card_text, self.all())))

    def keep(self, card: OwnCard) -> None:
        self._documents.write(self._path(card.id), OWN_CARD, card)

    def remove(self, card_id: str) -> None:
        self._documents.delete(self._path(card_id))

    def _path(self, card_id: str) -> Path:
        return self._folder / Path(f"{card_id}.json").name


def card_text(card: OwnCard) -> str:
    """In the card file format. Empty if no answer can be played."""
    named = [(_id("own", card.id, str(place)), c) for place, c in enumerate(card.categories)]
    return _text([(id_, c) for id_, c in named if any(map(_sides, c.answers))][: len(TAGS)])


def cards_of(word_list: WordList) -> tuple[str, ...]:
    """Three topics to a card. Entries without a topic go under the list's name."""
    by_topic: dict[str, list[Entry]] = {}
    for entry in filter(_sides, word_list.entries):
        by_topic.setdefault(entry.topic.casefold(), []).append(entry)
    named = []
    for place, entries in enumerate(by_topic.values()):
        title = entries[0].topic or word_list.name
        named.append(
            (_id("list", word_list.id, str(place)), OwnCategory(title, title, tuple(entries)))
        )
    return tuple(
        _text(named[start : start + len(TAGS)]) for start in range(0, len(named), len(TAGS))
    )


def read_answers(text: str, earlier: Sequence[Entry] = ()) -> tuple[tuple[Entry, ...], list[int]]:
    """Lines of "English = German", and the numbers of the lines that are not that.

    One side may be empty. The line of an `earlier` answer gives that entry, with all it holds.
    """
    answers, faulty, kept = [], [], {_line(entry): entry for entry in earlier}
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        sides = _BETWEEN_SIDES.split(line) if len(line) <= 2 * LONGEST_CELL else []
        entry = make_entry(as_written(sides[0]), as_written(sides[1])) if len(sides) == 2 else None
        if (entry := kept.get(line, entry)) and _sides(entry):
            answers.append(entry)
        elif line:
            faulty.append(number)
    return tuple(dict.fromkeys(answers)), faulty


def write_answers(answers: Sequence[Entry]) -> str:
    return "\n".join(map(_line, answers))


def _line(entry: Entry) -> str:
    return " = ".join(map(entry.shown, Language)).strip()


def _id(kind: str, owner: str, place: str) -> str:
    fit = owner if re.fullmatch(r"[a-z0-9-]+", owner) else zlib.crc32(ascii(owner).encode())
    return f"{kind}-{fit}-{place}"


def _text(categories: Sequence[tuple[str, OwnCategory]]) -> str:
    if not categories:
        return ""
    lines = ["version 1"]
    tags: dict[str, dict[str, None]] = {}
    for tag, (id_, category) in zip(TAGS, categories, strict=False):
        titles = f"{_title(category.en)} | {_title(category.de)}"
        lines.append(f"{tag} | {id_} | {titles} | property")
        for sides in filter(None, map(_sides, category.answers)):
            tags.setdefault(sides, {})[tag] = None
    lines += ["", *(f"{''.join(fits)} {_GRADE} {sides}" for sides, fits in tags.items())]
    return "\n".join(lines) + "\n"


def _title(text: str) -> str:
    return tidy(text.replace("|", "/")) or "?"


def _sides(entry: Entry) -> str:
    """Only words that cards can spell, which also keeps the format's own signs out."""
    en, de = (
        ", ".join(tidy(w) for w in entry.words(side) if is_playable(playing_form(w, side)))
        for side in Language
    )
    return f"{en or '-'} = {de or '-'}" if en or de else ""
