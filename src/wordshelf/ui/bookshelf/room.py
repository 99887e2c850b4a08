"""A player's reading room: their longest words, the animals they have beaten, their furnishings."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from wordshelf.engine.setup import LEVELS
from wordshelf.present.people import character_portrait
from wordshelf.ui.bookshelf.faces import BookPile
from wordshelf.ui.kit.faces import Avatar
from wordshelf.ui.kit.look import look
from wordshelf.ui.kit.painting import draw_box, draw_star, inset
from wordshelf.ui.stars import Drawing

WIDTH, HEIGHT = 740, 550
BOOKS = 5
_FLOOR = 440
_WOOD, _DARK_WOOD, _NIGHT = "#A9763F", "#4A2F1A", "#1B2748"
PLACES = {
    "fairy_lights": (286, 112, 80),
    "globe": (68, 112, 76),
    "hourglass": (140, 112, 62),
    "trophy": (212, 112, 80),
    "quill": (66, 208, 60),
    "snow_globe": (138, 208, 62),
    "bonsai": (208, 208, 70),
    "rocket": (276, 208, 64),
    "candle": (478, 294, 54),
    "apple": (536, 294, 44),
    "roses": (604, 294, 70),
    "ladder": (356, 456, 150),
    "lamp": (662, 400, 100),
    "cocoa": (700, 400, 46),
    "armchair": (508, 500, 200),
    "teddy": (508, 446, 78),
    "fern": (56, 536, 100),
    "gramophone": (160, 536, 96),
    "yarn": (262, 538, 52),
    "cat": (346, 540, 104),
    "dragon": (688, 544, 76),
    "slippers": (600, 544, 64),
}
"""The middle of a furnishing's foot, and its size. Those at the back come first."""


@dataclass(frozen=True)
class ReadingRoom:
    words: tuple[str, ...]
    beaten: frozenset[int]
    furnished: frozenset[str]
    coming: str
    """The next furnishing, which shows as a shadow."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self._walls(painter, rect)
        self._window(painter, QRectF(440, 130, 204, 160))
        self._bookcase(painter, QRectF(22, 110, 304, _FLOOR - 100))
        draw_box(painter, QRectF(672, 406, 14, 84), 3, _DARK_WOOD)
        draw_box(painter, QRectF(650, 484, 58, 9), 4, _DARK_WOOD)
        draw_box(painter, QRectF(626, 396, 106, 12), 5, _WOOD)
        for level in LEVELS:
            frame = QRectF(374 + 59 * level, 36 + 14 * (level % 2), 54, 58)
            draw_box(
                painter, frame, 5, "#F0E6CE" if level in self.beaten else "#22000000", _WOOD, 4
            )
            painter.setOpacity(1 if level in self.beaten else 0.16)
            Avatar(character_portrait(level)).paint(
                painter, QRectF(frame.left() + 6, frame.top() + 8, 42, 42)
            )
            painter.setOpacity(1)
        for key, (x, y, size) in PLACES.items():
            if key in self.furnished or key == self.coming:
                painter.setOpacity(0.2 if key == self.coming else 1)
                Drawing(key).paint(painter, QRectF(x - size / 2, y - size * 0.94, size, size))
        painter.setOpacity(1)

    def _walls(self, painter: QPainter, rect: QRectF) -> None:
        is_lit = "lamp" in self.furnished
        glow = QRadialGradient(QPointF(640, 340), 640)
        glow.setColorAt(0, QColor("#D9A868" if is_lit else "#86685A"))
        glow.setColorAt(1, QColor("#6B3F3A" if is_lit else "#4C3638"))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        painter.drawRoundedRect(rect, 16, 16)
        for x in range(20, WIDTH - 20, 44):
            draw_box(painter, QRectF(x, 0, 16, _FLOOR), 0, "#0DFFFFFF")
        draw_box(painter, rect.adjusted(0, _FLOOR, 0, 0), 16, "#7A4E2A")
        draw_box(painter, QRectF(0, _FLOOR, WIDTH, 30), 0, "#7A4E2A")
        draw_box(painter, QRectF(0, _FLOOR - 14, WIDTH, 14), 0, _DARK_WOOD)
        for y in range(_FLOOR + 22, HEIGHT - 10, 26):
            draw_box(painter, QRectF(0, y, WIDTH, 1.5), 0, "#33000000")
        rug = QRectF(270, 468, 380, 72)
        draw_box(painter, rug, 36, "#2F6690")
        draw_box(painter, inset(rug, 8), 28, None, look.colours.gold, 2, dashed=True)

    def _window(self, painter: QPainter, pane: QRectF) -> None:
        draw_box(painter, pane, 8, _NIGHT)
        for x, y, size in ((30, 36, 6), (72, 58, 4), (48, 116, 5), (136, 110, 4), (178, 128, 5)):
            draw_star(painter, pane.topLeft() + QPointF(x, y), size, "#FFE9B0", points=4)
        moon = QRectF(pane.right() - 70, pane.top() + 22, 40, 40)
        draw_box(painter, moon, 20, "#FFE9B0")
        draw_box(painter, moon.translated(-12, -6), 20, _NIGHT)
        draw_box(painter, pane, 8, None, _WOOD, 8)
        draw_box(painter, QRectF(pane.center().x() - 3, pane.top(), 6, pane.height()), 0, _WOOD)
        draw_box(painter, QRectF(pane.left(), pane.center().y() - 3, pane.width(), 6), 0, _WOOD)
        draw_box(painter, QRectF(pane.left() - 12, pane.bottom(), pane.width() + 24, 11), 4, _WOOD)

    def _bookcase(self, painter: QPainter, case: QRectF) -> None:
        draw_box(painter, case, 6, _DARK_WOOD, _WOOD, 9)
        draw_box(painter, QRectF(case.left(), 206, case.width(), 9), 0, _WOOD)
        BookPile(tuple((word, "") for word in self.words)).paint(painter, case)
