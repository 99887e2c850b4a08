"""Phones and tablets: `wordshelf benchmark devices`. All of it stays on loopback."""

import os
import sys
from collections.abc import Iterator
from importlib.util import find_spec

from wordshelf.benchmarks.figure import Figure
from wordshelf.words.judge import Judge


def measure(judge: Judge) -> Iterator[Figure | str]:
    from wordshelf.benchmarks.devices import browser, delay, outages, races, weight

    if sys.platform != "linux" or getattr(sys, "frozen", False):
        raise OSError("this part needs Linux, and Wordshelf installed with pip or uv")
    yield f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    yield from weight.uninvited()
    yield from delay.figures()
    if not (find_spec("playwright") and browser.program()):
        yield "Not measured: first load, races and outages. They need Chromium and Playwright."
        return
    with browser.chromium() as chromium:
        yield weight.first_load(chromium)
        yield from races.figures(chromium)
        yield from outages.figures(chromium)
