"""An activity with one question for the whole class at a time, on devices or on paper."""

from enum import StrEnum
from typing import Any

from wordshelf.classroom.activities.answers import WHOLE_CLASS, Answer, Grade
from wordshelf.classroom.activities.asking import WordQuestion
from wordshelf.classroom.activities.contest import Contest, Poll
from wordshelf.classroom.activities.log import Began, Closed, Line, Posed, Ruled, Shown
from wordshelf.classroom.activities.words import WordContest
from wordshelf.classroom.knowledge import Help
from wordshelf.engine.actions import Refusal
from wordshelf.host.live.run import Case, Doing, Run, Setting, Turn, more_help
from wordshelf.host.snapshot import Countdown

MORE_SECONDS = 15
RESULT_SECONDS = 12
_SECOND_THOUGHTS = 1.5
"""Seconds in which the teacher can take the last ruling back, before the class sees the word."""
_FAIR_CHANCE = 8
"""A question that was open for fewer seconds counts against nobody who stayed silent."""


class Phase(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    """The teacher rules on words or, on paper, taps who missed."""
    SHOWN = "shown"


class Together(Run):
    def __init__(self, setting: Setting, began: Began, contest: Contest[Any]) -> None:
        super().__init__(setting, began, contest.points_each())
        self.contest, self.phase = contest, Phase.SHOWN
        self.asker = contest.asker if isinstance(contest, WordContest) else None
        self.polls: list[Poll[Any]] = []
        self.missed: set[int] = set()
        """On paper: those whom the teacher has tapped."""
        self._given: dict[int, Answer] = {}
        """This question's answers as they were before any ruling."""
        self._help: dict[int, Help] = {}
        self._arrived: dict[int, float] = {}
        self._rulings: list[str] = []
        self._since = self._allowed = 0.0

    @property
    def poll(self) -> Poll[Any]:
        return self.polls[-1]

    @property
    def is_word_round(self) -> bool:
        return self.asker is not None

    @property
    def shows_solution(self) -> bool:
        return self.phase is Phase.SHOWN or (self.on_paper and self.phase is Phase.CLOSED)

    @property
    def unknown_words(self) -> list[Case]:
        return [case for case in self.cases() if case.answer.grade is Grade.UNKNOWN]

    @property
    def can_undo(self) -> bool:
        return bool(self._rulings) and self.phase is not Phase.SHOWN and not self.is_word_round

    def waiting_for(self) -> list[int]:
        return [pupil for pupil in self.roll.expected() if pupil not in self._given]

    def turn(self, owner: int) -> Turn | None:
        if self.on_paper:
            return None
        poll, pupils = self.poll, self.roll.desk(owner)
        waiting = [pupil for pupil in pupils if pupil not in poll.answers]
        pupil = waiting[0] if waiting and self.phase is Phase.OPEN else owner
        facts = (f"{len(self.polls)}/{pupil}", pupil, poll.question, self._help_for(pupil))
        if waiting and self.phase is Phase.OPEN:
            return Turn(*facts)
        answers = tuple(poll.answers.get(each, Answer(each, Grade.WRONG)) for each in pupils)
        points = tuple(self.contest.points(poll, answer) for answer in answers)
        return Turn(*facts, answers, points if self.phase is Phase.SHOWN else None)

    def answer(self, owner: int, text: str) -> Refusal | None:
        pupil = next(each for each in self.roll.desk(owner) if each not in self._given)
        question, help_ = self.poll.question, self._help_for(pupil)
        if not text:
            self._take(self.contest.no_answer(question, pupil, help_))
        elif isinstance(answer := self.contest.grade(question, pupil, text, help_), Refusal):
            return answer
        else:
            self._take(answer)
        return None

    def lay(self, text: str) -> Refusal | None:
        """On paper: the teacher types the best word that was found, and so vouches for it."""
        answer = self.contest.grade(self.poll.question, WHOLE_CLASS, text, Help.NONE)
        if isinstance(answer, Refusal):
            return answer
        self.enter(answer.ruled(True))
        return None

    def give_help(self, pupil: int) -> None:
        if self.is_word_round and self.phase is Phase.OPEN and pupil not in self._given:
            self._help[pupil] = more_help(self._help_for(pupil))
            self.note_activity(pupil)

    def doing(self, pupil: int) -> Doing:
        if self.on_paper:
            is_marked = self.phase is Phase.CLOSED
            return (
                Doing.WRONG if pupil in self.missed else Doing.RIGHT if is_marked else Doing.READY
            )
        if answer := self.poll.answers.get(pupil):
            named = {Grade.RIGHT: Doing.RIGHT, Grade.UNKNOWN: Doing.TO_RULE_ON}
            return named.get(answer.grade, Doing.WRONG)
        if self.phase is not Phase.OPEN:
            return Doing.READY
        return Doing.STUCK if self.is_idle(pupil, self._since) else Doing.WRITING

    def cases(self) -> list[Case]:
        return [] if self.phase is Phase.SHOWN and not self.is_word_round else super().cases()

    def countdown(self) -> Countdown | None:
        if self.is_over or self.step.teacher_paced or self.phase is not Phase.OPEN:
            return None
        left = max(0.0, self._since + self._allowed - self.clock.now())
        return Countdown(left, self._allowed, not self.clock.is_paused)

    def advance(self) -> None:
        """The teacher's Enter."""
        if self.phase is Phase.OPEN:
            self._close()
        elif self.phase is Phase.SHOWN:
            self._pose()
        elif self.on_paper:
            for pupil in sorted(self.goal.side_of.keys() - self._given.keys()):
                right = pupil not in self.missed
                self._take(self.contest.on_paper(self.poll.question, pupil, right=right))
            self.enter(Shown())
            self._pose()
        elif not self.unknown_words:
            self.enter(Shown())

    def skip(self) -> None:
        """What has been answered is scored. Words without a ruling do not count."""
        was_closed = self.phase is Phase.CLOSED and not self.on_paper
        if self.phase is not Phase.SHOWN:
            self.enter(Shown(is_skipped=True))
        if not was_closed:
            self._pose()

    def end(self) -> None:
        if self.polls and self.phase is not Phase.SHOWN:
            self.enter(Shown(is_skipped=True))
        super().end()

    def undo_ruling(self) -> str:
        """Gives the case that is open again."""
        self.rule(case := self._rulings[-1], None)
        return case

    def more_time(self) -> None:
        if self.countdown():
            self._allowed += MORE_SECONDS
            return
        was_over = self.is_over
        super().more_time()
        if was_over:
            self._pose()

    def follow(self) -> None:
        super().follow()
        waited, countdown = self.clock.now() - self._since, self.countdown()
        if not self.polls:
            self._pose()
        elif self.phase is Phase.OPEN:
            for pupil in self.roll.connected():
                self._arrived.setdefault(pupil, self.clock.now())
            all_answered = self._given and not self.on_paper and not self.waiting_for()
            if all_answered or (countdown and not countdown.left):
                self._close()
        elif self.on_paper:
            return
        elif self.phase is Phase.CLOSED and waited >= _SECOND_THOUGHTS:
            self.advance()
        elif self.phase is Phase.SHOWN and not self.step.teacher_paced and waited >= RESULT_SECONDS:
            self._pose()

    def apply(self, line: Line) -> None:
        super().apply(line)
        match line:
            case Posed(question):
                self.polls.append(Poll(question))
                self._given, self._help, self._arrived, self._rulings = {}, {}, {}, []
                self.missed = set()
                is_shared = any(p != device for p, device in self.roll.joined.items())
                self._allowed = self.contest.seconds * (1.5 if is_shared else 1)
                self._turn_to(Phase.OPEN)
            case Answer(pupil):
                self._given[pupil], self.poll.answers[pupil] = line, self.ruled(line)
            case Closed():
                self._turn_to(Phase.CLOSED)
            case Shown(is_skipped):
                self.poll.is_skipped = is_skipped
                self._turn_to(Phase.SHOWN)
                for pupil, answer in self.poll.answers.items():
                    self.answers[pupil] += [] if pupil == WHOLE_CLASS else [answer]
                    self.goal.earn(pupil, self.contest.points(self.poll, answer))
            case Ruled(case, counts):
                self._rulings = [c for c in self._rulings if c != case] + [case] * (
                    counts is not None
                )
                self._follow_ruling()

    def _open_to_ruling(self) -> list[Answer]:
        return list(self.poll.answers.values())

    def _follow_ruling(self) -> None:
        if self.phase is Phase.CLOSED:
            self._since = self.clock.now()
        for pupil, given in self._given.items():
            before, after = self.poll.answers[pupil], self.ruled(given)
            self.poll.answers[pupil] = after
            if self.phase is Phase.SHOWN and after.counts and not before.counts:
                self.answers[pupil][-1] = after
                self.goal.earn(pupil, after.points)

    def _turn_to(self, phase: Phase) -> None:
        self.phase, self._since = phase, self.clock.now()

    def _pose(self) -> None:
        """A word round asks all its words, however long that takes."""
        has_time = not self.polls or self.seconds_left or self.is_word_round
        question = self.contest.pose(self.polls) if has_time else None
        if question:
            self.enter(Posed(question))
        else:
            self.end()

    def _close(self) -> None:
        now, question = self.clock.now(), self.poll.question
        for pupil in () if self.on_paper else self.roll.connected():
            if pupil not in self._given and now - self._arrived.get(pupil, now) >= _FAIR_CHANCE:
                self._take(self.contest.no_answer(question, pupil, self._help_for(pupil)))
        self.enter(Closed() if self.on_paper or self.unknown_words else Shown())

    def _take(self, answer: Answer) -> None:
        markbook = self.setting.markbook
        keep = markbook.enter if self.is_word_round else markbook.enter_played
        keep(self.ruled(answer), self.step.language)
        self.enter(answer)

    def _help_for(self, pupil: int) -> Help:
        if not isinstance(question := self.poll.question, WordQuestion):
            return Help.NONE
        if pupil not in self._help:
            self._help[pupil] = self.fitting_help(pupil, question.entry)
        return self._help[pupil]
