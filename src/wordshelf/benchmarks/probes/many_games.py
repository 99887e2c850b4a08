"""The memory in use at the home screen, before and after a hundred games of all kinds in turn."""

import gc
import os

from wordshelf.benchmarks.memory_use import MemoryUse, memory_use
from wordshelf.benchmarks.probes.driver import Driver, Series
from wordshelf.benchmarks.probes.tables import play_to_the_end, sit_down
from wordshelf.engine.setup import PERSON
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.ui.table.table import Table

_SETTLING, _GAMES, _SAMPLES = 12, 100, 6
_LEVEL = 3


def probe(driver: Driver) -> Series:
    uses: list[MemoryUse] = []
    for seed in range(_SETTLING + _GAMES):
        sit_down(driver, GAME_IDS[seed % len(GAME_IDS)], PERSON, _LEVEL, seed=seed)
        play_to_the_end(driver, _LEVEL)
        driver.window.go_home()
        driver.wait(0.01)
        uses.append(memory_use(os.getpid()))
    before, after = uses[_SETTLING - _SAMPLES : _SETTLING], uses[-_SAMPLES:]
    gc.collect()
    return {
        "own before": [use.own for use in before],
        "own after": [use.own for use in after],
        "resident before": [use.resident for use in before],
        "resident after": [use.resident for use in after],
        "tables": [sum(isinstance(thing, Table) for thing in gc.get_objects())],
    }
