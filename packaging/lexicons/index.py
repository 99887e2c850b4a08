"""Makes the indexes in resources/lexicons/ from the lists in built/. Needs Wordshelf installed."""

import lzma
from pathlib import Path

import numpy as np

from wordshelf.words.names import name_entry
from wordshelf.words.spelling import Language
from wordshelf.words.word_index import Entry, build_index

BUILT = Path(__file__).parent / "built"
BUNDLED = Path(__file__).parents[2] / "resources" / "lexicons"


def rows_of(name: str) -> list[list[str]]:
    lines = lzma.decompress((BUILT / f"{name}.xz").read_bytes()).decode().splitlines()
    return [line.split("\t") for line in lines[1:]]


def write_indexes(language: Language) -> None:
    rows = rows_of(f"{language}.words")
    words = [Entry(spelling, int(commonness), int(tier)) for spelling, commonness, tier in rows]
    names = [name_entry(*row) for row in rows_of(f"{language}.names")]
    for kind, entries in (("words", words), ("names", names)):
        # A running game has the old file mapped, so it is replaced and not written over.
        draft = BUNDLED / f"{language}.{kind}.part"
        with draft.open("wb") as file:
            np.save(file, build_index(entries, language))
        draft.replace(draft.with_suffix(".npy"))


if __name__ == "__main__":
    for each in Language:
        write_indexes(each)
