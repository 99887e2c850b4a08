"""Single moves at the table of My Book Nook, and how it looks."""

from datetime import date

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.games.nook.tables import AMBIENCE, DECORATIONS, nook
from tests.ui.games.nook_tables import Unsaved, held, ornament, sit, sit_at_the_fullest_table
from tests.ui.player import CONTROL, setup_for
from wordshelf.bundled import resource
from wordshelf.engine.actions import Refusal
from wordshelf.games.nook.actions import Why
from wordshelf.games.nook.arranging import best_points
from wordshelf.games.nook.cards import Genre
from wordshelf.games.nook.state import Phase
from wordshelf.host.snapshot import Customs
from wordshelf.present.gestures import Point
from wordshelf.present.nook.presenter import PRESENTER
from wordshelf.ui.games.nook import places
from wordshelf.ui.games.nook.art import ART
from wordshelf.ui.games.nook.keepsake import file_name

FERN = DECORATIONS["fern"]
NO_MARKET = {"decoration_market": (None,) * 6, "decoration_deck": ()}


def words(player, seat=0):
    return [word.form for word in player.match.state.nooks[seat].words]


def hand_as_shown(player):
    hand = player.seen.view.hand
    ordered = sorted(hand, key=lambda book: player.sprite(("book", book.id)).rect.left())
    return "".join(book.letter for book in ordered)


def test_a_typed_word_gets_the_best_books_and_one_can_be_swapped(player):
    sit(player, "Cf Ah An Tr", nooks=(nook(held=["fern"]),), **NO_MARKET)
    player.type("cat")
    pile = AMBIENCE[3]
    assert player.status() == (
        f"CAT: {pile.points + FERN.points} points (Ambience {pile.points}, "
        f"Decorations at best +{FERN.points}). You draw {pile.draws} books."
    )
    assert player.sprite(("change", 0)) is None
    horror = held(player, "A", Genre.HORROR)
    player.click_sprite(("change", 1))
    player.click(f"book-{horror[1]}")
    assert "Decorations" not in player.status()
    player.press("Return")
    assert player.match.state.nooks[0].words[0].books[1].genre is Genre.HORROR
    assert player.table.entry.text() == ""


def test_books_are_dragged_into_a_word_within_it_and_out_of_it(player):
    table = sit(player, "Tn Af Ch Xr Ar")
    end = places.CABINET.row(0).center() + QPointF(120, 0)
    start = QPointF(places.CABINET.row(0).left() + 1, end.y())
    keys = {letter: held(player, letter) for letter in "TACX"}
    for key in keys.values():
        player.drag(key, end)
    player.drag(keys["X"], places.HAND.center())
    player.drag(keys["T"], end)
    player.drag(keys["C"], start)
    player.drag(held(player, "A"), keys["A"])
    assert table.entry.text() == "cat"
    assert player.composer.eye.rack.draft.books[1].genre is Genre.ROMANCE
    player.click("play")
    assert words(player) == ["CAT"]


def test_wilds_and_umlauts_are_guessed_and_can_be_declared(player):
    sit(player, "SC?ONE", language="de")
    for letter in "SC?ON":
        player.click_sprite(held(player, letter))
    assert player.composer.eye.rack.draft.form in ("SCHON", "SCHÖN")
    player.click_sprite(("change", 3))
    player.click("letter-Ö")
    player.click_sprite(held(player, "E"))
    player.click("play")
    assert words(player) == ["SCHÖNE"]


def test_a_wild_without_a_letter_is_asked_for_and_an_unknown_word_goes_to_a_vote(player):
    sit(player, "XQ?Z")
    player.enter("xq?z")
    player.type("k")
    assert "the table votes" in player.status()
    player.press("Return")
    player.press("1")
    assert words(player) == ["XQKZ"]


