"""Every frame of the moves that are made while a table with all its seats is at its fullest."""

import time
from functools import partial

from wordshelf.benchmarks.figure import milliseconds
from wordshelf.benchmarks.probes.driver import Driver, Paints, Series
from wordshelf.benchmarks.probes.tables import played, show, sit_down
from wordshelf.engine.setup import PERSON
from wordshelf.games.catalogue import find_game

_MOVES = 20
_LEAST_FRAMES = 500
_FRAME_SECONDS = 1 / 60


def probe(driver: Driver, game: str) -> Series:
    driver.window.setGeometry(0, 0, 1920, 1080)
    levels = [3] * find_game(game).seat_counts[-1]
    table = sit_down(driver, game, PERSON, *levels[1:])
    match = played(driver, game, *levels)

    def move(length: int) -> None:
        """The first frame of a move holds its layout."""
        show(driver, match.branch(length))
        driver.paint()

    counts = []
    for length in range(len(match.log)):
        show(driver, match.branch(length))
        table.view.table_scene.catch_up()
        counts.append(len(table.view.table_scene.cards))
    first = max(range(len(counts)), key=lambda start: sum(counts[start : start + _MOVES + 1]))
    paints, scene = Paints(table.view.viewport()), table.view.table_scene
    found: Series = {"frames": [], "moves": [], "sprites": []}
    while len(found["frames"]) < _LEAST_FRAMES:
        move(first)
        driver.window.apply_settings()  # Forgets the pictures that have been drawn so far.
        driver.wait(0.5)
        assert driver.window.size().toTuple() == (1920, 1080), "the window is not full HD"
        for length in range(first + 1, min(first + 1 + _MOVES, len(counts))):
            found["sprites"].append(counts[length])
            taken = milliseconds(partial(move, length))
            found["moves"].append(taken)
            found["frames"].append(taken)
            while scene.is_moving:
                time.sleep(max(0, _FRAME_SECONDS - taken / 1000))
                before, taken = paints.count, milliseconds(driver.flush)
                if paints.count > before:
                    found["frames"].append(taken)
    return found
