"""The code that a phone's camera reads."""

from functools import lru_cache

import segno
from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from wordshelf.ui.kit.painting import draw_box

_QUIET_ZONE = 4


class QrCode(Struct, frozen=True):
    text: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        """Black on white, whatever the look: cameras need that."""
        size, dark = _modules(self.text)
        side = rect.width() / size
        draw_box(painter, rect, side, "#FFFFFF")
        placed = QTransform(side, 0, 0, side, rect.left(), rect.top()).map(dark)
        painter.fillPath(placed, QColor("#000000"))


@lru_cache(maxsize=1)
def _modules(text: str) -> tuple[int, QPainterPath]:
    """A lesson's slide paints the same code again with each answer."""
    rows, dark = [list(row) for row in segno.make_qr(text, error="m").matrix], QPainterPath()
    for y, row in enumerate(rows, _QUIET_ZONE):
        for x, is_dark in enumerate(row, _QUIET_ZONE):
            if is_dark:
                dark.addRect(x, y, 1, 1)
    return len(rows) + 2 * _QUIET_ZONE, dark
