import json
import subprocess
import sys
from importlib import import_module

import pytest

from wordshelf.classroom.lists.findings import Doubt, Reason, Refusal
from wordshelf.classroom.lists.shelf import ListShelf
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
        [{"en": ["dog", "hound"], "de": ["Hund"], "topic": "Pets"}],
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
    swapped = {"en": ["Hand"], "de": ["hand"], "topic": ""}
    assert run_import("hand;Hand", "--columns", "de,en") == (0, [swapped], [])


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (None, [], "cannot be read"),
        ("", [], "is empty"),
        ("dog\ncat\nhorse", [], "no row with both an English and a German word"),
        ("dog;Hund\n" * 50_001, [], "limit of 50,000 rows"),
        (PETS, ["--columns", "en,en"], "must have en and de"),
    ],
    ids=["missing", "empty", "one language", "too long", "bad option"],
)
def test_a_failed_import_says_why_and_changes_nothing(run_import, home, text, options, cause):
    status, entries, [line] = run_import(text, *options)
    assert (status, entries) == (2, []) and cause in line
    assert not home.exists()


def test_a_folder_that_cannot_be_written_is_reported(run_import, home):
    home.mkdir()
    (home / "data").write_text("in the way")
    status, entries, [line] = run_import(PETS)
    assert (status, entries) == (1, []) and "lists" in line


def test_every_finding_has_its_words():
    command = import_module("wordshelf.cli.import")
    assert {*command.REFUSALS, *command.REASONS, *command.DOUBTS} == {*Refusal, *Reason, *Doubt}


def test_it_loads_neither_qt_nor_the_spreadsheet_libraries_at_the_start():
    code = "import sys; __import__('wordshelf.cli.import'); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"PySide6", "python_calamine", "xlsxwriter"} & set(loaded.stdout.split())
