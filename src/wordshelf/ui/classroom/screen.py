"""The classroom's first page: the classes with their lessons, and the teacher's tools."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from wordshelf.classroom.lessons.model import Lesson, SchoolClass
from wordshelf.classroom.lessons.register import Register, new_class
from wordshelf.classroom.lessons.results import missed
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.present.language import tr
from wordshelf.ui.classroom.class_editor import ClassEditor
from wordshelf.ui.classroom.planner import Plan, Planner, new_plan, resumed_plan
from wordshelf.ui.classroom.report import ReportScreen
from wordshelf.ui.classroom.wording import about
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.layout import Part, column, heading, label, note, row, scrolling
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.kit.notices import Notice, Question, breakable
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.printing.panel import PrintPanel
from wordshelf.ui.timer.screen import TimerScreen
from wordshelf.ui.word_lists.screen import WordListsScreen


class ClassroomScreen(Screen):
    def __init__(self, shell: Shell, dealer: Dealing, class_id: str = "") -> None:
        super().__init__(shell)
        self._dealer, self._register = dealer, Register(self.store)
        self._load(class_id)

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
        return layout

    def _load(self, class_id: str) -> None:
        self._classes = self._register.classes()
        chosen = [each for each in self._classes if each.id == class_id]
        self._class = next(iter(chosen or self._classes), None)
        lessons = self._register.lessons(self._class.id) if self._class else []
        self._lessons = [lesson for lesson in lessons if lesson.game in GAME_IDS]

    def _show(self, class_id: str) -> None:
        self._load(class_id)
        self.rebuild()

    def _welcome(self) -> QLayout:
        lines = (
            tr("classroom", "Paste your class list."),
            tr("classroom", "Choose a word list and a game."),
            tr("classroom", "Play in teams, and get a report."),
        )
        steps = (
            label(f"{number}.  {line}", 24, wrap=False) for number, line in enumerate(lines, 1)
        )
        add = Button("new-class", tr("classroom", "Add a class"), self._add, Kind.MAIN)
        return column(None, row(None, column(*steps, add, gap=20), None), None)

    def _of_class(self, school_class: SchoolClass) -> QLayout:
        names = [(each.id, each.name or tr("classroom", "Damaged class")) for each in self._classes]
        start = Button("new-lesson", tr("classroom", "New lesson"), self._plan, Kind.MAIN)
        start.setEnabled(bool(school_class.pupils))
        bar = row(
            Choice("class", tr("classroom", "Class"), names, school_class.id, self._show),
            label(tr("classroom", "%n pupil(s)", None, len(school_class.pupils)), wrap=False),
            start,
            None,
            Button("edit-class", tr("classroom", "Edit"), partial(self._edit, school_class)),
            Button("delete-class", tr("classroom", "Delete"), partial(self._ask, school_class)),
            Button("new-class", tr("classroom", "Add a class"), self._add),
            gap=12,
        )
        lessons = [self._line(school_class, *each) for each in enumerate(self._lessons)]
        empty = note(tr("classroom", "This class has had no lesson yet."))
        text = tr("classroom", "Lessons")
        layout = column(bar, heading(text), gap=14)
        layout.addWidget(scrolling(column(*lessons or [empty], None, gap=14), text), 1)
        return layout

    def _line(self, school_class: SchoolClass, number: int, lesson: Lesson) -> Part:
        whole = len(lesson.word_list.entries)
        used = tr("classroom", "{used} of {whole} list words used")
        resume = Button(
            f"resume-{number}",
            tr("classroom", "Resume"),
            lambda: self._open_plan(resumed_plan(school_class, lesson)),
        )
        report = Button(
            f"report-{number}",
            tr("classroom", "Report"),
            lambda: self._open(ReportScreen(self.shell, lesson, self._back_here())),
        )
        for button in (resume, report):
            button.setAccessibleName(f"{button.label}: {about(lesson)}")
        state = note(used.format(used=whole - len(missed(lesson)), whole=whole))
        line = row(column(label(about(lesson), 19, BOLD), state, gap=0), resume, report)
        line.setStretch(0, 1)
        return line

    def _open(self, screen: Screen) -> None:
        self.shell.show_screen(screen)

    def _open_plan(self, plan: Plan) -> None:
        self._open(Planner(self.shell, self._dealer, plan, self._back_here()))

    def _plan(self) -> None:
        if self._class:
            self._open_plan(new_plan(self._class, self._lessons))

    def _add(self) -> None:
        def keep_and_plan(school_class: SchoolClass) -> None:
            self._keep(school_class)
            self._plan()

        self.shell.open_panel(ClassEditor(self.shell, new_class("", ()), keep_and_plan))

    def _edit(self, school_class: SchoolClass) -> None:
        self.shell.open_panel(ClassEditor(self.shell, school_class, self._keep))

    def _keep(self, school_class: SchoolClass) -> None:
        self._register.keep_class(school_class)
        self._show(school_class.id)

    def _ask(self, school_class: SchoolClass) -> None:
        asked = tr("classroom", "Delete {name}?").format(name=school_class.name)
        text = tr(
            "classroom",
            "Its pupils’ names, lessons, games and reports are deleted for good. "
            "Word lists and files that you exported stay.",
        )
        delete = partial(self._delete, school_class.id)
        self.shell.open_panel(Question(self.shell, asked, text, tr("classroom", "Delete"), delete))

    def _delete(self, class_id: str) -> None:
        try:
            self._register.delete_class(class_id)
        except OSError as error:
            failed = tr("classroom", "Not everything could be deleted")
            cause = f"{breakable(error.filename)}: {error.strerror}"
            self.shell.open_panel(Notice(self.shell, failed, cause))
        self._show(class_id)

    def _back_here(self) -> Callable[[], None]:
        return partial(return_to, self.shell, self._dealer, self._class.id if self._class else "")

    def _word_lists(self) -> None:
        self._open(WordListsScreen(self.shell, self._back_here()))

    def _printing(self) -> None:
        self.shell.open_panel(PrintPanel(self.shell))

    def _timer(self) -> None:
        self._open(TimerScreen(self.shell, self._back_here()))


def return_to(shell: Shell, dealer: Dealing, class_id: str) -> None:
    shell.show_screen(ClassroomScreen(shell, dealer, class_id))
