"""A double click or a doubled Enter acts once, and quick hands lose nothing."""

import pytest
from PySide6.QtTest import QTest

from tests.tables import setup_for, verba_deal
from tests.ui.player import LEFT, PLAIN


def sit(player, levels=(0, 0), **options):
    setup = setup_for("verba", "en", levels, **options)
    return player.sit_down(setup, verba_deal("CATXXXXX", "SQQQQQQQ"))


def test_a_double_click_presses_one_button(player):
    player.click("play-verba")
    seats = len(player.window.top.setup.seats)
    player.double_click(player.find("add-person"))
    assert len(player.window.top.setup.seats) == seats + 1


def test_a_double_click_passes_for_one_player(player):
    sit(player)
    player.double_click(player.find("pass"))
    assert len(player.match.log) == 1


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
