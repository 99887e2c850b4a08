"""What an activity supplies so that everyone can answer one question at once."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice
from typing import ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Struct

from wordshelf.classroom.activities.answers import WHOLE_CLASS, Answer, Grade
from wordshelf.classroom.activities.opening import Opening
from wordshelf.classroom.knowledge import Help
from wordshelf.classroom.lessons.results import STAR_POINTS
from wordshelf.classroom.lessons.vocabulary import Vocabulary
from wordshelf.engine.actions import Refusal
from wordshelf.words.judge import Judge, Ruling, Verdict
from wordshelf.words.spelling import is_playable, playing_form

Q = TypeVar("Q", bound=Struct)
"""A question. It is stored whole, so that a lesson resumes as it stood."""

_MOST_TRIED = 60
"""So many of the list's words are tried for a place in the hand."""


class Why(StrEnum):
    NO_CARD_FOR_WORD = "no_card_for_word"  # word


@dataclass
class Poll(Generic[Q]):
    """A question with the answers to it."""

    question: Q
    answers: dict[int, Answer] = field(default_factory=dict)
    is_skipped: bool = False

    def counted(self) -> list[Answer]:
        """Those with a word that may be shown."""
        return [each for each in self.answers.values() if each.counts and each.word]


class Brick(NamedTuple):
    """A word on the wall."""

    word: str
    points: int
    pupils: int
    is_listed: bool
    is_special: bool
    """Nobody else had it, or it goes on the table."""


class Contest(ABC, Generic[Q]):
    seconds: ClassVar[int]
    """For an answer."""
    usual_points: ClassVar[int]
    """Of a fair answer. It sets the goal, and is what a right answer on paper earns."""

    def __init__(self, opening: Opening, number: int) -> None:
        self.entries, self.step = opening.entries, opening.steps[number]
        self.language, self.seed = self.step.language, opening.seed + number

    @abstractmethod
    def pose(self, earlier: Sequence[Poll[Q]]) -> Q | None:
        """None if there is nothing left to ask."""

    @abstractmethod
    def grade(self, question: Q, pupil: int, text: str, help_: Help) -> Answer | Refusal:
        """After a refusal the pupil may try again."""

    def on_paper(self, question: Q, pupil: int, *, right: bool) -> Answer:
        return Answer(pupil, Grade.RIGHT if right else Grade.WRONG, points=self.usual_points)

    def no_answer(self, question: Q, pupil: int, help_: Help) -> Answer:
        return Answer(pupil, Grade.WRONG)

    def points(self, poll: Poll[Q], answer: Answer) -> int:
        return answer.points if answer.counts else 0

    def wall(self, poll: Poll[Q]) -> list[Brick]:
        return []

    def points_each(self) -> float:
        """The goal: a fair answer to two in three of the questions that there is time for."""
        return self.usual_points * 60 * self.step.minutes / self.seconds * 2 / 3


class CardContest(Contest[Q]):
    """One of the three games, in which a pupil may play any word."""

    def __init__(self, opening: Opening, number: int, usual: Judge, cards: tuple[str, ...]) -> None:
        """It loads the words, which takes a while. `cards` are the teacher's own."""
        super().__init__(opening, number)
        self.vocabulary = Vocabulary(opening.word_list)
        self.judge = self.vocabulary.judge(usual, cards)
        self.judge.library.names(self.language)
        self.judge.lexicons(self.language)
        self._order = opening.order_for_all(number)

    def answer(self, pupil: int, text: str, ruling: Ruling, points: int, subject: str) -> Answer:
        """Only what is known and fit for the projector gets there without the teacher."""
        entry = self.vocabulary.find(ruling.spelling, self.language)
        is_fit = self.judge.may_offer(ruling.spelling, self.language, vouched=True)
        is_known = ruling.verdict in (Verdict.YES, Verdict.CLOSE) and is_fit
        return Answer(
            pupil,
            Grade.RIGHT if is_known else Grade.UNKNOWN,
            text,
            points,
            entry,
            ruling.spelling,
            "" if is_known else f"{self.language}/{subject}/{ruling.form}",
            (ruling.form, *ruling.identities),
        )


class SpellingContest(CardContest[Q]):
    """Everyone has the same position and scores their own word, and the best goes on the table."""

    def scored(self, pupil: int, text: str, ruling: Ruling, points: int) -> Answer | Refusal:
        if ruling.verdict is Verdict.NO:
            return Refusal(ruling.ground, {"word": ruling.spelling}, ruling)
        is_listed = self.vocabulary.find(ruling.spelling, self.language) is not None
        return self.answer(pupil, text, ruling, points + STAR_POINTS * is_listed, "word")

    def best(self, poll: Poll[Q], hidden: int | None) -> Answer | None:
        """Among equals a list word, then the one that most had. With none, the hidden word."""
        answers = poll.counted()
        if not answers and hidden is not None:
            word = self.entries[hidden].words(self.language)[0]
            graded = self.grade(poll.question, WHOLE_CLASS, word, Help.NONE)
            return graded if isinstance(graded, Answer) else None
        had = Counter(each.word for each in answers)
        return max(
            answers, key=lambda a: (a.points, a.entry is not None, had[a.word]), default=None
        )

    def ranking(self, poll: Poll[Q], hidden: int | None) -> list[Brick]:
        best, answers = self.best(poll, hidden), poll.counted()
        if best is None:
            return []
        had = Counter(each.word for each in answers if each.pupil != WHOLE_CLASS)
        bricks = (
            Brick(word, each.points, had[word], each.entry is not None, word == best.word)
            for word, each in {each.word: each for each in (best, *answers)}.items()
        )
        return sorted(bricks, key=lambda brick: (not brick.is_special, -brick.points, brick.word))

    def words_to_hide(self, hidden: Sequence[int | None]) -> Iterator[list[tuple[int, str]]]:
        """Entries with their playing forms: first those not yet hidden, then the others."""
        times = Counter(place for place in hidden if place is not None)
        fresh = (place for place in self._order if place not in times)
        for places in (fresh, iter(sorted(times, key=times.__getitem__))):
            words = ((place, self.entries[place].words(self.language)[0]) for place in places)
            forms = ((place, playing_form(word, self.language)) for place, word in words)
            fitting = (each for each in forms if len(each[1]) > 2 and is_playable(each[1]))
            yield list(islice(fitting, _MOST_TRIED))
