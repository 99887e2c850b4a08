"""Decides a race by when each seat pressed, not by whose message came first."""

from collections.abc import Callable, Collection

from wordshelf.engine.actions import Action, Refusal, Why
from wordshelf.host.scheduler import Scheduler, Task

_COLLECT_SECONDS = 0.3
_OLDEST_SECONDS = 1.0
_CLOCK_ERROR_SECONDS = 0.05


class Buzzer:
    def __init__(self, scheduler: Scheduler, won: Callable[[Action], object]) -> None:
        self._scheduler, self._won = scheduler, won
        self._cues: dict[int, float] = {}
        """Since when each seat has been free to act."""
        self._presses: dict[Action, float] = {}
        self._closing: Task | None = None

    @property
    def is_collecting(self) -> bool:
        return bool(self._presses)

    def follow(self, actors: Collection[int]) -> None:
        self._cues = {seat: self._cues.get(seat, self._scheduler.now()) for seat in actors}

    def press(self, action: Action, stamp: float | None) -> Refusal | None:
        """`stamp` is on the scheduler's clock."""
        now = self._scheduler.now()
        stamp = now if stamp is None else min(stamp, now)
        if not stamp >= now - _OLDEST_SECONDS:
            return Refusal(Why.TOO_LATE)
        if stamp < self._cues.get(action.seat, now) - _CLOCK_ERROR_SECONDS:
            return Refusal(Why.NOT_NOW)
        if not self._presses:
            self._closing = self._scheduler.later(_COLLECT_SECONDS, self._close)
        self._presses.setdefault(action, stamp)
        return None

    def forget(self) -> None:
        if self._closing:
            self._closing.cancel()
        self._presses = {}

    def _close(self) -> None:
        first = min(self._presses, key=self._presses.__getitem__)
        self.forget()
        self._won(first)
