"""Every frame of the moves that are made while a table with all its seats is at its fullest."""

import time
from functools import partial

from wordshelf.benchmarks.figure import milliseconds
from wordshelf.benchmarks.probes.driver import Driver, Paints, Series
from wordshelf.benchmarks.probes.tables import played, sit_down
from wordshelf.engine.setup import PERSON
from wordshelf.games.catalogue import find_game

_MOVES = 20
_LEAST_FRAMES = 500
_FRAME_SECONDS = 1 / 60


def probe(driver: Driver, game: str) -> Series:
    driver.window.setGeometry(0, 0, 1920, 1080)
    levels = [3] * find_game(game).seat_counts[-1]
    table = sit_down(driver, game, PERSON, *levels[1:])
    table.session.hold("benchmark", True)
    match = played(driver, game, *levels)

    def show(length: int) -> int:
        table.session.show(match.branch(length))
        return len(table.model.sprites)

    counts = [show(length) for length in range(len(match.log))]
    first = max(range(len(counts)), key=lambda start: sum(counts[start : start + _MOVES + 1]))
    paints, scene = Paints(table.scene_view.viewport()), table.scene_view.table_scene
    found: Series = {"frames": [], "moves": [], "sprites": []}
    while len(found["frames"]) < _LEAST_FRAMES:
        show(first)
        driver.window.apply_settings()  # Forgets the pictures that have been drawn so far.
        driver.wait(0.5)
        assert driver.window.size().toTuple() == (1920, 1080), "the window is not full HD"
        for length in range(first + 1, min(first + 1 + _MOVES, len(counts))):
            found["moves"].append(milliseconds(partial(show, length)))
            found["sprites"].append(counts[length])
            frame = driver.paint
            while True:
                before, taken = paints.count, milliseconds(frame)
                if paints.count > before:
                    found["frames"].append(taken)
                if not scene.is_moving:
                    break
                time.sleep(max(0, _FRAME_SECONDS - taken / 1000))
                frame = driver.flush
    return found
