"""The classroom's first page: a class, the plans, its team games, and the teacher's tools."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QLayout

from wordshelf.classroom.lessons.log_files import is_unfinished
from wordshelf.classroom.lessons.model import Lesson, SchoolClass
from wordshelf.classroom.lessons.register import Register, new_class
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.shelf import ListShelf
from wordshelf.classroom.plan_shelf import PlanShelf, SavedPlan
from wordshelf.classroom.records import NewNames
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.present.language import reader_language, tr
from wordshelf.storage.store import Store
from wordshelf.ui.classroom.class_editor import ClassEditor
from wordshelf.ui.classroom.plans.pages import PlanPages
from wordshelf.ui.classroom.plans.wording import plan_name, sequence_of
from wordshelf.ui.classroom.wording import about, list_words_used
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.layout import Part, column, heading, label, note, row, scrolling
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.kit.notices import Notice, Question, Waiting, breakable
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell

_ROWS_AT_FIRST = 5


@dataclass(frozen=True)
class ClassContents:
    """All that the page reads from the disk, which a job does."""

    lists: Sequence[WordList]
    plans: Sequence[SavedPlan]
    lessons: Sequence[Lesson]
    """The latest team games."""
    lesson_count: int

    def list_of(self, plan: SavedPlan) -> WordList | None:
        return next((each for each in self.lists if each.id == plan.list_id), None)


def _read(store: Store, class_id: str, rows: int, job: Job) -> ClassContents:
    register = Register(store)
    labels = [each for each in register.lessons(class_id) if each.game in GAME_IDS]
    job.check()
    lessons = filter(None, (register.lesson(class_id, each.id) for each in labels[:rows]))
    lists = ListShelf(store, reader_language()).all()
    return ClassContents(
        lists, PlanShelf(store, reader_language()).all(), list(lessons), len(labels)
    )


class ClassroomScreen(Screen):
    """The dealer and the pages behind this one are loaded when needed, so that it opens at once."""

    def __init__(self, shell: Shell, dealer: Callable[[], Dealing], class_id: str = "") -> None:
        super().__init__(shell)
        self._get_dealer, self._register = dealer, Register(self.store)
        self._job: Job | None = None
        self._load(class_id)

    @property
    def _dealer(self) -> Dealing:
        return self._get_dealer()

    def build(self) -> QLayout:
        name = tr("classroom", "Classroom")
        self.setAccessibleName(name)
        tools = [
            Button("word-lists", tr("classroom", "Word lists"), self._word_lists),
            Button("printing", tr("classroom", "Print cards"), self._printing),
            Button("timer", tr("classroom", "Timer"), self._timer),
        ]
        layout = column(self.top_bar(name, *tools), gap=14)
        layout.addLayout(self._of_class(self._class) if self._class else self._welcome(), 1)
        layout.addLayout(column(*self.deletions.bar()))
        return layout

    def leaving(self) -> None:
        if self._job:
            self._job.cancel()

    def _load(self, class_id: str) -> None:
        self._classes = self._register.classes()
        chosen = [each for each in self._classes if each.id == class_id]
        self._class = next(iter(chosen or self._classes), None)
        self.contents: ClassContents | None = None
        self._read_rows(_ROWS_AT_FIRST)

    def _read_rows(self, rows: int) -> None:
        def arrived(contents: ClassContents) -> None:
            is_first, self.contents, self._rows = self.contents is None, contents, rows
            self.rebuild()
            focus = self.shell.focusWidget()
            if is_first and self.shell.top is self and not isinstance(focus, Choice):
                self.take_focus()

        self.leaving()
        if self._class:
            self._job = Job(self, partial(_read, self.store, self._class.id, rows), arrived)

    def _show(self, class_id: str) -> None:
        self._load(class_id)
        self.rebuild()

    def _welcome(self) -> QLayout:
        lines = (
            tr("classroom", "Paste your class list."),
            tr("classroom", "Choose this week’s words and the activities."),
            tr("classroom", "Everyone plays, and you learn who knows what."),
        )
        steps = (
            label(f"{number}.  {line}", 24, wrap=False) for number, line in enumerate(lines, 1)
        )
        add = Button("new-class", tr("classroom", "Add a class"), self._add, Emphasis.MAIN)
        return column(None, row(None, column(*steps, add, gap=20), None), None)

    def _of_class(self, school_class: SchoolClass) -> QLayout:
        names = [(each.id, each.name or tr("classroom", "Damaged class")) for each in self._classes]
        report = partial(self._report, school_class)
        bar = row(
            Choice("class", tr("classroom", "Class"), names, school_class.id, self._show),
            label(tr("classroom", "%n pupil(s)", None, len(school_class.pupils)), wrap=False),
            Button("class-report", tr("classroom", "Who knows what"), report),
            None,
            Button("edit-class", tr("classroom", "Edit"), partial(self._edit, school_class)),
            Button("delete-class", tr("classroom", "Delete"), partial(self._ask, school_class)),
            Button("new-class", tr("classroom", "Add a class"), self._add),
            gap=12,
        )
        rows = self._rows_of(school_class, self.contents) if self.contents else []
        layout = column(bar, gap=14)
        layout.addWidget(scrolling(column(*rows, None, gap=12), tr("classroom", "Plans")), 1)
        return layout

    def _rows_of(self, school_class: SchoolClass, contents: ClassContents) -> list[Part]:
        kind = Emphasis.PLAIN if contents.plans else Emphasis.MAIN
        button = Button(
            "new-plan", tr("classroom", "New plan"), self._pages(school_class).new, kind
        )
        rows: list[Part] = [row(heading(tr("classroom", "Plans")), None, button)]
        if is_unfinished(self.store, school_class.id):
            text, class_id = tr("classroom", "Resume"), school_class.id
            again = Button("resume-live", text, lambda: self._dealer.resume_plan(class_id))
            rows.insert(0, row(heading(tr("classroom", "Unfinished lesson")), None, again))
        for number, plan in enumerate(contents.plans[: self._rows]):
            rows.append(self._plan_row(school_class, contents, number, plan))
        if not contents.plans:
            text = tr("classroom", "A plan holds words and activities, and serves for any class.")
            rows.append(note(text))
        if contents.lessons:
            rows.append(heading(tr("classroom", "Team games")))
            rows += [self._lesson_row(school_class, *each) for each in enumerate(contents.lessons)]
        if max(len(contents.plans), contents.lesson_count) > self._rows:
            more = partial(self._read_rows, self._rows + 4 * _ROWS_AT_FIRST)
            rows.append(row(Button("more", tr("classroom", "Show older ones"), more), None))
        return rows

    def _plan_row(
        self, school_class: SchoolClass, contents: ClassContents, number: int, plan: SavedPlan
    ) -> Part:
        pages = self._pages(school_class)
        name, lists = plan_name(plan, contents.list_of(plan)), contents.lists
        start, kind = partial(pages.start, plan, lists), Emphasis.PLAIN if number else Emphasis.MAIN
        buttons = [
            Button(f"start-{number}", tr("classroom", "Start"), start, kind),
            Button(f"edit-{number}", tr("classroom", "Edit"), partial(pages.edit, plan, lists)),
            Button(f"copy-{number}", tr("classroom", "Copy"), partial(pages.copy, plan, lists)),
            Button(f"delete-{number}", tr("classroom", "Delete"), partial(self._drop, plan, name)),
        ]
        return _row(name, sequence_of(plan.steps), buttons)

    def _lesson_row(self, school_class: SchoolClass, number: int, lesson: Lesson) -> Part:
        def resume() -> None:
            from wordshelf.ui.classroom.plans.roll_call import ResumeRollCall

            page = ResumeRollCall(self.shell, self._dealer, self._back(), school_class, lesson)
            self.shell.show_screen(page)

        def report() -> None:
            from wordshelf.ui.classroom.reports.team_screen import TeamReportScreen

            self.shell.show_screen(TeamReportScreen(self.shell, lesson, self._back()))

        buttons = [
            Button(f"resume-{number}", tr("classroom", "Resume"), resume),
            Button(f"report-{number}", tr("classroom", "Report"), report),
        ]
        return _row(about(lesson), list_words_used(lesson), buttons)

    def _pages(self, school_class: SchoolClass) -> PlanPages:
        return PlanPages(self.shell, self._get_dealer, school_class, self._back(school_class))

    def _report(self, school_class: SchoolClass) -> None:
        from wordshelf.ui.classroom.reports.class_screen import ClassReportScreen

        self.shell.show_screen(ClassReportScreen(self.shell, school_class, self._back()))

    def _add(self) -> None:
        def keep(school_class: SchoolClass, _: NewNames) -> None:
            self._register.keep_class(school_class)
            if self.contents and self.contents.plans:
                self._show(school_class.id)
            else:
                self._pages(school_class).new()

        self.shell.open_panel(ClassEditor(self.shell, new_class("", ()), keep))

    def _edit(self, school_class: SchoolClass) -> None:
        def keep(edited: SchoolClass, names: NewNames) -> None:
            def work(_: Job) -> None:
                self._register.rename_pupils(edited, names)

            self._class = edited  # The work goes on if its panel is closed.
            text = tr("classroom", "Saving the class…")
            self.shell.open_panel(Waiting(self.shell, text, work, lambda _: self._show(edited.id)))

        self.shell.open_panel(ClassEditor(self.shell, school_class, keep))

    def _ask(self, school_class: SchoolClass) -> None:
        text = tr(
            "classroom",
            "Its pupils’ names, answers, games and reports are deleted for good. "
            "Word lists, plans and files that you exported stay.",
        )
        self._confirm(school_class.name, text, partial(self._delete, school_class.id))

    def _drop(self, plan: SavedPlan, name: str) -> None:
        def restore() -> None:
            PlanShelf(self.store).keep(plan)
            self._read_rows(self._rows)

        def delete() -> None:
            PlanShelf(self.store).remove(plan.id)
            self.deletions.add(name, restore)
            self._read_rows(self._rows)

        text = tr("classroom", "The plan is deleted for all classes. The pupils’ answers stay.")
        self._confirm(name, text, delete)

    def _confirm(self, name: str, text: str, delete: Callable[[], None]) -> None:
        asked = tr("classroom", "Delete {name}?").format(name=name)
        self.shell.open_panel(Question(self.shell, asked, text, tr("classroom", "Delete"), delete))

    def _delete(self, class_id: str) -> None:
        try:
            self._register.delete_class(class_id)
        except OSError as error:
            failed = tr("classroom", "Not everything could be deleted")
            cause = f"{breakable(error.filename)}: {error.strerror}"
            self.shell.open_panel(Notice(self.shell, failed, cause))
        self._show(class_id)

    def _back(self, school_class: SchoolClass | None = None) -> Callable[[], None]:
        shell, dealer, shown = self.shell, self._get_dealer, school_class or self._class
        return lambda: shell.show_screen(ClassroomScreen(shell, dealer, shown.id if shown else ""))

    def _word_lists(self) -> None:
        from wordshelf.ui.word_lists.screen import WordListsScreen

        self.shell.show_screen(WordListsScreen(self.shell, self._back()))

    def _printing(self) -> None:
        from wordshelf.ui.printing.panel import PrintPanel

        self.shell.open_panel(PrintPanel(self.shell))

    def _timer(self) -> None:
        from wordshelf.ui.timer.screen import TimerScreen

        self.shell.show_screen(TimerScreen(self.shell, self._back()))


def return_to(shell: Shell, dealer: Dealing, class_id: str) -> None:
    shell.show_screen(ClassroomScreen(shell, lambda: dealer, class_id))


def _row(name: str, detail: str, buttons: Sequence[Button]) -> QLayout:
    for button in buttons:
        button.setAccessibleName(f"{button.label}: {name}")
    line = row(column(label(name, 19, BOLD), note(detail), gap=0), *buttons)
    line.setStretch(0, 1)
    return line
