"""Whatever was typed into a card file, its cards can be played or a message names the file."""

import random
import re
import shutil
from collections import Counter

import pytest

from tests.soak.caps import capped
from tests.soak.length import soak
from tests.storage.homes import with_changed_bytes
from wordshelf.bundled import DataError
from wordshelf.games.nook.decks import load_ambience, load_books, load_decorations
from wordshelf.games.verba.deck import load_deck as load_verba_deck
from wordshelf.words.categories.deck import load_deck as load_categories
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language

SLIPS = (
    *("", "0", "-1", "2000000000", "9" * 5000, "1.5", "²", "true", "[]", "{}", "[" * 2000),
    *('""', "=", "|", ",", "\n", "ß", "{", "{0}", "{points.real}", "{points:>2000000000}"),
)


def one_category_card(library):
    deck = load_categories(library)
    if deck.problems:
        raise DataError(deck.problems[0])
    return deck.cards


READERS = {
    "categories/02-birds.txt": one_category_card,
    "verba/de.txt": lambda library: load_verba_deck(library, Language.DE),
    "nook/books.en.toml": lambda library: load_books(library, Language.EN, as_printed=True),
    "nook/books.de.toml": lambda library: load_books(library, Language.DE),
    "nook/ambience.toml": load_ambience,
    "nook/decorations.toml": load_decorations,
}


def with_a_slip(data, chance):
    """Half of the slips fall in the first lines, which say the most."""
    whole = data.decode()
    part = whole[: chance.choice([600, None])]
    token = chance.choice(list(re.finditer(r"\{\w+\}|\w+|\S", part)))
    return (whole[: token.start()] + chance.choice(SLIPS) + whole[token.end() :]).encode()


@pytest.mark.parametrize("name", READERS)
def test_a_damaged_card_file_is_read_or_named(name, library, tmp_path):
    chance, outcomes, path = random.Random(name), Counter(), tmp_path / name
    shutil.copytree(library.resources / "nook", tmp_path / "nook")
    whole = (library.resources / name).read_bytes()
    # Alone in its folder, a card cannot take in the categories of others.
    whole = re.sub(rb"(\| (?:kind|property)) \|.*", rb"\1", whole)
    # Verba's deck has no word to spare, so no slip in it would ever be read.
    whole += b"# A remark, in which most slips do no harm.\n"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(whole)
    assert READERS[name](Library(resources=tmp_path))
    for number in range(soak(80, 5000)):
        path.write_bytes((with_a_slip if number % 4 else with_changed_bytes)(whole, chance))
        try:
            with capped():
                cards = READERS[name](Library(resources=tmp_path))
            assert cards and not re.search(r"=2000000000", repr(cards))
            outcomes["read"] += 1
        except DataError as refusal:
            assert name in str(refusal)
            outcomes["named"] += 1
    assert len(outcomes) == 2
