import openpyxl
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from tests.classroom.lists.samples import CLEAN, PAIRS, entry, xlsx
from tests.ui.player import CONTROL, LEFT, PLAIN
from wordshelf.classroom.lessons.register import Register, new_class
from wordshelf.classroom.lists.findings import (
    Doubt,
    FileFault,
    ListRefused,
    Reason,
    Remark,
    Skipped,
)
from wordshelf.classroom.lists.model import Wording
from wordshelf.classroom.lists.own_cards import OwnCards
from wordshelf.classroom.lists.shelf import ListShelf, new_list
from wordshelf.ui.word_lists.screen import WordListsScreen
from wordshelf.ui.word_lists.tables import EntryColumn
from wordshelf.ui.word_lists.wording import reason_text, refusal_text, remark_text
from wordshelf.words.spelling import Language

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
    columns = range(1, 4) if name == "entries" else range(3)
    rows = [tuple(model.index(r, c).data() for c in columns) for r in range(model.rowCount())]
    return list(filter(any, rows))


def suggestions(player):
    model = player.window.top.model
    player.wait(lambda: not model.is_checking)
    player.settle()
    return [model.index(row, EntryColumn.SUGGESTION).data() for row in range(model.rowCount() - 1)]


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
    teacher.click("agree")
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
    for text in ("the dog", "der Hund", "Pets", "", "", "Pets"):
        teacher.enter(text)
    teacher.use("save")
    assert "Fill in the marked cell" in " ".join(teacher.texts())
    teacher.enter("cat")
    teacher.type("Katze")
    teacher.click("save")
    assert stored(teacher) == [
        ("<b>Animals", [entry("the dog", "der Hund", "Pets"), entry("cat", "Katze", "Pets")])
    ]


def test_removed_rows_come_back_to_their_places(teacher):
    paste(teacher, "\n".join(f"{en};{de}" for en, de in PAIRS))
    before = shown(teacher, "entries")
    click_cell(teacher, 2, EntryColumn.EN)
    teacher.click("remove-entries")
    assert shown(teacher, "entries") == before[:2] + before[3:]
    teacher.press("A", CONTROL)
    teacher.click("remove-entries")
    assert shown(teacher, "entries") == []
    assert {f"Deleted: {len(before) - 1} rows", "0 entries"} <= set(teacher.texts())
    for _ in range(2):
        teacher.press("Z", CONTROL)
    assert shown(teacher, "entries") == before


def test_a_starter_list_is_copied_changed_and_deleted(teacher):
    assert not teacher.find("delete").isEnabled()
    teacher.click("edit")
    click_cell(teacher, 0, EntryColumn.EN)
    teacher.click("remove-entries")
    teacher.click("add-entry")
    teacher.enter("lesson")
    teacher.type("Stunde")
    teacher.resize(1920, 1080)
    teacher.click("cancel")
    assert "Discard your changes?" in teacher.texts()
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
    assert teacher.find("cards").item(0).text() == "Pets · Red · Fast (3 answers)"
    assert "c 1 hare = Hase" in OwnCards(teacher.store).texts()[0]
    teacher.click("delete")
    teacher.click("agree")
    assert OwnCards(teacher.store).all() == []


def test_a_typo_is_flagged_and_mended_only_when_she_says_so(teacher):
    paste(teacher, "embarassed = verlegen\ncat = Katze\nto go = gehen")
    assert suggestions(teacher) == ["→ embarrassed", "→ die Katze", ""]
    teacher.click("accept-all")
    assert suggestions(teacher) == ["→ embarrassed", "", ""]
    teacher.click("next-typo")
    teacher.press("Return")
    teacher.click("save")
    [(_, entries)] = stored(teacher)
    assert (entries[0].en, entries[1].shown(Language.DE)) == (("embarrassed",), "die Katze")


def test_a_list_in_one_language_is_offered_translations_and_takes_cues(teacher):
    paste(teacher, "Löffel\nWolke\nGabel")
    assert suggestions(teacher)[:2] == ["→ spoon = der Löffel", "→ cloud = die Wolke"]
    click_cell(teacher, 0, EntryColumn.SUGGESTION)
    click_cell(teacher, 1, EntryColumn.CUE)
    teacher.enter("хмара")
    teacher.type("شوكة")
    teacher.click("save")
    [(_, entries)] = stored(teacher)
    assert [each.meaning(Language.DE) for each in entries] == ["spoon", "хмара", "شوكة"]
    assert all(each.picture for each in entries[:2])


def test_edits_in_the_preview_outlast_a_yes_and_are_not_lost_unasked(teacher):
    paste(teacher, "hand = Hand\narm = Arm")
    click_cell(teacher, 0, EntryColumn.DE)
    teacher.enter("die Hand")
    teacher.click("confirm")
    teacher.click("swap")
    teacher.click("cancel")
    teacher.click("save")
    assert stored(teacher) == [("My list", [entry("hand", "die Hand"), entry("arm", "Arm")])]


