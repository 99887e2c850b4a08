"""The books, Decorations and shelves of My Book Nook for all, large enough to project."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from wordshelf.present.display import Piece
from wordshelf.ui.games.nook.faces import Ornament
from wordshelf.ui.games.nook.keepsake import spine_of
from wordshelf.ui.kit.faces import Face
from wordshelf.ui.kit.look import BOLD, look
from wordshelf.ui.kit.painting import LEFT, draw_art, draw_box, draw_text, inset
from wordshelf.ui.live.placed import READABLE, Placed


def book(piece: Piece) -> Face:
    return spine_of(piece)


class Rule(Struct, frozen=True):
    """A Decoration with what it scores for."""

    piece: Piece

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 14, look.colours.plate)
        side = min(rect.height() - 12, 84)
        draw_art(painter, QRectF(rect.left() + 6, rect.top(), side, rect.height()), self.piece.art)
        room = rect.adjusted(side + 16, 2, -8, -2)
        draw_text(
            painter, room, self.piece.caption, READABLE, look.colours.paper, align=LEFT, wrap=True
        )


def shelves(pieces: Sequence[Piece], area: QRectF) -> Iterator[Placed]:
    height = area.height() / (pieces[-1].place + 1)
    step = height * 0.72
    for place in range(pieces[-1].place + 1):
        *things, coin = (piece for piece in pieces if piece.place == place)
        shelf = QRectF(area.center().x() - 7 * step, area.top() + place * height, 14 * step, height)
        yield Placed(coin, Plank(coin.face), shelf)
        for n, piece in enumerate(things):
            rect = QRectF(shelf.left() + 10 + n * step, shelf.top() + 3, step - 3, height - 11)
            yield Placed(piece, Ornament(piece.art) if piece.art else ShelvedBook(piece), rect)


class Plank(Struct, frozen=True):
    points: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 4, "#3A2619")
        draw_box(painter, QRectF(rect.left(), rect.bottom() - 8, rect.width(), 8), 2, "#B5824A")
        right = QRectF(rect.right() - 84, rect.top(), 76, rect.height() - 8)
        draw_text(painter, right, self.points, READABLE, look.colours.gold_text, BOLD)


class ShelvedBook(Struct, frozen=True):
    piece: Piece

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 4, self.piece.colour)
        draw_text(painter, inset(rect, 1), self.piece.face, rect.height() * 0.66, "#FFFFFF", BOLD)
