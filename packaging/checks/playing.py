"""Plays every game of an installed Wordshelf, and watches what it opens meanwhile."""

import json
import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from desktop import PATIENCE_SECONDS, Desktop, Failure, Screen, expect, running, wait_for

ROOT = Path(__file__).resolve().parents[2]
SCREENSHOTS = ROOT / "build/screenshots"

GAMES = ("buecherwurm", "verba", "nook")
PHONE_TABLE = (
    *("play", "verba", "--lang", "en", "--seats", "device,bot1", "--seed", 1),
    *("--listen", "127.0.0.1:0"),
)
NO_INPUT = {"stdin": subprocess.DEVNULL, "encoding": "utf-8", "errors": "replace"}

_OPENING_KEYS = {"buecherwurm": ["1"]}
_HINT, _MOST_HINT_STEPS = "F2", 5
_MUST_OPEN = (r"Lexend.*\.ttf", r"Vollkorn.*\.ttf", r"/table_de\.qm", r"/qtbase_de\.qm", r"\.wav")


@dataclass(frozen=True)
class Installed:
    name: str
    command: list[object]
    """Runs `wordshelf` with a German locale, on the desktop."""
    home: Path
    data: str = ".local/share/wordshelf"
    """Where it keeps its games, from `home`."""

    def output(self, *arguments: object) -> str:
        command = list(map(str, [*self.command, *arguments]))
        done = subprocess.run(command, cwd=self.home, capture_output=True, **NO_INPUT)
        expect(not done.returncode and not done.stderr, f"{arguments} to succeed: {done.stderr}")
        return done.stdout

    def saves(self) -> list[Path]:
        return sorted((self.home / self.data / "unfinished").glob("*.json"))

    def record(self, game: str) -> dict:
        records = (json.loads(save.read_bytes())["content"]["record"] for save in self.saves())
        return next((record for record in records if record["setup"]["game"] == game), {})

    def words(self, game: str) -> list[str]:
        """Those that the first seat has played."""
        actions = self.record(game).get("actions", [])
        rulings = [move.get("ruling") for move in actions if move["seat"] == 0]
        return [ruling["spelling"] for ruling in rulings if ruling and ruling["verdict"] == "yes"]


def bare_environment(home: object, desktop: Desktop, sound_socket: object) -> list[str]:
    """The start of a command that inherits nothing from this shell."""
    return [
        *("env", "-i", "PATH=/usr/bin:/bin", "LANG=C.UTF-8", "LANGUAGE=de", f"HOME={home}"),
        *(f"DISPLAY={desktop.display}", f"PULSE_SERVER=unix:{sound_socket}"),
    ]


def play_everything(installed: Installed, desktop: Desktop) -> None:
    for game in GAMES:
        play_among_computers(installed, game)
        word = _play_in_the_window(installed, desktop, game)
        print(f"{installed.name}: played {word} in {game}", flush=True)


def play_among_computers(installed: Installed, game: str) -> None:
    for language in ("en", "de"):
        options = ("--lang", language, "--seats", "bot2,bot2", "--seed", 1)
        result = json.loads(installed.output("simulate", game, *options).splitlines()[0])
        expect(result["winners"], f"a winner of {game}")


def play_on_a_phone(installed: Installed, window: subprocess.Popen, python: Path) -> str:
    """`window` shows `PHONE_TABLE`, and `python` has Playwright."""
    options = ("--lang", "en", "--seats", "bot1,bot1", "--seed", 1)
    plays = json.loads(installed.output("simulate", "verba", *options))["plays"]
    expect(plays[0]["seat"] == 0, "the first seat to begin")
    word, address = plays[0]["word"], json.loads(window.stdout.readline())["join"]
    phone = (Path(__file__).with_name("phone.py"), address, word.lower())
    done = subprocess.run([python, *phone, SCREENSHOTS / f"{installed.name}-phone.png"])
    expect(not done.returncode, "a browser to join and play")
    wait_for(lambda: word in map(str.upper, installed.words("verba")), f"{word} from the phone")
    return word


def german_table(game: str) -> list[object]:
    return ["play", game, "--lang", "de", "--seats", "human,bot2", "--seed", 1]


def _play_in_the_window(installed: Installed, desktop: Desktop, game: str) -> str:
    trace, errors = desktop.recording.with_name("trace"), desktop.recording.with_name("errors")
    watch = ["strace", "-f", "--seccomp-bpf", "-I2", "-e", "trace=openat,socket", "-o", trace]
    table = german_table(game)
    silence = desktop.recording.stat().st_size
    with (
        errors.open("w") as stderr,
        running([*watch, *installed.command, *table], cwd=installed.home, stderr=stderr) as window,
    ):
        try:
            desktop.focus_window()
            word = play_a_word(installed, desktop, game)
            wait_for(lambda: desktop.has_sounded(silence), "a sound")
        except Failure as failure:
            raise Failure(f"{installed.name}, {game}: {failure}\n{errors.read_text()}") from None
        finally:
            desktop.photograph(SCREENSHOTS / f"{installed.name}-{game}.png")
            desktop.press("ctrl+q")
        status = window.wait(PATIENCE_SECONDS)
    complaints = errors.read_text()
    expect(not status and not complaints, f"a quiet end of {game}: {complaints}")
    _check_trace(trace.read_text(errors="replace"))
    return word


def play_a_word(installed: Installed, desktop: Screen, game: str) -> str:
    """Take hints until the word is in the entry, play it, and wait for the computer's move."""

    def actions() -> list[dict]:
        return installed.record(game).get("actions", [])

    def words() -> list[str]:
        return installed.words(game)

    def use(key: str, progress: object) -> bool:
        before = progress()
        desktop.press(key)
        time.sleep(1)
        return progress() != before

    def hints() -> int:
        return sum(installed.record(game).get("hints", []))

    for key in _OPENING_KEYS.get(game, []):
        wait_for(lambda key=key: actions() or use(key, actions), "the first move")
    wait_for(lambda: hints() or use(_HINT, hints), "a hint")
    for _ in range(_MOST_HINT_STEPS):
        desktop.press(_HINT)
        time.sleep(0.3)
    wait_for(lambda: words() or use("Return", words), "the hinted word to be played")
    wait_for(lambda: any(move["seat"] == 1 for move in actions()), "a move of the computer")
    time.sleep(1)
    return words()[0]


def _check_trace(trace: str) -> None:
    expect("AF_UNIX" in trace and "AF_INET" not in trace, "local sockets only")
    opened = "\n".join(line for line in trace.splitlines() if "= -1 " not in line)
    for pattern in _MUST_OPEN:
        expect(re.search(pattern, opened), f"a file like {pattern} to be read")
    expect(f'"{ROOT}/' not in opened, "nothing to be read from the checkout")
