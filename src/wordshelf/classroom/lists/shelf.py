"""The lists that a user has stored, a document to each, and the starter lists."""

import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from wordshelf.classroom.lists.entries import with_picture
from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.classroom.lists.starters import is_starter, starter_lists
from wordshelf.storage.formats import Format
from wordshelf.storage.store import Store
from wordshelf.words.spelling import Language, tidy


def _with_pictures(content: Any) -> Any:
    """A list of version 1 has only playable words, which stand as its text. It gains pictures."""
    old = msgspec.convert(content, WordList)
    new = structs.replace(old, entries=tuple(map(with_picture, old.entries)))
    return msgspec.to_builtins(new)


WORD_LIST = Format("word-list", WordList, (_with_pictures,))


def new_list(name: str, entries: Iterable[Entry]) -> WordList:
    """A list that is not stored until it is given to `keep`."""
    return WordList(secrets.token_hex(6), tidy(name), tuple(entries))


def free_name(name: str, others: Iterable[WordList]) -> str:
    """The name, with a number after it if another list has it."""
    taken = {word_list.name.casefold() for word_list in others}
    names = (name, *(f"{name} ({number})" for number in range(2, len(taken) + 2)))
    return next(each for each in names if each.casefold() not in taken)


class ListShelf:
    """`language` is that of the starter lists' names and topics."""

    def __init__(self, store: Store, language: Language | None = None) -> None:
        self._documents, self._folder = store.documents, store.folders.data / "lists"
        self._language = language or store.settings.language or Language.EN

    def all(self) -> list[WordList]:
        """The user's own by name, then the starter lists."""
        return [*self.own(), *starter_lists(self._language)]

    def own(self) -> list[WordList]:
        found = filter(None, map(self._read, self._documents.paths(self._folder)))
        return sorted(found, key=lambda word_list: word_list.name.casefold())

    def find(self, list_id: str) -> WordList | None:
        if is_starter(list_id):
            return next((s for s in starter_lists(self._language) if s.id == list_id), None)
        return self._read(self._path(list_id))

    def keep(self, word_list: WordList) -> WordList:
        """Store a list and give it as stored: a starter list becomes a copy with a new id."""
        if is_starter(word_list.id):
            word_list = new_list(word_list.name, word_list.entries)
        self._documents.write(self._path(word_list.id), WORD_LIST, word_list)
        return word_list

    def remove(self, list_id: str) -> None:
        self._documents.delete(self._path(list_id))

    def _read(self, path: Path) -> WordList | None:
        found = self._documents.read(path, WORD_LIST)
        # The file's name decides, so that a copied or edited file never points elsewhere.
        return found and structs.replace(found, id=path.stem)

    def _path(self, list_id: str) -> Path:
        return self._folder / Path(f"{list_id}.json").name
