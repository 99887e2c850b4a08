"""Seat plates, and the arithmetic of laying cards out."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from wordshelf.present.display import Piece
from wordshelf.present.people import Portrait
from wordshelf.ui.kit.faces import Avatar
from wordshelf.ui.kit.look import BOLD, look
from wordshelf.ui.kit.painting import LEFT, centred, draw_box, draw_text
from wordshelf.ui.table.delights import MoodyAvatar


@dataclass(frozen=True)
class SeatPlate:
    """A seat's portrait, name and status. The rest of the rectangle is free for its cards."""

    avatar: MoodyAvatar
    name: str
    status: str
    active: bool = False
    text_width: float | None = None
    """How far the text may reach from the left edge, where cards lie beside it."""
    framed: bool = True
    """False where it is only the heading of a larger plate."""

    @classmethod
    def of(cls, piece: Piece, text_width: float | None = None) -> "SeatPlate":
        avatar = MoodyAvatar(Avatar(Portrait(piece.art, piece.face, piece.colour)), piece.style)
        return cls(avatar, piece.title, piece.caption, piece.marked, text_width)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c = look.colours
        if self.framed:
            draw_box(painter, rect, 14, c.plate, c.gold if self.active else None, 3)
        side = 40 if rect.width() >= 200 else 30
        top = rect.top() + min(10, (rect.height() - 40) / 2)
        self.avatar.paint(painter, QRectF(rect.left() + 10, top + (40 - side) / 2, side, side))
        left = rect.left() + side + 18
        width = rect.left() + (self.text_width or rect.width()) - left - 8
        draw_text(painter, QRectF(left, top, width, 22), self.name, 18, c.paper, BOLD, LEFT)
        colour = c.gold_text if self.active else c.muted
        draw_text(painter, QRectF(left, top + 22, width, 19), self.status, 14, colour, align=LEFT)


def in_a_row(count: int, area: QRectF, aspect: float, gap: float = 8) -> list[QRectF]:
    """Centred cards, as tall as the area or as wide as fits. `aspect` is width over height."""
    if count < 1:
        return []
    gap = min(gap, area.width() / count * 0.09)
    width = min(area.height() * aspect, (area.width() - gap * (count - 1)) / count)
    first = area.center().x() - (width + gap) * (count - 1) / 2
    y = area.center().y()
    return [centred(first + (width + gap) * n, y, width, width / aspect) for n in range(count)]


def in_a_fan(count: int, area: QRectF, aspect: float) -> list[tuple[QRectF, float]]:
    """A hand of cards with their angles."""
    spread = [n - (count - 1) / 2 for n in range(count)]
    bend = min(1.0, 3 / max(spread[-1], 1)) if count else 0
    return [
        (rect.translated(0, 1.1 * (away * bend) ** 2), 1.7 * away * bend)
        for rect, away in zip(in_a_row(count, area, aspect), spread, strict=True)
    ]


def in_a_grid(count: int, area: QRectF, columns: int, width: float, height: float) -> list[QRectF]:
    """Plates in centred rows from the top of the area, narrower than `width` if they must be."""
    gap = 10
    width = min(width, (area.width() + gap) / max(min(count, columns), 1) - gap)
    places = []
    for number in range(count):
        line, place = divmod(number, columns)
        in_line = min(columns, count - line * columns)
        x = area.center().x() + (place - (in_line - 1) / 2) * (width + gap)
        places.append(centred(x, area.top() + line * (height + gap) + height / 2, width, height))
    return places
