"""Books, Decorations and the small signs that lie beside them."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from wordshelf.present.nook.colours import CLOTH
from wordshelf.ui.kit.faces import STAR, CardBack
from wordshelf.ui.kit.look import BOLD, look
from wordshelf.ui.kit.painting import (
    LEFT,
    centred,
    draw_art,
    draw_box,
    draw_shadow,
    draw_star,
    draw_text,
    inset,
)

STAR_GOLD = "#C98A12"
CHALK = "#E6D5B4"
"""For what is sketched on the back wall of a nook."""


def draw_symbol(painter: QPainter, centre: QPointF, radius: float, genre: str, colour: str) -> None:
    """The sign of a genre, so that its colour never stands alone."""
    if genre == "fantasy":
        draw_star(painter, centre, radius * 1.1, colour, points=4)
        return
    shape, part = QPainterPath(), QPainterPath()
    if genre == "nature":
        side = [(0, -10), (5, -2), (3, -2), (8, 6), (1.5, 6), (1.5, 10)]
        outline = [*side, *((-x, y) for x, y in reversed(side))]
        shape.addPolygon(QPolygonF([QPointF(x, y) for x, y in outline]))
    elif genre == "horror":
        shape.addEllipse(QPointF(1, 0), 9, 9)
        part.addEllipse(QPointF(6, -3), 7.5, 7.5)
        shape = shape.subtracted(part)
    elif genre == "romance":
        shape.moveTo(0, 9)
        shape.cubicTo(-17, -3, -5, -13, 0, -4)
        shape.cubicTo(5, -13, 17, -3, 0, 9)
    elif genre == "mystery":
        shape.addEllipse(QPointF(0, -4), 5.5, 5.5)
        part.addPolygon(QPolygonF([QPointF(0, -6), QPointF(5.5, 9), QPointF(-5.5, 9)]))
        shape = shape.united(part)
    elif genre == "scifi":
        shape.addEllipse(QPointF(), 6.5, 6.5)
    painter.save()
    painter.translate(centre)
    painter.scale(radius / 10, radius / 10)
    painter.fillPath(shape, QColor(colour))
    if genre == "scifi":
        painter.rotate(-20)
        painter.setPen(QPen(QColor(colour), 1.6))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(), 12, 3.6)
    painter.restore()


class GenreSign(Struct, frozen=True):
    genre: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 6, CLOTH[self.genre], look.colours.paper, 1)
        draw_symbol(painter, rect.center(), rect.width() * 0.32, self.genre, look.colours.paper)


class BareSign(Struct, frozen=True):
    genre: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_symbol(painter, rect.center(), rect.width() / 2, self.genre, CLOTH[self.genre])


class Spine(Struct, frozen=True):
    letter: str
    """What the book stands for; STAR for a wild that has no letter yet."""
    genre: str = ""
    points: str = ""
    marked: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, height = look.colours, rect.height()
        side = min(rect.width() * 0.78, height * 0.4)
        self._paint_cover(painter, rect)
        label = QRectF(rect.center().x() - side / 2, rect.top() + height * 0.13, side, side)
        draw_box(painter, label, side * 0.16, c.paper)
        if self.letter == STAR:
            draw_star(painter, label.center() + QPointF(0, 1), side * 0.4, STAR_GOLD)
        else:
            draw_text(painter, label, self.letter, side * 0.76, c.ink, BOLD)
        below = QRectF(label.bottomLeft(), QPointF(label.right(), rect.bottom() - height * 0.08))
        if self.points:
            tall = max(11.0, height * 0.15)
            below.setBottom(below.bottom() - tall)
            tag = centred(below.center().x(), below.bottom() + tall / 2, tall * 1.9, tall)
            draw_box(painter, tag, tall / 2, "#99000000")
            draw_text(painter, tag, self.points, tall * 0.9, c.paper, BOLD)
        radius = min(side * 0.29, below.height() * 0.4)
        if self.genre:
            draw_symbol(painter, below.center(), radius, self.genre, c.paper)
        elif self.letter != STAR:
            draw_star(painter, below.center(), radius * 1.15, c.gold_text)
        if self.marked:
            draw_box(painter, inset(rect, -1.5), 6, None, c.gold, 3.5)

    def _paint_cover(self, painter: QPainter, rect: QRectF) -> None:
        cloth, radius = QColor(CLOTH[self.genre]), rect.width() * 0.09
        curve = QLinearGradient(rect.topLeft(), rect.topRight())
        for stop, light in ((0, 88), (0.22, 114), (0.7, 100), (1, 76)):
            curve.setColorAt(stop, cloth.lighter(light))
        draw_shadow(painter, inset(rect, 1), radius)
        painter.setBrush(curve)
        painter.setPen(QPen(cloth.lighter(135), 0.8))
        painter.drawRoundedRect(rect, radius, radius)
        for share in (0.06, 0.94):
            y = rect.top() + rect.height() * share
            band = centred(rect.center().x(), y, rect.width(), max(1.3, rect.height() * 0.018))
            painter.fillRect(band, QColor(look.colours.gold))


class Outline(Struct, frozen=True):
    """A dashed place, with what belongs there."""

    text: str = ""
    size: float = 16
    lit: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colour = look.colours.gold_text if self.lit else CHALK
        fill = "#26E9B44C" if self.lit else None
        draw_box(painter, rect, 7, fill, colour, 2 if self.lit else 1.3, dashed=True)
        draw_text(painter, inset(rect, 3), self.text, self.size, colour, wrap=" " in self.text)


class Coin(Struct, frozen=True):
    text: str
    gold: bool = True

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, height = look.colours, rect.height()
        draw_box(painter, rect, height / 2, c.gold if self.gold else c.paper, "#8A6420", 1.2)
        size = min(19, height * 0.68)
        draw_text(painter, rect.adjusted(2, 0, -2, 0), self.text, size, c.ink, BOLD)


class SwapSign(Struct, frozen=True):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, middle = look.colours, rect.center()
        draw_box(painter, rect, rect.height() / 2, c.paper, c.ink, 1)
        painter.setPen(QPen(QColor(c.ink), 1.6, c=Qt.PenCapStyle.RoundCap))
        for way in (-1, 1):
            tip = middle + QPointF(6 * way, -2.5 * way)
            painter.drawLine(tip, tip - QPointF(12 * way, 0))
            painter.drawLine(tip, tip - QPointF(4 * way, 3 * way))


class Ornament(Struct, frozen=True):
    """A Decoration as the thing itself, standing on the bottom edge."""

    art: str
    points: str = ""
    marked: bool = False
    scoring: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.marked:
            draw_box(painter, inset(rect, -2), 8, "#40E9B44C", look.colours.gold, 2.5)
        side = min(rect.width(), rect.height())
        stand = QRectF(rect.center().x() - side / 2, rect.bottom() - side, side, side)
        if not draw_art(painter, stand, self.art):
            draw_star(painter, stand.center(), side * 0.4, look.colours.gold)
        if self.points:
            tag = QRectF(rect.right() - 26, rect.bottom() - 13, 30, 18)
            Coin(self.points, gold=self.scoring).paint(painter, tag)


class DecorationCard(Struct, frozen=True):
    art: str
    name: str
    text: str
    genres: tuple[str, ...] = ()
    now: str = ""
    """What it would score as things stand."""
    scores: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c = look.colours
        draw_shadow(painter, rect, 10)
        draw_box(painter, rect, 10, c.paper)
        if look.large_type:
            # The rule takes the room of the picture.
            name = " · ".join(filter(None, [self.name, self.now]))
            draw_text(
                painter,
                QRectF(rect.left() + 4, rect.top() + 3, rect.width() - 8, 20),
                name,
                13,
                c.ink,
                BOLD,
            )
            draw_text(painter, rect.adjusted(4, 23, -4, -2), self.text, 14, c.ink, wrap=True)
            return
        niche = QRectF(rect.left() + 5, rect.top() + 5, 52, 52)
        draw_box(painter, niche, 8, "#4A3222")
        Ornament(self.art).paint(painter, niche.adjusted(3, 4, -3, -2))
        for place, genre in enumerate(self.genres):
            sign = QRectF(niche.left() - 3, niche.top() - 3 + 20 * place, 19, 19)
            GenreSign(genre).paint(painter, sign)
        title = QRectF(niche.right() + 5, niche.top(), rect.width() - 66, 32 if self.now else 52)
        draw_text(painter, title, self.name, 16, c.ink, BOLD, LEFT, wrap=not self.now, serif=True)
        if self.now:
            tag = QRectF(title.left(), title.bottom(), title.width() - 4, 19)
            draw_box(painter, tag, 9.5, c.gold if self.scores else "#E8DCC0")
            draw_text(painter, tag, self.now, 12, c.ink, BOLD)
        draw_text(painter, rect.adjusted(4, 59, -4, -2), self.text, 13, c.ink, wrap=True)


class AmbienceCard(Struct, frozen=True):
    """The top of a pile: for a word of so many books, these points and so many books to draw."""

    books: int
    points: str
    draws: str
    marked: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, quarter = look.colours, rect.height() / 4
        draw_shadow(painter, rect, 6)
        draw_box(painter, rect, 6, c.gold if self.marked else c.paper)
        top = QRectF(rect.left(), rect.top(), rect.width(), quarter + 2)
        draw_box(painter, top, 6, "#4F331A")
        # No language's word for books fits here, so three spines stand for it.
        middle = top.center().x()
        draw_text(painter, top.adjusted(2, 0, 1 - top.width() / 2, 0), str(self.books), 12, c.paper)
        for place, height in enumerate((10, 8, 11)):
            spine = QRectF(middle + 2 + 5 * place, top.center().y() + 5 - height, 4, height)
            draw_box(painter, spine, 1, c.gold)
        draw_text(
            painter, rect.adjusted(2, quarter + 2, -2, -quarter), self.points, 24, c.ink, BOLD
        )
        draw_text(painter, rect.adjusted(2, 3 * quarter - 2, -2, -2), self.draws, 12, c.ink)


class Deck(Struct, frozen=True):
    count: int
    colour: str = ""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        CardBack(min(self.count, 3), self.colour).paint(painter, rect)
        foot = QRectF(rect.left(), rect.bottom() - 26, rect.width(), 20)
        draw_text(painter, foot, str(self.count), 14, look.colours.paper)
