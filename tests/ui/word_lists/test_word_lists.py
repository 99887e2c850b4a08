import openpyxl
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from tests.classroom.lists.samples import CLEAN, PAIRS, entry, xlsx
from tests.ui.player import CONTROL, LEFT, PLAIN
from wordshelf.classroom.lists.findings import Doubt, Reason, Refusal, Refused, Remark, Skipped
from wordshelf.classroom.lists.own_cards import OwnCards
from wordshelf.classroom.lists.shelf import ListShelf
from wordshelf.ui.word_lists.screen import WordListsScreen
from wordshelf.ui.word_lists.wording import reason_text, refusal_text, remark_text

MESSY = """Vokabeln Klasse 5b
Nr;Deutsch;Englisch;Notiz;Thema
1;der Hund, -e;dog / hound;My dog barks.;Pets
2;die Katze;;;Pets
3;gehen;to go;;Verbs
"""


@pytest.fixture
def teacher(player):
    player.window.show_screen(WordListsScreen(player.window, player.window.go_home))
    player.settle()
    yield player
    QApplication.clipboard().clear()


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.press("V", CONTROL)


def drop(player, *paths):
    data, screen = QMimeData(), player.window.current
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    QApplication.sendEvent(screen, QDragEnterEvent(QPointF(9, 9), actions, data, LEFT, PLAIN))
    event = QDropEvent(QPointF(9, 9), actions, data, LEFT, PLAIN)
    QApplication.sendEvent(screen, event)
    assert event.dropAction() is Qt.DropAction.CopyAction
    player.settle()


def pick_file(player, path):
    dialog = player.window.findChild(QFileDialog)
    name = dialog.findChild(QLineEdit, "fileNameEdit")
    offered = name.text()
    name.setText(str(path))
    dialog.accept()
    player.window.activateWindow()
    player.settle()
    return offered


def choose_last(player, name):
    """For a column that is "Do not use"."""
    player.tab_to(name)
    player.press("End")


def shown(player, name):
    model = player.find(name).model()
    return [tuple(model.index(r, c).data() for c in range(3)) for r in range(model.rowCount())]


def click_cell(player, row, column):
    table = player.find("entries")
    middle = table.visualRect(table.model().index(row, column)).center()
    QTest.mouseClick(table.viewport(), LEFT, PLAIN, middle)


def stored(player):
    return [(each.name, list(each.entries)) for each in ListShelf(player.store).own()]


def test_a_messy_file_goes_through_dialog_and_preview_to_the_shelf(teacher, launch, tmp_path):
    (tmp_path / "week 1.csv").write_text(MESSY, encoding="cp1252")
    teacher.click("import")
    pick_file(teacher, tmp_path / "week 1.csv")
    assert shown(teacher, "entries") == [
        ("dog / hound", "der Hund, -e", "Pets"),
        ("to go", "gehen", "Verbs"),
    ]
    assert [row[:2] for row in shown(teacher, "skipped")] == [
        ("1", "A title"),
        ("4", "No English word"),
    ]
    assert "Columns not used: D." in teacher.texts()
    assert stored(teacher) == []
    teacher.click("save")
    assert "week 1 · 2 entries" in teacher.texts()
    entries = [entry("dog / hound", "der Hund, -e", "Pets"), entry("to go", "gehen", "Verbs")]
    assert stored(launch()) == [("week 1", entries)]


def test_columns_can_be_swapped_and_corrected(teacher):
    paste(teacher, MESSY)
    choose_last(teacher, "column-4")
    teacher.click("swap")
    assert shown(teacher, "entries")[1] == ("gehen", "to go", "")
    choose_last(teacher, "column-1")
    choose_last(teacher, "column-2")
    assert not teacher.find("save").isEnabled()
    teacher.press("Escape")
    assert (teacher.panel, stored(teacher)) == (None, [])


def test_an_ambiguous_list_is_saved_only_after_an_answer(teacher):
    paste(teacher, "hand = Hand\narm = Arm")
    assert not teacher.find("save").isEnabled()
    teacher.use("answer-swap")
    teacher.use("save")
    assert stored(teacher) == [("My list", [entry("Hand", "hand"), entry("Arm", "arm")])]


def test_a_dropped_workbook_offers_its_sheets_as_topics(teacher, tmp_path):
    (tmp_path / "a.xlsx").write_bytes(xlsx({"One": PAIRS[:4], "Two": PAIRS[4:]}))
    drop(teacher, tmp_path / "a.xlsx")
    assert {topic for *_, topic in shown(teacher, "entries")} == {"One", "Two"}
    teacher.click("guess-topics")
    choose_last(teacher, "sheet")
    choose_last(teacher, "column-0")
    choose_last(teacher, "column-1")
    teacher.click("save")
    assert stored(teacher) == [("a", CLEAN[:4])]


