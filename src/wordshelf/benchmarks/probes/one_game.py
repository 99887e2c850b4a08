"""The memory in use all through a whole game against the strongest computer."""

import os

from PySide6.QtCore import QTimer

from wordshelf.benchmarks.memory_use import MemoryUse, memory_use
from wordshelf.benchmarks.probes.driver import Driver, Series
from wordshelf.benchmarks.probes.tables import play_to_the_end, sit_down
from wordshelf.engine.setup import LEVELS, PERSON

_SAMPLE_MS = 10


def probe(driver: Driver, game: str) -> Series:
    uses: list[MemoryUse] = []
    driver.wait(1)
    sit_down(driver, game, PERSON, LEVELS[-1])
    sampler = QTimer(interval=_SAMPLE_MS)
    sampler.timeout.connect(lambda: uses.append(memory_use(os.getpid())))
    sampler.start()
    play_to_the_end(driver, level=3)
    uses.append(memory_use(os.getpid()))
    return {"resident": [use.resident for use in uses], "own": [use.own for use in uses]}
