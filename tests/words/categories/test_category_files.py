import shutil
from dataclasses import replace

import pytest

from wordshelf.bundled import DataError
from wordshelf.words.categories.accepted import read_accepted
from wordshelf.words.categories.cards import parse_card
from wordshelf.words.categories.deck import deck_of, extra_cards, load_deck
from wordshelf.words.categories.judge import answers_for, judge_answer
from wordshelf.words.judge import Verdict
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language

CARD = """version 1
# A comment.
a | unit-1 | Unit 1 | Lektion 1 | property | unit-2
b | unit-2 | Unit 2 | Lektion 2 | kind | unit-1, metals

a 1 apple = Apfel
b 2 lorry, truck = -
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version 1", "version 2", "line 1: the first line"),
        ("| Lektion 1 ", "", "line 3: unknown type 'unit-2'"),
        ("| property | unit-2", "", "line 3: a category reads"),
        ("kind", "kind odd", "line 4: unknown trait 'odd'"),
        ("b | unit-2", "c | unit-2", "line 4: the categories must be a, b and c"),
        ("b | unit-2", "b | unit-1", "line 4: the id 'unit-1' is already in use"),
        ("a 1 apple", "a 4 apple", "line 6: an answer reads"),
        ("apple = Apfel", "apple", "line 6: an answer reads"),
        ("a 1 apple", "ac 1 apple", "line 6: category c is missing"),
        ("lorry, truck", "-", "line 7: the answer has no word"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    with pytest.raises(DataError, match=f"^mine.txt, {message}"):
        parse_card(CARD.replace(old, new), name="mine.txt")


def test_windows_line_ends_are_read():
    assert parse_card(CARD.replace("\n", "\r\n")) == parse_card(CARD)


def test_a_pair_needs_twelve_answers_over_eight_initials():
    def pairs(initials):
        lines = (f"ab 1 {letter}{n} = {letter}{n}\n" for n, letter in enumerate(initials))
        return parse_card(CARD + "".join(lines)).card.pairs

    assert pairs("abcdefghaaaa") == ((0, 1),)
    assert pairs("abcdefghaaa") == pairs("abcdefgäaaaa") == ()


def test_damaged_files_are_left_out_and_the_others_play(library, tmp_path):
    folder = shutil.copytree(library.resources / "categories", tmp_path / "categories")
    (folder / "02-birds.txt").write_text("version 1\n\nbirds\n")
    (folder / "03-pets.txt").write_bytes(b"version 1\nV\xf6gel\n")
    shutil.copy(folder / "01-animals.txt", folder / "61-copy.txt")
    deck = load_deck(Library(resources=tmp_path))
    assert len(deck.cards) == 58
    assert [problem.partition(":")[0] for problem in deck.problems] == [
        "categories/02-birds.txt, line 3",
        "categories/03-pets.txt, line 2",
        "categories/61-copy.txt, line 2",
    ]
    assert "fish" in deck.members("animals")
    assert "birds" not in deck.members("animals")


def test_own_cards_travel_with_the_judge_and_may_include_others(judge):
    teacher = replace(judge, cards=(CARD, "damaged"))
    (card,) = extra_cards(teacher)
    assert [category.title(Language.DE) for category in card.categories] == [
        "Lektion 1",
        "Lektion 2",
    ]
    assert deck_of(teacher).problems == ("own card 2, line 1: the first line must be 'version 1'",)
    assert judge_answer(teacher, "Äpfel", Language.DE, ["unit-1"]).translation == "apple"
    assert {"truck", "gold"} < {a.spelling for a in answers_for(teacher, Language.EN, ["unit-1"])}
    assert judge_answer(judge, "apple", Language.EN, ["unit-1"]).verdict is Verdict.ASK
    assert answers_for(judge, Language.EN, ["unit-1"]) == ()


@pytest.mark.parametrize(
    ("text", "message"), [("", "the first line"), ("version 1\nbirds rook\n", "line 2: a line")]
)
def test_a_damaged_list_of_accepted_words_is_named(tmp_path, text, message):
    path = tmp_path / "categories/accepted/en.txt"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    with pytest.raises(DataError, match=f"^categories/accepted/en.txt.*{message}"):
        list(read_accepted(Library(resources=tmp_path), Language.EN))
