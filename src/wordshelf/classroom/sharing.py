"""One file that carries lists, own cards and plans to a colleague, and no pupil's name."""

import re
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, structs

from wordshelf.classroom.lists.findings import (
    LONGEST_CELL,
    MOST_BYTES,
    MOST_ROWS,
    FileFault,
    ListRefused,
)
from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.classroom.lists.own_cards import TAGS, OwnCard, OwnCards, new_card
from wordshelf.classroom.lists.shelf import ListShelf, free_name, new_list
from wordshelf.classroom.plan_shelf import PlanShelf, SavedPlan, new_plan_id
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
    plans: tuple[SavedPlan, ...] = ()
    """Each on one of the lists, or on a starter list."""

    def entries(self) -> Iterator[Entry]:
        yield from (entry for word_list in self.lists for entry in word_list.entries)
        yield from (e for card in self.cards for each in card.categories for e in each.answers)


PACK = Format("list-pack", Pack)


class Added(NamedTuple):
    lists: list[WordList]
    """As they are stored."""
    cards: int
    known: int
    """Lists, cards and plans that were here already."""
    plans: int


def write_pack(pack: Pack, path: Path) -> None:
    """Raises Refused for one that the colleague could not open."""
    data = PACK.encode(pack)
    read_pack(data)
    write_atomically(path, data)


def is_pack(data: bytes) -> bool:
    return _LABEL.search(data.replace(b"\0", b"")) is not None


def read_pack(data: bytes) -> Pack:
    if len(data) > MOST_BYTES:
        raise ListRefused(FileFault.TOO_BIG)
    try:
        pack = PACK.decode(data)
    except TooNew as error:
        raise ListRefused(FileFault.TOO_NEW) from error
    except Damaged as error:
        raise ListRefused(FileFault.DAMAGED_PACK) from error
    if len(pack.lists) + len(pack.cards) + len(pack.plans) > MOST_LISTS_AND_CARDS:
        raise ListRefused(FileFault.TOO_MANY_LISTS, str(MOST_LISTS_AND_CARDS))
    if sum(1 for _ in pack.entries()) > MOST_ROWS:
        raise ListRefused(FileFault.TOO_MANY_ROWS)
    are_cards_whole = all(0 < len(card.categories) <= len(TAGS) for card in pack.cards)
    if not are_cards_whole or _longest_text(pack) > _LONGEST_TEXT:
        raise ListRefused(FileFault.DAMAGED_PACK)
    if not (pack.lists or pack.cards or pack.plans):
        raise ListRefused(FileFault.EMPTY)
    return pack


def add_pack(pack: Pack, store: Store) -> Added:
    """Nothing here is replaced: a list that differs comes in beside its namesake."""
    shelf, own_cards = ListShelf(store), OwnCards(store)
    lists, cards = shelf.all(), {card.categories for card in own_cards.all()}
    known = {(_without_number(each.name), each.entries): each.id for each in lists}
    added: list[WordList] = []
    for each in pack.lists:
        if (key := (_without_number(each.name), each.entries)) not in known:
            named = new_list(each.name, each.entries)
            name = free_name(named.name or "Wordshelf", [*lists, *added])
            added.append(shelf.keep(structs.replace(named, name=name)))
            known[key] = named.id
    new = [
        each for each in dict.fromkeys(card.categories for card in pack.cards) if each not in cards
    ]
    for categories in new:
        own_cards.keep(new_card(categories))
    ids = {each.id: known[_without_number(each.name), each.entries] for each in pack.lists}
    plans = _add_plans(pack.plans, ids, PlanShelf(store))
    offered = len(pack.lists) + len(pack.cards) + len(pack.plans)
    return Added(added, len(new), offered - len(added) - len(new) - plans, plans)


def _add_plans(plans: Sequence[SavedPlan], list_ids: Mapping[str, str], shelf: PlanShelf) -> int:
    """Gives how many were new. `list_ids` has the id that each of the file's lists has here."""
    here, count = [structs.replace(each, id="", saved_at=0) for each in shelf.all()], 0
    for plan in plans:
        list_id = list_ids.get(plan.list_id, plan.list_id)
        if (bare := structs.replace(plan, id="", saved_at=0, list_id=list_id)) not in here:
            shelf.keep(structs.replace(bare, id=new_plan_id(), saved_at=time.time()))
            count += 1
    return count


def _without_number(name: str) -> str:
    """As `free_name` may have given it one."""
    start, _, number = name.removesuffix(")").rpartition(" (")
    return start if start and number.isdigit() else name


def _longest_text(value: object) -> int:
    if isinstance(value, str):
        return len(value)
    parts = structs.astuple(value) if isinstance(value, Struct) else value
    return max(map(_longest_text, parts), default=0) if isinstance(parts, tuple) else 0
