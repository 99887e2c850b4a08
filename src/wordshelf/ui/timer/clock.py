"""A countdown that reads the time instead of counting ticks, so that a busy machine loses none."""

import re
from time import monotonic

LONGEST = 99 * 60 + 59

_LENGTH = re.compile(r"(?:([0-9]{1,2}):([0-5][0-9]))|([0-9]{1,4}) ?(s|m|min)?", re.IGNORECASE)


class EggTimer:
    def __init__(self, length: int) -> None:
        self.length = length
        self._left = float(length)
        self._since: float | None = None
        self.is_fresh = True

    @property
    def left(self) -> float:
        gone = 0.0 if self._since is None else monotonic() - self._since
        return max(0.0, self._left - gone)

    @property
    def is_running(self) -> bool:
        return self._since is not None and self.left > 0

    @property
    def is_paused(self) -> bool:
        return self._since is None and not self.is_fresh

    def restart(self) -> None:
        self._left, self._since, self.is_fresh = self.length, monotonic(), False

    def pause_or_continue(self) -> None:
        if self.is_running:
            self._left, self._since = self.left, None
        elif self.is_paused:
            self._since = monotonic()


def read_length(text: str) -> int | None:
    """The seconds in "45", "1:30" or "3 min"."""
    found = _LENGTH.fullmatch(text.strip())
    if not found:
        return None
    minutes, seconds, number, unit = found.groups("")
    if number:
        length = int(number) * (60 if unit.lower().startswith("m") else 1)
    else:
        length = 60 * int(minutes) + int(seconds)
    return length if 0 < length <= LONGEST else None


def on_the_dial(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}" if seconds >= 60 else str(seconds)
