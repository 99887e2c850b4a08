"""Steps through a finished game on its own table, with the best words beside each move."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from wordshelf.coach.review import Choice, Moment, missed_chances, review
from wordshelf.engine.match import Match
from wordshelf.storage.progress import KeptWord
from wordshelf.ui.dealer import redeal
from wordshelf.ui.games.presenter import find_presenter
from wordshelf.ui.glosses import gloss, keep_button
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.charts import LineChart
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.faces import Picture
from wordshelf.ui.kit.layout import Part, column, heading, label, note, row, scrolling
from wordshelf.ui.kit.look import BOLD, px
from wordshelf.ui.kit.notices import Waiting
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.people import seat_names
from wordshelf.ui.table.occasion import Occasion
from wordshelf.ui.table.session import Session

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table

_TABLE_WIDTH, _CHART_HEIGHT = 850, 140


def start_review(table: "Table") -> None:
    shell, judge = table.shell, table.session.judge
    match = table.match.branch(len(table.match.log))
    shell.open_panel(
        Waiting(
            shell,
            tr("coach", "Going through the game…"),
            lambda job: review(match, judge, job.check, job.report),
            lambda moments: shell.show_screen(ReviewScreen(shell, match, moments)),
        )
    )


class _Looking(Occasion):
    is_live = False


class ReviewScreen(Screen):
    """There is a step for each moment, and a last one for the end of the game."""

    def __init__(self, shell: Shell, match: Match, moments: list[Moment]) -> None:
        super().__init__(shell)
        self.match, self.moments, self.step = match, moments, 0
        self._chances = missed_chances(moments)
        self._presenter = find_presenter(match.setup.game)
        self.table = self._presenter.table_type()(Session(shell, match, _Looking(self.store)))
        self.table.setParent(self)
        self._turn_table()

    @property
    def moment(self) -> Moment | None:
        return self.moments[self.step] if self.step < len(self.moments) else None

    def margin(self) -> float:
        return 16

    def go_to(self, step: int) -> None:
        self.step = min(max(step, 0), len(self.moments))
        self._turn_table()
        self.rebuild()
        self.table.announce(self._where())

    def build(self) -> QLayout:
        self.setAccessibleName(tr("coach", "Review"))
        self._frame = QWidget()
        self._frame.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._frame.setFixedSize(px(_TABLE_WIDTH), px(_TABLE_WIDTH * 9 / 16))
        self._frame.installEventFilter(self)
        self._chart = Picture(self._course(), _TABLE_WIDTH, _CHART_HEIGHT)
        self._chart.setObjectName("chart")
        self._chart.setAccessibleName(tr("coach", "Chart of the game’s course"))
        self._chart.installEventFilter(self)
        left = column(None, self._frame, self._chart, row(*self._steps()), None)
        words = scrolling(column(*self._words(), None, *self._missed(), gap=4), self._where())
        home = Button("home", tr("coach", "Home"), self.shell.go_home)
        right = column(label(self._where(), 21, BOLD), words, row(None, home))
        return row(left, right, gap=18)

    def rebuild(self) -> None:
        super().rebuild()
        self._fit_table()
        self.table.rebuild()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._frame and event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._fit_table()
        released = event.type() == QEvent.Type.MouseButtonRelease
        if released and watched is self._chart and isinstance(event, QMouseEvent):
            plot = self._course().plot(QRectF(0, 0, _TABLE_WIDTH, _CHART_HEIGHT))
            x = event.position().x() * _TABLE_WIDTH / self._chart.width()
            self.go_to(round((x - plot.left()) / plot.width() * len(self.moments)))
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
        if event.key() in steps:
            self.go_to(self.step + steps[event.key()])
        else:
            super().keyPressEvent(event)

    def _fit_table(self) -> None:
        if self.isAncestorOf(self._frame):
            self.table.setGeometry(QRect(self._frame.mapTo(self, QPoint()), self._frame.size()))
            self.table.raise_()

    def _turn_table(self) -> None:
        moment = self.moment
        self.table.recent.clear()
        self.table.session.show(self.match.branch(moment.length) if moment else self.match)
        self.table.show_hand(moment.seat if moment else next(iter(self.match.people), 0))

    def _where(self) -> str:
        if self.moment is None:
            return tr("coach", "The end of the game")
        name = seat_names(self.match.setup.seats)[self.moment.seat]
        where = tr("coach", "Move {number} of {moves}: {name}")
        return where.format(number=self.step + 1, moves=len(self.moments), name=name)

    def _course(self) -> LineChart:
        scores = [*(m.scores for m in self.moments), self.match.game.scores(self.match.state)]
        marks = tuple(self.moments.index(chance) for chance in self._chances)
        names = tuple(seat_names(self.match.setup.seats))
        return LineChart(names, tuple(zip(*scores, strict=True)), self.step, marks)

    def _steps(self) -> list[Part]:
        back = Button("previous", tr("coach", "Previous"), lambda: self.go_to(self.step - 1))
        onward = Button("next", tr("coach", "Next"), lambda: self.go_to(self.step + 1), Kind.MAIN)
        branch = Button("branch", tr("coach", "Try from here"), self._branch)
        back.setEnabled(self.step > 0)
        for button in (onward, branch):
            button.setEnabled(self.moment is not None)
        return [back, onward, None, branch]

    def _branch(self) -> None:
        if self.moment:
            redeal(self.shell, self.match, self.moment.length)

    def _words(self) -> list[Part]:
        if not (moment := self.moment):
            return []
        return [
            *self._word("played", tr("coach", "Played"), moment.played),
            *self._word("common", tr("coach", "Best common word"), moment.best_common),
            *self._word("best", tr("coach", "Best of all"), moment.best),
        ]

    def _word(self, name: str, title: str, choice: Choice | None) -> list[Part]:
        if choice is None:
            return [heading(title), note(tr("coach", "No word"))]
        worth = self._presenter.value_label(choice.gain)
        if not choice.spelling:
            return [heading(title), label(tr("coach", "Said aloud"), 19, BOLD), note(worth)]
        details = " · ".join(
            filter(None, [worth, gloss(self.store, choice.spelling, choice.language)])
        )
        word = KeptWord(choice.language, choice.spelling)
        keep = keep_button(f"keep-{name}", self.store, self._profile(), word, self.rebuild)
        line = row(column(label(choice.spelling, 19, BOLD), note(details), gap=0), keep)
        line.setStretch(0, 1)
        return [heading(title), line]

    def _profile(self) -> str:
        """Whose list a word goes into: the mover's, or the first person's at a computer's move."""
        mover = self.moment.seat if self.moment and self.moment.by_person else None
        seat = next(iter(self.match.people), 0) if mover is None else mover
        return self.match.setup.seats[seat].profile

    def _missed(self) -> list[Part]:
        parts: list[Part] = [heading(tr("coach", "Biggest missed chances"))]
        for number, chance in enumerate(self._chances, start=1):
            word = chance.best_common.spelling if chance.best_common else ""
            text = f"{number}  {word}  (+{self._presenter.value_label(chance.missed)})"
            parts.append(
                Button(f"chance-{number}", text, partial(self.go_to, self.moments.index(chance)))
            )
        if not self._chances:
            parts.append(note(tr("coach", "None. No common word would have done better.")))
        return parts
