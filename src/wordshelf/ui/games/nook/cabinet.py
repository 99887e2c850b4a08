"""The piece of furniture that a nook is: where things stand in it, and how it looks."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QRadialGradient

from wordshelf.ui.games.nook.faces import Coin, Ornament, Spine
from wordshelf.ui.kit.look import BOLD, HIGH_CONTRAST, look
from wordshelf.ui.kit.painting import LEFT, RIGHT, centred, draw_box, draw_shadow, draw_text, inset

FRAME, WALL = "#7A5128", "#38271C"
_CROWN, _PLANK, _SIDE = 44, 10, 16
_ORNAMENT, _COIN, _WIDEST_BOOK = 62, 38, 42
_BOOK_HEIGHTS = (1, 0.94, 0.98, 0.91, 1, 0.96, 0.92)


class Cabinet(Struct, frozen=True):
    rect: QRectF
    shelves: int

    def shelf(self, number: int) -> QRectF:
        """The room above a plank."""
        pitch = (self.rect.height() - _CROWN - 6) / self.shelves
        top = self.rect.top() + _CROWN + pitch * number
        return QRectF(self.rect.left() + _SIDE, top, self.rect.width() - 2 * _SIDE, pitch - _PLANK)

    def row(self, number: int) -> QRectF:
        return self.shelf(number).adjusted(0, 4, -_ORNAMENT - _COIN - 12, 0)

    def books(self, number: int, count: int) -> list[QRectF]:
        row = self.row(number)
        width = min(_WIDEST_BOOK, row.width() / max(count, 1))
        heights = (_BOOK_HEIGHTS[(n + 2 * number) % len(_BOOK_HEIGHTS)] for n in range(count))
        return [
            QRectF(row.left() + width * n, row.bottom() - tall, width - 1, tall)
            for n, tall in enumerate(row.height() * share for share in heights)
        ]

    def ornament(self, number: int) -> QRectF:
        row = self.row(number)
        side = min(_ORNAMENT, row.height())
        return QRectF(row.right() + 5, row.bottom() - side, _ORNAMENT, side)

    def coin(self, number: int) -> QRectF:
        shelf = self.shelf(number)
        return centred(shelf.right() - _COIN / 2, shelf.center().y() + 4, _COIN, _COIN)


def draw_plank(painter: QPainter, rect: QRectF) -> None:
    draw_box(painter, rect.translated(0, 3), 3, "#40000000")
    draw_box(painter, rect, 3, "#8A5C2E")
    draw_box(painter, rect.adjusted(0, 0, 0, -rect.height() * 0.4), 3, "#B98449")


class Woodwork(Struct, frozen=True):
    title: str
    points: str
    shelves: int

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, cabinet = look.colours, Cabinet(rect, self.shelves)
        draw_shadow(painter, rect, 16)
        draw_box(painter, rect, 16, FRAME, "#9A6B38", 1.5)
        wall = rect.adjusted(7, _CROWN - 2, -7, -7)
        if c is HIGH_CONTRAST:
            draw_box(painter, wall, 6, c.table)
        else:
            self._paint_wall(painter, wall, cabinet)
        for number in range(self.shelves):
            top = cabinet.shelf(number).bottom()
            draw_plank(painter, QRectF(wall.left() - 2, top, wall.width() + 4, _PLANK))
        crown = QRectF(rect.left() + 7, rect.top() + 6, wall.width(), _CROWN - 12)
        draw_box(painter, crown, 10, "#4F331A")
        title = crown.adjusted(12, 0, -130, 0)
        draw_text(painter, title, self.title, 22, c.paper, BOLD, LEFT, serif=True)
        points = QRectF(title.topRight(), crown.bottomRight()).adjusted(4, 0, -12, 0)
        draw_text(painter, points, self.points, 18, c.gold_text, BOLD, RIGHT)

    def _paint_wall(self, painter: QPainter, wall: QRectF, cabinet: Cabinet) -> None:
        lamplight = QRadialGradient(wall.center() - QPointF(0, wall.height() * 0.2), wall.width())
        lamplight.setColorAt(0, QColor("#573B25"))
        lamplight.setColorAt(0.7, QColor(WALL).darker(112))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(lamplight)
        painter.drawRoundedRect(wall, 6, 6)
        for board in range(1, 9):
            x = wall.left() + wall.width() * board / 9
            painter.fillRect(QRectF(x, wall.top(), 1.2, wall.height()), QColor("#22000000"))
        for number in range(self.shelves):
            under = QRectF(wall.left(), cabinet.shelf(number).top() - 2, wall.width(), 22)
            shade = QLinearGradient(under.topLeft(), under.bottomLeft())
            shade.setColorAt(0, QColor("#55000000"))
            shade.setColorAt(1, QColor("#00000000"))
            painter.fillRect(under, shade)


class Shelf(Struct, frozen=True):
    books: tuple[Spine, ...]
    ornament: Ornament | None
    points: str


class NookPicture(Struct, frozen=True):
    """A whole nook as one face."""

    woodwork: Woodwork
    shelves: tuple[Shelf, ...]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        cabinet = Cabinet(inset(rect, 4), self.woodwork.shelves)
        self.woodwork.paint(painter, cabinet.rect)
        for number, shelf in enumerate(self.shelves):
            places = cabinet.books(number, len(shelf.books))
            for book, place in zip(shelf.books, places, strict=True):
                book.paint(painter, place)
            if shelf.ornament:
                shelf.ornament.paint(painter, cabinet.ornament(number))
            if shelf.points:
                Coin(shelf.points).paint(painter, cabinet.coin(number))


class BoxLid(Struct, frozen=True):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        floor, left = rect.bottom() - 26, rect.center().x() - 150
        draw_plank(painter, QRectF(left - 8, floor, 316, 13))
        books = (("N", "fantasy", 126), ("O", "horror", 114), ("O", "mystery", 134))
        for place, (letter, genre, height) in enumerate((*books, ("K", "nature", 120))):
            spine = QRectF(left + 40 + 48 * place, floor - height, 46, height)
            Spine(letter, genre).paint(painter, spine)
        Ornament("nook/art/candle.svg").paint(painter, QRectF(left - 10, floor - 52, 52, 52))
        Ornament("nook/art/cat.svg").paint(painter, QRectF(left + 226, floor - 86, 86, 86))
