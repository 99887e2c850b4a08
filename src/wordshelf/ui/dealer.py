"""Opens tables, with the loading done off the GUI thread. It is imported when first needed.

What a family's table can do without, such as the classroom and the server, is imported later still.
"""

import contextlib
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from wordshelf.bundled import DataError
from wordshelf.coach.journey import Stop
from wordshelf.engine.record import Record
from wordshelf.engine.setup import Seat, Setup
from wordshelf.host import openings
from wordshelf.host.connection import Connection
from wordshelf.host.host import Host
from wordshelf.host.openings import Opening
from wordshelf.host.review import ReviewMode
from wordshelf.present.composer import find_composer
from wordshelf.present.language import reader_language, tr
from wordshelf.storage.saves import Save
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.notices import Notice, Question, Waiting
from wordshelf.ui.kit.shell import Layer, Shell
from wordshelf.ui.table.layout import find_layout
from wordshelf.ui.table.screen import TableScreen
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from wordshelf.classroom.lessons.model import Lesson, SchoolClass
    from wordshelf.classroom.plans import Plan
    from wordshelf.host.live.starting import Start
    from wordshelf.ui.devices.reception import Reception
    from wordshelf.ui.devices.seating import TableGuests

_AFTER_PAINTING_MS = 50


class Dealer:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._store = shell, shell.store
        self.host: Host | None = None
        """Of the table that is open, or was last."""
        self._reception: Reception | None = None
        self._guests: TableGuests | None = None

    @property
    def reception(self) -> "Reception":
        from wordshelf.ui.devices.reception import Reception

        self._reception = self._reception or Reception(self._shell)
        return self._reception

    def send_devices_away(self) -> None:
        if self._reception:
            self._reception.close()

    def show_evening(self) -> None:
        from wordshelf.ui.evening.screen import show_evening

        show_evening(self._shell, self)

    def show_invitation(self) -> None:
        self._table_guests().show_invitation()

    def _table_guests(self) -> "TableGuests":
        from wordshelf.ui.devices.seating import TableGuests

        assert self.host
        self._guests = self._guests or TableGuests(
            self._shell, self.reception, self.host, self._connection
        )
        return self._guests

    def open(self, opening: Opening) -> None:
        """Show a table whose words are loaded already."""
        if self.host:
            self.host.close()
        shell, self.host = self._shell, opening.host(self._shell.scheduler)
        connection = self._connection = Connection(self.host, runs_table=True)
        screen: Layer
        if connection.snapshot.customs.teacher:
            from wordshelf.ui.classroom.lesson_screen import LessonScreen

            screen = LessonScreen(shell, self, connection)
        elif isinstance(opening.mode, ReviewMode):
            from wordshelf.ui.coach.review import ReviewScreen

            screen = ReviewScreen(shell, self, connection)
        else:
            screen = TableScreen(shell, self, connection)
        self._guests, snapshot = None, connection.snapshot
        shell.show_screen(screen)
        if snapshot.has_devices and snapshot.customs.live:
            self._table_guests().invite()
        elif snapshot.customs.live:
            self.send_devices_away()

    def prepare(self, setup: Setup) -> None:
        judge = self._store.judge()

        def load_the_screen() -> None:
            find_composer(setup.game)
            find_layout(setup.game)
            self._shell.audio.prepare()

        self._in_background(lambda: openings.prepare_game(setup, judge))
        QTimer.singleShot(_AFTER_PAINTING_MS, self._shell, load_the_screen)

    def deal(self, setup: Setup, then: Callable[[], None] | None = None) -> None:
        def deal(seated: Setup) -> None:
            self._load(lambda _: openings.new_game(self._store, seated), then=then)

        setup = self._store.progress.matched(setup)
        if any(seat.device for seat in setup.seats):
            from wordshelf.ui.devices.seating import gather

            self.prepare(setup)
            gather(self._shell, self.reception, setup, deal)
        else:
            deal(setup)

    def resume(self, save: Save) -> None:
        def set_aside() -> None:
            self._store.saves.recover(save.id)
            self._shell.go_home()

        self._load(lambda _: openings.saved_game(self._store, save), set_aside)

    def deal_again(self, record: Record, length: int = 0) -> None:
        self._load(lambda _: openings.same_deal(self._store, record, length))

    def review(self, record: Record) -> None:
        self._load(
            lambda job: openings.game_review(self._store, record, job.check, job.report),
            heading=tr("shell", "Going through the game…"),
        )

    def show_daily(self, language: Language) -> None:
        from wordshelf.ui.coach.daily import DailyPanel

        self._shell.go_home()
        self._shell.open_panel(DailyPanel(self._shell, self, language))

    def show_journey(self, game_id: str, language: Language) -> None:
        from wordshelf.ui.journey.screen import JourneyScreen

        self._shell.show_screen(JourneyScreen(self._shell, self, game_id, language))

    def set_puzzle(self, stop: Stop, player: Seat) -> None:
        self._load(lambda _: openings.puzzle(self._store, stop, player))

    def teach(self, game_id: str) -> None:
        language, judge = reader_language(), Judge(self._store.library)

        def work(_: Job) -> Opening:
            script = import_module(f"wordshelf.present.{game_id}.tutorial").script(language, judge)
            return openings.tutorial(self._store, script)

        self._load(work)

    def run_lesson(self, lesson: "Lesson") -> None:
        from wordshelf.host.lesson_openings import lesson_as_it_stands, next_of_lesson

        def next_game() -> None:
            self._load(lambda _: next_of_lesson(self._store, lesson))

        def ask() -> None:
            heading = tr("shell", "The last game cannot be continued")
            text = tr("shell", "Its record is damaged. The points and words are kept.")
            self._shell.open_panel(
                Question(self._shell, heading, text, tr("shell", "Next game"), next_game)
            )

        self._load(lambda _: lesson_as_it_stands(self._store, lesson), ask)

    def run_plan(
        self, plan: "Plan", school_class: "SchoolClass | None", present: Sequence[str]
    ) -> None:
        from wordshelf.classroom.plans import Activity
        from wordshelf.classroom.team_games import team_lesson
        from wordshelf.host.lesson_openings import next_of_lesson

        store, (first, *others) = self._store, plan.steps
        if school_class is None:
            self._run_live(lambda start: start.quick(store, plan))
        elif others or first.activity is not Activity.TEAM_GAME:
            self._run_live(lambda start: start.afresh(store, plan, school_class, present))
        else:
            lesson = partial(team_lesson, store, plan, first, school_class)
            self._load(lambda _: next_of_lesson(store, lesson()))

    def resume_plan(self, class_id: str | None) -> None:
        self._run_live(lambda start: start.unfinished(self._store, class_id))

    def _run_live(self, find: "Callable[[type[Start]], Start | None]") -> None:
        from wordshelf.host.live.starting import Start  # With all three games.
        from wordshelf.ui.live.running import open_live_lesson

        open_live_lesson(self._shell, self, self.reception, partial(find, Start))

    def _load(
        self,
        work: Callable[[Job], Opening | None],
        damaged: Callable[[], None] = lambda: None,
        then: Callable[[], None] | None = None,
        heading: str = "",
    ) -> None:
        shell = self._shell

        def done(opening: Opening | None) -> None:
            if opening is None:
                waiting.dismiss()
                damaged()
                return
            self.open(opening)
            if then:
                then()

        def failed(error: Exception) -> None:
            if not isinstance(error, DataError):
                raise error
            text = tr("shell", "One of the game’s own files is faulty:")
            shell.open_panel(
                Notice(shell, tr("shell", "The cards cannot be dealt"), text, str(error))
            )

        heading = heading or tr("shell", "Shuffling…")
        waiting = Waiting(shell, heading, work, done, failed, leads_away=True)
        shell.open_panel(waiting)

    def _in_background(self, load: Callable[[], object]) -> None:
        def work(job: Job) -> None:
            # The deal meets a faulty file again, and names it.
            with contextlib.suppress(DataError):
                load()

        Job(self._shell, work, lambda _: None)