def test_a_refusal_names_the_missing_letter_and_drawing_it_fills_the_gap(player):
    sit(player, "AT")
    book = next(b for b in player.seen.view.book_market if b.letter not in "AT?")
    player.enter(f"{book.letter}at")
    assert f"Missing: {book.letter}." in player.status()
    assert player.sprite(("missing", 0))
    player.drag(("book", book.id), places.HAND.center())
    assert player.composer.eye.rack.draft.books[0] == book
    player.press("Return")
    assert player.status() == "You have taken one card, so take a second one now."


def test_the_hand_is_sorted_shuffled_and_reordered(player):
    sit(player, "Tf ? Ar Mh")
    player.click("sort")
    assert hand_as_shown(player) == "AMT?"
    player.press("F5")
    assert hand_as_shown(player) == "TMA?"
    player.drag(held(player, "?"), held(player, "T"))
    assert hand_as_shown(player) == "?TMA"
    player.click("shuffle")
    assert hand_as_shown(player) != "?TMA"


def test_a_decoration_explains_itself_and_moves_by_click_drag_and_key(player):
    mine = nook("CAT=Cn An Tf", "DOG=Dn Oh Gh", held=["fern", "pumpkin"])
    table = sit(player, "AB", nooks=(mine,), **NO_MARKET)
    spot = table.view.to_widget(player.sprite(ornament("fern")).rect).center()
    QTest.mouseMove(table.view.viewport(), spot)
    assert (
        f"Beside CAT it scores {2 * FERN.points} (Nature books in the word: 2)" in player.status()
    )
    lit = [player.sprite(("book", book.id)).face.marked for book in mine.words[0].books]
    assert lit == [True, True, False]
    player.click_sprite(ornament("fern"))
    assert player.sprite(("slot", 1)).face.text == f"+{FERN.points}"
    player.click_sprite(("slot", 1))
    assert player.seen.view.nooks[0].placement == (None, FERN.id)
    player.drag(ornament("fern"), ("coin", 0))
    assert player.seen.view.nooks[0].placement == (FERN.id, None)
    player.use_sprite(ornament("fern"))
    player.use_sprite(("tray",))
    assert player.seen.view.nooks[0].placement == (None, None)
    assert player.find("arrange").label.endswith(f"+{best_points([mine], 0)}")
    player.click("arrange")
    assert player.seen.view.nooks[0].placement == (FERN.id, DECORATIONS["pumpkin"].id)


def test_the_hand_limit_is_met_by_dragging_and_typing(player):
    sit(player, "ABCDEFGHIJ")
    player.click_sprite(("book deck",))
    player.click_sprite(("book deck",))
    assert "Choose 2 to discard. Each discarded book costs 2 points." in player.status()
    player.drag(held(player, "J"), ("discards",))
    player.enter("b")
    assert [book.letter for book in player.seen.view.discards] == ["J", "B"]
    assert player.piece(("cabinet",)).name == "Your nook: −4 points"


def test_passing_is_offered_once_nothing_can_be_drawn(player):
    sit(player, "XQ", book_deck=(), book_market=(None,) * 6, **NO_MARKET)
    assert player.find("play").label == "Pass"
    player.click("play")
    assert player.match.outcome


def test_the_curtain_hides_both_hands_and_the_word_in_the_making(player):
    table = sit(player, "CAT", "DOG")
    player.click("reveal")
    player.type("cat")
    player.press("0", CONTROL)
    player.press("0", CONTROL)
    assert player.panel == "Curtain"
    secret = [book for hand in player.match.state.hands for book in hand]
    assert not any(player.sprite(("book", book.id)) for book in secret)
    assert table.entry.text() == ""
    player.click("reveal")
    assert hand_as_shown(player) == "DOG"
    player.press("0", CONTROL)
    player.press("0", CONTROL)
    player.click("reveal")
    assert player.composer.eye.rack.draft.form == table.entry.text().upper()


