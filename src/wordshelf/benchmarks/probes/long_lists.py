"""How long the lists of a much used home block the window, each step until it is painted."""

from collections import defaultdict
from time import perf_counter, thread_time

from wordshelf.benchmarks.probes.driver import Driver, Series

_ROUNDS = 7
_WALK = (
    ("", "settings"),
    ("2,000 remembered words: open", "house-words"),
    ("2,000 remembered words: forget one", "forget"),
    ("2,000 remembered words: undo", "undo"),
    ("", "close"),
    ("", "close"),
    ("300 saved games: open", "saved-games"),
    ("300 saved games: delete one", "delete"),
    ("300 saved games: undo", "undo"),
    ("300 saved games: back to the home screen", "close"),
)
_IN_THE_READING_ROOM = (
    ("1,000 kept words: open", "which=kept"),
    ("1,000 kept words: remove one", "unkeep"),
    ("1,000 kept words: undo", "undo"),
    ("", "which=newest"),
)


def probe(driver: Driver) -> Series:
    driver.wait(2)
    taken = _walk(driver, _WALK)
    driver.click("bookshelf")
    driver.wait_for(lambda: not driver.window.panels)
    return taken | _walk(driver, _IN_THE_READING_ROOM)


def _walk(driver: Driver, steps: tuple[tuple[str, str], ...]) -> Series:
    taken: Series = defaultdict(list)
    for name, step in steps * _ROUNDS:
        control, _, value = step.partition("=")
        driver.wait(0.1)
        start, worked = perf_counter(), thread_time()
        driver.choose(control, value) if value else driver.click(control)
        if name:
            taken[name].append((perf_counter() - start) * 1000)
            taken[f"{name} (processor)"].append((thread_time() - worked) * 1000)
    return taken
