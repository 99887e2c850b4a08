"""A virtual screen and a virtual loudspeaker, for playing an installed Wordshelf."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

PATIENCE_SECONDS = 600


class Failure(Exception):
    pass


def expect(holds: object, what: str) -> None:
    if not holds:
        raise Failure(f"expected {what}")


def wait_for(condition: Callable[[], T], what: str) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        expect(time.monotonic() < deadline, what)
        time.sleep(0.2)
    return result


@contextmanager
def running(command: list[object], **options: object) -> Iterator[subprocess.Popen]:
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@dataclass(frozen=True)
class Screen:
    display: str

    def run(self, *command: object) -> str:
        environment = {**os.environ, "DISPLAY": self.display}
        words = list(map(str, command))
        return subprocess.run(words, env=environment, capture_output=True, text=True).stdout

    def windows(self, title: str) -> list[str]:
        return self.run("xdotool", "search", "--onlyvisible", "--name", title).split()

    def focus_window(self, title: str = "^Wordshelf$") -> None:
        window = wait_for(lambda: self.windows(title), f"a window like {title}")[-1]
        self.run("xdotool", "windowfocus", "--sync", window)

    def press(self, key: str) -> None:
        self.run("xdotool", "key", key)

    def photograph(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.run("import", "-window", "root", path)


@dataclass(frozen=True)
class Desktop(Screen):
    recording: Path

    def has_sounded(self, since_byte: int) -> bool:
        return bool(self.recording.read_bytes()[since_byte:].strip(b"\0"))


@contextmanager
def open_screen() -> Iterator[Screen]:
    """With room for the window and a frame, as no window manager is there to maximise it."""
    screen = ["Xvfb", "-displayfd", 1, "-screen", 0, "1440x900x24", "-nolisten", "tcp", "-noreset"]
    with running(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield Screen(f":{server.stdout.readline().strip()}")


@contextmanager
def open_desktop(work: Path, sound_socket: Path) -> Iterator[Desktop]:
    sound = [
        *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"),
        "--load=module-null-sink sink_name=speaker",
        f"--load=module-native-protocol-unix auth-anonymous=1 socket={sound_socket}",
    ]
    microphone = ["parec", f"--server=unix:{sound_socket}", "--device=speaker.monitor"]
    quiet = {"stderr": subprocess.DEVNULL, "env": {"PATH": os.environ["PATH"], "HOME": str(work)}}
    recording = work / "sound.raw"
    with ExitStack() as stack:
        display = stack.enter_context(open_screen()).display
        stack.enter_context(running(sound, **quiet))
        wait_for(sound_socket.exists, "a sound server")
        file = stack.enter_context(recording.open("wb"))
        stack.enter_context(running([*microphone, "--latency-msec=50"], stdout=file, **quiet))
        yield Desktop(display, recording)
