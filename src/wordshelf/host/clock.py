"""Lets play time pass: timers run, computers think, and whichever is due first moves."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from wordshelf.engine.actions import Action
from wordshelf.engine.checkpoint import Checkpoint
from wordshelf.engine.game import Timer
from wordshelf.engine.match import Match
from wordshelf.engine.mind import Decision
from wordshelf.host.scheduler import Scheduler, Task
from wordshelf.words.judge import Judge


@dataclass(frozen=True)
class Pace:
    """What goes on while the clock runs."""

    judge: Judge
    counts_down: bool
    """For people. A countdown never runs against a computer that is still thinking."""
    computers_wait: bool


class Clock:
    def __init__(self, match: Match, scheduler: Scheduler, make: Callable[[Action], None]) -> None:
        self._match, self._scheduler, self._make = match, scheduler, make
        self._pace: Pace | None = None
        self._since = self._waited = 0.0
        self._position: object = None
        self._thought: Task | None = None
        self._decisions: list[Decision] | None = None
        self._alarm: Task | None = None

    def is_running(self, timer: Timer) -> bool:
        return self._pace is not None and (not timer.shown or self._counts_down(self._pace))

    def remaining(self, timer: Timer) -> float:
        unbooked = (self._scheduler.now() - self._since) * self.is_running(timer)
        return max(0.0, self._match.timers.remaining(timer) - unbooked)

    def stop(self) -> None:
        """Book the time that has passed. It comes before every change of the match."""
        self._book(self._scheduler.now() - self._since)

    def hold(self) -> None:
        """Stop, and have no computer think on."""
        self.stop()
        if self._thought:
            self._thought.cancel()
        self._thought = None

    def run(self, pace: Pace) -> None:
        self.stop()
        if self._match.position is not self._position:
            self.hold()
            self._position, self._decisions, self._waited = self._match.position, None, 0.0
        if self._decisions is None and not self._thought:
            self._think(pace.judge)
        self._pace, self._since, timers = pace, self._scheduler.now(), self._match.timers
        due = [
            Decision(decision.action, max(0, decision.delay * self._scheduler.pace - self._waited))
            for decision in self._decisions or ()
            if not pace.computers_wait
        ]
        due += [
            Decision(t.action, timers.remaining(t)) for t in timers.running if self.is_running(t)
        ]
        if first := min(due, key=lambda decision: decision.delay, default=None):
            self._alarm = self._scheduler.later(first.delay, lambda: self._ring(first))

    def _counts_down(self, pace: Pace) -> bool:
        against_people = not set(self._match.actors).isdisjoint(self._match.people)
        return pace.counts_down if against_people else self._thought is None

    def _book(self, seconds: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        if pace := self._pace:
            self._match.timers.advance(seconds, except_shown=not self._counts_down(pace))
            self._waited += 0 if pace.computers_wait else seconds
        self._pace = None

    def _ring(self, decision: Decision) -> None:
        self._book(decision.delay)
        self._make(decision.action)

    def _think(self, judge: Judge) -> None:
        match, game = self._match, self._match.game
        computers = (seat for seat in match.actors if seat not in match.people)
        minds = [(match.view(seat), match.mind(seat, judge)) for seat in computers]

        def think(check: Checkpoint) -> list[Decision]:
            thoughts = (game.think(view, replace(mind, check=check)) for view, mind in minds)
            return sorted(filter(None, thoughts), key=lambda decision: decision.delay)[:1]

        if minds:
            self._thought = self._scheduler.work(think, self._decided)

    def _decided(self, decisions: list[Decision]) -> None:
        pace = self._pace
        self.stop()
        self._thought, self._decisions = None, decisions
        if pace:
            self.run(pace)
