"""How long work is interrupted."""

from collections.abc import Callable

Checkpoint = Callable[[], None]
"""Work calls it between its steps. It may wait for the window, or raise `Cancelled`."""


class Cancelled(Exception):
    """Nobody is waiting for this work any more."""


def carry_on() -> None:
    """The checkpoint of work that nothing interrupts."""
