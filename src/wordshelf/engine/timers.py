"""Counts play time against a game's timers. Whoever drives it says how much time has passed."""

from collections.abc import Iterable, Mapping

from wordshelf.engine.game import Timer


class Timers:
    def __init__(self, elapsed: Mapping[str, float] | None = None) -> None:
        self.running: tuple[Timer, ...] = ()
        self.elapsed = dict(elapsed or {})

    def follow(self, timers: Iterable[Timer]) -> None:
        """Take the timers of a new state. One that keeps its key keeps its time."""
        self.running = tuple(timers)
        self.elapsed = {timer.key: self.elapsed.get(timer.key, 0.0) for timer in self.running}

    def advance(self, seconds: float, *, except_shown: bool = False) -> None:
        for timer in self.running:
            if not (timer.shown and except_shown):
                self.elapsed[timer.key] += seconds

    def remaining(self, timer: Timer) -> float:
        return max(0.0, timer.seconds - self.elapsed[timer.key])

    def soonest(self, *, shown_only: bool = False) -> Timer | None:
        timers = (timer for timer in self.running if timer.shown or not shown_only)
        return min(timers, key=self.remaining, default=None)
