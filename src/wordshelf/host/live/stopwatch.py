"""A lesson's own time, which stands still in a pause."""

from wordshelf.host.scheduler import Scheduler


class Stopwatch:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler, self._start = scheduler, scheduler.now()
        self._paused_at: float | None = None

    @property
    def is_paused(self) -> bool:
        return self._paused_at is not None

    def now(self) -> float:
        return (self._scheduler.now() if self._paused_at is None else self._paused_at) - self._start

    def pause(self, paused: bool) -> None:
        self._start = self._scheduler.now() - self.now()
        self._paused_at = self._scheduler.now() if paused else None
