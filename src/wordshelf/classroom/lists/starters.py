"""The lists that ship with Wordshelf.

A file has `version 1`, then `list | English name | German name`, then topics: each is
`topic | English title | German title`, followed by lines of `English words = German words`.
"""

from functools import cache
from pathlib import Path

from wordshelf.bundled import DataError, resource
from wordshelf.classroom.lists.entries import make_entry, with_picture
from wordshelf.classroom.lists.model import WordList
from wordshelf.words.spelling import Language

_PREFIX = "starter-"


def is_starter(list_id: str) -> bool:
    return list_id.startswith(_PREFIX)


@cache
def starter_lists(language: Language) -> tuple[WordList, ...]:
    """With their names and topics in that language."""
    return tuple(_read(path, language) for path in sorted(resource("lists").glob("*.txt")))


def _read(path: Path, language: Language) -> WordList:
    lines = path.read_text(encoding="utf-8").splitlines()
    if lines[:1] != ["version 1"]:
        raise DataError(f"{path.name}: the first line must be 'version 1'")
    titles, entries = {"list": "", "topic": ""}, []
    for number, line in enumerate(lines[1:], 2):
        match line.split(" | "), line.split(" = "):
            case [("list" | "topic") as kind, en, de], _:
                titles[kind] = en if language is Language.EN else de
            case _, [en, de]:
                entries.append(with_picture(make_entry(en, de, titles["topic"])))
            case _ if line:
                raise DataError(f"{path.name}, line {number}: neither a title nor an entry")
    return WordList(_PREFIX + path.stem.partition("-")[2], titles["list"], tuple(entries))
