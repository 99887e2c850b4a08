"""A room is a shelf of puzzle books, with a door at its end."""

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from wordshelf.present.people import character_portrait
from wordshelf.ui.kit.controls import Button, Emphasis, dim_if_disabled, focus_ring
from wordshelf.ui.kit.faces import Avatar, Face
from wordshelf.ui.kit.look import BOLD, look, px
from wordshelf.ui.kit.painting import LEFT, draw_box, draw_star, draw_text, inset, smooth
from wordshelf.ui.stars import Stars

_BINDINGS = ("#A83A54", "#356F43", "#2F6690", "#9C4F16", "#6B4FA0")
_WOOD, _DARK_WOOD = "#A9763F", "#5A3A1E"
_HEIGHT = 102


class PuzzleBook(Struct, frozen=True):
    room: int
    number: int
    idea: str
    stars: int

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c = look.colours
        draw_box(painter, rect, 7, _BINDINGS[self.room - 1])
        draw_box(painter, QRectF(rect.left() + 8, rect.top(), 3, rect.height()), 0, "#55000000")
        page = rect.adjusted(17, 5, -6, -5)
        top = QRectF(page.left(), page.top(), page.width(), 30)
        draw_text(painter, top, str(self.number), 25, c.paper, BOLD, LEFT, serif=True)
        Stars(self.stars).paint(painter, top.adjusted(top.width() - 63, 0, 0, 0))
        draw_text(
            painter, page.adjusted(0, 30, 0, 0), self.idea, 15, c.paper, align=LEFT, wrap=True
        )


class Door(Struct, frozen=True):
    room: int
    text: str
    is_beaten: bool

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c = look.colours
        draw_box(painter, rect, 10, c.plate)
        arch = QRectF(rect.left() + 6, rect.top() + 3, 62, rect.height() - 3)
        for frame, colour in ((arch, _WOOD), (arch.adjusted(5, 5, -5, 0), self._inside)):
            draw_box(painter, frame, frame.width() / 2, colour)
            draw_box(painter, frame.adjusted(0, frame.width() / 2, 0, 0), 0, colour)
        portrait = QRectF(arch.left() + 24, arch.bottom() - 60, 58, 58)
        Avatar(character_portrait(self.room)).paint(painter, portrait)
        if self.is_beaten:
            draw_star(painter, QPointF(portrait.right() - 4, portrait.top() - 4), 12, c.gold)
        room = rect.adjusted(94, 4, -4, -4)
        draw_text(painter, room, self.text, 15, c.paper, BOLD, LEFT, wrap=True)

    @property
    def _inside(self) -> str:
        return "#FFE9B0" if self.is_beaten else _DARK_WOOD


class FaceButton(Button):
    """A gold rim marks what one should do next."""

    def __init__(self, name: str, text: str, face: Face, action: Callable[[], object]) -> None:
        super().__init__(name, text, action)
        self._face = face
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(130), px(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            dim_if_disabled(self, smooth(painter))
            focus_ring(self, painter, px(11))
            painter.scale(look.scale, look.scale)
            rect = inset(QRectF(0, 0, self.width() / look.scale, _HEIGHT), 4)
            rect.translate(0, -2 * (self.underMouse() and self.isEnabled()))
            self._face.paint(painter, rect)
            if self.kind is Emphasis.MAIN:
                draw_box(painter, inset(rect, -1), 8, None, look.colours.gold, 3.5)


class ShelfBoard(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        board = QRectF(0, self.height() - px(10), self.width(), px(10))
        with QPainter(self) as painter:
            draw_box(smooth(painter), board, px(4), _WOOD)
