"""What every table does, tried on Verba's."""

import errno
import threading
import time

import pytest
from PySide6.QtWidgets import QWidget

from tests.tables import setup_for, verba_deal
from tests.ui.player import CONTROL
from wordshelf.engine.checkpoint import Cancelled
from wordshelf.games.verba.game import GAME
from wordshelf.host import host
from wordshelf.storage import disk
from wordshelf.ui.application import ErrorReport
from wordshelf.ui.kit import scheduler
from wordshelf.words.adviser import Advice


def sit(player, *stocks, levels=(0, 0), **options):
    return player.sit_down(setup_for("verba", "en", levels, **options), verba_deal(*stocks))


def seconds_left(player):
    return player.host.clock.remaining(player.match.timers.soonest())


def test_a_remembered_word_counts_next_time_until_it_is_forgotten(launch):
    player = launch()
    sit(player, "BLORPXXX", "XXXXXXXX")
    player.enter("blorp")
    left = seconds_left(player)
    player.pass_time(30)
    player.press("Return")
    assert (player.panel, seconds_left(player)) == ("VotePanel", left)
    player.press("2")
    assert player.seen.view.word == "BLORP"
    player = launch()
    sit(player, "BLORPXXX", "XXXXXXXX")
    player.enter("blorp")
    assert (player.panel, player.seen.view.word) == (None, "BLORP")
    for name in ("pause", "settings", "house-words", "forget"):
        player.click(name)
    assert player.store.house.all() == []


@pytest.mark.parametrize("language", ["en", "de"])
def test_late_advice_moves_no_button_of_the_vote(player, monkeypatch, language):
    slow = threading.Event()
    advice = Advice(False, ("blurb", "blip", "bloom"))
    monkeypatch.setattr(host, "advise", lambda *_: slow.wait() and advice)
    player.speak(language)
    sit(player, "BLORPXXX", "XXXXXXXX")
    player.enter("blorp")
    accept = player.find("accept")
    place = accept.mapToGlobal(accept.rect().center())
    slow.set()
    player.wait(lambda: any("blurb" in text for text in player.texts()))
    assert player.faults() == []
    assert player.find("accept") is accept
    assert accept.mapToGlobal(accept.rect().center()) == place


def test_escape_takes_a_word_back_to_correct_it(player):
    sit(player, "BLORPTXX", "XXXXXXXX")
    player.enter("blorp")
    player.press("Escape")
    assert (player.panel, player.match.log, player.table.entry.text()) == (None, [], "blorp")
    player.press("Backspace")
    player.press("Backspace")
    player.enter("t")
    assert player.seen.view.word == "BLOT"


def test_a_persons_word_can_be_challenged(player):
    sit(player, "CATXXXXX", "SQQQQQQQ")
    player.enter("cat")
    for name in ("words", "challenge-0", "refuse"):
        player.click(name)
    assert (player.seen.view.word, player.seen.viewer) == ("", 0)


def test_keys_are_shown_as_the_language_writes_them(player):
    player.speak("de")
    sit(player, "CATXXXXX", "SQQQQQQQ")
    for name in ("rules", "keys"):
        player.click(name)
    assert {"Strg+Z", "Strg+P", "Rückgängig"} <= set(player.texts())


def test_a_name_can_be_taken_to_a_vote_and_lose_it(player):
    sit(player, "LONDONXX", "XXXXXXXX")
    player.enter("London")
    assert player.status() == "That is a name, and names do not count."
    player.click("appeal")
    player.click("refuse")
    assert "does not count" in player.status()
    assert (player.table.entry.text(), player.seen.can_move) == ("London", True)


def test_a_computers_word_can_be_challenged(player):
    sit(player, "CATXXXXX", "SQQQQQQQ", levels=(0, 4))
    player.enter("cat")
    player.wait(lambda: len(player.match.plays()) == 2)
    struck = player.seen.view.word
    for name in ("words", "challenge-0", "refuse"):
        player.click(name)
    player.wait_for_turn()
    assert struck not in player.seen.view.used


def test_the_turn_passes_when_time_runs_out_but_not_in_a_pause(player):
    sit(player, "CATXXXXX", "XXXXXXXX")
    player.press("Escape")
    player.pass_time(61)
    player.click("resume")
    assert player.seen.viewer == 0
    player.pass_time(61)
    assert (player.seen.viewer, player.status()) == (1, "Player 1 ran out of time.")


def test_with_countdowns_off_no_time_passes(player):
    player.window.change_settings(clocks=False)
    sit(player, "CATXXXXX", "XXXXXXXX")
    player.pass_time(61)
    assert (player.seen.viewer, player.sprite(("countdown",))) == (0, None)


