"""A double click or a doubled key acts once, and quick hands lose nothing."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from tests.tables import setup_for, verba_deal
from tests.ui.player import CONTROL, LEFT, PLAIN
from wordshelf.ui.kit.file_dialogs import ask_to_open


def sit(player, levels=(0, 0), **options):
    setup = setup_for("verba", "en", levels, **options)
    return player.sit_down(setup, verba_deal("CATXXXXX", "SQQQQQQQ"))


def click_in_time(player, widget, way=0):
    point = widget.mapTo(player.window, widget.rect().center()) + QPoint(way, 0)
    for half in (QTest.mousePress, QTest.mouseRelease):
        half(player.window.windowHandle(), LEFT, PLAIN, point, 10)


def test_a_double_click_presses_one_button(player):
    player.click("play-verba")
    seats = len(player.window.top.setup.seats)
    player.double_click(player.find("add-person"))
    assert len(player.window.top.setup.seats) == seats + 1


def test_a_double_click_passes_for_one_player(player):
    sit(player)
    player.double_click(player.find("pass"))
    assert len(player.match.log) == 1


def test_a_hand_that_moves_during_a_double_click_passes_for_one_player(player):
    sit(player)
    for way in (0, 12):
        click_in_time(player, player.find("pass"), way)
        player.settle()
    assert len(player.match.log) == 1


def choose_from_a_list(player):
    player.choose("words", "de")


def close_a_file_dialog(player):
    ask_to_open(player.window, "Open", ["All (*)"], print)
    player.window.findChild(QFileDialog).reject()


@pytest.mark.parametrize("first_click", [choose_from_a_list, close_a_file_dialog])
def test_the_second_click_does_not_press_what_a_pop_up_has_hidden(player, first_click):
    player.click("play-verba")
    closing, seats = player.window._doubles._closing, len(player.window.top.setup.seats)
    closing.setInterval(60_000)
    first_click(player)
    click_in_time(player, player.find("add-person"))
    assert len(player.window.top.setup.seats) == seats
    closing.stop()
    click_in_time(player, player.find("add-person"))
    assert len(player.window.top.setup.seats) == seats + 1


@pytest.mark.parametrize(("gap_ms", "passes"), [(120, 1), (600, 2)])
def test_a_doubled_key_runs_its_command_once(player, gap_ms, passes):
    player.sit_down(setup_for("verba", "en", (0, 0, 0)))
    player.press_in_time("P", "Control", "P", gap_ms=gap_ms // 2, modifier=CONTROL)
    assert len(player.match.log) == passes


def test_undo_counts_as_often_as_it_is_pressed(player):
    player.sit_down(setup_for("verba", "en", (0, 0, 0)))
    player.press_in_time("P", "P", gap_ms=600, modifier=CONTROL)
    assert len(player.match.log) == 2
    player.press_in_time("Z", "Z", modifier=CONTROL)
    assert len(player.match.log) == 0


@pytest.mark.parametrize(("gap_ms", "panel"), [(120, "Curtain"), (600, None)])
def test_only_a_deliberate_second_enter_lifts_the_curtain(player, gap_ms, panel):
    sit(player, open_hands=0)
    if player.panel:
        player.press("Return")
    player.press_in_time(*"CAT", "Return", "Return", gap_ms=gap_ms)
    assert (player.seen.view.word, player.panel) == ("CAT", panel)


def test_a_quick_typist_loses_no_key(player):
    sit(player)
    player.press_in_time(*"CAT", "Return", *"CATS", "Return", *"OO", gap_ms=20)
    assert (player.seen.view.word, player.table.entry.text()) == ("CATS", "oo")


def test_a_letter_on_the_screen_counts_twice_and_a_field_selects_its_word(player):
    entry = sit(player).entry
    player.click("letters")
    player.double_click(player.find("key-O"))
    assert entry.text() == "oo"
    player.double_click(entry)
    assert entry.selectedText() == "oo"


def test_quick_clicks_on_several_cards_all_count(player):
    view = sit(player).view
    hand = [piece for piece in player.table.model.pieces() if piece.usable and piece.movable]
    for letter in "CAT":
        rect = player.sprite(next(piece.key for piece in hand if piece.face == letter)).rect
        point = view.viewport().mapTo(player.window, view.to_widget(rect).center())
        for half in (QTest.mousePress, QTest.mouseRelease):
            half(player.window.windowHandle(), LEFT, PLAIN, point, 10)
    assert player.table.entry.text().upper() == "CAT"
