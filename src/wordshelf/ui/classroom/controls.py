"""The teacher's controls, beside and below the table on the laptop."""

import math
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from wordshelf.classroom.lessons.results import standings
from wordshelf.ui.classroom.answers import KEYS
from wordshelf.ui.classroom.projector import Board
from wordshelf.ui.classroom.staging import team_colour
from wordshelf.ui.classroom.wording import language_label
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import field
from wordshelf.ui.kit.look import BOLD, HEIGHT, REGULAR, WIDTH, look, px, widget_font
from wordshelf.ui.kit.painting import LEFT, RIGHT, draw_box, draw_text, smooth
from wordshelf.ui.table.pieces import in_a_grid

if TYPE_CHECKING:
    from wordshelf.ui.classroom.desk import Desk

_TABLE = QRectF(0, 0, 1024, 576)
_SPEAKER = QRectF(14, 580, 760, 34)
_CLOCK = QRectF(780, 580, 232, 34)
_TEAMS = QRectF(12, 618, 1000, 42)
_TOOLS = QRectF(10, 666, 1260, 48)
_NOTE = QRectF(1032, 616, 238, 46)
_ANSWERS_TITLE = QRectF(1038, 12, 230, 32)
_NO_ANSWER = QRectF(1038, 460, 230, 52)
_REJECT, _REVEAL = QRectF(1030, 514, 242, 46), QRectF(1030, 562, 242, 46)


def _offer_place(number: int) -> QRectF:
    return QRectF(1030, 48 + 46 * number, 242, 46)


class KeyButton(Button):
    """A button with its key at the left."""

    key = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        c, scale = look.colours, self.height() / 46
        rect = QRectF(3, 3, self.width() / scale - 6, 40)
        with QPainter(self) as painter:
            smooth(painter).scale(scale, scale)
            draw_box(painter, rect, 10, c.button, c.paper if self.hasFocus() else None, 2)
            draw_box(painter, QRectF(8, 8, 30, 30), 7, c.paper)
            draw_text(painter, QRectF(8, 8, 30, 30), self.key, 18, c.ink, BOLD)
            draw_text(painter, rect.adjusted(44, 0, -6, 0), self.label, 18, c.paper, align=LEFT)


