"""One activity while it runs: what both ways of running one have in common."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from wordshelf.classroom.activities.answers import Answer
from wordshelf.classroom.activities.asking import Asker
from wordshelf.classroom.activities.goal import Goal
from wordshelf.classroom.activities.log import Began, Ended, Line, Log, Question, Ruled, TimeLeft
from wordshelf.classroom.activities.opening import Opening
from wordshelf.classroom.knowledge import Help
from wordshelf.engine.actions import Refusal
from wordshelf.host.live.markbook import Markbook
from wordshelf.host.live.roll import Roll
from wordshelf.host.live.stopwatch import Stopwatch
from wordshelf.host.snapshot import Countdown

MORE_MINUTES = 2
IDLE_SECONDS = 20
"""So long without a key, a pupil is shown as stuck."""
_SECONDS_BETWEEN_NOTES = 10
_RECENT, _MANY_MISTAKES = 4, 3


class Doing(StrEnum):
    NOT_JOINED = "not_joined"
    AWAY = "away"
    READY = "ready"
    WRITING = "writing"
    STUCK = "stuck"
    RIGHT = "right"
    WRONG = "wrong"
    TO_RULE_ON = "to_rule_on"
    FINISHED = "finished"


@dataclass(frozen=True)
class Turn:
    """What one device shows of an activity."""

    id: str
    pupil: int
    question: Question
    help: Help
    answers: tuple[Answer, ...] = ()
    """Those given at this device. With any, it takes no more."""
    points: tuple[int, ...] | None = None
    """For each answer, once the solution is shown."""
    can_go_on: bool = False


class Case(NamedTuple):
    """Answers that wait for one ruling."""

    id: str
    answer: Answer
    pupils: int


@dataclass
class Setting:
    """What lasts from one activity of a lesson to the next."""

    opening: Opening
    log: Log
    roll: Roll
    clock: Stopwatch
    markbook: Markbook
    rulings: dict[str, bool] = field(default_factory=dict)


class Run(ABC):
    """Every change is a line of the log, and `apply` alone makes it, so a replay gives the same."""

    def __init__(self, setting: Setting, began: Began, points_each: float) -> None:
        self.setting, self.number, self.on_paper = setting, began.step, began.on_paper
        self.roll, self.clock = setting.roll, setting.clock
        self.step = setting.opening.steps[began.step]
        self.goal = Goal(began.sides, points_each)
        self.is_over = False
        self.asker: Asker | None = None
        """Of a word round."""
        self.answers: defaultdict[int, list[Answer]] = defaultdict(list)
        """By pupil, in order."""
        self._end, self._noted = self.clock.now() + 60 * self.step.minutes, self.clock.now()
        self._active: dict[int, float] = {}

    @abstractmethod
    def turn(self, owner: int) -> Turn | None:
        """Of the device that this pupil has joined with."""

    @abstractmethod
    def answer(self, owner: int, text: str) -> Refusal | None:
        """An empty text gives up."""

    @abstractmethod
    def give_help(self, pupil: int) -> None: ...

    @abstractmethod
    def doing(self, pupil: int) -> Doing: ...

    @abstractmethod
    def _open_to_ruling(self) -> list[Answer]: ...

    @abstractmethod
    def skip(self) -> None: ...

    def go_on(self, owner: int) -> None:
        """A pupil has read the solution."""
        return

    def countdown(self) -> Countdown | None:
        return None

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._end - self.clock.now())

    def follow(self) -> None:
        """Do what the time and the answers call for."""
        if self.seconds_left and self.clock.now() - self._noted >= _SECONDS_BETWEEN_NOTES:
            self.enter(TimeLeft(round(self.seconds_left)))

    def more_time(self) -> None:
        self.enter(TimeLeft((0 if self.is_over else self.seconds_left) + 60 * MORE_MINUTES))

    def end(self) -> None:
        self.enter(Ended())

    def rule(self, case: str, counts: bool | None) -> None:
        for answer in self._open_to_ruling() if counts else ():
            if answer.case == case:
                self.setting.markbook.count(answer, self.step.language)
        self.enter(Ruled(case, counts))

    def note_activity(self, pupil: int) -> None:
        self._active[pupil] = self.clock.now()

    def enter(self, line: Line) -> None:
        self.setting.log.add(line)
        self.apply(line)

    def apply(self, line: Line) -> None:
        match line:
            case TimeLeft(seconds):
                self._noted, self.is_over = self.clock.now(), False
                self._end = self._noted + seconds
            case Ended():
                self.is_over = True
            case Ruled(case, None):
                self.setting.rulings.pop(case, None)
            case Ruled(case, bool(counts)):
                self.setting.rulings[case] = counts

    def ruled(self, answer: Answer) -> Answer:
        return answer.ruled(self.setting.rulings.get(answer.case))

    def silence(self, pupil: int, since: float) -> float:
        return self.clock.now() - max(since, self._active.get(pupil, since))

    def is_idle(self, pupil: int, since: float) -> bool:
        return self.silence(pupil, since) >= IDLE_SECONDS

    def is_struggling(self, pupil: int) -> bool:
        return sum(not each.counts for each in self.answers[pupil][-_RECENT:]) >= _MANY_MISTAKES

    def fitting_help(self, pupil: int, entry: int) -> Help:
        """The teacher's choice, or else by the pupil's record of the word."""
        if self.step.help or self.on_paper:
            return self.step.help or Help.NONE
        knowledge = self.setting.markbook.knowledge(pupil, entry, self.step.language)
        return Help.LETTERS if not knowledge.asked and self.is_struggling(pupil) else knowledge.help

    def hardest(self) -> list[int]:
        """The entries that most pupils have missed, those first."""
        missed = {
            (a.pupil, a.entry) for each in self.answers.values() for a in each if not a.counts
        }
        counts = Counter(sorted(entry for _, entry in missed if entry is not None))
        return [entry for entry, _ in counts.most_common()]

    def cases(self) -> list[Case]:
        grouped: dict[str, list[Answer]] = {}
        for answer in self._open_to_ruling():
            if answer.case and not answer.counts and answer.case not in self.setting.rulings:
                grouped.setdefault(answer.case, []).append(answer)
        return [Case(id_, each[0], len({a.pupil for a in each})) for id_, each in grouped.items()]


def more_help(help_: Help) -> Help:
    return Help.LETTERS if help_ is Help.NONE else Help.CHOICE
