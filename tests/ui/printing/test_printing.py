import re
from collections import Counter

import pytest
from pypdf import PdfReader
from PySide6.QtPdf import QPdfDocument
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.classroom.lists.samples import entry
from wordshelf.classroom.lists.model import Entry
from wordshelf.classroom.lists.own_cards import OwnCards, OwnCategory, new_card
from wordshelf.classroom.lists.shelf import ListShelf, new_list
from wordshelf.classroom.lists.starters import starter_lists
from wordshelf.games.verba.deck import load_deck as verba_deck
from wordshelf.ui.classroom.reports.files import write_report
from wordshelf.ui.classroom.reports.section import Section
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.printing.pages import Paper
from wordshelf.ui.printing.panel import PrintPanel
from wordshelf.words.categories.deck import load_deck
from wordshelf.words.spelling import Language

MILLIMETRES_PER_POINT = 25.4 / 72


def choose(player, **choices):
    if player.panel is None:
        player.window.open_panel(PrintPanel(player.window))
    for name, value in choices.items():
        player.wait(lambda: player.window.top.printout)
        player.choose(name, value)
    player.wait(lambda: player.window.top.printout)
    player.settle()


def save(player, path):
    player.click("save")
    dialog = player.window.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    player.wait(lambda: player.panel in ("Saved", "Notice"))


@pytest.fixture
def printed(player, tmp_path):
    def print_it(**choices):
        choose(player, **choices)
        save(player, tmp_path / "cards")
        assert player.panel == "Saved"
        return PdfReader(tmp_path / "cards.pdf")

    return print_it


def text_of(pdf):
    return "".join("".join(page.extract_text() for page in pdf.pages).split())


