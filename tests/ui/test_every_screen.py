"""Walks the screens in German at the smallest and the largest size, and in every look."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from tests.ui.coach.test_coach_screens import finish
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.ui.kit.look import HIGH_CONTRAST, USUAL

# Each is a path of buttons from the home screen; every page on the way is looked at.
WALKS = (
    "settings profiles new-profile",
    "settings house-words",
    "manual teachers",
    "settings backup",
    "settings about",
    "timer",
    "classroom",
    "daily",
    "bookshelf",
    *(f"learn-{game} guide" for game in GAME_IDS),
)
AT_THE_TABLE = ("words", "rules keys", "pause seats", "pause end")
LOOKS = {
    "small": ((1024, 720), {}),
    "small with large type": ((1024, 720), {"large_type": True, "high_contrast": True}),
    "full HD": ((1920, 1080), {}),
}


def english_texts():
    files = (Path(__file__).parents[2] / "translations").glob("*_de.ts")
    messages = [message for file in files for message in ElementTree.parse(file).iter("message")]
    return {m.findtext("source") for m in messages} - {m.findtext("translation") for m in messages}


@pytest.fixture(params=LOOKS)
def look_at(request, player):
    size, settings = LOOKS[request.param]
    player.window.change_settings(**settings)
    player.speak("de")
    player.resize(*size)
    english = english_texts() - {"English"}  # The way back is named in its own language.

    def walk(path=""):
        for name in ["", *path.split()]:
            if name:
                player.click(name)
            sprites = getattr(getattr(player.window.top, "model", None), "sprites", [])
            shown = {*player.texts(), *(sprite.name for sprite in sprites)}
            assert (player.faults(), shown & english) == ([], set()), (path, name)

    return walk


def test_the_screens_round_the_table(player, look_at):
    for path in WALKS:
        look_at(path)
        player.window.go_home()


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_game_from_its_fullest_set_up_to_the_bookshelf(player, look_at, game):
    player.click(f"play-{game}")
    for _ in range(find_game(game).seat_counts[-1] - 2):
        player.click("add-computer")
    look_at("more-0 close deal")
    player.wait_for_turn()
    for path in AT_THE_TABLE:
        look_at(path)
        while player.window.panels:
            player.press("Escape")
    look_at("pause home saved-games resume-0")
    finish(player, 1)
    look_at("review next home bookshelf")
    player.choose("whose", "")
    look_at()


def contrast(one, other):
    def luminance(colour):
        parts = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in QColor(colour).getRgbF()
        ]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize(("c", "least"), [(USUAL, 4.5), (HIGH_CONTRAST, 7)])
def test_text_stands_out_from_its_ground(c, least):
    pairs = [
        (text, ground)
        for text in (c.paper, c.muted, c.gold_text)
        for ground in (c.table, c.panel, c.button)
    ]
    pairs += [(text, c.paper) for text in (c.ink, c.faint_ink, c.vowel, c.good, c.bad)]
    assert [pair for pair in [*pairs, (c.ink, c.gold)] if contrast(*pair) < least] == []


def test_a_change_of_the_system_theme_changes_nothing(player):
    player.click("play-verba")
    player.window.top.setFocus()
    before, ours = player.window.grab().toImage(), QApplication.palette()
    QApplication.setPalette(QPalette(QColor("white"), QColor("white")))
    player.settle()
    after = player.window.grab().toImage()
    QApplication.setPalette(ours)
    assert after == before
