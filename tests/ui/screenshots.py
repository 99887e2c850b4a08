"""Retakes the pictures in the manuals and the docs: `pytest tests/ui/screenshots.py`.

The file's name keeps it out of an ordinary run of the tests.
"""

from pathlib import Path

import pytest
from PIL import Image

from tests.live.classroom import Pupil
from tests.ui.classroom.teacher import choose, open_classroom
from tests.ui.coach.test_coach_screens import play_until
from wordshelf.classroom.plans import Activity
from wordshelf.engine.setup import Seat, Setup
from wordshelf.words.spelling import Language

ROOT = Path(__file__).parents[2]
PUPILS = (
    "Anna",
    "Ben",
    "Cem",
    "Dana",
    "Emil",
    "Fatma",
    "Greta",
    "Hugo",
    "Ida",
    "Jonas",
    "Kira",
    "Luis",
)


@pytest.fixture(params=["en", "de"])
def language(request, player):
    player.speak(request.param)
    return request.param


def take(player, file):
    assert player.faults() == []
    player.shot(ROOT / file)
    return ROOT / file


def for_manual(player, name, language):
    """These ship with the game, and 256 colours make them far smaller."""
    path = take(player, f"resources/manual/images/{name}.{language}.png")
    with Image.open(path) as shot:
        small = shot.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1)
    small.save(path, optimize=True)


def sit_down(player, game, language, *levels):
    seats = (Seat(name="Mia"), *(Seat(level=level) for level in levels))
    player.sit_down(Setup(game, Language(language), seats, 3, {}))


def ask_for_the_word(player):
    player.wait_for_turn()
    for step in (1, 2, 3):
        player.click("hint")
        player.wait(lambda step=step: (player.hint and player.hint.step) == step)


def test_table(player, language):
    sit_down(player, "verba", language, 2)
    for _ in range(2):
        ask_for_the_word(player)
        player.press("Return")
    ask_for_the_word(player)
    for_manual(player, "table", language)


def test_phones(player, language):
    player.click("play-nook")
    player.click("phones")
    for name in ("Ben", "Cem"):
        player.click("add-person")
        player.type(name)
    player.click("deal")
    for_manual(player, "phones", language)


def test_journey(player, language):
    player.click("journey")
    player.click("journey-buecherwurm")
    for_manual(player, "journey", language)


def test_plan_and_word_round(player, language):
    open_classroom(player)
    player.click("new-class")
    player.type("5b")
    player.press("Tab")
    for name in PUPILS:
        player.enter(name)
    player.click("save")
    choose(player, "list", "starter-animals")
    for number, activity in enumerate((Activity.BUECHERWURM, Activity.VERBA), 1):
        player.click("add-step")
        choose(player, f"activity-{number}", (activity, ""))
    for_manual(player, "plan", language)
    for _ in range(2):
        player.click("start")
    lesson = player.table.lesson
    solutions = {
        entry.meaning(side): entry.words(side)[0]
        for entry in lesson.opening.entries
        for side in Language
    }
    pupils = [Pupil(lesson, number) for number in range(len(PUPILS))]
    player.pass_time(0)
    player.press("Return")
    for turn in range(6):
        for pupil in pupils[turn:]:
            pupil.write(solutions[pupil.sees("prompt")])
        player.pass_time(7)
    for_manual(player, "word-round", language)


def test_home(player):
    take(player, "docs/images/home.png")


@pytest.mark.parametrize(
    ("game", "file"), [("verba", "verba"), ("buecherwurm", "buecherwurm"), ("nook", "my-book-nook")]
)
def test_game_for_the_readme(player, game, file):
    player.window.change_settings(reduced_motion=True)
    sit_down(player, game, "en", 2, 3)
    play_until(player, lambda _: sum(play.seat == 0 for play in player.match.plays()) >= 2)
    take(player, f"docs/images/{file}.png")
