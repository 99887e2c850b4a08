"""All that a screen holds of a table: a way to ask for things, and what it may see."""

from collections.abc import Callable, Iterable
from typing import Any

from wordshelf.engine.actions import Action, Event, Played, Refusal, Why, WordRefused
from wordshelf.engine.record import Record
from wordshelf.engine.replay import record_of
from wordshelf.host.hints import Hint
from wordshelf.host.host import Host
from wordshelf.host.participants import Participant
from wordshelf.host.requests import Request
from wordshelf.host.snapshot import Countdown, Snapshot
from wordshelf.words.judge import Judge, Verdict


class Connection:
    def __init__(
        self, host: Host, *, runs_table: bool = False, device_seats: Iterable[int] = ()
    ) -> None:
        self._host, self._who = host, Participant(runs_table, frozenset(device_seats))
        self.runs_table, self.scheduler = runs_table, host.scheduler
        self._views: tuple[object, dict[int | None, Any]] = (None, {})
        host.join(self._who)

    def subscribe(self, notify: Callable[[], object]) -> None:
        """It is called once after each burst of changes, when they have been saved."""
        self._who.notify = notify

    def submit(
        self, asked: Action | Request, seen: str | None = None, stamp: float | None = None
    ) -> Refusal | None:
        """`seen` is the moment of the snapshot that the player was looking at."""
        return self._host.submit(
            self._who, asked, self._host.moment if seen is None else seen, stamp
        )

    def close(self) -> None:
        """The table ends with the screen that runs it."""
        if self.runs_table:
            self._host.close()
        self._host.leave(self._who)
        self._who.notify = lambda: None  # Whoever keeps the connection would keep the screen.

    @property
    def snapshot(self) -> Snapshot:
        return self._host.snapshot()

    @property
    def seats(self) -> tuple[int, ...]:
        """The people who play at this screen."""
        return self._who.seats(self._host.match)

    @property
    def judge(self) -> Judge:
        return self._host.mode.judge()

    def take_events(self) -> list[Event]:
        events, self._who.inbox = self._who.inbox, []
        return events

    def view(self, seat: int | None) -> Any:
        """Of a seat that plays at another screen there is only what everyone may see."""
        match = self._host.match
        if self._host.mode.customs.live and seat not in self.seats:
            seat = None
        if self._views[0] is not match.state:
            self._views = (match.state, {})
        if seat not in self._views[1]:
            self._views[1][seat] = match.view(seat)
        return self._views[1][seat]

    def preview(self, action: Action) -> Refusal | Verdict:
        """ASK if the table would vote. It tells nothing of what the move would draw."""
        if action.seat not in self.seats:
            return Refusal(Why.NOT_YOUR_SEAT)
        step = self._host.match.preview(action, self.judge)
        if isinstance(step, Refusal):
            return step
        refusals = (event.refusal for event in step.events if isinstance(event, WordRefused))
        return next(refusals, Verdict.ASK if step.state.ballot else Verdict.YES)

    def hint(self, seat: int | None) -> Hint | None:
        return self._host.hints.given.get(seat) if seat is not None and seat in self.seats else None

    def offers_hints(self, seat: int | None) -> bool:
        return seat is not None and self._host.offers_hints(seat)

    def translation(self, play: Played) -> str:
        return self._host.mode.translation(play)

    def countdown(self) -> Countdown | None:
        """The soonest that a person is up against."""
        match, mode, clock = self._host.match, self._host.mode, self._host.clock
        timer = match.timers.soonest(shown_only=True)
        is_due = mode.has_clocks and mode.customs.live and set(match.actors) & set(match.people)
        if not (timer and is_due):
            return None
        return Countdown(clock.remaining(timer), timer.seconds, clock.is_running(timer))

    def seconds_left(self, timer_key: str) -> float | None:
        timers = (timer for timer in self._host.match.timers.running if timer.key == timer_key)
        return next(map(self._host.clock.remaining, timers), None)

    def record(self) -> Record | None:
        """The whole game with its deal, once it is over, for whoever runs the table."""
        match = self._host.match
        is_over = match.outcome or not self._host.mode.customs.live
        return record_of(match) if self.runs_table and is_over else None
