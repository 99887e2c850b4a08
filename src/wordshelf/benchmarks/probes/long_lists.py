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


def probe(driver: Driver) -> Series:
    taken: Series = defaultdict(list)
    driver.wait(2)
    for name, button in _WALK * _ROUNDS:
        driver.wait(0.1)
        start, worked = perf_counter(), thread_time()
        driver.click(button)
        if name:
            taken[name].append((perf_counter() - start) * 1000)
            taken[f"{name} (processor)"].append((thread_time() - worked) * 1000)
    return taken
