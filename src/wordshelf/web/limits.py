"""What the server takes, and no more."""

from collections.abc import Callable
from time import monotonic

MOST_DEVICES = 64
MOST_CONNECTIONS = 220
"""With those that only fetch a file. macOS allows a program 256 open files."""
LARGEST_MESSAGE = 4096
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 40, 120
SILENT_SECONDS = 6.0
"""A page pings twice a second, so after this it is asleep or out of reach."""
GUESSES_A_MINUTE, ALL_GUESSES_A_MINUTE = 5, 60
"""Wrong codes from one address, and from all."""


class Allowance:
    """So much at once, and it comes back at a steady rate."""

    def __init__(self, most: int, a_second: float, now: Callable[[], float] = monotonic) -> None:
        self._most, self._rate, self._now = most, a_second, now
        self._left, self._since = float(most), now()

    @property
    def left(self) -> float:
        return min(self._most, self._left + (self._now() - self._since) * self._rate)

    def spend(self) -> bool:
        if (left := self.left) < 1:
            return False
        self._left, self._since = left - 1, self._now()
        return True


class Guesses:
    """Past the limit even the right code is refused, or the answer would tell it."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._all = Allowance(ALL_GUESSES_A_MINUTE, ALL_GUESSES_A_MINUTE / 60, now)
        self._own: dict[str, Allowance] = {}

    def are_used_up(self, address: str) -> bool:
        return self._all.left < 1 or (address in self._own and self._own[address].left < 1)

    def count(self, address: str) -> None:
        self._own = {each: own for each, own in self._own.items() if own.left < GUESSES_A_MINUTE}
        fresh = Allowance(GUESSES_A_MINUTE, GUESSES_A_MINUTE / 60, self._now)
        self._own.setdefault(address, fresh).spend()
        self._all.spend()
