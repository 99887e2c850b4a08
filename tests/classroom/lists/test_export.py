import csv

import openpyxl
import pytest

from tests.classroom.lists.samples import CLEAN, entry
from wordshelf.classroom.lists.entries import make_entry
from wordshelf.classroom.lists.export import export_list
from wordshelf.classroom.lists.model import Wording, WordList
from wordshelf.classroom.lists.starters import starter_lists
from wordshelf.classroom.sheets import safe_file_name, write_csv, write_xlsx
from wordshelf.words.spelling import Language

FORMULAS = ["=1+1", "+49", "-ing", "@home", " =A1", "{=A1}", "<r>&</r>", "http://a.example", "007"]
AWKWARD = [
    entry("=SUM", "+plus", "=1+1"),
    entry("-ing", "-ung", "'=quoted"),
    entry("@home", "zu Hause", '"Say" <b>it</b>; (now), & -'),
    entry("English", "Englisch", "# Topic"),
    entry("front", "back", "Unit 3"),
    entry("page 3", "Seite 3", "5"),
    entry("#hashtag", "Raute"),
    *CLEAN,
]
FIRST_ROWS_ONLY = [entry("dog", "Hund", "A"), CLEAN[1], entry("cat", "Katze", "B"), CLEAN[2]]

RICH = [
    make_entry("that", "der; dem; den; die; das"),
    make_entry("No, thanks.", "Nein, danke.", cue="Ні, дякую."),
    make_entry(Wording("cat", plural="cats", example="My cat sleeps."), "Katze", picture="1F415"),
    make_entry("dog", Wording("Hund", "der", "-e", example="Der Hund bellt, „wau“.")),
    make_entry(Wording("to go", forms="went, gone"), Wording("gehen", forms="ging")),
    entry("", "der Bär"),
]
ONE_LANGUAGE = [entry("", text, "Küche") for text in ("der Löffel, -", "die Gabel", "kochen")]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize("language", Language)
def test_an_export_imports_again_unchanged(read, tmp_path, suffix, language):
    path = tmp_path / f"list.{suffix}"
    for entries in (
        AWKWARD,
        FIRST_ROWS_ONLY,
        RICH,
        ONE_LANGUAGE,
        *(s.entries for s in starter_lists(language)),
    ):
        export_list(WordList("id", "[5b]: a/b?", tuple(entries)), path, language)
        found = read(path.read_bytes())
        assert (found.entries, found.skipped, found.questions) == (list(entries), [], [])


def test_xlsx_keeps_text_as_text_and_numbers_as_numbers(tmp_path):
    write_xlsx(
        tmp_path / "a.xlsx", {"a/b": [FORMULAS, [-3, 1.5]], "A?B": [], "x" * 40: [], "'": []}
    )
    book = openpyxl.load_workbook(tmp_path / "a.xlsx")
    assert book.sheetnames == ["a b", "A B 2", "x" * 31, "Wordshelf"]
    assert [(cell.value, cell.data_type) for cell in book["a b"][1]] == [(f, "s") for f in FORMULAS]
    assert [cell.value for cell in book["a b"][2][:2]] == [-3, 1.5]


def test_csv_is_unicode_text_with_tabs_and_guarded_formulas(tmp_path):
    write_csv(tmp_path / "a.csv", [FORMULAS[:5], ["Tür; a, b\tc", -3]])
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xff\xfe")
    with (tmp_path / "a.csv").open(encoding="utf-16", newline="") as file:
        rows = list(csv.reader(file, delimiter="\t"))
    assert rows == [["'=1+1", "'+49", "'-ing", "'@home", "' =A1"], ["Tür; a, b\tc", "-3"]]


@pytest.mark.parametrize(
    ("text", "name"),
    [("../../5b: Tiere?", "5b Tiere"), ("CON", "_CON"), ("..", "Wordshelf"), ("ä" * 200, "ä" * 60)],
)
def test_safe_file_name(text, name):
    assert safe_file_name(text) == name