def test_pictures_are_changed_and_removed_and_stay_as_she_chose(teacher):
    paste(teacher, "dog = Hund\ncat = Katze\nhorse = Pferd")
    click_cell(teacher, 0, EntryColumn.PICTURE)
    teacher.press("A", CONTROL)
    teacher.type("wolf")
    teacher.press("Tab")
    teacher.tab_to("pictures")
    teacher.press("Home")
    teacher.press("Return")
    teacher.tab_to("example-de")
    teacher.type("Der Hund heult.")
    teacher.click("save")
    click_cell(teacher, 1, EntryColumn.PICTURE)
    teacher.click("no-picture")
    teacher.click("save")
    for row, text in enumerate(("der Hund", "die Katze", "die Kuh")):
        click_cell(teacher, row, EntryColumn.DE)
        teacher.enter(text)
    teacher.click("save")
    [(_, entries)] = stored(teacher)
    assert [each.picture for each in entries] == ["1F43A", "", ""]
    assert entries[0].german == Wording("der Hund", example="Der Hund heult.")


@pytest.mark.parametrize("way", [["edit"], ["edit", "details"], ["own-cards", "new-card"]])
def test_closing_the_window_asks_before_changes_are_lost(teacher, way):
    for name in way:
        teacher.click(name)
    if "details" in way:
        teacher.tab_to("cue")
    teacher.type("x")
    assert not teacher.window.close() and not teacher.window.close()
    teacher.settle()
    teacher.click("cancel")
    assert teacher.window.top.has_changes()
    teacher.window.close()
    teacher.settle()
    teacher.click("agree")
    assert not teacher.window.isVisible()


def test_a_section_becomes_a_category_in_one_step(teacher):
    click_cell(teacher, 0, EntryColumn.EN)
    teacher.press("End", CONTROL)
    for _ in range(2):
        teacher.click("make-category")
        teacher.click("close")
    [card] = OwnCards(teacher.store).all()
    last = teacher.window.current.chosen.sections().popitem()
    assert [(each.en, list(each.answers)) for each in card.categories] == [last]
    for name in ("own-cards", "edit", "save"):
        teacher.click(name)
    assert (teacher.panel, OwnCards(teacher.store).all()) == ("OwnCardsPanel", [card])


def test_a_shared_file_reaches_a_colleague_without_a_name(teacher, launch, tmp_path):
    Register(teacher.store).keep_class(new_class("5b", ["Zoë"]))
    paste(teacher, "dog = der Hund")
    for name in ("save", "make-category", "close", "share"):
        teacher.click(name)
    teacher.tab_to("shared")
    teacher.press("End")
    teacher.press("Space")
    teacher.click("save")
    assert pick_file(teacher, tmp_path / "for you") == "My list.wordshelf"
    assert "Zo" not in (tmp_path / "for you.wordshelf").read_text("utf-8")
    [mine], [card] = ListShelf(teacher.store).own(), OwnCards(teacher.store).all()
    ListShelf(teacher.store).remove(mine.id)
    OwnCards(teacher.store).remove(card.id)
    ListShelf(teacher.store).keep(new_list("Hers", CLEAN))
    colleague = launch()
    colleague.window.show_screen(WordListsScreen(colleague.window, colleague.window.go_home))
    drop(colleague, tmp_path / "for you.wordshelf")
    colleague.click("agree")
    assert "New lists: 1. New cards: 1. Here already: 0." in colleague.texts()
    assert stored(colleague) == [("Hers", CLEAN), ("My list", [entry("dog", "der Hund")])]
    colleague.click("close")
    colleague.click("import")
    assert colleague.window.findChild(QFileDialog).directory().path() == tmp_path.as_posix()


@pytest.mark.parametrize(("language", "large"), [("en", False), ("de", False), ("de", True)])
def test_nothing_is_clipped_or_unnamed(teacher, language, large):
    teacher.window.change_settings(large_type=large, high_contrast=large)
    teacher.speak(language)
    faults = teacher.faults()
    for text in (MESSY, "hand;Hand\n;x", "W" * 200):
        paste(teacher, text)
        faults += teacher.faults()
        teacher.press("Escape")
    for name in (
        "share",
        "close",
        "edit",
        "details",
        "cancel",
        "cancel",
        "own-cards",
        "new-card",
        "save",
    ):
        teacher.click(name)
        faults += teacher.faults()
    assert faults == []


def test_every_finding_has_its_own_words_in_both_languages(teacher):
    def texts():
        refusals = [refusal_text(ListRefused(why)) for why in FileFault]
        reasons = [reason_text(Skipped("", 1, "", reason)) for reason in Reason]
        return {*refusals, *reasons, *(remark_text(Remark("", doubt)) for doubt in Doubt)}

    english = texts()
    teacher.speak("de")
    assert len(english | texts()) == 2 * (len(FileFault) + len(Reason) + len(Doubt))
