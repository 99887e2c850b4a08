"""The cards that only Verba has, and its cover."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from wordshelf.ui.kit.faces import LetterCard, draw_caption, draw_card
from wordshelf.ui.kit.look import BOLD, look
from wordshelf.ui.kit.painting import centred, draw_box, draw_text, inset

ASPECT = 0.72
_ARROW = (
    (-0.3, -0.035),
    (0.1, -0.035),
    (0.1, -0.12),
    (0.32, 0),
    (0.1, 0.12),
    (0.1, 0.035),
    (-0.3, 0.035),
)


class WhiteCard(Struct, frozen=True):
    caption: str = ""
    marked: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_card(painter, rect, "#FFFFFF", marked=self.marked)
        hole = centred(
            rect.center().x(), rect.center().y() - rect.height() * 0.05, *[rect.width() * 0.42] * 2
        )
        draw_box(
            painter,
            hole,
            hole.width() * 0.15,
            None,
            "#8A8078",
            max(1.2, rect.width() / 55),
            dashed=True,
        )
        draw_caption(painter, rect, self.caption)


class AnagramCard(Struct, frozen=True):
    caption: str = ""
    marked: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_card(painter, rect, marked=self.marked)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#2F6690"))
        width = rect.width()
        for way in (1, -1):
            middle = rect.center() - QPointF(0, width * (0.06 + 0.14 * way))
            painter.drawPolygon(
                QPolygonF([middle + QPointF(x * way, y) * width for x, y in _ARROW])
            )
        draw_caption(painter, rect, self.caption)


class Knob(Struct, frozen=True):
    """A small round button by the row."""

    sign: str
    lit: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c = look.colours
        draw_box(painter, rect, rect.height() / 2, c.gold if self.lit else c.paper)
        draw_text(painter, inset(rect, 2), self.sign, rect.height() * 0.62, c.ink, BOLD)


class BoxLid(Struct, frozen=True):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        for letter, x, y, angle in (
            ("W", 50, 106, -3),
            ("O", 126, 106, 2),
            ("R", 202, 106, -2),
            ("D", 280, 80, 7),
        ):
            painter.save()
            painter.translate(x, y)
            painter.rotate(angle)
            LetterCard(letter, marked=letter == "D").paint(painter, centred(0, 0, 72, 100))
            painter.restore()
