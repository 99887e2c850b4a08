"""A display and throw-away home folders, in which programs are started and timed."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from wordshelf.benchmarks.targets.screen import Screen
from wordshelf.storage.folders import HOME_VARIABLE

WORDSHELF = (sys.executable, "-m", "wordshelf")
_PATIENCE_SECONDS = 600
_LAUNCH_SECONDS = 30
_LOOK_EVERY_SECONDS = 0.002
_KEPT_VARIABLES = ("PATH", "PYTHONPATH", "LD_LIBRARY_PATH")
_XVFB = ("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp")
_BUS = """<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen>
<policy context="default"><allow send_destination="*"/><allow eavesdrop="true"/><allow own="*"/>
</policy></busconfig>"""
"""KPat does not start without a session bus. This one starts no services."""


class Bench:
    def __init__(self, folder: Path, display: str, bus: str, screen: Screen) -> None:
        self._folder, self._display, self._bus, self.screen = folder, display, bus, screen
        self.home = self.new_home()
        """One that has been played in before, once `warm_up` has run."""

    def new_home(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self._folder))

    def warm_up(self, games: Sequence[str]) -> None:
        """Compile the bytecode, as an installer does."""
        for game in games:
            self.probe("dealing", game)

    def probe(self, name: str, *arguments: str, home: Path | None = None) -> dict[str, list[float]]:
        command = (sys.executable, "-m", "wordshelf.benchmarks.probes", name, *arguments)
        environment = self._environment(home or self.home)
        done = subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=_PATIENCE_SECONDS
        )
        if done.returncode:
            raise OSError(f"the probe {name} failed:\n{done.stderr}")
        series: dict[str, list[float]] = json.loads(done.stdout)
        return series

    def launch_ms(self, command: Sequence[str], home: Path | None = None) -> float:
        with self.running(command, home) as (_, milliseconds):
            return milliseconds

    @contextmanager
    def running(
        self, command: Sequence[str], home: Path | None = None
    ) -> Iterator[tuple[int, float]]:
        """Start a program. Gives its process id, and the milliseconds until it was painted."""
        environment, quiet = self._environment(home or self.home), subprocess.DEVNULL
        self.screen.remember()
        start = time.perf_counter()
        with subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet) as process:
            try:
                while not self.screen.shows_new_window():
                    if process.poll() is not None or time.perf_counter() > start + _LAUNCH_SECONDS:
                        raise OSError(f"no window came from {' '.join(command)}")
                    time.sleep(_LOOK_EVERY_SECONDS)
                yield process.pid, (time.perf_counter() - start) * 1000
            finally:
                process.kill()
        while self.screen.shows_new_window():
            time.sleep(_LOOK_EVERY_SECONDS)

    def _environment(self, home: Path) -> dict[str, str]:
        """Nothing of the user's but the display."""
        return {
            **{name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ},
            "DISPLAY": self._display,
            "XAUTHORITY": os.environ.get("XAUTHORITY", str(Path.home() / ".Xauthority")),
            "QT_QPA_PLATFORM": "xcb",
            "LANG": "C.UTF-8",
            "LANGUAGE": "de",
            "HOME": str(home),
            HOME_VARIABLE: str(home),
            "XDG_RUNTIME_DIR": str(home),
            "DBUS_SESSION_BUS_ADDRESS": self._bus,
            "PYTHONPYCACHEPREFIX": str(self._folder / "bytecode"),
        }


@contextmanager
def open_bench() -> Iterator[Bench]:
    if sys.platform != "linux" or getattr(sys, "frozen", False):
        raise OSError("the speed table needs Linux, and Wordshelf installed with pip or uv")
    if not os.environ.get("DISPLAY") and not shutil.which("Xvfb"):
        raise OSError("the speed table needs an X display: set DISPLAY, or install xvfb")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wordshelf-")))
        display = os.environ.get("DISPLAY") or ":" + stack.enter_context(_server(*_XVFB))
        bus = "disabled:"
        if shutil.which("dbus-daemon"):
            (config := folder / "bus.conf").write_text(_BUS)
            options = ("--nofork", "--print-address", f"--config-file={config}")
            bus = stack.enter_context(_server("dbus-daemon", *options))
        yield Bench(folder, display, bus, stack.enter_context(closing(Screen(display))))


@contextmanager
def _server(*command: str) -> Iterator[str]:
    """Runs a server of our own, and gives the address that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            if not (address := server.stdout and server.stdout.readline().strip()):
                raise OSError(f"{command[0]} did not start")
            yield address.decode()
        finally:
            server.terminate()
