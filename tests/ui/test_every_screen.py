"""Walks the screens in German at the smallest size and up to 4K, in every look and scale."""

import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage, QPalette
from PySide6.QtWidgets import QApplication

from tests.tables import setup_for
from tests.ui.classroom import teacher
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
    "classroom new-class",
    "classroom printing",
    "classroom word-lists edit",
    "classroom word-lists own-cards new-card",
    "daily",
    *(f"journey journey-{game} puzzle-1 journey" for game in GAME_IDS),
    "journey room",
    "bookshelf",
    *(f"learn-{game}" for game in GAME_IDS),
)
AT_THE_TABLE = ("words", "rules keys", "pause seats", "pause end")
LOWEST = (911, 433)
"""1366×768 at a scale of 1.5, without Windows' title bar and taskbar."""
LOOKS = {
    "small": (LOWEST, {}),
    "square": ((1024, 690), {}),
    "small_with_large_type": (LOWEST, {"large_type": True, "high_contrast": True}),
    "full_HD": ((1920, 1080), {}),
}
IN_A_LESSON = ("scores close", "switch-view")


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
    look_at("pause home saved-games delete undo resume")
    finish(player, 1)
    look_at("review next home bookshelf")
    player.choose("whose", "")
    look_at()


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_lesson_from_its_plan_to_its_report(player, look_at, game):
    teacher.add_class(player)
    look_at()
    teacher.plan_team_game(player, game)
    look_at("start begin")
    for path in IN_A_LESSON:
        look_at(path)
    desk = teacher.desk_of(player)
    player.pass_time(60 * desk.details.lesson.minutes + 5)
    look_at("report")


@pytest.mark.parametrize("game", GAME_IDS)
def test_letters_on_cards_are_sharp_at_4k(player, game):
    """A picture that was painted small and enlarged has no steep edge left."""
    player.window.change_settings(reduced_motion=True)
    player.sit_down(setup_for(game, levels=(0, 1)))
    player.resize(*(round(side / player.window.devicePixelRatioF()) for side in (3840, 2160)))
    assert player.faults() == []
    view = player.table.view
    hand = [sprite for sprite in player.sprites() if sprite.rect.top() > 560]
    upright = [sprite for sprite in hand if sprite.rect.height() > sprite.rect.width()]
    card = min(upright, key=lambda sprite: abs(sprite.rect.center().x() - 640))
    player.wait(lambda: not view.table_scene.is_moving)
    image = view.grab(view.to_widget(card.rect)).toImage()
    image = image.convertToFormat(QImage.Format.Format_Grayscale8)
    grey = np.array(image.constBits(), int).reshape(image.height(), -1)[:, : image.width()]
    assert np.abs(np.diff(grey)).max() > 0.75 * np.ptp(grey)


@pytest.mark.parametrize("scale", ["1.5", "2"])
def test_the_same_on_a_screen_of_another_scale(scale, tmp_path):
    """Qt reads the scale once, so each needs a process of its own."""
    chosen = "sharp or (small and not large_type)"
    command = [sys.executable, "-m", "pytest", __file__, f"--basetemp={tmp_path}", "-k", chosen]
    scaled = {**os.environ, "QT_SCALE_FACTOR": scale, "QT_QPA_PLATFORM": "offscreen"}
    result = subprocess.run(command, env=scaled, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout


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
