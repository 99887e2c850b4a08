"""The journey's stars, and the furnishings that they bring."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from wordshelf.coach.journey import MOST_STARS
from wordshelf.ui.kit.look import look
from wordshelf.ui.kit.painting import draw_art, draw_star


class Stars(Struct, frozen=True):
    """One that is still to be earned is small as well as pale."""

    count: int

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        step = rect.width() / MOST_STARS
        for place in range(MOST_STARS):
            centre = QPointF(rect.left() + step * (place + 0.5), rect.center().y())
            share, colour = (0.5, look.colours.gold) if place < self.count else (0.28, "#66FFFFFF")
            draw_star(painter, centre, step * share, colour)


class Drawing(Struct, frozen=True):
    key: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_art(painter, rect, f"nook/art/{self.key}.svg")
