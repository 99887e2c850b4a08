"""What interrupts the play of a lesson. The class sees each one's slide."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QLayout

from wordshelf.classroom.lessons.results import STAR_POINTS, scores
from wordshelf.ui.classroom.projector import Board
from wordshelf.ui.classroom.slides import Podium, Ranking
from wordshelf.ui.classroom.staging import ranked
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.faces import Face
from wordshelf.ui.kit.layout import Part, column, label, note, row, scrolling, title
from wordshelf.ui.kit.look import BOLD, look, px
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.screens.settings import SettingsPanel

if TYPE_CHECKING:
    from wordshelf.ui.classroom.desk import Desk


class LessonPanel(Panel):
    """The slide fills it, since the laptop's screen may be the only one."""

    stops_clock = False

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk.shell)
        self.desk, self.lesson = desk, desk.lesson

    def slide(self) -> Face:
        return Ranking(self.heading(), ranked(self.lesson))

    def advance(self, seconds: float) -> None:
        """The lesson's time has passed."""

    def margin(self) -> float:
        return 14

    def build(self) -> QLayout:
        self.setAccessibleName(self.heading())
        self.board = Board(self.slide())
        side = scrolling(column(title(self.heading(), 28), *self.body()), self.heading())
        side.setFixedWidth(px(420 if look.large_type else 340))
        layout = row(self.board, side, gap=14)
        layout.setStretch(0, 1)
        return layout

    def arrange(self) -> None:
        if self.content:
            self.content.setGeometry(self.rect() - QMargins(*[px(4)] * 4))
            self.update()

    def leave_button(self) -> Button:
        return Button("leave", tr("classroom", "Continue another day"), self.leave)

    def leave(self) -> None:
        from wordshelf.ui.classroom.screen import ClassroomScreen

        self.desk.table.session.save()
        self.shell.show_screen(ClassroomScreen(self.shell, self.lesson.class_id))

    def finish(self) -> None:
        self.dismiss()
        self.desk.finish()


class LessonPause(LessonPanel):
    stops_clock = True

    def heading(self) -> str:
        return tr("classroom", "Paused")

    def body(self) -> list[Part]:
        from wordshelf.ui.classroom.keys import KeysPanel

        shell, game = self.shell, self.desk.table.presenter
        return [
            Button("resume", tr("classroom", "Play on"), self.dismiss, Kind.MAIN),
            Button(
                "keys", tr("classroom", "Keys"), lambda: shell.open_panel(KeysPanel(shell, game))
            ),
            Button(
                "settings",
                tr("classroom", "Settings"),
                lambda: shell.open_panel(SettingsPanel(shell)),
            ),
            None,
            Button("finish", tr("classroom", "End with the podium"), self.finish),
            self.leave_button(),
        ]


class BetweenGames(LessonPanel):
    def __init__(self, desk: "Desk", deal_next: Callable[[], None]) -> None:
        super().__init__(desk)
        self._deal_next = deal_next

    def heading(self) -> str:
        return tr("classroom", "After game {number}").format(number=len(self.lesson.rounds))

    def body(self) -> list[Part]:
        return [
            Button("next-game", tr("classroom", "Next game"), self._deal_next, Kind.MAIN),
            Button("all-write", tr("classroom", "All write"), self.desk.all_write),
            None,
            Button("finish", tr("classroom", "End with the podium"), self.finish),
            self.leave_button(),
        ]

    def advance(self, seconds: float) -> None:
        if not self.lesson.seconds_left and self.shell.top is self:
            self.finish()


class PodiumPanel(LessonPanel):
    stops_clock = True

    def heading(self) -> str:
        return tr("classroom", "Well played!")

    def slide(self) -> Face:
        return Podium(self.heading(), ranked(self.lesson))

    def body(self) -> list[Part]:
        more, on = tr("classroom", "5 minutes more"), tr("classroom", "Play on")
        return [
            Button("report", tr("classroom", "Report"), self._report, Kind.MAIN),
            Button("scores", tr("classroom", "Correct points"), self.desk.correct_scores),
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
            self.desk.add_minutes()
        self.dismiss()
        if self.desk.table.match.outcome:
            self.desk.table.show_result()

    def _report(self) -> None:
        from wordshelf.ui.classroom.report import ReportScreen

        self.shell.show_screen(ReportScreen(self.shell, self.lesson))


class ScoresPanel(LessonPanel):
    def heading(self) -> str:
        return tr("classroom", "Points")

    def body(self) -> list[Part]:
        lines: list[Part] = []
        for score in scores(self.lesson):
            name = self.lesson.teams[score.team].name
            less = Button(f"less-{score.team}", "−", partial(self._correct, score.team, -1))
            more = Button(f"more-{score.team}", "+", partial(self._correct, score.team, 1))
            less.setAccessibleName(tr("classroom", "A point less for {team}").format(team=name))
            more.setAccessibleName(tr("classroom", "A point more for {team}").format(team=name))
            line = row(label(name), label(str(score.total), 20, BOLD, wrap=False), less, more)
            line.setStretch(0, 1)
            lines.append(line)
        stars = tr("classroom", "A word of the list earns a star, worth {points} extra points.")
        done = Button("close", tr("classroom", "Done"), self.dismiss, Kind.MAIN)
        return [*lines, note(stars.format(points=STAR_POINTS)), None, done]

    def _correct(self, team: int, points: int) -> None:
        self.desk.conductor.correct(team, points)
        self.desk.table.session.save()
        self.rebuild()
