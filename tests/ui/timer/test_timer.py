import pytest

from wordshelf.present.effects import Sound
from wordshelf.ui.timer import clock
from wordshelf.ui.timer.screen import TimerScreen


class Time:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def time(monkeypatch):
    monkeypatch.setattr(clock, "monotonic", time := Time())
    return time


@pytest.fixture
def timer(player, time):
    player.window.show_screen(TimerScreen(player.window, player.window.go_home))
    player.settle()
    return player.window.current


@pytest.fixture
def heard(player, monkeypatch):
    monkeypatch.setattr(player.window.audio, "play", (sounds := []).append)
    return sounds


@pytest.mark.parametrize("start", ["Space", "Return", "dial", "start"])
def test_one_key_or_click_starts_and_restarts(player, timer, time, start):
    use = player.press if start.istitle() else player.click
    time.now += 3
    assert timer.clock.left == 15
    for _ in range(2):
        use(start)
        time.now += 4
        assert timer.clock.left == 11


def test_a_pause_keeps_what_is_left_and_a_reset_waits(player, timer, time):
    player.click("length-60")
    player.press("Space")
    time.now += 10.5
    player.press("P")
    time.now += 500
    assert (timer.clock.left, timer.dial.caption()) == (49.5, "Paused")
    player.click("pause")
    time.now += 9.5
    assert timer.clock.left == 40
    player.press("R")
    time.now += 5
    assert timer.clock.left == 60


def test_it_counts_aloud_from_five_without_the_focus(player, timer, time, heard):
    player.press("Space")
    timer.lost_focus()
    time.now += 9
    for count in range(1, 7):
        time.now += 1
        player.wait(lambda count=count: len(heard) == count)
    assert heard == [Sound.TICK] * 5 + [Sound.TIME_UP]
    assert timer.dial.caption() == "Time is up"


def test_a_stalled_machine_loses_no_time(player, timer, time, heard):
    player.press("Space")
    time.now += 40
    player.wait(lambda: heard)
    assert heard == [Sound.TIME_UP]


def test_any_other_length_can_be_typed(player, timer):
    player.click("other-length")
    player.enter("soon")
    assert any("0:01 to 99:59" in text for text in player.texts())
    assert player.find("other-length").text() == "soon"
    player.find("other-length").selectAll()
    player.enter("1:30")
    assert (timer.clock.length, timer.clock.is_running) == (90, False)
    player.press("Space")
    assert timer.clock.is_running


def test_lengths_are_read_as_people_write_them():
    written = {"7": 7, " 90 s": 90, "3 Min": 180, "0:05": 5, "99:59": 5999}
    refused = dict.fromkeys(["", "0", "0:00", "-5", "1:75", "100 min", "²", "1.5"])
    assert {text: clock.read_length(text) for text in written | refused} == written | refused


def test_escape_leaves_full_screen_and_then_the_countdown(player, timer):
    player.press("Space")
    player.press("F")
    assert player.window.isFullScreen()
    assert player.find("length-60") is None
    player.click("pause")
    player.press("Escape")
    assert not player.window.isFullScreen()
    assert timer.clock.is_paused
    player.press("Escape")
    assert type(player.window.current).__name__ == "Home"


@pytest.mark.parametrize("language", ["en", "de"])
def test_nothing_is_cut_off(player, timer, language):
    player.speak(language)
    player.window.change_settings(large_type=True)
    player.click("other-length")
    player.enter("99:59")
    player.click("set")
    assert player.faults() == []
