"""The host's scheduler, tied to the real clock and to threads."""

import math
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer

from wordshelf.engine.checkpoint import Checkpoint
from wordshelf.host.scheduler import Scheduler, Task
from wordshelf.ui.kit.jobs import Job, courier, give_way

T = TypeVar("T")

_LONGEST_WAIT = 0.5
_LONGEST_GAP = 1.0
"""A longer one is the machine asleep or stuck, and costs nobody their turn."""


class QtScheduler(Scheduler):
    def __init__(self, owner: QObject) -> None:
        super().__init__()
        self._owner = owner
        self._read = (0.0, monotonic())
        """The scheduler's time and the real one, as a pair that any thread may read."""
        self._timer = QTimer(owner, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._run_due)
        self._is_waiting = False
        self.post = courier()

    def now(self) -> float:
        own, real = self._read
        gap = monotonic() - real
        return max(self._now, own + (min(gap, _LONGEST_GAP) if self._is_waiting else gap))

    def later(self, seconds: float, call: Callable[[], object]) -> Task:
        task = super().later(seconds, call)
        self._wait()
        return task

    def work(self, work: Callable[[Checkpoint], T], done: Callable[[T], object]) -> Task:
        return Job(self._owner, lambda job: work(job.check), done)

    def hold_work(self, seconds: float) -> None:
        give_way(seconds)

    def _run_due(self) -> None:
        try:
            self._now = self.now()
            self.advance(0)
        finally:
            self._wait()

    def _wait(self) -> None:
        self._read, time = (self.now(), monotonic()), self.next_time()
        self._is_waiting = time is not None
        if time is not None:
            self._timer.start(math.ceil(1000 * min(max(time - self._read[0], 0), _LONGEST_WAIT)))
