import re
import subprocess
import sys
from pathlib import Path

import wordshelf
from wordshelf.games.catalogue import GAME_IDS

PACKAGE = Path(wordshelf.__file__).parent
# The list of the games, the list of those that a whole class can play at once, and the
# benchmarks, which choose what they measure.
MAY_NAME_GAMES = ("games/catalogue.py", "classroom/plans.py", "benchmarks/")


def test_no_module_names_a_game_but_its_own_and_the_catalogues():
    offences = []
    for path in PACKAGE.rglob("*.py"):
        place = path.relative_to(PACKAGE).as_posix()
        for game in GAME_IDS:
            named = re.search(
                rf"games\.{game}\b|[\"']{game}[\"']", path.read_text(encoding="utf-8")
            )
            if named and game not in place and not place.startswith(MAY_NAME_GAMES):
                offences.append((place, game))
    assert offences == []


def modules_after_importing(module):
    code = f"import sys, {module}; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_the_home_screen_waits_for_no_numpy_and_a_table_for_no_classroom():
    assert "numpy" not in modules_after_importing("wordshelf.cli.play, wordshelf.ui.application")
    loaded = modules_after_importing("wordshelf.ui.dealer, wordshelf.ui.screens.setup")
    assert {"websockets", "wordshelf.classroom.lists"}.isdisjoint(loaded)
