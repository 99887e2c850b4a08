"""Parses the category cards ahead, into their folder. Needs Wordshelf installed."""

import sys

from wordshelf.words.categories.deck import FOLDER, parse_folder
from wordshelf.words.categories.index import keys_of
from wordshelf.words.categories.parsed import NAME, pack
from wordshelf.words.categories.usage import load_usage
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language


def packed(library: Library) -> bytes:
    deck = parse_folder(library)
    if deck.problems:
        sys.exit("\n".join(deck.problems))
    lines = [line for file in deck.files for line in file.lines]
    keys = {language: keys_of(lines, load_usage(library, language)) for language in Language}
    return pack(library.resources / FOLDER, deck.files, keys)


if __name__ == "__main__":
    bundled = Library()
    (bundled.resources / FOLDER / NAME).write_bytes(packed(bundled))
