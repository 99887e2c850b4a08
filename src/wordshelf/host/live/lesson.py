"""A live lesson: it takes pupils in, runs a plan's steps in order, and tells every screen."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from wordshelf.classroom.activities.contest import Contest
from wordshelf.classroom.activities.goal import form_sides
from wordshelf.classroom.activities.log import Began, Joined, Left, LeftOut, Line, Log, Suspended
from wordshelf.classroom.activities.nicknames import nickname
from wordshelf.classroom.activities.opening import Opening
from wordshelf.classroom.activities.words import WordContest
from wordshelf.classroom.lessons.pupils import MOST_PUPILS
from wordshelf.classroom.plans import Activity, Step
from wordshelf.classroom.records import Records
from wordshelf.host.live.markbook import Markbook
from wordshelf.host.live.own_pace import OwnPace
from wordshelf.host.live.roll import Roll
from wordshelf.host.live.run import Run, Setting
from wordshelf.host.live.stopwatch import Stopwatch
from wordshelf.host.live.together import Together
from wordshelf.host.scheduler import Scheduler, Task
from wordshelf.words.spelling import Language

_TICK_SECONDS = 0.25


class LiveLesson:
    def __init__(
        self,
        opening: Opening,
        log: Log,
        records: Records,
        games: Mapping[int, Contest[Any]],
        scheduler: Scheduler,
        *,
        is_practice: bool = False,
    ) -> None:
        """It goes on from where the log ends. `games` has the loaded card games, by step."""
        self.opening, self.scheduler, self.is_practice = opening, scheduler, is_practice
        self.roll, self.clock = Roll(opening, scheduler.now), Stopwatch(scheduler)
        markbook = Markbook(opening, self.roll, records)
        self._setting, self._games = Setting(opening, log, self.roll, self.clock, markbook), games
        self.runs: list[Run] = []
        self.next_number = 0
        """Of the step that begins next."""
        self.on_paper: bool | None = None
        """The teacher's choice of the moment, which goes before the plan's."""
        self.is_closed = False
        self._subscribers: list[Callable[[], object]] = []
        self._notice: Task | None = None
        for line in log.lines[1:]:
            self._apply(line)
        self._ticker: Task
        self._tick()

    @property
    def run(self) -> Run | None:
        """The activity that is under way."""
        return self.runs[-1] if self.runs and not self.runs[-1].is_over else None

    @property
    def ended(self) -> Run | None:
        """The activity whose result is on show."""
        last = self.runs[-1] if self.runs else None
        return last if last and last.is_over and last.number == self.next_number - 1 else None

    @property
    def next_step(self) -> Step | None:
        return next(iter(self.opening.steps[self.next_number :]), None)

    @property
    def next_is_on_paper(self) -> bool:
        planned = bool(self.next_step and self.next_step.on_paper)
        return planned if self.on_paper is None else self.on_paper

    @property
    def needs_devices(self) -> bool:
        """For the activity that is under way, or else for the next."""
        if self.run:
            return not self.run.on_paper
        step = self.next_step
        return bool(step and step.activity is not Activity.TEAM_GAME and not self.next_is_on_paper)

    @property
    def can_begin(self) -> bool:
        is_ready = not self.needs_devices or self.roll.connected()
        return bool(self.next_step and not self.run and is_ready)

    def subscribe(self, notify: Callable[[], object]) -> Callable[[], None]:
        """It is called after each burst of changes, and as time passes. The result ends that."""

        def unsubscribe() -> None:
            self._subscribers = [each for each in self._subscribers if each is not notify]

        self._subscribers.append(notify)
        return unsubscribe

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Around all that a screen does to the lesson or its activity."""
        yield
        self._follow()

    def _follow(self) -> None:
        if not self.is_closed:
            if not self.run:
                self.clock.pause(False)
            elif not self.clock.is_paused:
                self.run.follow()
            self._notice = self._notice or self.scheduler.later(0, self._notify)

    # The pupils.

    @property
    def is_full(self) -> bool:
        return len(self.roll.names) >= MOST_PUPILS

    def welcome(self, language: Language, beside: int | None = None) -> int:
        """A pupil without a class gets a name."""
        pupil = len(self.roll.names)
        with self.changing():
            self._enter(Joined(pupil, nickname(self.opening.seed + pupil, language), beside))
        return pupil

    def seat(self, pupil: int, beside: int | None = None) -> None:
        """At a device of their own, or beside another pupil."""
        is_new = self.roll.joined.get(pupil) != (pupil if beside is None else beside)
        with self.changing():
            if is_new or (self.run and pupil not in self.run.goal.side_of):
                self._enter(Joined(pupil, self.roll.names[pupil], beside))

    def unseat(self, pupil: int) -> None:
        with self.changing():
            self._enter(Left(pupil))

    def connect(self, owner: int) -> None:
        self.roll.count_connection(owner, 1)
        for pupil in self.roll.desk(owner):
            self.seat(pupil, None if pupil == owner else owner)

    def disconnect(self, owner: int) -> None:
        with self.changing():
            self.roll.count_connection(owner, -1)

    # The teacher.

    def begin_step(self) -> None:
        """A team game is only noted here, and is played at a table."""
        on_paper, roll = self.next_is_on_paper, self.roll
        pupils = sorted({*roll.ticked, *roll.connected()} if on_paper else roll.connected())
        sides = form_sides({pupil: roll.names[pupil] for pupil in pupils}, self.opening.groups)
        with self.changing():
            self._enter(Began(self.next_number, sides, on_paper))

    def skip_step(self) -> None:
        with self.changing():
            self._enter(LeftOut(self.next_number))

    def close(self) -> None:
        """It can be resumed, if it has begun and has not ended."""
        self.is_closed, self._subscribers = True, []
        self._ticker.cancel()
        if self.run or (self.next_number and self.next_step):
            self._setting.log.add(Suspended())
        else:
            self._setting.log.delete()

    def _enter(self, line: Line) -> None:
        self._setting.log.add(line)
        self._apply(line)

    def _apply(self, line: Line) -> None:
        run = self.runs[-1] if self.runs else None
        match line:
            case Joined(pupil, name):
                self.roll.apply(line)
                groups = enumerate(self.opening.groups)
                if run:
                    run.goal.admit(pupil, next((n for n, g in groups if name in g.members), None))
            case Left(pupil):
                self.roll.apply(line)
                if run:
                    run.goal.dismiss(pupil)
            case LeftOut(number):
                self.next_number = number + 1
            case Began(number):
                self.next_number = number + 1
                if self.opening.steps[number].activity is not Activity.TEAM_GAME:
                    self.runs.append(self._new_run(line))
            case _ if run:
                run.apply(line)

    def _new_run(self, began: Began) -> Run:
        step = self.opening.steps[began.step]
        if step.activity is not Activity.WORDS:
            return Together(self._setting, began, self._games[began.step])
        if began.on_paper or step.teacher_paced:
            return Together(self._setting, began, WordContest(self.opening, began.step))
        return OwnPace(self._setting, began, is_practice=self.is_practice)

    def _tick(self) -> None:
        self._follow()
        self._ticker = self.scheduler.later(_TICK_SECONDS, self._tick)

    def _notify(self) -> None:
        self._notice = None
        for notify in self._subscribers:
            notify()
