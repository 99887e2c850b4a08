"""The word round that runs by itself: each pupil has their own next word, and nobody waits."""

from dataclasses import dataclass

from wordshelf.classroom.activities.answers import Answer
from wordshelf.classroom.activities.asking import FIRST_SIGHT_POINTS, Asker, WordQuestion
from wordshelf.classroom.activities.log import Began, Line, Ruled, TimeLeft
from wordshelf.classroom.activities.queue import WordQueue
from wordshelf.classroom.knowledge import Help
from wordshelf.engine.actions import Refusal
from wordshelf.host.live.run import Case, Doing, Run, Setting, Turn, more_help

PRAISE_SECONDS, SOLUTION_SECONDS = 2, 6
SILENT_SECONDS = 40
"""So long after the last key, the solution is shown unasked."""
_LEAST_READING_SECONDS = 1.5
_LAST_ANSWER_SECONDS = 20
_POINTS_A_MINUTE = 5
_PASSES = 4
"""Whoever is quick goes through the words so often, while the others are still at work."""


@dataclass
class _Desk:
    id: str
    pupil: int
    question: WordQuestion
    help: Help
    since: float
    """When the question, or else its solution, appeared."""
    answer: Answer | None = None
    silences: int = 0
    """In a row. After two, the round waits for the pupil."""


