"""Charts as faces. Every series is named or numbered, so that none depends on its colour."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from wordshelf.ui.kit.look import BOLD, look
from wordshelf.ui.kit.painting import LEFT, RIGHT, centred, draw_box, draw_text

_COLOURS = ("#F7D284", "#8FD3F4", "#F5A3B8", "#A8E6A1", "#D2B8FF")
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)
_NAMES_WIDTH, _AXIS_WIDTH = 130, 40


@dataclass(frozen=True)
class LineChart:
    names: tuple[str, ...]
    series: tuple[tuple[int, ...], ...]
    cursor: int = 0
    marks: tuple[int, ...] = ()
    """Steps to be numbered 1, 2, 3 along the top."""

    def plot(self, rect: QRectF) -> QRectF:
        return rect.adjusted(_AXIS_WIDTH + 6, 16, -_NAMES_WIDTH - 10, -12)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, plot = look.colours, self.plot(rect)
        draw_box(painter, rect, 12, c.plate)
        low = min(0, *map(min, self.series))
        high = max(low + 1, *map(max, self.series))

        def at(step: int, value: float) -> QPointF:
            x = plot.left() + plot.width() * step / max(len(self.series[0]) - 1, 1)
            return QPointF(x, plot.bottom() - plot.height() * (value - low) / (high - low))

        for value in (low, high):
            y = at(0, value).y()
            painter.setPen(QPen(QColor(c.line), 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            axis = QRectF(rect.left(), y - 9, _AXIS_WIDTH, 18)
            draw_text(painter, axis, str(value), 13, c.muted, align=RIGHT)
        painter.setPen(QPen(QColor(c.paper), 2))
        painter.drawLine(at(self.cursor, low), at(self.cursor, high))
        line_height = min(22, (rect.height() - 8) / len(self.names))
        for number, (name, values) in enumerate(zip(self.names, self.series, strict=True)):
            colour = _COLOURS[number % len(_COLOURS)]
            painter.setPen(QPen(QColor(colour), 2.5, _DASHES[number % len(_DASHES)]))
            painter.drawPolyline(QPolygonF([at(*point) for point in enumerate(values)]))
            key = QPointF(plot.right() + 14, rect.top() + 4 + line_height * (number + 0.5))
            painter.drawLine(key, key + QPointF(22, 0))
            room = QRectF(key.x() + 28, key.y() - line_height / 2, _NAMES_WIDTH - 36, line_height)
            draw_text(painter, room, name, min(14, line_height - 2), colour, align=LEFT)
        for number, step in enumerate(self.marks, start=1):
            disc = centred(at(step, high).x(), plot.top(), 22, 22)
            draw_box(painter, disc, 11, c.paper)
            draw_text(painter, disc, str(number), 14, c.ink, BOLD)
