"""The teacher's controls, beside and below the table on the laptop."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QMargins, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from wordshelf.classroom.lessons.results import standings
from wordshelf.host.lesson import LessonDetails
from wordshelf.present.commands import Offer
from wordshelf.present.language import language_label, tr
from wordshelf.ui.classroom.commands import NOTE
from wordshelf.ui.classroom.staging import team_colour
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.keys import with_keys, written
from wordshelf.ui.kit.layout import field
from wordshelf.ui.kit.look import BOLD, HEIGHT, REGULAR, WIDTH, look, widget_font
from wordshelf.ui.kit.painting import LEFT, RIGHT, draw_box, draw_text, smooth
from wordshelf.ui.table.pieces import in_a_grid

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


class TeacherControls(QWidget):
    """It lies under the table, which leaves it the right and the bottom of the window."""

    def __init__(self, page: QWidget, details: LessonDetails) -> None:
        super().__init__(page)
        self._page, self._details, self._remark = page, details, ""
        self._buttons: dict[str, Button] = {}
        self._offers: dict[str, Offer] = {}
        self.note = field("note", "", "", lambda _: None)
        self.note.setParent(page)
        self.lower()

    def show_lesson(
        self,
        details: LessonDetails,
        answers: Sequence[Offer],
        beside: Sequence[Offer],
        tools: Sequence[Offer],
        remark: str,
    ) -> None:
        """`beside` are the two buttons under the answers."""
        self._details, self._remark = details, remark
        self._offers = {offer.id: offer for offer in (*answers, *beside, *tools)}
        for number, offer in enumerate(answers):
            self._place(offer, _offer_place(number), KeyButton)
        self._place(beside[0], _REJECT, KeyButton)
        self._place(beside[1], _REVEAL, Button)
        places = in_a_grid(len(tools), _TOOLS, len(tools), WIDTH, _TOOLS.height())
        for offer, place in zip(tools, places, strict=True):
            self._place(offer, place.adjusted(-4, 0, 4, 0), Button)
        for offer_id in self._buttons.keys() - self._offers.keys():
            self._buttons[offer_id].clearFocus()
            self._buttons[offer_id].hide()
        self.note.setFont(widget_font(16))
        self.note.setPlaceholderText(with_keys(NOTE.offer(self.note.setFocus)))
        self.note.setAccessibleName(self.note.placeholderText())
        self.note.setGeometry(self._scaled(_NOTE).toRect())
        self.setAccessibleName(self._speaker())
        self.update()

    def room_for_table(self) -> QMargins:
        self.setGeometry(self._page.rect())
        corner = self._scaled(_TABLE).bottomRight().toPoint()
        return QMargins(0, 0, self.width() - corner.x(), self.height() - corner.y())

    def paintEvent(self, event: QPaintEvent) -> None:
        c = look.colours
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), c.panel)
            corner = self._scaled(QRectF(0, 0, WIDTH, HEIGHT))
            smooth(painter).translate(corner.topLeft())
            painter.scale(self._zoom(), self._zoom())
            draw_text(painter, _SPEAKER, self._speaker(), 22, c.gold_text, BOLD, LEFT)
            minutes = math.ceil(self._details.lesson.seconds_left / 60)
            left = tr("classroom", "%n minute(s) left", None, minutes)
            draw_text(painter, _CLOCK, left, 18, c.paper, REGULAR, RIGHT)
            title = tr("classroom", "The team says…")
            draw_text(painter, _ANSWERS_TITLE, title, 18, c.gold_text, BOLD, LEFT)
            draw_text(painter, _NO_ANSWER, self._remark, 15, c.muted, align=LEFT, wrap=True)
            self._paint_teams(painter)

    def _paint_teams(self, painter: QPainter) -> None:
        teams, white = self._details.lesson.teams, "#FFFFFF"
        plates = in_a_grid(len(teams), _TEAMS, len(teams), _TEAMS.width(), _TEAMS.height())
        for _, score in standings(self._details.lesson):
            plate, rim = plates[score.team], score.team == self._details.team
            draw_box(painter, plate, 10, team_colour(score.team), white if rim else None, 2.5)
            room, name = plate.adjusted(12, 0, -12, 0), teams[score.team].name
            draw_text(painter, room.adjusted(0, 0, -40, 0), name, 18, white, REGULAR, LEFT)
            draw_text(painter, room, str(score.total), 20, white, BOLD, RIGHT)

    def _speaker(self) -> str:
        details = self._details
        if details.team is None:
            return ""
        return tr("classroom", "{name} speaks for {team}, in {language}").format(
            name=details.speaker,
            team=details.lesson.teams[details.team].name,
            language=language_label(details.language),
        )

    def _zoom(self) -> float:
        return min(self.width() / WIDTH, self.height() / HEIGHT)

    def _scaled(self, rect: QRectF) -> QRectF:
        """Anchored at the bottom right, so that spare room goes to the table."""
        zoom = self._zoom()
        scaled = QRectF(rect.topLeft() * zoom, rect.size() * zoom)
        return scaled.translated(self.width() - WIDTH * zoom, self.height() - HEIGHT * zoom)

    def _place(self, offer: Offer, rect: QRectF, kind: type[Button]) -> None:
        if offer.id not in self._buttons:
            self._buttons[offer.id] = kind(offer.id, "", lambda: self._offers[offer.id].run())
            self._buttons[offer.id].setParent(self)
        button = self._buttons[offer.id]
        if isinstance(button, KeyButton):
            button.key = written(offer.keys)
            button.setAccessibleName(f"{button.key}: {offer.label}")
        button.text_size = 16
        button.set_label(offer.label if isinstance(button, KeyButton) else with_keys(offer))
        button.setEnabled(offer.enabled)
        button.setGeometry(self._scaled(rect).toRect())
        button.show()
