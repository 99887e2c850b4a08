"""Odd names at the table."""

import pytest
from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument

from tests.tables import setup_for, verba_deal
from wordshelf.engine.actions import EndNow
from wordshelf.engine.setup import Seat
from wordshelf.present.people import seat_names
from wordshelf.ui.kit.layout import label


def result_for(player, name):
    setup = structs.replace(setup_for("verba", "en", (0, 0)), seats=(Seat(name), Seat("Ben")))
    player.sit_down(setup, verba_deal("CATXXXXX", "SQQQQQQQ"))
    player.enter("cat")
    player.attempt(EndNow(0))
    player.wait_for_panel("ResultPanel")


def direction(text):
    document = QTextDocument(text)
    return document.firstBlock().textDirection()


@pytest.mark.parametrize("name", ["   ", "\u00a0\u3000", "\u200b"])
def test_a_name_that_shows_nothing_is_no_name(name):
    assert seat_names([Seat(name), Seat(" Ben ")]) == ["Player 1", "Ben"]


@pytest.mark.parametrize("name", ["שרה", "ليلى"])
def test_a_right_to_left_name_turns_no_sentence(player, name):
    assert seat_names([Seat(name)]) == [f"\u2068{name}\u2069"]
    assert direction(f"{name} wins!") == Qt.LayoutDirection.RightToLeft
    assert direction(label(f"{name} wins!").text()) == Qt.LayoutDirection.LeftToRight


@pytest.mark.parametrize("large_type", [False, True])
def test_the_widest_name_leaves_the_scores_on_the_result(player, large_type):
    player.window.change_settings(large_type=large_type)
    result_for(player, "W" * 40)
    assert [fault for fault in player.faults() if not fault.startswith("cut: ")] == []
