import json
import shutil

import pytest

from wordshelf.cli.main import main
from wordshelf.storage.store import Store
from wordshelf.words.house_words import HouseWord


@pytest.fixture
def run(capsys, home):
    def run(line):
        status = main(line.split())
        printed = capsys.readouterr()
        return status, printed.out.splitlines(), printed.err.splitlines()

    return run


@pytest.fixture
def damaged_birds(library, tmp_path, monkeypatch):
    folder = tmp_path / "resources"
    for name in ("categories", "lexicons"):
        shutil.copytree(library.resources / name, folder / name)
    (folder / "categories" / "02-birds.txt").write_text("version 1\nbirds\n")
    monkeypatch.setattr("wordshelf.words.library.resource", lambda name: folder / name)


def test_categories_prints_a_line_of_json_to_each(run):
    status, lines, errors = run("categories")
    assert (status, len(lines), errors) == (0, 180, [])
    first = {"card": 1, "level": 1, "id": "animals", "en": "Animals", "de": "Tiere"}
    assert json.loads(lines[0]) == first
    assert "Vögel" in lines[3]


def test_check_gives_all_four_verdicts(run):
    expected = ["Maeuse\tyes\tMäuse", "Girafe\tclose\tGiraffe", "Tisch\task\t", "Berlin\tno\t"]
    assert run("check --lang de --category animals Maeuse Girafe Tisch Berlin") == (0, expected, [])


def test_with_two_categories_a_word_must_fit_both(run):
    both = "--lang en --category animals --category has-stripes"
    assert run(f"check {both} zebra cow flag")[1] == [
        "zebra\tyes\tzebra",
        "cow\task\t",
        "flag\task\t",
    ]
    assert {"zebra", "cow", "flag"} & set(run(f"words {both}")[1]) == {"zebra"}


def test_words_lists_each_answer_once_with_the_house_words(run):
    store = Store()
    store.remember([HouseWord("de", "Schnurpsel", "birds")])
    store.documents.disk.wait()
    words = run("words --lang de --category birds")[1]
    assert {"Amsel", "Möwe", "Schnurpsel"} < set(words)
    assert len(words) == len(set(words))


@pytest.mark.parametrize("command", ["check", "words"])
def test_an_unknown_category_is_bad_use(run, command):
    error = "wordshelf: unknown category 'animal': did you mean animals?"
    assert run(f"{command} --lang en --category animal") == (2, [], [error])


def test_a_damaged_card_is_named_and_the_others_work(run, damaged_birds):
    status, lines, (error,) = run("categories")
    assert (status, len(lines)) == (0, 177)
    assert error.startswith("wordshelf: categories/02-birds.txt, line 2: ")
    assert error in run("doctor")[2]
    assert run("check --lang en --category animals cat")[1] == ["cat\tyes\tcat"]
    status, _, (error,) = run("check --lang en --category birds robin")
    assert status == 2
    assert "02-birds.txt, line 2" in error
