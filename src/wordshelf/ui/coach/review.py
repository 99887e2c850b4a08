"""Steps through a finished game on its own table, with the best words beside each move."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from wordshelf.coach.review import Moment, WordChoice, missed_chances
from wordshelf.host.connection import Connection
from wordshelf.host.review import GoTo, ReviewDetails
from wordshelf.present.commands import Command, Offer
from wordshelf.present.language import tr
from wordshelf.storage.progress import KeptWord
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.keep_button import keep_button
from wordshelf.ui.kit.charts import LineChart
from wordshelf.ui.kit.controls import Button, button_for
from wordshelf.ui.kit.faces import Picture
from wordshelf.ui.kit.layout import Part, column, heading, label, note, row, scrolling
from wordshelf.ui.kit.look import BOLD, px
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.table.screen import TableScreen
from wordshelf.words.glosses import gloss

_TABLE_WIDTH, _CHART_HEIGHT = 850, 140
_PREVIOUS = Command("previous", lambda: tr("coach", "Previous"), ("PgUp",), repeats=True)
_NEXT = Command("next", lambda: tr("coach", "Next"), ("PgDown",), repeats=True)


class ReviewScreen(Screen):
    def __init__(self, shell: Shell, dealer: Dealing, connection: Connection) -> None:
        super().__init__(shell)
        self._dealer, self._connection, self._record = dealer, connection, connection.record()
        connection.submit(GoTo(0))
        self.table = TableScreen(shell, dealer, connection)
        self.table.setParent(self)
        self.moments, self._seen = self._details.moments, self.table.client.table
        self._chances, self._presenter = missed_chances(self.moments), self._seen.presenter

    @property
    def _details(self) -> ReviewDetails:
        details = self._connection.snapshot.details
        assert isinstance(details, ReviewDetails)
        return details

    @property
    def step(self) -> int:
        return self._details.step

    @property
    def moment(self) -> Moment | None:
        return self._details.moment

    def leaving(self) -> None:
        self.table.leaving()

    def uncovered(self) -> None:
        super().uncovered()
        self.table.refresh()

    def margin(self) -> float:
        return 16

    def go_to(self, step: int) -> None:
        self._connection.submit(GoTo(step))
        self.rebuild()
        self.shell.announcer.say(self._where())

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

    def offers(self) -> Iterable[Offer]:
        back, onward = (partial(self.go_to, self.step + step) for step in (-1, 1))
        yield _PREVIOUS.offer(back, enabled=self.step > 0)
        yield _NEXT.offer(onward, enabled=self.moment is not None, is_main=True)

    def _fit_table(self) -> None:
        if self.isAncestorOf(self._frame):
            self.table.setGeometry(QRect(self._frame.mapTo(self, QPoint()), self._frame.size()))
            self.table.raise_()

    def _where(self) -> str:
        if self.moment is None:
            return tr("coach", "The end of the game")
        name = self._seen.names[self.moment.seat]
        where = tr("coach", "Move {number} of {moves}: {name}")
        return where.format(number=self.step + 1, moves=len(self.moments), name=name)

    def _course(self) -> LineChart:
        scores = [*(m.scores for m in self.moments), self._details.final_scores]
        marks = tuple(self.moments.index(chance) for chance in self._chances)
        names = tuple(self._seen.names)
        return LineChart(names, tuple(zip(*scores, strict=True)), self.step, marks)

    def _steps(self) -> list[Part]:
        branch = Offer(
            "branch", tr("coach", "Try from here"), self._branch, enabled=bool(self.moment)
        )
        back, onward = map(button_for, self.offers())
        return [back, onward, None, button_for(branch)]

    def _branch(self) -> None:
        if self.moment and self._record:
            self._dealer.deal_again(self._record, self.moment.length)

    def _words(self) -> list[Part]:
        if not (moment := self.moment):
            return []
        return [
            *self._word("played", tr("coach", "Played"), moment.played),
            *self._word("common", tr("coach", "Best common word"), moment.best_common),
            *self._word("best", tr("coach", "Best of all"), moment.best),
        ]

    def _word(self, name: str, title: str, choice: WordChoice | None) -> list[Part]:
        if choice is None:
            return [heading(title), note(tr("coach", "No word"))]
        worth = self._presenter.value_label(choice.gain)
        if not choice.spelling:
            return [heading(title), label(tr("coach", "Said aloud"), 19, BOLD), note(worth)]
        details = " · ".join(
            filter(None, [worth, gloss(self.store.library, choice.spelling, choice.language)])
        )
        word = KeptWord(choice.language, choice.spelling)
        keep = keep_button(f"keep-{name}", self.store, self._profile(), word, self.rebuild)
        line = row(column(label(choice.spelling, 19, BOLD), note(details), gap=0), keep)
        line.setStretch(0, 1)
        return [heading(title), line]

    def _profile(self) -> str:
        """Whose list a word goes into: the mover's, or the first person's at a computer's move."""
        mover = self.moment.seat if self.moment and self.moment.by_person else None
        seat = next(iter(self._seen.snapshot.people), 0) if mover is None else mover
        return self._seen.snapshot.setup.seats[seat].profile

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
