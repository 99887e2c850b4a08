"""A game that the product has never heard of gets all that the three others share."""

import pytest

from tests.games.fourth.screens import register
from tests.ui.classroom import teacher

registered = pytest.fixture(autouse=True, name="registered")(register)


def play_a_hinted_word(player):
    player.wait_for_turn()
    while not player.table.entry.text():
        player.click("hint")
    player.press("Return")


def test_it_is_listed_played_saved_resumed_and_reviewed(launch):
    player = launch()
    assert "Chain" in player.texts()
    assert player.faults() == []
    player.click("learn-chain")
    assert player.find("guide") is None
    for name in ("close", "play-chain", "deal"):
        player.click(name)
    player.enter(player.seen.view.hand[0] + "xqzx")
    player.click("accept")
    play_a_hinted_word(player)
    assert player.faults() == []
    player = launch()
    player.click("continue")
    assert len(player.seen.view.hand) == 1
    play_a_hinted_word(player)
    player.wait_for_panel("ResultPanel")
    assert player.window.top.heading() == "Player 1 wins!"
    player.click("review")
    player.click("next")
    assert "Move 2 of 5: Hedgehog" in player.texts()
    player.click("home")
    for name in ("bookshelf", "back", "daily", "daily-chain"):
        player.click(name)
    assert player.match.setup.mode.startswith("daily")


def test_a_class_plays_it(player):
    screen = teacher.start(player, "chain")
    team = player.match.actors[0]
    play_a_hinted_word(player)
    assert [use.team for use in screen.details.lesson.rounds[0].uses] == [team]
    assert screen.projector.face.headline
