from datetime import datetime

import openpyxl
import pypdf
import pytest

from tests.ui.classroom.teacher import choose, export, open_classroom, pick_file, wait_for_class
from wordshelf.classroom.knowledge import Help, word_of
from wordshelf.classroom.lessons.register import Register, new_class
from wordshelf.classroom.lists.entries import make_entry
from wordshelf.classroom.lists.shelf import ListShelf, new_list
from wordshelf.classroom.records import Attempt, Records
from wordshelf.words.spelling import Language

PUPILS = MIA, MAX, IDA = ("Mia Roth", "=Max <b>", "Ida Absent")
PAIRS = {"dog": "der Hund", "cat": "die Katze", "owl": "die Eule", "fox": "der Fuchs"}
ENTRIES = {
    en: make_entry(en, de, "Pets" if n < 2 else "Wood") for n, (en, de) in enumerate(PAIRS.items())
}
ANSWERS = {
    7: [(MIA, "dog", "dok"), (MAX, "dog", "dog"), (MIA, "cat", "kat"), (MAX, "cat", "kat")],
    15: [(MIA, "dog", "dog"), (MAX, "cat", "=1+1"), (MIA, "owl", "oul"), (MIA, "owl", "owl")],
}
"""By the day of September 2026."""


@pytest.fixture
def school_class(player):
    school_class = new_class("5b", PUPILS)
    Register(player.store).keep_class(school_class)
    ListShelf(player.store).keep(new_list("Animals of ours", ENTRIES.values()))
    records = Records.of_class(player.store, school_class.id)
    for day, answers in ANSWERS.items():
        at = datetime(2026, 9, day, 10).timestamp()
        records.add(
            Attempt(
                who, word_of(ENTRIES[en], Language.EN), given, given == en, Help.NONE, at, str(day)
            )
            for who, en, given in answers
        )
    open_classroom(player)
    return school_class


def open_report(player):
    player.click("class-report")
    player.wait(lambda: player.table.shown)
    player.settle()


def rows_of(player, name):
    model = player.find(name).model()
    columns = range(model.columnCount())
    return [[model.index(y, x).data() for x in columns] for y in range(model.rowCount())]


def pdf_pages(path):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages]


def test_the_report_tells_missed_from_not_asked(player, school_class):
    open_report(player)
    never = "not yet asked"
    assert rows_of(player, "grid") == [
        ["dog", "der Hund", "known", "known", never],
        ["cat", "die Katze", "missed", "missed", never],
        ["owl", "die Eule", "shaky", never, never],
        ["fox", "der Fuchs", never, never, never],
    ]
    player.find("grid").setCurrentIndex(player.find("grid").model().index(1, 3))
    assert f"{MAX} · cat: missed · right 0 of 2 · wrong answers: kat; =1+1" in player.texts()
    player.click("show-hardest")
    assert rows_of(player, "hardest") == [
        ["cat", "die Katze", "2", "0", "0", "kat (2×); =1+1"],
        ["owl", "die Eule", "0", "1", "0", "oul"],
    ]
    player.click("show-weeks")
    assert rows_of(player, "weeks") == [
        [MIA, "1", "1", "1", "1", "2/3", "0/2"],
        [MAX, "1", "0", "1", "2", "0/1", "1/2"],
        [IDA, "0", "0", "0", "4", "", ""],
    ]
    choose(player, "section", "Wood")
    player.wait(lambda: rows_of(player, "weeks")[0][1:5] == ["0", "1", "0", "1"])


def test_the_files_hold_the_report(player, school_class, tmp_path):
    open_report(player)
    book = openpyxl.load_workbook(export(player, tmp_path / "report.xlsx"))
    assert {cell.data_type for sheet in book for row in sheet for cell in row} <= {"s", "n"}
    grid, hardest, _, weeks = (list(sheet.values) for sheet in book)
    assert grid[0] == ("Word", "Meaning", *PUPILS)
    assert [list(row) for row in grid[1:]] == rows_of(player, "grid")
    assert hardest[1] == ("cat", "die Katze", 2, 0, 0, "kat (2×); =1+1")
    assert weeks[1:3] == [(MIA, "2026-09-07", 2, 0), (MIA, "2026-09-14", 3, 2)]
    text = "".join("".join(pdf_pages(export(player, tmp_path / "report.pdf"))).split())
    for wanted in (*PUPILS, *PAIRS.values(), "kat (2×)", "2/3"):
        assert "".join(wanted.split()) in text


def test_each_practice_sheet_has_its_pupils_words_alone(player, school_class, tmp_path):
    open_report(player)
    player.click("practice-sheets")
    pick_file(player, tmp_path / "sheets.pdf")
    player.wait_for_panel("Notice")
    pages = pdf_pages(tmp_path / "sheets.pdf")
    found = [[each for each in (*PUPILS, *PAIRS.values()) if each in page] for page in pages]
    assert found == [[MIA, "die Katze", "die Eule"], [MAX, "die Katze"]]


def test_a_deleted_pupil_leaves_nothing_and_a_renamed_one_keeps_all(player, school_class, home):
    player.click("edit-class")
    player.find("pupils").setPlainText(f"Mia Rot\n{IDA}\nJo New")
    player.click("save")
    player.click("agree")
    wait_for_class(player)
    player.store.documents.disk.wait()
    stored = b"".join(path.read_bytes() for path in home.glob("data/**/*") if path.is_file())
    assert [each for each in (b"Max", b"=1+1", b"Roth", b"Mia Rot") if each in stored] == [
        b"Mia Rot"
    ]
    open_report(player)
    assert [row[2] for row in rows_of(player, "grid")[:3]] == ["known", "missed", "shaky"]


def test_every_page_fits_in_german_and_large_type(player, school_class):
    player.window.change_settings(language=Language.DE, large_type=True)
    open_report(player)
    for tab in ("grid", "hardest", "weeks"):
        player.click(f"show-{tab}")
        assert player.faults() == []
