"""Under Weston with two outputs, each of them a window on an X display that takes our keys."""

import shutil
import subprocess
import time
from functools import partial
from pathlib import Path

import pytest

from tests.process.running import wait_until

SAMPLE = Path(__file__).parents[1] / "storage/samples/1/data"


@pytest.fixture
def weston(run, environment, xdotool):
    """Starts it with outputs of the given size, and gives its keyboard."""

    def outputs():
        search = ["xdotool", "search", "--onlyvisible", "--class", "weston"]
        return subprocess.run(search, env=environment, capture_output=True).stdout.split()

    def start(width, height):
        size = (f"--width={width}", f"--height={height}")
        options = ("--use-pixman", "--output-count=2", "--no-config", "--socket=wayland-9")
        server = run("weston", "--backend=x11-backend.so", *size, *options)
        socket = Path(environment["XDG_RUNTIME_DIR"], "wayland-9")
        wait_until(lambda: socket.exists() and len(outputs()) == 2, lambda: server.errors)
        xdotool("windowfocus", "--sync", int(outputs()[0]))
        environment.update(WAYLAND_DISPLAY=socket.name, QT_QPA_PLATFORM="wayland")
        return lambda *keys: xdotool("key", *keys)

    return start


@pytest.mark.parametrize(
    ("width", "height", "scale"),
    [(1366, 768, 1.5), (1920, 1080, 2), (1280, 720, 1.25), (1024, 768, 1)],
)
def test_a_word_is_played_in_a_window_that_fits_the_screen(
    weston, wordshelf, environment, width, height, scale
):
    keyboard = weston(width, height)
    environment["QT_SCALE_FACTOR"] = str(scale)
    game = wordshelf()
    game.see(lambda now: now["active"])
    game.ask("deal", game="verba")
    before = game.turn()["actions"]
    keyboard("h", "i", "t", "Return")
    game.see(lambda now: now["actions"] > before)
    across, down = game.ask("windows")[0]["size"]
    # Qt rounds each edge of the frame up.
    assert 0.9 * width / scale < across < width / scale + 2
    assert 0.85 * height / scale < down < height / scale + 2
    game.quit()


def test_the_teachers_keys_work_when_the_projector_has_the_keyboard(weston, wordshelf, home):
    keyboard = weston(1024, 576)
    shutil.copytree(SAMPLE / "classes", home / "data/classes")
    game = wordshelf()
    game.see(lambda now: now["active"])
    for button in ("classroom", "resume-0", "start"):
        wait_until(partial(game.ask, "press", name=button), lambda: game.ask("look"))

    def projector_keeps_the_keyboard():
        """It may still move to its screen, and keys that come meanwhile reach no window."""
        for _ in range(10):
            time.sleep(0.1)
            if [each["has_keyboard"] for each in game.ask("windows")] != [False, True]:
                return False
        return True

    wait_until(projector_keeps_the_keyboard)
    laptop, projector = game.ask("windows")
    assert (projector["size"], projector["screen"] != laptop["screen"]) == ([1024, 576], True)
    game.see(lambda now: now.get("can_move") and now["active"])
    keyboard("ctrl+b", "x", "y")
    game.see(lambda now: now["entry"] == "xy")
    keyboard("BackSpace", "BackSpace", "ctrl+s")
    heading = game.see_page("ScoresPanel")["heading"]
    keyboard("ctrl+l")
    game.see(lambda now: now["heading"] != heading)
    keyboard("Escape")
    game.see_page("LessonScreen")
    keyboard("ctrl+q")
    game.has_quit()
