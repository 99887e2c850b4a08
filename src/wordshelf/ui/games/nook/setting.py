"""My Book Nook is played in a cosy corner: striped wallpaper, a panelled wall and fairy lights."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from wordshelf.ui.kit.painting import centred, draw_box, draw_lamplight, draw_star

_STRIPE, _PANELLING = 64, 580


def paint_setting(painter: QPainter, rect: QRectF) -> None:
    draw_lamplight(painter, rect, "#573446", "#24141E")
    stripes = range(int(rect.left() // _STRIPE), int(rect.right() // _STRIPE) + 1)
    for stripe in stripes:
        draw_box(
            painter,
            QRectF(stripe * _STRIPE, rect.top(), _STRIPE / 2, rect.height()),
            0,
            "#0CFBF4E4",
        )
        for line in range(int(rect.top() // 72), _PANELLING // 72 + 1):
            centre = QPointF((stripe + 0.75) * _STRIPE, 72 * line + 36 * (stripe % 2))
            draw_star(painter, centre, 6, "#22E9B44C", points=4)
    wall = QRectF(rect.left(), _PANELLING, rect.width(), rect.bottom() - _PANELLING)
    draw_lamplight(painter, wall, "#43301F", "#261A11")
    draw_box(painter, QRectF(wall.left(), wall.top() - 3, wall.width(), 5), 0, "#7A5128")
    for bulb in range(2 * stripes[0], 2 * stripes[-1] + 2):
        x, y = bulb * _STRIPE / 2, 3 + 6 * abs(math.sin(bulb * math.pi / 6))
        for size, colour in ((20, "#22F7D284"), (6, "#F7D284")):
            draw_box(painter, centred(x, y, size, size), size, colour)
