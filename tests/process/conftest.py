import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.needs import require_program
from tests.process.running import Running, Wordshelf

_KEPT = ("PATH", "LD_LIBRARY_PATH", "PYTHONPATH", "QT_QPA_FONTDIR", "SYSTEMROOT", "TEMP")


@pytest.fixture
def environment(tmp_path, home):
    """A desktop with nothing on it: no display, bus, sound server or voice of the real user's."""
    # Not under tmp_path, since a socket's path has to be short.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as sockets:
        yield {name: os.environ[name] for name in _KEPT if name in os.environ} | {
            "HOME": str(tmp_path),
            "USERPROFILE": str(tmp_path),
            "WORDSHELF_HOME": str(home),
            "PYTHONFAULTHANDLER": "1",
            "LANG": "C.UTF-8",
            "QT_QPA_PLATFORM": "offscreen",
            "XDG_RUNTIME_DIR": sockets,
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={sockets}/bus",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={sockets}/none",
            "PULSE_SERVER": f"unix:{sockets}/none",
            "SPEECHD_CMD": f"{sockets}/none",
        }


@pytest.fixture
def run(environment):
    """Starts a program, and ends it after the test."""
    started = []

    def start(*command, kind=Running):
        require_program(command[0])
        started.append(kind(command, environment))
        return started[-1]

    yield start
    for program in reversed(started):
        program.end()
        print(program.process.args, program.process.returncode, program.errors[-3000:])


@pytest.fixture
def wordshelf(run):
    def start(*arguments, under=()):
        robot = Path(__file__).with_name("robot.py")
        return run(*under, sys.executable, robot, *arguments, kind=Wordshelf)

    return start


@pytest.fixture
def display(run, environment):
    server = run(
        "Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"
    )
    environment |= {"DISPLAY": f":{server.line()}", "QT_QPA_PLATFORM": "xcb"}


@pytest.fixture
def xdotool(display, environment):
    require_program("xdotool")
    return lambda *words: subprocess.run(["xdotool", *map(str, words)], env=environment, check=True)


@pytest.fixture
def focused(wordshelf, xdotool):
    """Starts Wordshelf on the display, and does the work of a window manager."""

    def start(*arguments):
        game = wordshelf(*arguments)
        xdotool("windowfocus", "--sync", game.ask("look")["window"])
        game.see(lambda now: now["active"])
        return game

    return start
