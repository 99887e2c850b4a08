"""A table at which a class plays."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from msgspec import structs

from wordshelf.classroom.lessons.conductor import Conductor
from wordshelf.classroom.lessons.model import Lesson
from wordshelf.classroom.lessons.register import Register
from wordshelf.classroom.lessons.results import uses
from wordshelf.engine.actions import Played
from wordshelf.engine.match import Match
from wordshelf.engine.replay import RecordError, restore
from wordshelf.engine.setup import Setup
from wordshelf.storage.store import Store
from wordshelf.ui import dealer
from wordshelf.ui.classroom.desk import Desk
from wordshelf.ui.classroom.panels import BetweenGames, LessonPause
from wordshelf.ui.classroom.wording import STAR_SIGN
from wordshelf.ui.glosses import glossary_of
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.notices import Question, Waiting
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.table.occasion import Occasion
from wordshelf.words.judge import Judge

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table


class LessonOccasion(Occasion):
    has_teacher = True

    def __init__(self, store: Store, lesson: Lesson) -> None:
        super().__init__(store)
        self.lesson, self.conductor = lesson, Conductor(lesson)
        self._judges: tuple[Judge, Judge] | None = None
        self.desk: Desk

    def judge(self) -> Judge:
        usual = self.store.judge()
        if self._judges is None or self._judges[0] != usual:
            self._judges = usual, self.conductor.vocabulary.judge(usual, self.lesson.cards)
        return self._judges[1]

    def deal(self, match: Match) -> Match:
        self._load_words(match.setup)
        return self.conductor.lean(match, self.judge())

    def restored(self) -> Match | None:
        """The latest game, or None if it does not replay. Runs off the GUI thread."""
        try:
            match = restore(self.conductor.game, self.lesson.rounds[-1].record)
        except RecordError:
            return None
        self._load_words(match.setup)
        # The teams may have been renamed since.
        match.setup = structs.replace(match.setup, seats=self.conductor.next_setup().seats)
        return match

    def favoured(self) -> Collection[str]:
        return self.conductor.favoured(self.desk.table.match)

    def translation(self, play: Played) -> str:
        """From the tally, which knows the language that the team was playing then."""
        for use in reversed(list(uses(self.lesson))):
            if use.played and (use.team, use.spelling) == (play.seat, play.spelling or play.word):
                return "" if use.entry is None else f"{use.translation} {STAR_SIGN}"
        return ""

    def keep(self, match: Match, save_id: str) -> None:
        self.conductor.follow(match)
        Register(self.store).keep_lesson(self.lesson)

    def attach(self, table: "Table") -> None:
        self.desk = Desk(table, self.conductor)

    def pause_panel(self, table: "Table") -> Panel:
        return LessonPause(self.desk)

    def result_panel(self, table: "Table") -> Panel:
        return BetweenGames(self.desk, lambda: deal_next(table.shell, self.lesson))

    def _load_words(self, setup: Setup) -> None:
        judge, seats = self.judge(), tuple(structs.replace(s, language=None) for s in setup.seats)
        for language in {each for team in self.lesson.teams for each in team.languages}:
            glossary_of(judge.library, language)
            self.conductor.game.prepare(
                structs.replace(setup, language=language, seats=seats), judge
            )


def resume(store: Store, setup: Setup) -> Occasion:
    class_id, _, lesson_id = setup.occasion.partition(":")[2].partition("/")
    lesson = Register(store).lesson(class_id, lesson_id)
    return LessonOccasion(store, lesson) if lesson else Occasion(store)


def deal_next(shell: Shell, lesson: Lesson) -> None:
    Register(shell.store).keep_lesson(lesson)
    dealer.deal_table(shell, Conductor(lesson).next_setup())


def run_lesson(shell: Shell, lesson: Lesson) -> None:
    """From where it stands: its unfinished game, or else a new one."""

    def opened(match: Match | None) -> None:
        if match is None:
            heading = tr("classroom", "The last game cannot be continued")
            text = tr("classroom", "Its record is damaged. The points and words are kept.")
            verb = tr("classroom", "Next game")
            shell.open_panel(Question(shell, heading, text, verb, lambda: deal_next(shell, lesson)))
        elif match.outcome:
            deal_next(shell, lesson)
        else:
            dealer.open_table(shell, match, occasion)

    if not lesson.rounds:
        return deal_next(shell, lesson)
    occasion = LessonOccasion(shell.store, lesson)
    heading = tr("classroom", "Resume the lesson")
    shell.open_panel(Waiting(shell, heading, lambda _: occasion.restored(), opened))