class Controls(QWidget):
    """It lies under the table, which leaves it the right and the bottom of the window."""

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk.table)
        self._desk, self._table = desk, desk.table
        self._minutes = 0
        self._offers = [
            KeyButton(f"answer-{n + 1}", "", partial(desk.accept, n)) for n in range(KEYS)
        ]
        self._reject = KeyButton("reject", "", desk.reject)
        for button, key in zip([self._reject, *self._offers], "0123456789", strict=True):
            button.key = key
        self._reveal = Button("show-answers", "", lambda: desk.show_answers(not desk.shows_answers))
        self._tools = [
            Button("all-write", "", desk.all_write),
            Button("more-seconds", "", desk.add_seconds),
            Button("more-minutes", "", desk.add_minutes),
            Button("scores", "", desk.correct_scores),
            Button("switch-view", "", desk.switch_view),
        ]
        for widget in (*self._offers, self._reject, self._reveal, *self._tools):
            widget.setParent(self)
        self.note, self.board = field("note", "", "", lambda _: None), Board()
        self.note.setParent(self._table)
        self.board.setParent(self._table)
        self._table.installEventFilter(self)
        self.board.installEventFilter(self)
        self.lower()
        self.show()
        self._fit()

    def begin_note(self) -> None:
        self.note.show()
        self.note.raise_()
        self.note.setFocus()

    def end_note(self, *, keep: bool) -> None:
        text = self.note.text()
        self.note.clear()
        self._table.take_focus()
        self._desk.note(text if keep else "")

    def refresh(self) -> None:
        desk, offers = self._desk, self._desk.offers
        for number, button in enumerate(self._offers):
            button.set_label(offers[number].text if number < len(offers) else "")
            button.setAccessibleName(f"{button.key}: {button.label}")
            self._place(button, _offer_place(number), shown=number < len(offers))
        self._reject.set_label(tr("classroom", "Does not count"))
        self._place(self._reject, _REJECT)
        hide, show = tr("classroom", "Hide list words"), tr("classroom", "Show list words")
        self._reveal.set_label(hide if desk.shows_answers else show)
        self._place(self._reveal, _REVEAL)
        self._refresh_tools()
        # The table is smaller than its entry expects.
        style = f"QLineEdit[pill] {{ border-radius: {px(16)}px; font-size: {px(18)}px; }}"
        if self._table.entry.styleSheet() != style:
            self._table.entry.setStyleSheet(style)
        covers = desk.switched and not desk.has_projector
        self.board.setVisible(covers)
        self.board.raise_()
        self.note.setFont(widget_font(16))
        self.note.setPlaceholderText(tr("classroom", "Note a word (Ctrl+N)"))
        self.note.setAccessibleName(self.note.placeholderText())
        self._place(self.note, _NOTE, shown=not covers or self.note.hasFocus())
        self.note.raise_()
        self.setAccessibleName(self._speaker())
        self.update()

    def show_clock(self) -> None:
        if (minutes := math.ceil(self._desk.lesson.seconds_left / 60)) != self._minutes:
            self._minutes = minutes
            self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._table and event.type() == QEvent.Type.Resize:
            self._fit()
            self.refresh()
        elif watched is self.board and event.type() == QEvent.Type.MouseButtonRelease:
            self._desk.switch_view()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        c, desk = look.colours, self._desk
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), c.panel)
            corner = self._scaled(QRectF(0, 0, WIDTH, HEIGHT))
            smooth(painter).translate(corner.topLeft())
            painter.scale(self._zoom(), self._zoom())
            draw_text(painter, _SPEAKER, self._speaker(), 22, c.gold_text, BOLD, LEFT)
            minutes = math.ceil(desk.lesson.seconds_left / 60)
            left = tr("classroom", "%n minute(s) left", None, minutes)
            draw_text(painter, _CLOCK, left, 18, c.paper, REGULAR, RIGHT)
            title = tr("classroom", "The team says…")
            draw_text(painter, _ANSWERS_TITLE, title, 18, c.gold_text, BOLD, LEFT)
            draw_text(painter, _NO_ANSWER, self._remark(), 15, c.muted, align=LEFT, wrap=True)
            self._paint_teams(painter)

    def _paint_teams(self, painter: QPainter) -> None:
        teams, white = self._desk.lesson.teams, "#FFFFFF"
        plates = in_a_grid(len(teams), _TEAMS, len(teams), _TEAMS.width(), _TEAMS.height())
        for _, score in standings(self._desk.lesson):
            plate, rim = plates[score.team], score.team in self._table.match.actors
            draw_box(painter, plate, 10, team_colour(score.team), white if rim else None, 2.5)
            room, name = plate.adjusted(12, 0, -12, 0), teams[score.team].name
            draw_text(painter, room.adjusted(0, 0, -40, 0), name, 18, white, REGULAR, LEFT)
            draw_text(painter, room, str(score.total), 20, white, BOLD, RIGHT)

    def _speaker(self) -> str:
        conductor, match = self._desk.conductor, self._table.match
        if not match.actors:
            return ""
        seat = match.actors[0]
        return tr("classroom", "{name} speaks for {team}, in {language}").format(
            name=conductor.spokesperson(seat),
            team=conductor.lesson.teams[seat].name,
            language=language_label(conductor.language(match, seat)),
        )

    def _remark(self) -> str:
        if not self._desk.shows_answers:
            return tr("classroom", "List words are hidden, in case the class can see this.")
        if self._desk.answers.words == []:
            return tr("classroom", "No word of the list can be played now.")
        return ""

    def _refresh_tools(self) -> None:
        desk = self._desk
        if not desk.has_projector:
            view = tr("classroom", "Projector view (Ctrl+B)")
        elif desk.switched:
            view = tr("classroom", "Project large (Ctrl+B)")
        else:
            view = tr("classroom", "Project table (Ctrl+B)")
        labels = (
            tr("classroom", "All write (Ctrl+E)"),
            tr("classroom", "15 seconds more (+)"),
            tr("classroom", "5 minutes more (Ctrl+T)"),
            tr("classroom", "Correct points (Ctrl+S)"),
            view,
        )
        places = in_a_grid(len(labels), _TOOLS, len(labels), WIDTH, _TOOLS.height())
        for button, text, place in zip(self._tools, labels, places, strict=True):
            button.text_size = 16
            button.set_label(text)
            self._place(button, place.adjusted(-4, 0, 4, 0))
        self._tools[1].setEnabled(self._table.session.countdown() is not None)

    def _zoom(self) -> float:
        return min(self.width() / WIDTH, self.height() / HEIGHT)

    def _scaled(self, rect: QRectF) -> QRectF:
        """Anchored at the bottom right, so that spare room goes to the table."""
        zoom = self._zoom()
        scaled = QRectF(rect.topLeft() * zoom, rect.size() * zoom)
        return scaled.translated(self.width() - WIDTH * zoom, self.height() - HEIGHT * zoom)

    def _place(self, widget: QWidget, rect: QRectF, *, shown: bool = True) -> None:
        if widget.hasFocus() and not shown:
            self._table.take_focus()
        widget.setGeometry(self._scaled(rect).toRect())
        widget.setVisible(shown)

    def _fit(self) -> None:
        table = self._table
        self.setGeometry(table.rect())
        self.board.setGeometry(table.rect())
        corner = self._scaled(_TABLE).bottomRight().toPoint()
        table.setContentsMargins(0, 0, table.width() - corner.x(), table.height() - corner.y())
        table.arrange()