def test_another_nook_can_be_inspected_but_not_rearranged(player):
    theirs = nook("DOG", placed=["fern"])
    sit(player, "CAT", "AB", levels=(0, 1), nooks=(nook(), theirs), **NO_MARKET)
    player.click_sprite(("seat", 1))
    assert player.piece(("cabinet",)).name.startswith("Mouse’s nook")
    player.click_sprite(ornament("fern"))
    assert "Beside DOG it scores 0" in player.status()
    assert not player.piece(ornament("fern")).movable and not player.find("arrange")
    player.type("c")
    assert player.piece(("cabinet",)).name.startswith("Your nook")


@pytest.mark.parametrize("shelved", [0, 2, 3, 4])
def test_the_letters_on_the_screen_leave_the_markets_and_the_word_free(player, shelved):
    sit(player, "CAT", nooks=(nook(*["DOG"] * shelved),))
    player.click("letters")
    for letter in "CAT":
        player.click(f"key-{letter}")
    assert not player.table.table_layout.place("letters").intersects(places.MARKETS)
    player.click_sprite(("book", player.composer.eye.rack.draft.books[2].id))
    assert player.table.entry.text() == "ca"


def test_three_hints_lead_to_a_word(player):
    player.sit_down(setup_for("nook", levels=(0,)))
    for step in (1, 2, 3):
        player.click("hint")
        player.wait(lambda step=step: (player.hint and player.hint.step) == step)
    form = player.hint.suggestion.form
    player.click("play")
    assert words(player) == [form]


def finish(player):
    player.window.scheduler.pace = 1000
    mine = nook("QUIZ=Qn Un ? Zf", placed=["fern"], penalised_discards=1)
    table = sit(player, "AB", names=["../Zoë"], nooks=(mine,), phase=Phase.ARRANGE, **NO_MARKET)
    player.click("play")
    player.click("pause")
    return table


def test_the_score_is_counted_out_line_by_line(player):
    finish(player)
    total = 0
    for text, sign, points in (
        ("QUIZ: Ambience for 4 books", "+", AMBIENCE[4].points),
        ("Points on 3 spines", "+", 3 - 1 + 3),
        ("Fern (Nature books in the word: 2)", "+", 2 * FERN.points),
        ("1 discarded book", "−", -2),
    ):
        assert text not in player.texts()
        player.click("next")
        assert text in player.texts()
        assert player.find("sum").text() == f"{total} {sign} {abs(points)} = {total + points}"
        total += points
    player.click("next")
    assert player.panel.endswith("ResultPanel")
    assert player.match.outcome.scores == (total,)


def test_finishing_with_points_left_behind_asks_first(player):
    mine = nook("CAT=Cn An Tf", held=["fern"])
    sit(player, "AB", nooks=(mine,), phase=Phase.ARRANGE, **NO_MARKET)
    player.click("play")
    assert f"“Arrange for me” would give you {2 * FERN.points} more points." in player.texts()
    player.click("agree")
    assert player.match.outcome.scores == (AMBIENCE[3].points,)


def save_as(player, path):
    player.click("save-picture")
    dialog = player.window.findChild(QFileDialog)
    proposed = dialog.selectedFiles()[0]
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    player.wait(lambda: player.panel == "Notice")
    return proposed


