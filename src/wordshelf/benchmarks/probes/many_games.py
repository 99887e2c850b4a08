"""The memory in use at the home screen, after each of many games of all kinds in turn."""

import gc
import os

from wordshelf.benchmarks.memory_use import MemoryUse, memory_use
from wordshelf.benchmarks.probes.driver import Driver, Series
from wordshelf.benchmarks.probes.tables import play_to_the_end, sit_down
from wordshelf.engine.setup import PERSON
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.ui.table.screen import TableScreen

_GAMES = 212
_LEVEL = 3


def probe(driver: Driver) -> Series:
    uses: list[MemoryUse] = []
    for seed in range(_GAMES):
        sit_down(driver, GAME_IDS[seed % len(GAME_IDS)], PERSON, _LEVEL, seed=seed)
        play_to_the_end(driver, _LEVEL)
        driver.window.go_home()
        driver.wait(0.1)
        uses.append(memory_use(os.getpid()))
    gc.unfreeze()
    gc.collect()
    return {
        "resident": [use.resident for use in uses],
        "tables": [sum(isinstance(thing, TableScreen) for thing in gc.get_objects())],
    }
