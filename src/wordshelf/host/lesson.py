"""A table at which a class plays: its clock, its tally, and the answers to accept."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace

from wordshelf.classroom.lessons.conductor import Conductor, list_words
from wordshelf.classroom.lessons.model import Lesson
from wordshelf.classroom.lessons.register import Register
from wordshelf.classroom.lessons.results import uses
from wordshelf.engine.actions import Action, Cue, Maker, Played, Refusal
from wordshelf.engine.checkpoint import Checkpoint
from wordshelf.engine.mind import Suggestion
from wordshelf.engine.teaching import Poster
from wordshelf.host.household import HouseholdMode
from wordshelf.host.modes import Controls
from wordshelf.host.requests import Request, RunnersRequest
from wordshelf.host.scheduler import Task
from wordshelf.host.snapshot import Customs
from wordshelf.storage.store import Store
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

STAR_SIGN = "★"


class AddMinutes(RunnersRequest, frozen=True):
    minutes: int


class NoteWord(RunnersRequest, frozen=True):
    text: str


class CorrectPoints(RunnersRequest, frozen=True):
    team: int
    points: int


@dataclass(frozen=True)
class TimedOut:
    team: int
    solutions: tuple[str, ...]
    """List words that it could have played."""


@dataclass(frozen=True)
class LessonDetails:
    lesson: Lesson
    poster: Poster
    team: int | None
    """Whose turn it is, or whose word is being decided."""
    speaker: str
    language: Language
    spoken_moves: tuple[tuple[str, Action], ...]
    list_words: list[Suggestion] | None
    """Those that the team can play; None while they are being looked for."""
    timed_out: TimedOut | None
    """From then until the next move."""
    has_moved_on: bool
    """The category has just been changed for want of words."""


class LessonMode(HouseholdMode):
    def __init__(self, store: Store, lesson: Lesson) -> None:
        super().__init__(store)
        self.lesson, self.conductor = lesson, Conductor(lesson)
        self._judges: tuple[Judge, Judge] | None = None
        self._search: Task | None = None
        self._list_words: list[Suggestion] | None = None
        self._timed_out: TimedOut | None = None

    @property
    def customs(self) -> Customs:
        return replace(super().customs, teacher=True)

    def judge(self) -> Judge:
        usual = self.store.judge()
        if self._judges is None or self._judges[0] != usual:
            self._judges = usual, self.conductor.vocabulary.judge(usual, self.lesson.cards)
        return self._judges[1]

    def begin(self, table: Controls) -> None:
        super().begin(table)
        self._task = table.scheduler.later(1, self._count_second)

    def end(self) -> None:
        super().end()
        self._stop_search()

    def follow(self) -> None:
        match = self.table.match
        self.conductor.enter(match)
        if (last := match.log[-1].action if match.log else None) and not last.minor:
            # The only whole move that the host makes for a team is the end of its time.
            words = tuple(word.spelling for word in self._list_words or ())
            self._timed_out = TimedOut(last.seat, words) if last.maker is Maker.HOST else None
        if cue := self.conductor.cue(match, self.judge()):
            self.table.make(cue)
        else:
            self._look_for_list_words()

    def details(self) -> LessonDetails:
        match, conductor = self.table.match, self.conductor
        ballot, teaching = match.position.ballot, match.game.teaching
        team = ballot.action.seat if ballot else next(iter(match.actors), None)
        return LessonDetails(
            self.lesson,
            teaching.poster(match.state),
            team,
            "" if team is None else conductor.spokesperson(team),
            match.setup.language if team is None else conductor.language(match, team),
            tuple(move for s in match.actors[:1] for move in teaching.spoken_moves(match.state, s)),
            self._list_words,
            self._timed_out,
            any(isinstance(e.action, Cue) and e.action.moves_on for e in match.log[-2:]),
        )

    def handle(self, request: Request) -> Refusal | None:
        match request:
            case AddMinutes(minutes):
                self.lesson.seconds_left += 60 * minutes
            case NoteWord(text):
                self.conductor.note(self.table.match, text)
            case CorrectPoints(team, points):
                self.conductor.correct(team, points)
            case _:
                return super().handle(request)
        self.table.changed(save=True)
        return None

    def favoured(self) -> Collection[str]:
        return self.conductor.favoured(self.table.match)

    def translation(self, play: Played) -> str:
        """From the tally, which knows the language that the team was playing then."""
        for use in reversed(list(uses(self.lesson))):
            is_it = use.played and (use.team, use.spelling) == (
                play.seat,
                play.spelling or play.word,
            )
            if is_it and use.entry is not None:
                return f"{use.translation} {STAR_SIGN}"
        return super().translation(play)

    def save(self) -> None:
        self.conductor.enter(self.table.match)
        Register(self.store).keep_lesson(self.lesson)

    def _count_second(self) -> None:
        self._task = self.table.scheduler.later(1, self._count_second)
        if self.table.is_paused:
            return
        before = math.ceil(self.lesson.seconds_left / 60)
        self.lesson.seconds_left = max(0.0, self.lesson.seconds_left - 1)
        if math.ceil(self.lesson.seconds_left / 60) != before:
            self.table.changed()

    def _stop_search(self) -> None:
        if self._search:
            self._search.cancel()

    def _look_for_list_words(self) -> None:
        self._stop_search()
        match = self.table.match
        self._list_words = None if match.actors else []
        if not match.actors:
            return
        seat = match.actors[0]
        view, mind = match.view(seat), match.mind(seat, self.judge(), favoured=self.favoured())

        def search(check: Checkpoint) -> list[Suggestion]:
            return list_words(match.game, view, replace(mind, check=check))

        def found(words: list[Suggestion]) -> None:
            self._list_words = words
            self.table.changed()

        self._search = self.table.scheduler.work(search, found)
