"""The word round at the teacher's pace: one word for the whole class."""

from collections.abc import Sequence

from wordshelf.classroom.activities.answers import Answer, Grade
from wordshelf.classroom.activities.asking import Asker, WordQuestion, worth
from wordshelf.classroom.activities.contest import Contest, Poll
from wordshelf.classroom.activities.opening import Opening
from wordshelf.classroom.activities.queue import WordQueue
from wordshelf.classroom.knowledge import Help

_MISSED_BY_MANY = 1 / 4
"""In a whole class somebody always misses, so only such a word returns a second time."""


class WordContest(Contest[WordQuestion]):
    seconds, usual_points = 25, 3

    def __init__(self, opening: Opening, number: int) -> None:
        super().__init__(opening, number)
        self.asker = Asker(self.entries, self.step, self.seed)
        self.queue, self._noted = WordQueue(opening.order_for_all(number), most_returns=2), 0

    def pose(self, earlier: Sequence[Poll[WordQuestion]]) -> WordQuestion | None:
        for poll in earlier[self._noted :]:
            missed = sum(not answer.counts for answer in poll.answers.values())
            enough = 0 if poll.question.is_first else _MISSED_BY_MANY * len(poll.answers)
            self.queue.note(poll.question.entry, returns=missed > enough and not poll.is_skipped)
        self._noted = len(earlier)
        if self.queue.is_done:
            return None
        place = self.queue.next()
        return self.asker.question(place, self.queue.times_asked[place])

    def grade(self, question: WordQuestion, pupil: int, text: str, help_: Help) -> Answer:
        return self.asker.grade(question, pupil, text, help_)

    def on_paper(self, question: WordQuestion, pupil: int, *, right: bool) -> Answer:
        grade, help_ = Grade.RIGHT if right else Grade.WRONG, self.step.help or Help.NONE
        return Answer(pupil, grade, "", worth(question), question.entry, help=help_)

    def no_answer(self, question: WordQuestion, pupil: int, help_: Help) -> Answer:
        return self.asker.grade(question, pupil, "", help_)

    def points_each(self) -> float:
        return min(super().points_each(), self.usual_points * len(self.queue.order) * 3 / 4)