def test_the_finished_nook_is_saved_as_a_picture(player, tmp_path):
    finish(player)
    assert "My Book Nook Zoë " in save_as(player, tmp_path / "nook")
    image = QImage(str(tmp_path / "nook.png"))
    assert image.width() > 1000
    assert len({image.pixel(x, image.height() // 4) for x in range(image.width())}) > 50


def test_a_picture_that_cannot_be_written_says_why(player, tmp_path):
    finish(player)
    (tmp_path / "nook.png.part").mkdir()
    save_as(player, tmp_path / "nook.png")
    assert "The picture cannot be saved" in player.texts()
    assert any("nook.png: " in text for text in player.texts())
    player.click("close")
    assert player.panel == "Counting"


@pytest.mark.parametrize(
    ("name", "kept"),
    [("<b>Zoë</b> & 李/..", " b Zoë b 李"), ("../..\\:*", ""), ("ä" * 300, " " + "ä" * 40)],
)
def test_the_file_name_is_harmless(name, kept):
    assert file_name(name, date(2026, 1, 2)) == f"My Book Nook{kept} 2026-01-02.png"


@pytest.mark.parametrize("easy", [False, True])
def test_the_fullest_table_is_clean_in_german(player, easy):
    player.speak("de")
    player.window.change_settings(large_type=easy, high_contrast=easy)
    sit_at_the_fullest_table(player)
    assert player.faults() == []
    usable = [
        player.sprite(piece.key).rect for piece in player.table.model.pieces() if piece.usable
    ]
    assert not any(a.intersects(b) for n, a in enumerate(usable) for b in usable[:n])
    seen = set()
    for _ in range(5):
        seen |= {sprite.key for sprite in player.table.model.pieces()}
        player.click_sprite(("more",))
    assert seen >= set(map(ornament, DECORATIONS))
    player.click("aid")
    assert player.faults() == []
    sit_at_the_fullest_table(player, Phase.ARRANGE)
    player.press("F7")
    player.click("play")
    player.wait_for_panel("Counting")
    assert player.window.top.heading().endswith(player.seen.names[player.seen.snapshot.ranking[-1]])
    while "Zoë" not in player.window.top.heading():
        player.click("next")
    player.wait(lambda: "Vorsprung" in player.texts())
    assert player.faults() == []


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_decoration_fits_its_card_and_its_reason_the_status_line(player, language):
    player.speak(language)
    cards = list(DECORATIONS.values())
    for start in range(0, len(cards), 6):
        market = tuple(cards[start : start + 6])
        nooks = (nook("WÄRMEWELLE"),)
        table = sit(player, "AB", language="de", nooks=nooks, decoration_market=market)
        for card in market:
            table.act(Point(("decoration", card.id)))
            assert player.status() == player.piece(("decoration", card.id)).tip
            assert player.faults() == []


def test_a_review_shows_any_point_and_moves_nothing(player):
    class Review(Unsaved):
        customs = Customs(live=False)

    player.sit_down(setup_for("nook", levels=(0,)))
    player.click_sprite(("decoration deck",))
    match = player.match
    player.open(match, Review(player.store))
    drawn = ("decoration", player.seen.view.nooks[0].decorations[0].id)
    player.click_sprite(drawn)
    player.click_sprite(("book deck",))
    player.press("0", CONTROL)
    assert len(match.log) == 1 and not player.find("play") and not player.find("entry")
    player.host.show(match.branch(0))
    player.settle()
    assert player.sprite(drawn) is None and player.faults() == []


def test_every_decoration_has_a_drawing_of_its_own_that_stands_on_the_shelf(application):
    pictures = set()
    for key in DECORATIONS:
        image = QImage(50, 50, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter:
            QSvgRenderer(str(resource(f"nook/art/{key}.svg"))).render(painter, QRectF(0, 0, 50, 50))
        assert any(image.pixel(x, 48) for x in range(50)), key
        pictures.add(bytes(image.constBits()))
    assert len(pictures) == len(DECORATIONS)


def test_the_keepsake_is_the_nook_with_its_score(player):
    sit(player, "AB", "CD", levels=(0, 1), nooks=(nook("CAT", placed=["fern"]), nook()))
    face = ART.keepsake(player.seen.view, 0, "Ann")
    assert [book.letter for book in face.shelves[0].books] == list("CAT")
    assert face.shelves[0].ornament.art.endswith("/fern.svg")
    assert face in {ART.keepsake(player.seen.view, 0, "Ann")}
    assert ART.keepsake(player.seen.view, 1, "Ann") is None


@pytest.mark.parametrize("why", Why)
def test_every_refusal_has_a_sentence(why):
    details = dict.fromkeys(["fewest", "most", "letters", "word", "count", "limit"], 2)
    assert PRESENTER.explain(Refusal(why, details)).endswith(".")
