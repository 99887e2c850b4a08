import json

from hypothesis import given
from hypothesis import strategies as st

from tests.classroom.lists.samples import CLEAN, entry, pairs_of
from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.classroom.lists.own_cards import (
    OwnCards,
    OwnCategory,
    cards_of,
    new_card,
    read_answers,
    write_answers,
)
from wordshelf.classroom.lists.shelf import WORD_LIST, ListShelf, free_name, new_list
from wordshelf.classroom.lists.starters import starter_lists
from wordshelf.storage.store import Store
from wordshelf.words.categories.cards import parse_card
from wordshelf.words.judge import Verdict
from wordshelf.words.spelling import Language


def test_a_list_is_kept_in_a_versioned_document_and_removed_with_its_spare(home):
    store = Store()
    kept = ListShelf(store).keep(new_list("Week 1", CLEAN))
    ListShelf(store).keep(kept)
    store.documents.disk.wait()
    assert json.loads((home / "data/lists" / f"{kept.id}.json").read_text("utf-8"))["version"] == 2
    assert ListShelf(Store()).all() == [kept, *starter_lists(Language.EN)]
    ListShelf(store).remove(kept.id)
    store.documents.disk.wait()
    assert ListShelf(store).find(kept.id) is None
    assert not list((home / "data/lists").iterdir())


def test_keeping_a_starter_list_makes_a_copy():
    shelf = ListShelf(Store(), Language.DE)
    starter = shelf.find("starter-animals")
    assert shelf.keep(starter).id != starter.id
    assert free_name("tiere", shelf.all()) == "tiere (2)"
    assert len(shelf.all()) == 11


def test_the_starter_lists_are_full_and_spelled_rightly(judge):
    lists = starter_lists(Language.DE)
    assert len(lists) == 10
    assert all(30 <= len(s.entries) <= 40 and len(s.topics()) in (2, 3) for s in lists)
    words = [
        (w, side) for s in lists for e in s.entries for side in Language for w in e.words(side)
    ]
    parts = [(part, side) for word, side in words for part in word.split()]
    assert [part for part, side in parts if judge.word(part, side).verdict != Verdict.YES] == []


def test_topics_become_cards_of_three():
    entries = [entry("dog, MP3", "Hund", topic) for topic in ("A | B", "C", "", "D")]
    first, second = map(
        parse_card, cards_of(WordList("x", "Week 1", (*entries, entry("1a", "1a", "E"))))
    )
    assert [c.en for c in first.card.categories] == ["A / B", "C", "Week 1"]
    assert [(len(line.categories), line.en, line.de) for line in first.lines] == [
        (3, ("dog",), ("Hund",))
    ]
    assert [c.de for c in second.card.categories] == ["D"]


TEXT = st.text(
    st.sampled_from("aä |=,#-\n\r\x85\u2028'ß") | st.characters(codec="utf-8"), max_size=4
)
WORDS = st.lists(TEXT, min_size=1, max_size=2).map(tuple)


@given(TEXT, TEXT, st.lists(st.builds(Entry, WORDS, WORDS, TEXT), max_size=8))
def test_any_list_gives_cards_that_can_be_read(list_id, name, entries):
    cards = cards_of(WordList(list_id, name, (CLEAN[0], *entries)))
    ids = [category.id for text in cards for category in parse_card(text).card.categories]
    assert len(set(ids)) == len(ids) > 0


def test_an_own_card_is_stored_and_given_as_a_card_file():
    answers, faulty = read_answers(
        "the dog = der Hund, -e\n\ncat - Katze\nmouse\n= Maus\na = b = c"
    )
    assert (pairs_of(answers), faulty) == (
        [("dog", "Hund"), ("cat", "Katze"), ("", "Maus")],
        [4, 6],
    )
    assert write_answers(answers) == "the dog = der Hund, -e\ncat = Katze\n= Maus"
    store = Store()
    OwnCards(store).keep(new_card([OwnCategory(f"Pets {n}", f"Tiere {n}", answers) for n in "123"]))
    store.documents.disk.wait()
    [text] = OwnCards(Store()).texts()
    assert [c.de for c in parse_card(text, least=3).card.categories] == [
        "Tiere 1",
        "Tiere 2",
        "Tiere 3",
    ]


def test_a_list_of_version_1_keeps_its_words_and_gains_pictures():
    entries = [
        {"en": ["the most", "a lot"], "de": ["dem", "den"], "topic": "x"},
        {"en": ["dog"], "de": ["Hund"]},
    ]
    old = {
        "format": "word-list",
        "version": 1,
        "content": {"id": "a", "name": "b", "entries": entries},
    }
    assert WORD_LIST.decode(json.dumps(old).encode()).entries == (
        Entry(("the most", "a lot"), ("dem", "den"), "x"),
        Entry(("dog",), ("Hund",), picture="1F415"),
    )
