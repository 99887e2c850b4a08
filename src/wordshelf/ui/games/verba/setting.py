"""Verba is played on a card table: green felt with a Roman border, in a wooden rim."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from wordshelf.ui.kit.look import HEIGHT, WIDTH
from wordshelf.ui.kit.painting import draw_box, draw_lamplight, inset

_MEANDER = ((0, 4), (0, 0), (4, 0), (4, 3), (2, 3), (2, 2), (3, 2), (3, 1), (1, 1), (1, 4), (5, 4))


def paint_setting(painter: QPainter, rect: QRectF) -> None:
    draw_lamplight(painter, rect, "#27663F", "#0F2A1B")
    painter.setPen(QPen(QColor("#38E9B44C"), 1.6, j=Qt.PenJoinStyle.MiterJoin))
    for top in (196, 538):
        points = (
            QPointF(40 + 20 * step + 4 * x, top + 4 * y) for step in range(60) for x, y in _MEANDER
        )
        painter.drawPolyline(QPolygonF(list(points)))
    table = QRectF(0, 0, WIDTH, HEIGHT).united(rect)
    draw_box(painter, inset(table, -14), 40, None, "#4F331A", 22)
    draw_box(painter, inset(table, 7), 19, None, "#9A6B38", 2)
