import shutil

import pytest

from wordshelf.words.categories.deck import FOLDER, load_deck, parse_folder
from wordshelf.words.categories.index import keys_of
from wordshelf.words.categories.judge import judge_answer
from wordshelf.words.categories.parsed import NAME, read_parsed
from wordshelf.words.categories.usage import load_usage
from wordshelf.words.judge import Judge, Verdict
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language


def test_the_parsed_cards_say_what_their_texts_say(library):
    parsed, files = read_parsed(library.resources / FOLDER), parse_folder(library).files
    assert parsed, "run packaging/categories/parse.py"
    assert tuple(parsed.files()) == files
    lines = [line for file in files for line in file.lines]
    for language in Language:
        assert parsed.keys(language) == keys_of(lines, load_usage(library, language))


@pytest.fixture
def folder(library, tmp_path):
    return shutil.copytree(library.resources / FOLDER, tmp_path / FOLDER)


def test_an_edit_to_a_card_counts_at_once(library, folder):
    with (folder / "02-birds.txt").open("a", encoding="utf-8") as card:
        card.write("a 3 phoenix chick = Phönixküken\n")
    edited = Library(folder.parent)
    edited.lexicon, edited.names, edited.mapped = library.lexicon, library.names, library.mapped
    for word, category in (("Phönixküken", "birds"), ("Apfel", "fruit")):
        assert judge_answer(Judge(edited), word, Language.DE, [category]).verdict is Verdict.YES


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:-1], lambda data: data.replace(b"Amsel", b"Amsal")]
)
def test_a_damaged_file_of_parsed_cards_changes_no_card(library, folder, damage):
    (folder / NAME).write_bytes(damage((folder / NAME).read_bytes()))
    assert read_parsed(folder) is None
    assert load_deck(Library(folder.parent)).files == load_deck(library).files