class OwnPace(Run):
    def __init__(self, setting: Setting, began: Began, *, is_practice: bool) -> None:
        """Practice has no clock, and ends when each word has been right."""
        opening, step = setting.opening, setting.opening.steps[began.step]
        self._chosen, self._is_practice = opening.chosen(began.step), is_practice
        goal = min(FIRST_SIGHT_POINTS * len(self._chosen), _POINTS_A_MINUTE * step.minutes)
        super().__init__(setting, began, goal)
        self.asker: Asker = Asker(opening.entries, step, opening.seed + began.step)
        self._queues: dict[int, WordQueue] = {}
        self._desks: dict[int, _Desk] = {}
        self._closing_since: float | None = None
        self._mistakes: list[Answer] = []

    def queue(self, pupil: int) -> WordQueue:
        if pupil not in self._queues:
            order = self.setting.opening.order_for(
                self.roll.names[pupil], self.number, self._chosen
            )
            self._queues[pupil] = WordQueue(order)
        return self._queues[pupil]

    def behind(self) -> list[int]:
        """Those who have not been asked every word."""
        return [pupil for pupil in self.roll.expected() if self.queue(pupil).unseen]

    def turn(self, owner: int) -> Turn | None:
        if not (desk := self._desks.get(owner)):
            return None
        facts = (desk.id, desk.pupil, desk.question, desk.help)
        if not (answer := desk.answer):
            return Turn(*facts)
        has_read = answer.counts or self.clock.now() - desk.since >= _LEAST_READING_SECONDS
        can_go_on = (has_read or self._is_practice) and self._closing_since is None
        return Turn(*facts, (answer,), (answer.points * answer.counts,), can_go_on)

    def answer(self, owner: int, text: str) -> Refusal | None:
        self._desks[owner].silences = 0
        self._take(self._desks[owner], text)
        return None

    def go_on(self, owner: int) -> None:
        self._ask(owner, 0)

    def give_help(self, pupil: int) -> None:
        desk = self._desks.get(self.roll.joined.get(pupil, pupil))
        if desk and desk.pupil == pupil and not desk.answer:
            desk.help = more_help(desk.help)
            self.note_activity(pupil)

    def doing(self, pupil: int) -> Doing:
        desk = self._desks.get(self.roll.joined[pupil])
        if self._has_finished(pupil):
            return Doing.FINISHED
        if not desk or desk.pupil != pupil:
            return Doing.READY
        if self.is_idle(pupil, desk.since) or self.is_struggling(pupil):
            return Doing.STUCK
        return Doing.WRITING

    def cases(self) -> list[Case]:
        """Those that most pupils gave first, and among equals the latest."""
        return sorted(super().cases(), key=lambda case: -case.pupils)

    def skip(self) -> None:
        self.end()

    def follow(self) -> None:
        super().follow()
        now, expected = self.clock.now(), self.roll.expected()
        if self.seconds_left or self._is_practice or self.behind():
            self._closing_since = None
        elif self._closing_since is None:
            self._closing_since = now
        for owner in set(self.roll.joined.values()):
            self._follow_desk(owner)
        desks = [desk for owner, desk in self._desks.items() if owner in expected]
        if self._closing_since is not None:
            all_read = all(d.answer and now - d.since >= self._reading_time(d) for d in desks)
            if all_read or now - self._closing_since >= _LAST_ANSWER_SECONDS:
                self.end()
        elif expected and not desks:
            self.end()

    def apply(self, line: Line) -> None:
        super().apply(line)
        match line:
            case Answer(pupil, entry=int(entry)):
                answer = self.ruled(line)
                self.answers[pupil].append(answer)
                self._mistakes += [] if answer.counts else [answer]
                self.goal.earn(pupil, answer.points * answer.counts)
                was_helped = answer.help is not (self.step.help or Help.NONE)
                self.queue(pupil).note(entry, returns=was_helped or not answer.counts)
            case Ruled(case, True):
                self._count(case)
            case TimeLeft() if self._closing_since is not None:
                self._closing_since = None

    def more_time(self) -> None:
        for desk in self._desks.values() if self.is_over else ():
            desk.since = self.clock.now()
        super().more_time()

    def _open_to_ruling(self) -> list[Answer]:
        return self._mistakes[::-1]

    def _count(self, case: str) -> None:
        for pupil, answers in self.answers.items():
            for place, answer in enumerate(answers):
                if answer.case == case and not answer.counts and answer.entry is not None:
                    answers[place] = self.ruled(answer)
                    self.goal.earn(pupil, answer.points)
                    self.queue(pupil).settle(answer.entry)
        for desk in self._desks.values():
            desk.answer = desk.answer and self.ruled(desk.answer)

    def _follow_desk(self, owner: int) -> None:
        desk, now = self._desks.get(owner), self.clock.now()
        if not desk or desk.pupil not in self.roll.desk(owner):
            self._ask(owner, 0)
        elif not self.roll.is_connected(owner):
            desk.since = now
        elif desk.answer:
            waits = desk.silences > 1 or self._closing_since is not None
            waits |= self._is_practice and not desk.answer.counts
            if not waits and now - desk.since >= self._reading_time(desk):
                self._ask(owner, desk.silences)
        elif self.silence(desk.pupil, desk.since) >= SILENT_SECONDS and not self._is_practice:
            desk.silences += 1
            self._take(desk, "")

    def _reading_time(self, desk: _Desk) -> float:
        return PRAISE_SECONDS if desk.answer and desk.answer.counts else SOLUTION_SECONDS

    def _ask(self, owner: int, silences: int) -> None:
        """Two pupils at one device take turns."""
        working = [pupil for pupil in self.roll.desk(owner) if not self._has_finished(pupil)]
        before = self._desks.pop(owner, None)
        if working:
            pupil = next((p for p in working if before and p != before.pupil), working[0])
            place, queue = self.queue(pupil).next(), self.queue(pupil)
            question = self.asker.question(place, queue.times_asked[place])
            facts = (pupil, question, self.fitting_help(pupil, place), self.clock.now())
            self._desks[owner] = _Desk(f"{pupil}/{queue.answers}", *facts, silences=silences)

    def _take(self, desk: _Desk, text: str) -> None:
        answer = self.asker.grade(desk.question, desk.pupil, text, desk.help)
        desk.answer, desk.since = self.ruled(answer), self.clock.now()
        self.setting.markbook.enter(desk.answer, self.step.language)
        self.enter(answer)

    def _has_finished(self, pupil: int) -> bool:
        queue, passes = self.queue(pupil), 1 if self._is_practice else _PASSES
        return queue.is_done and queue.answers >= passes * len(queue.order)
