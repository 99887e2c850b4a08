"""The code that a phone's camera reads."""

import segno
from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from wordshelf.ui.kit.painting import draw_box

_QUIET_ZONE = 4


class QrCode(Struct, frozen=True):
    text: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        """Black on white, whatever the look: cameras need that."""
        rows = [list(row) for row in segno.make_qr(self.text, error="m").matrix]
        side, dark = rect.width() / (len(rows) + 2 * _QUIET_ZONE), QPainterPath()
        for y, row in enumerate(rows, _QUIET_ZONE):
            for x, is_dark in enumerate(row, _QUIET_ZONE):
                if is_dark:
                    dark.addRect(rect.left() + x * side, rect.top() + y * side, side, side)
        draw_box(painter, rect, side, "#FFFFFF")
        painter.fillPath(dark, QColor("#000000"))
