"""The small signs of life: a mood beside a portrait, a sparkle, an arrow, a hint's picture."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from wordshelf.present.display import Mood
from wordshelf.ui.kit.faces import Avatar
from wordshelf.ui.kit.look import look
from wordshelf.ui.kit.painting import centred, draw_art, draw_box, draw_shadow, draw_star, inset

_TILT: dict[str, int] = {Mood.THINKING: 8, Mood.CHEERING: -10, Mood.SULKING: 18}


class MoodyAvatar(Struct, frozen=True):
    avatar: Avatar
    mood: str = ""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, side, is_drawn = look.colours, rect.width(), bool(self.avatar.portrait.art)
        painter.save()
        painter.translate(rect.center())
        painter.rotate(_TILT.get(self.mood, 0) * is_drawn)
        self.avatar.paint(painter, centred(0, 0, side, side))
        painter.restore()
        sign = centred(rect.right() - side * 0.1, rect.top() + side * 0.04, side * 0.52, side * 0.3)
        if self.mood == Mood.THINKING:
            draw_box(painter, sign, sign.height() / 2, c.paper)
            for step in (-1, 0, 1):
                dot = centred(
                    sign.center().x() + step * side * 0.13, sign.center().y(), *[side * 0.08] * 2
                )
                draw_box(painter, dot, side, c.ink)
        elif self.mood == Mood.CHEERING:
            for x, y, size in ((0.95, 0.05, 0.2), (0.05, 0.1, 0.14), (0.55, -0.08, 0.11)):
                draw_star(
                    painter, rect.topLeft() + QPointF(x, y) * side, size * side, c.gold, points=4
                )
        elif self.mood == Mood.SULKING:
            painter.setPen(QPen(QColor("#8FC3EA"), side * 0.05, c=Qt.PenCapStyle.RoundCap))
            for step in (-1, 0, 1):
                top = sign.center() + QPointF(step * side * 0.13, side * 0.2)
                painter.drawLine(top, top + QPointF(-0.03, 0.1) * side)
            draw_box(painter, sign, sign.height() / 2, "#9AA5B1")
            draw_box(
                painter,
                inset(sign, side * 0.05).adjusted(side * 0.07, -side * 0.13, -side * 0.07, 0),
                side,
                "#9AA5B1",
            )


class Sparkle(Struct, frozen=True):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_star(painter, rect.center(), rect.width() / 2, look.colours.gold_text, points=4)


class Arrow(Struct, frozen=True):
    """It points down."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        outline = ((0.3, 0), (0.7, 0), (0.7, 0.45), (1, 0.45), (0.5, 1), (0, 0.45), (0.3, 0.45))
        points = [rect.topLeft() + QPointF(x * rect.width(), y * rect.height()) for x, y in outline]
        painter.setPen(QPen(QColor(look.colours.ink), 2))
        painter.setBrush(QColor(look.colours.gold))
        painter.drawPolygon(QPolygonF(points))


class HintPicture(Struct, frozen=True):
    art: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, 14)
        draw_box(painter, rect, 14, "#FFFFFF", look.colours.gold, 3)
        draw_art(painter, inset(rect, 6), self.art)
