"""Hints, the review and the daily deal, in every game."""

import pytest
from PySide6.QtGui import QGuiApplication

from tests.tables import setup_for
from wordshelf.engine.actions import EndNow, WordAction
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.storage.profiles import Profile

pytestmark = pytest.mark.parametrize("game", GAME_IDS)


def play_until(player, stop):
    """Move for the person as a weak computer would, until `stop` likes the move that is next."""
    while True:
        player.wait_for_turn()
        match = player.match
        if match.outcome:
            return
        mind = match.mind(0, player.table.connection.judge)
        move = match.game.think(match.view(0), type(mind)(1, mind.judge, mind.chance))
        action = move.action if move else match.timers.soonest().action
        if stop(action):
            return
        assert player.attempt(action)


def finish(player, words):
    play_until(player, lambda _: sum(play.seat == 0 for play in player.match.plays()) >= words)
    if not player.match.outcome:
        player.attempt(EndNow(0))
    play_until(player, lambda _: False)
    player.wait(lambda: player.window.panels)
    while not player.find("review"):
        player.press("Return")


def test_hints_come_in_three_steps_and_are_counted(player, game):
    player.sit_down(setup_for(game, levels=(0, 1)))
    play_until(player, lambda action: isinstance(action, WordAction))
    said = []
    for step in (1, 2, 3):
        player.click("hint")
        player.wait(lambda step=step: (player.hint and player.hint.step) == step)
        said.append(player.status())
    word = player.hint.suggestion.spelling
    assert [f"“{word}”" in sentence for sentence in said] == [False, False, True]
    player.press("Return")
    assert [play.spelling for play in player.match.plays() if play.seat == 0][-1] == word
    finish(player, 1)
    assert "Hints: Player 1 (1)" in player.texts()


def test_hints_can_be_turned_off(player, game):
    player.window.change_settings(hints=False)
    player.sit_down(setup_for(game, levels=(0, 1)))
    play_until(player, lambda action: isinstance(action, WordAction))
    player.press("F2")
    assert (player.find("hint"), player.match.hints) == (None, [0, 0])


def test_a_review_steps_keeps_a_word_and_branches(player, game):
    player.sit_down(setup_for(game, "de", levels=(0, 1)))
    finish(player, 2)
    played = player.match
    player.click("review")
    screen = player.window.current
    while not (screen.moment.by_person and screen.moment.played):
        player.click("next")
    moment = screen.moment
    assert player.match.state == played.branch(moment.length).state
    assert player.faults() == []
    player.click("keep-played")
    assert [word.spelling for word in player.store.progress.kept_words("")] == [
        moment.played.spelling
    ]
    player.click("branch")
    assert player.match.state == played.branch(moment.length).state
    assert player.seen.can_move


def test_the_daily_deal_is_resumed_and_counts_once_for_its_player(launch, game):
    player = launch()
    for name in ("Ada", "Ben"):
        player.store.profiles.keep(Profile(name.lower(), name))
    player.click("daily")
    player.click(f"daily-{game}")
    deal = player.match.deal
    player = launch()
    player.click("daily")
    player.click(f"daily-{game}")
    assert (player.match.deal, len(player.store.saves.unfinished())) == (deal, 1)
    finish(player, 1)
    assert "Streak: 1 day" in player.texts()
    assert not any("Well done" in text for text in player.texts())
    first = dict(player.store.progress.daily_results("ada", game, "en"))
    assert list(first) == ["2026-03-14"]
    words = [play.word.lower() for play in player.match.plays() if len(play.word) > 3]
    player.click("calendar")
    player.click(f"share-{game}")
    line = QGuiApplication.clipboard().text()
    assert " · 2026-03-14 · played (" in line
    assert set(line.lower().split()).isdisjoint(words)
    assert ("Days played: 1. Deals won: 0." in player.texts(), player.faults()) == (True, [])
    player.click(f"daily-{game}")
    finish(player, 0)
    assert "The calendar keeps your first try." in player.texts()
    assert player.store.progress.daily_results("ada", game, "en") == first
    player.click("calendar")
    player.choose("who", "ben")
    assert "Days played: 0. Deals won: 0." in player.texts()
    player.click(f"daily-{game}")
    assert (player.match.deal, player.match.setup.seats[0].name) == (deal, "Ben")
