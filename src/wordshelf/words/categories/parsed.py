"""The bundled cards, parsed ahead by `packaging/categories/parse.py`, since parsing them at each
start takes longer than all the rest of a deal. After an edit to a card, its text counts."""

import zlib
from collections.abc import Iterable, Mapping
from itertools import repeat
from pathlib import Path

from msgspec import Raw, Struct, msgpack

from wordshelf.words.categories.cards import AnswerLine, CardFile, CategoryCard
from wordshelf.words.spelling import Language

NAME = "parsed.msgpack"
_CHECKSUM_BYTES = 4


class _Columns(Struct, array_like=True):
    """A card. Its lines share their few sets of categories, and name them by place."""

    card: CategoryCard
    sets: list[tuple[str, ...]]
    places: bytes
    grades: bytes
    en: list[tuple[str, ...]]
    de: list[tuple[str, ...]]

    @classmethod
    def of(cls, file: CardFile) -> "_Columns":
        tagged = [tuple(sorted(line.categories)) for line in file.lines]
        sets = sorted(set(tagged))
        grades = bytes(line.grade for line in file.lines)
        en, de = ([line.words(each) for line in file.lines] for each in (Language.EN, Language.DE))
        return cls(file.card, sets, bytes(map(sets.index, tagged)), grades, en, de)

    def file(self) -> CardFile:
        sets = list(map(frozenset, self.sets))
        tagged = [sets[place] for place in self.places]
        lines = map(AnswerLine, repeat(self.card.number), tagged, self.grades, self.en, self.de)
        return CardFile(self.card, tuple(lines))


class Parsed(Struct, array_like=True):
    columns: Raw
    keys_by_language: dict[Language, Raw]

    def files(self) -> list[CardFile]:
        return [each.file() for each in msgpack.decode(self.columns, type=list[_Columns])]

    def keys(self, language: Language) -> list[str]:
        """Of every word of every line, in their order."""
        return msgpack.decode(self.keys_by_language[language], type=list[str])


def pack(folder: Path, files: Iterable[CardFile], keys: Mapping[Language, list[str]]) -> bytes:
    body = msgpack.encode([[_Columns.of(file) for file in files], keys])
    return _checksum(folder, body) + body


def read_parsed(folder: Path) -> Parsed | None:
    """None unless the file is whole, and was made from the texts that are there now."""
    try:
        packed = memoryview((folder / NAME).read_bytes())
        body = packed[_CHECKSUM_BYTES:]
        is_current = packed[:_CHECKSUM_BYTES] == _checksum(folder, body)
    except OSError:
        return None
    return msgpack.decode(body, type=Parsed) if is_current else None


def _checksum(folder: Path, body: bytes | memoryview) -> bytes:
    checksum = zlib.crc32(body)
    for path in sorted([*folder.glob("[!.]*.txt"), *folder.glob("language/[!.]*.toml")]):
        checksum = zlib.crc32(path.name.encode(errors="replace") + path.read_bytes(), checksum)
    return checksum.to_bytes(_CHECKSUM_BYTES)
