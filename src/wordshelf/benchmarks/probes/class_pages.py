"""From the home screen to a class and its report, each until it is painted with all its rows."""

import sys
from functools import partial
from itertools import pairwise
from time import perf_counter

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from wordshelf.benchmarks.probes.driver import Driver, Series

_SETTLING_SECONDS = 1


def probe(driver: Driver) -> Series:
    driver.wait_for(lambda: "wordshelf.ui.dealer" in sys.modules)  # The end of the warm-up.
    driver.wait(_SETTLING_SECONDS)
    ticks, series = [perf_counter()], {}
    timer = QTimer(interval=1)
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    for name, button, part in (
        ("class", "classroom", "start-0"),
        ("report", "class-report", "grid"),
    ):
        start = perf_counter()
        driver.click(button)
        driver.wait_for(partial(driver.window.findChild, QWidget, part))
        driver.flush()
        series[name] = [1000 * (perf_counter() - start)]
    ticks.append(perf_counter())
    return series | {"stall": [1000 * max(b - a for a, b in pairwise(ticks))]}