def test_a_refusal_names_its_cause_and_changes_nothing(teacher, tmp_path):
    for attempt, cause in (
        (lambda: paste(teacher, "dog;Hund\n" * 50_001), "limit of 50,000 rows"),
        (lambda: paste(teacher, " "), "no text to paste"),
        (lambda: drop(teacher, tmp_path), "cannot be opened"),
        (lambda: drop(teacher, tmp_path / "a", tmp_path / "b"), "one file at a time"),
    ):
        attempt()
        assert cause in " ".join(teacher.texts())
        teacher.click("close")
    assert stored(teacher) == []


def test_a_long_list_is_corrected_behind_a_progress_bar(teacher):
    paste(teacher, "English;German;Topic\n" + "".join(f"dog;Hund;{n}\n" for n in range(1200)))
    choose_last(teacher, "column-2")
    assert {"1 entry", "1,199 rows skipped"} <= set(teacher.texts())


def test_a_list_is_typed_with_keys_alone(teacher):
    teacher.use("new-list")
    teacher.type("<b>Animals")
    teacher.tab_to("entries")
    for text in ("the dog", "der Hund", "Pets", "cat"):
        teacher.enter(text)
    teacher.use("save")
    assert "Fill in the marked cell" in " ".join(teacher.texts())
    teacher.type("Katze")
    teacher.click("save")
    assert stored(teacher) == [
        ("<b>Animals", [entry("the dog", "der Hund", "Pets"), entry("cat", "Katze")])
    ]


def test_a_starter_list_is_copied_changed_and_deleted(teacher):
    assert not teacher.find("delete").isEnabled()
    teacher.click("edit")
    click_cell(teacher, 0, 0)
    teacher.click("remove-entries")
    teacher.click("add-entry")
    teacher.enter("lesson")
    teacher.type("Stunde")
    teacher.resize(1920, 1080)
    teacher.click("cancel")
    assert teacher.panel == "Question"
    teacher.click("cancel")
    teacher.click("save")
    [(name, entries)] = stored(teacher)
    assert (name, entries[0].en, entries[-1]) == (
        "At school (2)",
        ("pencil",),
        entry("lesson", "Stunde"),
    )
    teacher.click("delete")
    teacher.click("agree")
    assert stored(teacher) == []
    teacher.press("Escape")
    assert type(teacher.window.current).__name__ == "Home"


def test_export(teacher, tmp_path):
    teacher.tab_to("lists")
    teacher.press("Down")
    teacher.click("export-xlsx")
    assert pick_file(teacher, tmp_path / "out") == "Animals.xlsx"
    rows = list(openpyxl.load_workbook(tmp_path / "out.xlsx").active.values)
    assert rows[:2] == [("English", "German", "Topic"), ("dog", "der Hund", "Pets")]
    teacher.click("close")
    (tmp_path / "out.csv.part").mkdir()
    teacher.click("export-csv")
    pick_file(teacher, tmp_path / "out.csv")
    assert "The file could not be written" in teacher.texts()


def test_an_own_card_is_written_corrected_and_deleted(teacher):
    teacher.click("own-cards")
    teacher.click("new-card")
    for en, de, answers in (
        ("Pets", "Haustiere", "dog = Hund"),
        ("Red", "Rot", "fox = Fuchs"),
        ("Fast", "Schnell", "hare"),
    ):
        for text in (en, de, answers):
            teacher.type(text)
            teacher.press("Tab")
    teacher.click("save")
    assert "Hard, line 1: write an answer like this: dog = Hund" in teacher.texts()
    teacher.press("End")
    teacher.type(" = der Hase")
    teacher.click("save")
    assert "Pets · Red · Fast" in teacher.texts()
    assert "c 1 hare = Hase" in OwnCards(teacher.store).texts()[0]
    teacher.click("delete-0")
    teacher.click("agree")
    assert OwnCards(teacher.store).all() == []


@pytest.mark.parametrize(("language", "large"), [("en", False), ("de", False), ("de", True)])
def test_nothing_is_clipped_or_unnamed(teacher, language, large):
    teacher.window.change_settings(large_type=large, high_contrast=large)
    teacher.speak(language)
    faults = teacher.faults()
    for text in (MESSY, "hand;Hand\n;x", "W" * 200):
        paste(teacher, text)
        faults += teacher.faults()
        teacher.press("Escape")
    for name in ("edit", "cancel", "own-cards", "new-card", "save"):
        teacher.click(name)
        faults += teacher.faults()
    assert faults == []


def test_every_finding_has_its_own_words_in_both_languages(teacher):
    def texts():
        refusals = [refusal_text(Refused(why)) for why in Refusal]
        reasons = [reason_text(Skipped("", 1, "", reason)) for reason in Reason]
        return {*refusals, *reasons, *(remark_text(Remark("", doubt)) for doubt in Doubt)}

    english = texts()
    teacher.speak("de")
    assert len(english | texts()) == 2 * (len(Refusal) + len(Reason) + len(Doubt))