def test_sleep_costs_nobody_their_turn(player, monkeypatch):
    sit(player, "CATXXXXX", "XXXXXXXX")
    woken = scheduler.monotonic() + 3600
    left = seconds_left(player)
    monkeypatch.setattr(scheduler, "monotonic", lambda: woken)
    player.qtbot.wait(250)
    assert 0 < left - seconds_left(player) < 2
    assert player.seen.viewer == 0


def test_losing_focus_pauses(player):
    sit(player, "CATXXXXX", "XXXXXXXX")
    other = QWidget()
    player.qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    player.wait_for_panel("PausePanel")


def test_a_letter_that_the_locked_entry_ignores_is_not_sent_to_it_for_ever(player, monkeypatch):
    table = sit(player, "CATXXXXX", "XXXXXXXX")
    table.entry.setReadOnly(True)
    monkeypatch.setattr(table.entry, "hasFocus", lambda: False)  # As in an inactive window.
    player.type("c")
    assert (table.entry.text(), player.panel) == ("", None)


@pytest.mark.parametrize("interruption", ["pause", "undo"])
def test_a_computer_thinks_off_the_gui_thread_and_is_cancelled(player, monkeypatch, interruption):
    minds = []

    def think(view, mind):
        minds.append((mind, threading.current_thread()))
        for _ in range(3000):
            time.sleep(0.01)
            mind.check()

    monkeypatch.setattr(GAME, "think", think)
    sit(player, "CATXXXXX", "XXXXXXXX", levels=(0, 5))
    player.enter("cat")
    player.wait(lambda: minds)
    player.click(interruption)
    [(mind, thread)] = minds
    with pytest.raises(Cancelled):
        mind.check()
    assert thread is not threading.main_thread()


def test_continue_brings_back_the_same_game(launch):
    player = launch()
    sit(player, "CATXXXXXEFG", "SXXXXXXX")
    player.enter("cat")
    position = player.match.position
    player = launch()
    player.click("continue")
    assert player.match.position == position
    player.press("Z", CONTROL)
    assert (player.seen.view.word, player.match.assisted) == ("", True)


def test_the_interface_language_switches_mid_game_and_the_words_stay(player):
    sit(player, "CATXXXXX", "XXXXXXXX")
    player.type("cat")
    player.click("pause")
    player.click("language")
    player.click("resume")
    assert player.status() == "Mit CAT legst du 3 Karten"
    assert "Legen" in player.texts()


def test_a_computer_keeps_a_seat_and_hands_it_back(player):
    sit(player, "CATXXXXX", "SQQQQQQQ")
    player.enter("cat")
    for level, people in ((4, (0,)), (0, (0, 1))):
        player.click("pause")
        player.click("seats")
        player.choose("seat-1", level)
        player.click("close")
        player.click("resume")
        player.wait(lambda: len(player.match.plays()) == 2)
        assert player.match.people == people


def test_a_full_disk_is_announced_and_the_game_is_saved_later(launch, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    player = launch()
    sit(player, "CATXXXXX", "XXXXXXXX")
    watch = player.window.storage_watch
    with monkeypatch.context() as patch:
        patch.setattr(disk.os, "fsync", full)
        player.enter("cat")
        assert not player.window.close()
        assert player.panel == "Question"
        assert "the disk is full" in watch.banner.text()
    player.wait(lambda: watch.check() or not watch.banner.isVisible())
    player = launch()
    player.click("continue")
    assert player.seen.view.word == "CAT"


def test_a_damaged_save_is_named_and_the_move_before_opens(launch, home):
    player = launch()
    sit(player, "CATXXXXX", "SXXXXXXX")
    player.enter("cat")
    launch()
    [save] = (home / "data/unfinished").glob("*.json")
    save.write_bytes(save.read_bytes()[:50])
    player = launch()
    player.window.go_home()
    player.wait_for_panel("ProblemNotice")
    assert save.name in "".join(player.texts())
    player.click("close")
    player.click("continue")
    assert player.seen.view.word == "CAT"


def test_an_unexpected_error_saves_the_game_and_names_the_log(player, tmp_path):
    sit(player, "CATXXXXX", "XXXXXXXX")
    player.enter("cat")
    log = tmp_path / "errors.log"
    ErrorReport(player.window, log)(KeyError, KeyError("boom"), None)
    player.settle()
    assert "errors.log" in "".join(player.texts())
    assert "KeyError: 'boom'" in log.read_text()
    player.click("close")
    player.click("continue")
    assert player.seen.view.word == "CAT"
