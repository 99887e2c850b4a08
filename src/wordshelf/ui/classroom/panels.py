"""What interrupts the play of a lesson. The class sees each one's slide."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QLayout

from wordshelf.classroom.lessons.log_files import is_unfinished
from wordshelf.classroom.lessons.results import STAR_POINTS, scores
from wordshelf.host.connection import Connection
from wordshelf.host.lesson import AddMinutes, CorrectPoints, LessonDetails
from wordshelf.host.requests import Pause
from wordshelf.present.commands import Command
from wordshelf.present.display import Dialog
from wordshelf.present.language import tr
from wordshelf.ui.classroom.commands import CORRECT, MORE_MINUTES
from wordshelf.ui.classroom.projector import SlideView
from wordshelf.ui.classroom.slides import Podium, Ranking, Teams
from wordshelf.ui.classroom.staging import ranked, with_members
from wordshelf.ui.kit.controls import Button, Emphasis, button_for
from wordshelf.ui.kit.faces import Face
from wordshelf.ui.kit.layout import Part, column, label, note, row, scrolling, title
from wordshelf.ui.kit.look import BOLD, look, px
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.screens.rules import ShortcutsPanel
from wordshelf.ui.screens.settings import SettingsPanel
from wordshelf.ui.table.panels import Sitting, VotePanel

EXTRA_MINUTES = 5


class Teacher(Protocol):
    """What a lesson's panels may ask of its screen."""

    shell: Shell
    connection: Connection

    @property
    def details(self) -> LessonDetails: ...

    @property
    def commands(self) -> tuple[Command, ...]: ...

    def correct_scores(self) -> None: ...

    def next_game(self) -> None: ...

    def finish(self) -> None: ...

    def show_report(self) -> None: ...

    def resume_plan(self) -> None: ...

    def leave(self) -> None: ...


class SlidePanel(Panel):
    """The slide fills it, since the laptop's screen may be the only one."""

    def slide(self) -> Face:
        raise NotImplementedError

    def margin(self) -> float:
        return 14

    def build(self) -> QLayout:
        self.setAccessibleName(self.heading())
        self.board = SlideView(self.slide())
        side = scrolling(column(title(self.heading(), 28), *self.body()), self.heading())
        side.setFixedWidth(px(420 if look.large_type else 340))
        layout = row(self.board, side, gap=14)
        layout.setStretch(0, 1)
        return layout

    def arrange(self) -> None:
        if self.content:
            self.content.setGeometry(self.rect() - QMargins(*[px(4)] * 4))
            self.update()


class DisputePanel(SlidePanel, VotePanel):
    veil = Panel.veil

    def __init__(self, sitting: Sitting, dialog: Dialog, slide: Face) -> None:
        super().__init__(sitting, dialog)
        self._slide = slide

    def slide(self) -> Face:
        return self._slide

    def body(self) -> list[Part]:
        return [*super().body(), None, *map(self.button, self.dialog.offers)]


class LessonPanel(SlidePanel):
    def __init__(self, teacher: Teacher) -> None:
        super().__init__(teacher.shell)
        self.teacher, self.lesson = teacher, teacher.details.lesson

    def slide(self) -> Face:
        return Ranking(self.heading(), ranked(self.lesson))

    def leave_button(self) -> Button:
        return Button("leave", tr("classroom", "Continue another day"), self.teacher.leave)

    def finish_button(self) -> Button:
        return Button("finish", tr("classroom", "End with the podium"), self.teacher.finish)


class LessonPause(LessonPanel):
    def heading(self) -> str:
        return tr("classroom", "Paused")

    def slide(self) -> Face:
        return Teams(self.heading(), with_members(self.lesson))

    def body(self) -> list[Part]:
        shell, keys = self.shell, self.teacher.commands
        return [
            Button("resume", tr("classroom", "Play on"), self.go_back, Emphasis.MAIN),
            Button(
                "keys",
                tr("classroom", "Keys"),
                lambda: shell.open_panel(ShortcutsPanel(shell, keys)),
            ),
            Button(
                "settings",
                tr("classroom", "Settings"),
                lambda: shell.open_panel(SettingsPanel(shell)),
            ),
            None,
            self.finish_button(),
            self.leave_button(),
        ]

    def go_back(self) -> None:
        self.teacher.connection.submit(Pause(False))


class TeamsPanel(LessonPanel):
    """Before the first move."""

    def heading(self) -> str:
        return tr("classroom", "Your teams")

    def slide(self) -> Face:
        return Teams(self.heading(), with_members(self.lesson))

    def body(self) -> list[Part]:
        return [Button("begin", tr("classroom", "Begin"), self.dismiss, Emphasis.MAIN), None]


class BetweenGames(LessonPanel):
    def __init__(self, teacher: Teacher, back: Callable[[], object]) -> None:
        super().__init__(teacher)
        self._back = back

    def go_back(self) -> None:
        self._back()

    def heading(self) -> str:
        return tr("classroom", "After game {number}").format(number=len(self.lesson.rounds))

    def body(self) -> list[Part]:
        return [
            Button(
                "next-game", tr("classroom", "Next game"), self.teacher.next_game, Emphasis.MAIN
            ),
            None,
            self.finish_button(),
            self.leave_button(),
        ]


class PodiumPanel(LessonPanel):
    def heading(self) -> str:
        return tr("classroom", "Well played!")

    def slide(self) -> Face:
        return Podium(self.heading(), ranked(self.lesson))

    def body(self) -> list[Part]:
        more, on = MORE_MINUTES.label(), tr("classroom", "Play on")
        onward = [Button("report", tr("classroom", "Report"), self.teacher.show_report)]
        if is_unfinished(self.store, self.lesson.class_id):
            text = tr("classroom", "Go on with the plan")
            onward.insert(0, Button("next-step", text, self.teacher.resume_plan))
        onward[0].kind = Emphasis.MAIN
        return [
            *onward,
            button_for(CORRECT.offer(self.teacher.correct_scores)),
            None,
            Button("resume", on if self.lesson.seconds_left else more, self.go_back),
            self.leave_button(),
        ]

    def take_focus(self, name: str = "") -> None:
        """It may open in the middle of a word, whose Enter must not close it."""
        if name:
            super().take_focus(name)
        else:
            self.setFocus()

    def go_back(self) -> None:
        if not self.lesson.seconds_left:
            self.teacher.connection.submit(AddMinutes(EXTRA_MINUTES))
        self.teacher.connection.submit(Pause(False))
        self.dismiss()


class ScoresPanel(LessonPanel):
    def heading(self) -> str:
        return tr("classroom", "Points")

    def body(self) -> list[Part]:
        lines: list[Part] = []
        for score in scores(self.lesson):
            name = self.lesson.teams[score.team].name
            less = Button(f"less-{score.team}", "−", partial(self._correct, score.team, -1))
            more = Button(f"more-{score.team}", "+", partial(self._correct, score.team, 1))
            less.repeats = more.repeats = True
            less.setAccessibleName(tr("classroom", "A point less for {team}").format(team=name))
            more.setAccessibleName(tr("classroom", "A point more for {team}").format(team=name))
            line = row(label(name), label(str(score.total), 20, BOLD, wrap=False), less, more)
            line.setStretch(0, 1)
            lines.append(line)
        stars = tr("classroom", "A word of the list earns a star, worth {points} extra points.")
        done = Button("close", tr("classroom", "Done"), self.dismiss, Emphasis.MAIN)
        return [*lines, note(stars.format(points=STAR_POINTS)), None, done]

    def _correct(self, team: int, points: int) -> None:
        self.teacher.connection.submit(CorrectPoints(team, points))
        self.rebuild()
