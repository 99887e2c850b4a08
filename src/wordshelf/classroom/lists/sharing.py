"""One file that carries lists and own cards to a colleague. It has no place for a pupil's name."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, structs

from wordshelf.classroom.lists.findings import LONGEST_CELL, MOST_BYTES, MOST_ROWS, Refusal, Refused
from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.classroom.lists.own_cards import TAGS, OwnCard, OwnCards, new_card
from wordshelf.classroom.lists.shelf import ListShelf, free_name, new_list
from wordshelf.storage.disk import write_atomically
from wordshelf.storage.formats import Damaged, Format, TooNew
from wordshelf.storage.store import Store

SUFFIX = "wordshelf"
MOST_LISTS_AND_CARDS = 500
_LONGEST_TEXT = 10 * LONGEST_CELL
_LABEL = re.compile(rb'"format"\s*:\s*"list-pack"')


class Pack(Struct, frozen=True):
    lists: tuple[WordList, ...] = ()
    cards: tuple[OwnCard, ...] = ()

    def entries(self) -> Iterator[Entry]:
        yield from (entry for word_list in self.lists for entry in word_list.entries)
        yield from (e for card in self.cards for each in card.categories for e in each.answers)


PACK = Format("list-pack", Pack)


class Added(NamedTuple):
    lists: list[WordList]
    """As they are stored."""
    cards: int
    known: int
    """Lists and cards that were here already."""


def write_pack(pack: Pack, path: Path) -> None:
    """Raises Refused for one that the colleague could not open."""
    data = PACK.encode(pack)
    read_pack(data)
    write_atomically(path, data)


def is_pack(data: bytes) -> bool:
    return _LABEL.search(data.replace(b"\0", b"")) is not None


def read_pack(data: bytes) -> Pack:
    if len(data) > MOST_BYTES:
        raise Refused(Refusal.TOO_BIG)
    try:
        pack = PACK.decode(data)
    except TooNew as error:
        raise Refused(Refusal.TOO_NEW) from error
    except Damaged as error:
        raise Refused(Refusal.DAMAGED_PACK) from error
    if len(pack.lists) + len(pack.cards) > MOST_LISTS_AND_CARDS:
        raise Refused(Refusal.TOO_MANY_LISTS, str(MOST_LISTS_AND_CARDS))
    if sum(1 for _ in pack.entries()) > MOST_ROWS:
        raise Refused(Refusal.TOO_MANY_ROWS)
    are_cards_whole = all(0 < len(card.categories) <= len(TAGS) for card in pack.cards)
    if not are_cards_whole or _longest_text(pack) > _LONGEST_TEXT:
        raise Refused(Refusal.DAMAGED_PACK)
    if not (pack.lists or pack.cards):
        raise Refused(Refusal.EMPTY)
    return pack


def add_pack(pack: Pack, store: Store) -> Added:
    """Nothing here is replaced: a list that differs comes in beside its namesake."""
    shelf, own_cards = ListShelf(store), OwnCards(store)
    lists, cards = shelf.all(), {card.categories for card in own_cards.all()}
    known = {(_without_number(each.name), each.entries) for each in lists}
    added: list[WordList] = []
    for each in pack.lists:
        if (key := (_without_number(each.name), each.entries)) not in known:
            known.add(key)
            named = new_list(each.name, each.entries)
            name = free_name(named.name or "Wordshelf", [*lists, *added])
            added.append(shelf.keep(structs.replace(named, name=name)))
    new = [
        each for each in dict.fromkeys(card.categories for card in pack.cards) if each not in cards
    ]
    for categories in new:
        own_cards.keep(new_card(categories))
    return Added(added, len(new), len(pack.lists) + len(pack.cards) - len(added) - len(new))


def _without_number(name: str) -> str:
    """As `free_name` may have given it one."""
    start, _, number = name.removesuffix(")").rpartition(" (")
    return start if start and number.isdigit() else name


def _longest_text(value: object) -> int:
    if isinstance(value, str):
        return len(value)
    parts = structs.astuple(value) if isinstance(value, Struct) else value
    return max(map(_longest_text, parts), default=0) if isinstance(parts, tuple) else 0
