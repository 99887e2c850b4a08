import json
import re
import subprocess
import sys
from importlib import import_module

import pytest

from tests.classroom.lists.samples import CLEAN
from wordshelf.classroom.lists.findings import Doubt, FileFault, Reason
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.shelf import ListShelf
from wordshelf.classroom.sharing import PACK, Pack
from wordshelf.cli.main import main
from wordshelf.storage.store import Store

PETS = "Unit 3\nDeutsch;Englisch;Thema\nder Hund, -e;dog / hound;Pets\n;cat;Pets\n"


@pytest.fixture
def run_import(tmp_path, capsys, library, monkeypatch):
    monkeypatch.setattr(Store, "library", library)

    def run(text, *options):
        path = tmp_path / "week 1.csv"
        if text is not None:
            path.write_text(text, encoding="utf-8")
        status = main(["import", str(path), *options])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err.splitlines()

    return run


def stored():
    return [word_list.name for word_list in ListShelf(Store()).own()]


def test_it_prints_entries_and_skipped_rows_and_stores_the_list(run_import):
    assert run_import(PETS) == (
        0,
        [
            {
                "en": ["dog", "hound"],
                "de": ["Hund"],
                "topic": "Pets",
                "shown": {"en": "dog / hound", "de": "der Hund, -e"},
                "picture": "1F415",
            }
        ],
        ["row 1: skipped, a title: Unit 3", "row 4: skipped, no German word: cat | Pets"],
    )
    run_import(PETS)
    run_import(PETS, "--name", "Zoo")
    assert stored() == ["week 1", "week 1 (2)", "Zoo"]


def test_a_preview_stores_nothing(run_import, home):
    assert run_import(PETS, "--preview")[0] == 0
    assert not home.exists()


def test_an_ambiguous_list_is_stored_only_with_an_answer(run_import):
    status, entries, [line] = run_import("hand;Hand")
    assert (status, entries, stored()) == (2, [], [])
    assert "which column is English" in line and "--columns" in line
    status, entries, [line] = run_import("hand;Hand", "--preview")
    assert status == 0 and entries and "ambiguous" in line
    status, [swapped], remarks = run_import("hand;Hand", "--columns", "de,en")
    assert (status, swapped["en"], swapped["de"], remarks) == (0, ["Hand"], ["hand"], [])


TWO_TABLES = "English;German\ndog;Hund\nGerman;Note;English\ncat;x;Katze\ncow;y;Kuh"


@pytest.mark.parametrize(
    "text", ["dog;Hund\ncat;\ncow;", "der Hund;köpek\ndas Haus;ev", TWO_TABLES]
)
def test_every_question_says_how_to_confirm_the_guess(run_import, text):
    guessed = run_import(text, "--preview")[1]
    status, _, [line] = run_import(text)
    assert status == 2
    assert run_import(text, *re.search(r"--columns \S+(?=, or)", line)[0].split())[:2] == (
        0,
        guessed,
    )


def test_a_list_in_one_language_with_cues_and_a_typo(run_import):
    status, entries, [line] = run_import("ladder;драбина\nembarassed;збентежений\ncloud;хмара")
    assert (status, entries[0]["de"], entries[0]["cue"]) == (0, [], "драбина")
    assert line == "'embarassed' may be a typo for 'embarrassed'"


def test_a_damaged_file_is_named_and_left_for_the_window_to_report(run_import, home):
    (home / "data/lists").mkdir(parents=True)
    for name in ("profiles.json", "lists/old.json"):
        (home / "data" / name).write_text("{")
    status, _, lines = run_import("dog;Hund")
    assert status == 0
    damaged = [home / "data/profiles.json", home / "data/lists/old.json"]
    assert lines == [f"{path} is damaged and was left alone" for path in damaged]
    assert [path.read_text() for path in damaged] == ["{", "{"]
    assert [problem.kept_as.name for problem in Store().documents.problems] == [
        "profiles.json.damaged-1"
    ]


def test_a_shared_file_adds_its_lists_once(run_import):
    text = PACK.encode(Pack((WordList("a", "Zoo", tuple(CLEAN)),))).decode()
    assert len(run_import(text, "--preview")[1]) == len(CLEAN) and stored() == []
    assert run_import(text)[2] == ["lists added: 1, cards added: 0, here already: 0"]
    assert run_import(text)[2] == ["lists added: 0, cards added: 0, here already: 1"]
    assert stored() == ["Zoo"]


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (None, [], "cannot be read"),
        ("", [], "is empty"),
        ("12\n34", [], "no row with English or German words"),
        ("dog;Hund\n" * 50_001, [], "limit of 50,000 rows"),
        (PETS, ["--columns", "skip,topic"], "must have en or de"),
    ],
    ids=["missing", "empty", "no words", "too long", "bad option"],
)
def test_a_failed_import_says_why_and_changes_nothing(run_import, home, text, options, cause):
    status, entries, [line] = run_import(text, *options)
    assert (status, entries) == (2, []) and cause in line
    assert not home.exists()


def test_a_folder_that_cannot_be_written_is_reported(run_import, home):
    home.mkdir()
    (home / "data").write_text("in the way")
    status, entries, [line] = run_import(PETS)
    assert (status, entries) == (1, []) and repr(str(home / "data")).rstrip("'") in line


def test_every_finding_has_its_words():
    command = import_module("wordshelf.cli.list_files")
    assert {*command.REFUSALS, *command.REASONS, *command.DOUBTS} == {*FileFault, *Reason, *Doubt}


def test_it_loads_neither_qt_nor_the_spreadsheet_libraries_at_the_start():
    code = "import sys; __import__('wordshelf.cli.import'); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"PySide6", "python_calamine", "xlsxwriter", "docx"} & set(loaded.stdout.split())
