"""Counts the work of a search, so that thinking can be bounded without a clock."""

from collections.abc import Callable


class Effort:
    """A unit is roughly a microsecond on a laptop. `check` may raise to stop the search."""

    def __init__(self, check: Callable[[], None] = lambda: None) -> None:
        self.spent = 0
        self._check = check

    def spend(self, units: int) -> None:
        self.spent += units
        self._check()
