"""Starts the laptop's process in a throw-away home folder, and gives it orders."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic, sleep
from typing import Any, TypeVar

import msgspec

from wordshelf.storage.folders import HOME_VARIABLE

T = TypeVar("T")

PATIENCE_SECONDS = 60


def environment(home: str) -> dict[str, str]:
    own = {HOME_VARIABLE: home, "QT_QPA_PLATFORM": "offscreen", "OPENBLAS_NUM_THREADS": "1"}
    return {**os.environ, **own}


def wait_for(condition: Callable[[], T | None]) -> T:
    end = monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        if monotonic() > end:
            raise TimeoutError("the table is stuck")
        sleep(0.02)
    return result


class Laptop:
    def __init__(self, home: str) -> None:
        self._home = home
        self.start()
        self.port, self.code = self.order("listen", 0)

    def start(self) -> None:
        command, pipe = (sys.executable, "-m", f"{__package__}.serving"), subprocess.PIPE
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, env=environment(self._home), bufsize=0
        )

    def order(self, order: str, argument: object = None) -> Any:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(msgspec.json.encode([order, argument]) + b"\n")
        if not (answer := self._process.stdout.readline()):
            raise OSError("the laptop's process has ended")
        return json.loads(answer)

    def turn(self) -> Any:
        """How the game stands once a person is to move, or it is over."""
        return wait_for(lambda: (g := self.order("look")) and (g["actors"] or g["is_over"]) and g)

    def kill(self) -> None:
        with self._process:
            self._process.kill()


@contextmanager
def running_laptop() -> Iterator[Laptop]:
    with tempfile.TemporaryDirectory(prefix="wordshelf-") as home:
        laptop = Laptop(home)
        try:
            yield laptop
        finally:
            laptop.kill()
