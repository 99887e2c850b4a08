"""The one clock, and all that waits for it."""

import heapq
from collections.abc import Callable
from itertools import count
from typing import Protocol, TypeVar

from wordshelf.engine.checkpoint import Checkpoint, carry_on

T = TypeVar("T")


class Task(Protocol):
    def cancel(self) -> None: ...


class _Appointment:
    def __init__(self, call: Callable[[], object]) -> None:
        self.call: Callable[[], object] | None = call

    def cancel(self) -> None:
        self.call = None


class Scheduler:
    """Time passes only by `advance`, and work takes none. The window ties both to the real."""

    def __init__(self, check: Checkpoint = carry_on) -> None:
        self.pace = 1.0
        """Scales the waits that are there for people to follow, such as a computer's."""
        self._check, self._now, self._order = check, 0.0, count()
        self._appointments: list[tuple[float, int, _Appointment]] = []

    def now(self) -> float:
        return self._now

    def later(self, seconds: float, call: Callable[[], object]) -> Task:
        appointment = _Appointment(call)
        time = self.now() + seconds if seconds else self._now
        heapq.heappush(self._appointments, (time, next(self._order), appointment))
        return appointment

    def work(self, work: Callable[[Checkpoint], T], done: Callable[[T], object]) -> Task:
        """`work` may run on another thread, so it reads nothing that can change."""
        return self.later(0, lambda: done(work(self._check)))

    def hold_work(self, seconds: float) -> None:
        """Screens are waiting to be told, so work on other threads should stand back this long."""

    def next_time(self) -> float | None:
        while self._appointments and self._appointments[0][2].call is None:
            heapq.heappop(self._appointments)
        return self._appointments[0][0] if self._appointments else None

    def run_next(self) -> bool:
        """Go on to the next appointment. False if there is none."""
        if self.next_time() is None:
            return False
        time, _, appointment = heapq.heappop(self._appointments)
        self._now = max(self._now, time)
        if call := appointment.call:
            call()
        return True

    def advance(self, seconds: float) -> None:
        end = self._now + seconds
        while (time := self.next_time()) is not None and time <= end:
            self.run_next()
        self._now = max(self._now, end)