def lines_of(page):
    """The straight strokes, as x1, y1, x2, y2 in tenths of a millimetre."""
    number = r"(-?[\d.]+)\s+"
    stroke = f"{number}{number}m\\s+{number}{number}l\\s+S"
    found = re.findall(stroke, page.get_contents().get_data().decode("latin-1"))
    return [tuple(map(float, line)) for line in found]


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, [210, 297]), (Paper.LETTER, [216, 279])])
def test_every_category_is_printed_between_cutting_marks(printed, library, paper, size):
    pdf, deck = printed(kind="categories", paper=paper), load_deck(library)
    box = pdf.pages[0].mediabox
    assert [round(side * MILLIMETRES_PER_POINT) for side in (box.width, box.height)] == size
    assert len(pdf.pages) == -(-len(deck.cards) // 8)
    text = text_of(pdf)
    titles = [c.title(language) for c in deck.categories.values() for language in Language]
    assert [title for title in titles if "".join(title.split()) not in text] == []
    lines = lines_of(pdf.pages[0])
    across = sorted({y1 for x1, y1, x2, y2 in lines if y1 == y2 and abs(x2 - x1) == 50})
    down = sorted({x1 for x1, y1, x2, y2 in lines if x1 == x2 and abs(y2 - y1) == 50})
    assert [round(y - across[0]) for y in across] == [0, 620, 1240, 1860, 2480]
    assert [round(x - down[0]) for x in down] == [0, 880, 1760]
    assert min(across[0], down[0]) > 150


def test_letter_cards_are_the_deck_of_that_language(printed, library):
    pdf = printed(kind="letters", offer="verba-de")
    words = Counter(word for page in pdf.pages for word in page.extract_text().split())
    deck = Counter(verba_deck(library, Language.DE))
    text = re.sub(r"Wordshelf·Verba\(Deutsch\)·\d/8|remove|anagram", "", text_of(pdf))
    # Each stands in the middle of its card and in the corner.
    assert Counter(text) == {face: 2 * n for face, n in deck.items() if face.isalpha()}
    assert sum(n * word.count("anagram") for word, n in words.items()) == 2 * deck["@"]


@pytest.mark.parametrize(
    ("offer", "pages", "text"), [("buecherwurm-en", 4, "X/Y/Z"), ("nook-de", 11, "Romance")]
)
def test_the_other_games_have_their_cards_too(printed, offer, pages, text):
    pdf = printed(kind="letters", offer=offer)
    assert len(pdf.pages) == pages
    assert text in text_of(pdf)


def test_own_cards_are_printed_as_typed(player, printed):
    category = OwnCategory("<b>Pets</b> & co", "=Größe", (Entry(("dog",), ("Hund",)),))
    OwnCards(player.store).keep(new_card([category]))
    assert "<b>Pets</b>&co=Größe" in text_of(printed(kind="categories", offer="own"))


def test_the_topics_of_a_list_become_cards(player, printed):
    entries = [Entry(("dog",), ("Hund",), "Pets"), Entry(("oak",), ("Eiche",), "Trees")]
    kept = ListShelf(player.store).keep(new_list("Unit 4/5", entries))
    assert "PetsTreesUnit4/5" in text_of(printed(kind="categories", offer=kept.id))


def middle_of(text, document, page):
    """In tenths of a millimetre from the top left."""
    whole = document.getAllText(page).text()
    found = re.search(r"\b" + r"\s+".join(text.split()) + r"\b", whole)
    box = document.getSelectionAtIndex(page, found.start(), len(found[0])).boundingRectangle()
    return (box.center() * MILLIMETRES_PER_POINT * 10).toTuple()


@pytest.mark.parametrize("paper", Paper)
def test_each_flashcard_has_its_word_on_its_own_back(printed, paper, tmp_path):
    pdf = printed(offer="starter-animals", answers=Language.DE, paper=paper)
    entries = starter_lists(Language.EN)[1].entries
    document = QPdfDocument()
    document.load(str(tmp_path / "cards.pdf"))
    width, height = paper.size.width(), paper.size.height()

    def card(place):
        return (place[0] - (width - 1760) / 2) // 880, (place[1] - (height - 2480) / 2) // 496

    assert len(pdf.pages) == 8 and "OpenMoji" in text_of(pdf)
    for number, each in enumerate(entries):
        page = number // 10 * 2
        front = middle_of(each.shown(Language.EN), document, page)
        x, y = middle_of(each.shown(Language.DE), document, page + 1)
        assert card(front) == card((width - x, y)) == (number % 2, number % 10 // 2)
        assert front[0] == pytest.approx(width - x, abs=10)


def test_a_test_has_two_orders_of_the_chosen_section_and_their_keys(player, printed):
    choose(player, kind="test", offer="starter-animals", answers=Language.EN)
    player.click("no-sections")
    player.wait(lambda: player.window.top.printout)
    assert not player.find("save").isEnabled()
    player.tab_to("sections")
    player.press("Home")
    player.press("Space")
    pdf = printed(length=10)
    pets = starter_lists(Language.EN)[1].sections()["Pets"]
    pages = ["".join(page.extract_text().split()) for page in pdf.pages]
    a, b, key_a, key_b = (re.split(r"\d+\.", page.partition("Wordshelf·")[0])[1:] for page in pages)
    answers = {"".join(e.shown(Language.DE).split()): "".join(e.en[0].split()) for e in pets}
    assert len(a) == 10 and sorted(a) == sorted(b) and all(map(str.__ne__, a, b))
    assert (key_a, key_b) == tuple([asked + answers[asked] for asked in each] for each in (a, b))
    assert pdf.metadata.title == "Animals: Pets"


def test_homework_has_every_word_as_written_and_a_test_says_what_it_cannot_ask(player, printed):
    entries = [entry("", "der Tisch, -e"), entry("", "trotzdem"), entry("", "<b>&Co")]
    kept = ListShelf(player.store).keep(new_list("DaZ", entries))
    choose(player, kind="test", offer=kept.id)
    left_out = sum(not each.picture for each in entries)
    assert any(f"{left_out} left out" in text for text in player.texts())
    assert "derTisch,-etrotzdem<b>&Co" in text_of(printed(kind="homework"))


def test_a_long_report_is_written_off_the_gui_thread_without_a_warning(player, tmp_path):
    table = Section("Words", ["English"], [[f"word{number}"] for number in range(300)], [1])
    done = []
    Job(
        player.window,
        lambda _: write_report(tmp_path / "a.pdf", "pdf", "", "", [table]),
        done.append,
    )
    player.wait(lambda: done)
    assert "word299" in text_of(PdfReader(tmp_path / "a.pdf"))


def test_answer_sheets_follow_the_language(player, printed):
    choose(player, kind="sheets", offer="rounds-4")
    player.speak("de")
    pdf = printed()
    assert (len(pdf.pages), pdf.metadata.title) == (1, "Antwortbogen")
    assert re.findall(r"Runde(\d)", text_of(pdf)) == list("12341234")


def test_a_file_that_cannot_be_written_is_named(player, tmp_path):
    (tmp_path / "plain file").touch()
    choose(player, kind="sheets")
    player.click("save")
    dialog = player.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "plain file" / "cards.pdf"))
    dialog.reject()
    player.wait_for_panel("Notice")
    assert "The file could not be written" in player.texts()
    assert any("cards.pdf: " in text for text in player.texts())
    player.click("close")
    assert player.panel == "PrintPanel"


@pytest.mark.parametrize("language", ["en", "de"])
def test_nothing_is_cut_off(player, language):
    player.speak(language)
    player.window.change_settings(large_type=True)
    for kind in ("sheets", "flashcards", "test"):
        choose(player, kind=kind)
        assert player.faults() == []
