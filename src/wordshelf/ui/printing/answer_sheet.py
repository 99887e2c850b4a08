"""The sheet on which a team writes its words, round by round."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from wordshelf.present.language import tr
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.kit.painting import LEFT, RIGHT, draw_box, inset
from wordshelf.ui.printing.ink import GREY, draw_blank, rule, write

WIDTH, FULL_HEIGHT = 1760, 2480
_HEAD, _GAP, _COLUMNS = 130, 50, 2
_ROUND_HEAD = 170
_LINE = 90
"""Wide enough for a child's handwriting."""


@dataclass(frozen=True)
class AnswerSheet:
    rounds: int
    to_a_page: int = 1

    @property
    def size(self) -> QSizeF:
        return QSizeF(WIDTH, FULL_HEIGHT / self.to_a_page)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        room = inset(rect, 40)
        for caption, start, length in (
            (tr("printing", "Name or team"), 0, 940),
            (tr("printing", "Date"), 990, 380),
            (tr("printing", "Total"), 1420, 260),
        ):
            draw_blank(painter, QRectF(room.left() + start, room.top(), length, 90), caption)
        columns = min(self.rounds, _COLUMNS)
        width = (room.width() + _GAP) / columns
        height = (room.height() - _HEAD + _GAP) / (self.rounds // columns)
        for number in range(self.rounds):
            y, x = divmod(number, columns)
            corner = room.topLeft() + QPointF(x * width, _HEAD + y * height)
            _round(painter, QRectF(corner, QSizeF(width - _GAP, height - _GAP)), number + 1)


def _round(painter: QPainter, rect: QRectF, number: int) -> None:
    draw_box(painter, rect, 20, None, GREY, 2)
    room = rect.adjusted(30, 20, -30, -10)
    head = QRectF(room.left(), room.top(), room.width(), 70)
    title = tr("printing", "Round {number}").format(number=number)
    write(painter, head, title, 42, weight=BOLD, align=LEFT)
    write(painter, head.adjusted(0, 0, -130, 0), tr("printing", "Points"), 28, GREY, align=RIGHT)
    draw_box(painter, QRectF(head.right() - 110, head.top(), 110, 70), 12, None, GREY, 2)
    draw_blank(painter, head.translated(0, 80), tr("printing", "Task"))
    for line in range(1, int((room.height() - _ROUND_HEAD) // _LINE) + 1):
        y = room.top() + _ROUND_HEAD - 15 + line * _LINE
        rule(painter, QPointF(room.left(), y), QPointF(room.right() - 60, y))
        draw_box(painter, QRectF(room.right() - 40, y - 40, 40, 40), 6, None, GREY, 2)
