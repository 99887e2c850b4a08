"""Compounds and phrases that count, though no card lists them and the game never offers them."""

from collections.abc import Iterator

from wordshelf.bundled import DataError
from wordshelf.words.categories.cards import VERSION, AnswerLine
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language

_NO_CARD = 0
_GRADE = 4


def read_accepted(library: Library, language: Language) -> Iterator[AnswerLine]:
    """Each row reads "birds predators: fish eagle, pygmy owl"."""
    name = f"categories/accepted/{language}.txt"
    first, *rows = library.text(name).splitlines() or [""]
    if first != VERSION:
        raise DataError(f"{name}: the first line must be '{VERSION}'")
    for number, row in enumerate(rows, 2):
        if not row.strip() or row.startswith("#"):
            continue
        ids, _, listed = row.partition(":")
        words = tuple(filter(None, map(str.strip, listed.split(","))))
        if not words:
            raise DataError(f"{name}, line {number}: a line reads like 'birds: fish eagle, rook'")
        en, de = (words, ()) if language is Language.EN else ((), words)
        yield AnswerLine(_NO_CARD, frozenset(ids.split()), _GRADE, en, de)
