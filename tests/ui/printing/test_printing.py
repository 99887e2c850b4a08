import re
from collections import Counter

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QFileDialog, QLineEdit

from wordshelf.classroom.lists.model import Entry
from wordshelf.classroom.lists.own_cards import OwnCards, OwnCategory, new_card
from wordshelf.classroom.lists.shelf import ListShelf, new_list
from wordshelf.games.verba.deck import load_deck as verba_deck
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
    pdf, deck = printed(paper=paper), load_deck(library)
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
    assert "<b>Pets</b>&co=Größe" in text_of(printed(offer="own"))


def test_the_topics_of_a_list_become_cards(player, printed):
    entries = [Entry(("dog",), ("Hund",), "Pets"), Entry(("oak",), ("Eiche",), "Trees")]
    kept = ListShelf(player.store).keep(new_list("Unit 4/5", entries))
    assert "PetsTreesUnit4/5" in text_of(printed(offer=kept.id))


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
    choose(player, kind="sheets", offer="rounds-4")
    assert player.faults() == []
