"""Bücherwurm is played in the library at night, with the shelves in the dark behind."""

from itertools import cycle

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from wordshelf.ui.kit.painting import draw_box, draw_lamplight

_SHELF = 144
_BOOKS = (
    (22, 104),
    (30, 118),
    (18, 92),
    (26, 112),
    (34, 100),
    (20, 120),
    (28, 88),
    (24, 110),
    (16, 98),
)
_CLOTHS = (
    "#2AB8445F",
    "#2AE9B44C",
    "#2A6B4FA0",
    "#2A3F7D4E",
    "#2AFBF4E4",
    "#2AB9601E",
    "#2A2F6690",
)


def paint_setting(painter: QPainter, rect: QRectF) -> None:
    draw_lamplight(painter, rect, "#1F3D5C", "#0C1726")
    books, cloths = cycle(_BOOKS), cycle(_CLOTHS)
    for shelf in range(int(rect.top() // _SHELF), int(rect.bottom() // _SHELF) + 1):
        x, floor = rect.left(), _SHELF * (shelf + 1) - 10
        while x < rect.right():
            width, height = next(books)
            draw_box(painter, QRectF(x, floor - height, width - 2, height), 3, next(cloths))
            draw_box(painter, QRectF(x, floor - height + 12, width - 2, 3), 0, "#1AE9B44C")
            x += width
        draw_box(painter, QRectF(rect.left(), floor, rect.width(), 10), 0, "#447A5128")
    # The lamp over the table outshines them where there is something to read.
    draw_lamplight(painter, rect, "#FF27496B", "#500C1726")
