"""The rows of the speed table. docs/speed.md gives the method of each."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median

from wordshelf.benchmarks.figure import Figure, percentile
from wordshelf.benchmarks.memory_use import memory_use
from wordshelf.benchmarks.targets.bench import WORDSHELF, Bench
from wordshelf.benchmarks.targets.history import History
from wordshelf.bundled import resource
from wordshelf.games.catalogue import GAME_IDS

Row = Iterator[Figure | str]
"""Figures, and notes among them."""

_BARE_WINDOW = (
    "from PySide6.QtWidgets import QApplication, QGraphicsView;"
    "application = QApplication([]); view = QGraphicsView();"
    "view.resize(1280, 720); view.show(); application.exec()"
)
_NO_KPAT = "KPat is left out, as it is not installed (Debian: kpat)."
_KPAT_DEALS_SECONDS = 4
_LAUNCHES, _DEALS, _SAVES = 21, 3, 200
_SAMPLES, _GROWTH_NOISE_MB = 6, 2


def launch(bench: Bench) -> Row:
    commands: list[Sequence[str]] = [(sys.executable, "-c", _BARE_WINDOW), WORDSHELF]
    if kpat := _kpat():
        commands.append((kpat,))
    times = _medians([partial(bench.launch_ms, c) for c in commands], _LAUNCHES)
    bare, own = times[:2]
    yield Figure("a bare PySide6 window", bare, "ms")
    yield Figure("KPat", times[2], "ms") if kpat else _NO_KPAT
    yield _below_peer("Wordshelf's home screen", own, "ms", times[2] if kpat else None)
    yield _at_most("against the bare window", own / bare, "×", 1.75)


def deal(bench: Bench) -> Row:
    def runs(pause: str, *, first_start: bool) -> dict[str, list[dict[str, list[float]]]]:
        """The games in turn, as the one played last would be loaded ahead."""
        found: dict[str, list[dict[str, list[float]]]] = {game: [] for game in GAME_IDS}
        for game in [*GAME_IDS] * _DEALS:
            home = bench.new_home() if first_start else None
            found[game].append(bench.probe("dealing", game, pause, home=home))
        return found

    for pace, pause in (("at a person's pace", "1"), ("clicked at once", "0")):
        usual, first = runs(pause, first_start=False), runs(pause, first_start=True)
        for game in GAME_IDS:
            later, at_first = (median(run["ms"][0] for run in r[game]) for r in (usual, first))
            yield _at_most(f"{game}, {pace}", later, "ms", 400)
            yield _at_most("  on the very first start", at_first, "ms", 1000)


def frames(bench: Bench) -> Row:
    if bench.screen.size.width < 1920 or bench.screen.size.height < 1080:
        yield "Left out, as the screen is smaller than full HD. Unset DISPLAY to use Xvfb."
        return
    for game in GAME_IDS:
        found = bench.probe("frames", game)
        name = f"{game}, {max(found['sprites']):.0f} sprites, p99 of {len(found['frames'])} frames"
        yield _at_most(name, percentile(found["frames"], 0.99), "ms", 8)
        yield Figure("  median", median(found["frames"]), "ms")
        yield Figure(
            "  the first frame of a move, with its layout, median", median(found["moves"]), "ms"
        )


def keys(bench: Bench) -> Row:
    for game in GAME_IDS:
        for case, times in bench.probe("keystrokes", game).items():
            name = f"{game}, {case}, p99 of {len(times)} keys"
            yield _at_most(name, percentile(times, 0.99), "ms", 16)
            yield Figure("  median", median(times), "ms")


def memory(bench: Bench) -> Row:
    index = resource("lexicons/de.words.npy").stat().st_size
    yield _at_most("the German index, which ships with the game", index / 1e6, "MB", 20)
    peer = None
    if kpat := _kpat():
        with bench.running((kpat, "--gametype", "klondike")) as (process_id, _):
            time.sleep(_KPAT_DEALS_SECONDS)
            peer = memory_use(process_id)
        yield Figure("KPat, Klondike dealt, resident (RSS)", peer.resident, "MB")
        yield Figure("  of which backed by no file", peer.own, "MB")
    else:
        yield _NO_KPAT
    for game in GAME_IDS:
        found = bench.probe("one_game", game)
        name = f"{game}, most during a game, resident (RSS)"
        yield _below_peer(name, max(found["resident"]), "MB", peer and peer.resident)
        yield Figure("  of which backed by no file", max(found["own"]), "MB")
        if peer:
            yield _at_most("  against KPat", max(found["resident"]) / peer.resident, "×", 0.75)


def growth(bench: Bench) -> Row:
    found = bench.probe("many_games")
    sizes = found["resident"]
    for first in (len(sizes) - 200, len(sizes) - 100):
        before, after = (median(sizes[end - _SAMPLES : end]) for end in (first, first + 100))
        name = f"over games {first + 1} to {first + 100}, resident (RSS)"
        yield _at_most(name, after - before, "MB", _GROWTH_NOISE_MB)
    yield _at_most("tables left in memory", found["tables"][0], "", 0)


def idle(bench: Bench) -> Row:
    for game in GAME_IDS:
        share = bench.probe("waiting", game)["share"][0]
        yield Figure(
            f"{game}, a person's turn with no clock", 100 * share, "%", "< 1", share < 0.01
        )


def history(bench: Bench) -> Row:
    few, many = (History(bench.new_home(), n) for n in (1_000, 10_000))
    starts = [partial(bench.launch_ms, WORDSHELF, each.home) for each in (few, many)]
    for name, (short, long) in (
        ("start", _medians(starts, _LAUNCHES)),
        ("save", _medians([few.save_ms, many.save_ms], _SAVES)),
    ):
        yield Figure(f"{name} with 1,000 stored games", short, "ms")
        yield _at_most("  with 10,000, against that", long / short, "×", 1.2)
    few.fill_lists(words=2_000, games=300, kept=1_000)
    for name, times in bench.probe("long_lists", home=few.home).items():
        if name.endswith("(processor)"):
            yield Figure("  the window's own processor time, longest", max(times), "ms")
        else:
            yield _at_most(f"{name}, longest of {len(times)}", max(times), "ms", 100)


ROWS: dict[str, Callable[[Bench], Row]] = {
    row.__name__: row for row in (launch, deal, frames, keys, memory, growth, idle, history)
}


def _kpat() -> str | None:
    return shutil.which("kpat", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games")


def _medians(measures: Sequence[Callable[[], float]], rounds: int) -> list[float]:
    """Taken in turn, so that a busy moment hits all alike. A first round fills the caches."""
    taken = [[measure() for measure in measures] for _ in range(1 + rounds)]
    return [median(column) for column in zip(*taken[1:], strict=True)]


def _at_most(name: str, value: float, unit: str, limit: float) -> Figure:
    return Figure(name, value, unit, f"≤ {limit}", value <= limit)


def _below_peer(name: str, value: float, unit: str, peer: float | None) -> Figure:
    return Figure(name, value, unit, "< KPat", value < peer) if peer else Figure(name, value, unit)
