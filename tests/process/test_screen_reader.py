"""Whole games, as a screen reader gets them through the real AT-SPI bus."""

import re
import subprocess
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from tests.needs import require
from tests.process.robot import NAME
from tests.process.running import wait_until

SYSTEM_PYTHON = "/usr/bin/python3"


@pytest.fixture
def reader(run, environment, display):
    probe = [SYSTEM_PYTHON, "-c", "import gi; gi.require_version('Atspi', '2.0')"]
    found = Path(SYSTEM_PYTHON).exists() and not subprocess.run(probe, check=False).returncode
    require(found, "python3-gi with gir1.2-atspi-2.0")
    environment["GSETTINGS_BACKEND"] = "memory"
    address = f"--address={environment['DBUS_SESSION_BUS_ADDRESS']}"
    assert run("dbus-daemon", "--session", "--nofork", "--print-address", address).line()
    reader = run(SYSTEM_PYTHON, Path(__file__).with_name("screen_reader.py"))
    reader.ask("hear")
    return reader


def said(reader):
    return [line for each in reader.ask("hear") for line in each.get("said", "").splitlines()]


def hear(reader, text):
    wait_until(lambda: any(text in line for line in said(reader)), lambda: said(reader))


def focus_comes_to(reader, name):
    def moves():
        return [each["focus"] for each in reader.ask("hear") if "focus" in each]

    wait_until(lambda: moves()[-1:] == [name], moves)


def items_of(reader):
    """The table's list, once every control is shown to have a name."""
    nodes = wait_until(lambda: reader.ask("read"), lambda: "the tree never holds still")
    assert [node for node in nodes if node["focusable"] and not node["name"]] == []
    return [node["name"] for node in nodes if node["role"] == "list item"]


def cards_in(items, pattern):
    return Counter(found[1] for item in items if (found := re.match(pattern, item)))


HAND = r"(?:Hand|In your hand): ([^,]+)"
LYING = {
    "verba": r"Table, letter \d+: (?:.* as )?(\w)",
    "nook": r"In the market: (\w+)(?:,|$)",
    "buecherwurm": r"(?:\d|Category): (.+)",
}


@pytest.mark.parametrize("game_id", LYING)
def test_a_whole_game_can_be_followed(reader, focused, game_id):
    game = focused()
    game.ask("deal", game=game_id, seed=2)
    now, clocks, tables = game.turn(), 0, 0
    while not now["over"]:
        facts, items = game.ask("facts"), items_of(reader)
        if game.ask("look")["actions"] != now["actions"]:
            now = game.turn()  # A clock or a computer was quicker than the reading.
            continue
        assert cards_in(items, HAND) == Counter(facts["hand"]), items
        assert cards_in(items, LYING[game_id]) == Counter(facts["table"]), items
        assert any(re.fullmatch(r"\d+ seconds left", item) for item in items) == facts["has_clock"]
        clocks, tables = clocks + facts["has_clock"], tables + bool(facts["table"])
        now = game.move()
    assert tables and (clocks or game_id == "nook")

    game.see(lambda now: now["page"] in ("ResultPanel", "Counting"))
    while game.ask("look")["page"] == "Counting":
        items_of(reader)
        game.ask("press_focused")
    heading = game.see_page("ResultPanel")["heading"]
    hear(reader, heading)
    focus_comes_to(reader, "Play again")
    items_of(reader)
    lines, events = iter(said(reader)), game.ask("facts")["events"]
    assert len(events) >= 5
    assert [event for event in (*events, heading) if event not in lines] == []
    assert all(each["focus"] for each in reader.ask("hear") if "focus" in each)
    game.quit()


def test_keys_move_the_reader_and_messages_come_after_the_focus(reader, focused, xdotool):
    game = focused()
    game.ask("deal", game="verba")
    game.turn()
    hear(reader, "F4 reads out the whole table.")
    first, second, *_ = [f"Hand: {card}" for card in game.ask("facts")["hand"]]
    xdotool("key", "shift+Tab")
    focus_comes_to(reader, first)
    xdotool("key", "Down")
    focus_comes_to(reader, second)
    xdotool("key", "F4")
    hear(reader, " seconds left")
    assert f"{first}\n{second}\n" in reader.ask("hear")[-1]["said"]

    xdotool("key", *"hirtz", "Return")
    hear(reader, "Does “")
    hear(reader, "The spell checker does not know this word.")
    *_, (focus, message) = (pair for pair in pairwise(reader.ask("hear")) if "focus" in pair[0])
    assert message["said"].startswith(focus["focus"])
    assert f"{NAME} has played a word that Wordshelf does not know." in message["said"]
    items_of(reader)
    xdotool("key", "3")
    hear(reader, "does not count")
    focus_comes_to(reader, "Your word")

    game.ask("pass_time", seconds=game.ask("facts")["seconds_left"] - 4.9)
    wait_until(lambda: "5" in said(reader), lambda: said(reader))
    game.ask("pass_time", seconds=5)
    hear(reader, f"{NAME} ran out of time.")
