"""The pictures that only Bücherwurm has. The home screen loads them, so they know no rules."""

from typing import NamedTuple

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from wordshelf.ui.kit.faces import STAR, CardBack, LetterCard
from wordshelf.ui.kit.look import BOLD, REGULAR, look
from wordshelf.ui.kit.painting import (
    LEFT,
    RIGHT,
    centred,
    draw_box,
    draw_shadow,
    draw_star,
    draw_text,
    inset,
    text_width,
)

_AMBER = "#855A06"
_ROWS = 3


class CategoryRow(NamedTuple):
    level: int
    en: str
    de: str


def row_boxes(card: QRectF, count: int) -> list[QRectF]:
    room = inset(card, card.height() * 0.055)
    height = room.height() / _ROWS
    top = room.center().y() - height * count / 2
    return [QRectF(room.left(), top + height * n, room.width(), height) for n in range(count)]


def shortened(text: str, width: float, size: float, weight: int = BOLD) -> str:
    """A name or a word of any length, cut so that it fits at this size."""
    while len(text) > 1 and text_width(text, size, weight) > width:
        text = text[:-2] + "…"
    return text


class CategoryFace(Struct, frozen=True):
    """English on the left, German on the right, and one to three dots for how hard a row is."""

    rows: tuple[CategoryRow, ...]
    chosen: tuple[int, ...] = ()
    margin: float = 10
    """Room at the ends of a row, which its key needs while the card is being chosen from."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        radius = rect.height() * 0.085
        draw_shadow(painter, rect, radius)
        draw_box(painter, rect, radius, look.colours.paper)
        for number, box in enumerate(row_boxes(rect, len(self.rows))):
            self._paint_row(painter, box, self.rows[number], number in self.chosen)

    def _paint_row(self, painter: QPainter, box: QRectF, row: CategoryRow, chosen: bool) -> None:
        c, middle = look.colours, box.center()
        colour = {1: c.good, 2: _AMBER}.get(row.level, c.bad)
        if chosen:
            draw_box(painter, box.adjusted(0, 2, 0, -2), box.height() * 0.18, colour)
        dot = min(box.height() * 0.17, 11)
        if row.en == row.de:
            # A list's topic has one title, which gets the room of both.
            middle.setX(box.left() + self.margin + dot * 3)
        for n in range(row.level):
            x = middle.x() + (n - (row.level - 1) / 2) * dot * 1.4
            draw_box(painter, centred(x, middle.y(), dot, dot), dot, c.paper if chosen else colour)
        half = box.width() / 2 - dot * 3 - self.margin
        left = QRectF(box.left() + self.margin, box.top(), half, box.height())
        right = QRectF(middle.x() + dot * 3, box.top(), half, box.height())
        ink = c.paper if chosen else c.faint_ink if self.chosen else c.ink
        size, weight = box.height() * (0.42 if chosen else 0.35), BOLD if chosen else REGULAR
        if row.en == row.de:
            right.setRight(box.right() - self.margin)
            return draw_text(painter, right, row.de, size, ink, weight, LEFT, wrap=True)
        # Both languages in one size, and a very long title on two lines.
        widest = max(text_width(title, size, weight) for title in (row.en, row.de))
        size = max(int(size * min(1, (half - 10) / max(widest, 1))), size * 0.6)
        draw_text(painter, left, row.en, size, ink, weight, RIGHT, wrap=True)
        draw_text(painter, right, row.de, size, ink, weight, LEFT, wrap=True)


class KeyCap(Struct, frozen=True):
    label: str
    lit: bool = True
    size: float = 18

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c = look.colours
        draw_box(painter, rect.translated(0, 3), 9, c.ink)
        draw_box(painter, rect, 9, c.gold if self.lit else c.button)
        ink = c.ink if self.lit else c.paper
        draw_text(painter, rect.adjusted(4, 0, -4, 0), self.label, self.size, ink, BOLD)


class KeyedChoice(Struct, frozen=True):
    """Something to click, with the key that does the same at its left."""

    key: str
    text: str = ""
    """Empty for a frame round something else."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c = look.colours
        frame = rect.adjusted(0, 2, 0, -2)
        draw_box(painter, frame, 12, c.paper if self.text else None, c.gold, 2.5)
        KeyCap(self.key).paint(painter, centred(rect.left() + 26, rect.center().y() - 1, 32, 30))
        if self.text:
            draw_text(painter, frame.adjusted(52, 2, -8, -2), self.text, 17, c.ink, wrap=True)


class BuzzerButton(Struct, frozen=True):
    name: str
    key: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, room = look.colours, inset(rect, 6)
        draw_box(painter, rect.translated(0, 4), 16, c.ink)
        draw_box(painter, rect, 16, c.gold)
        upper = QRectF(room.left(), room.top(), room.width(), room.height() * 0.42)
        lower = QRectF(upper.bottomLeft(), room.bottomRight())
        draw_text(painter, upper, shortened(self.name, room.width(), 11), 16, c.ink)
        draw_text(painter, lower, self.key, 20, c.ink, BOLD)


class SmallHand(Struct, frozen=True):
    """Another seat's cards. An empty face is a card that lies face down."""

    faces: tuple[str, ...]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        labels = [face.replace("/", "") for face in self.faces]
        shares = [0.62 + 0.38 * max(len(label), 1) for label in labels]
        unit = min(rect.width() / max(sum(shares), 1), max(rect.height() * 0.72, 28))
        left = rect.center().x() - unit * sum(shares) / 2
        for label, share in zip(labels, shares, strict=True):
            card = QRectF(left + 1, rect.top(), unit * share - 2, rect.height())
            left += unit * share
            if not label:
                CardBack().paint(painter, card)
                continue
            draw_box(painter, card, 4, look.colours.paper)
            if label == STAR:
                draw_star(painter, card.center(), min(card.width(), 22) * 0.45, _AMBER)
            else:
                draw_text(painter, card, label, min(unit * 0.7, 19), look.colours.ink, BOLD)


class BoxLid(Struct, frozen=True):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        rows = (
            CategoryRow(1, "Animals", "Tiere"),
            CategoryRow(2, "Lives in water", "Lebt im Wasser"),
            CategoryRow(3, "Has stripes", "Hat Streifen"),
        )
        card = QRectF(rect.left() + 12, rect.top() + 8, 300, 134)
        CategoryFace(rows, (0,), margin=2).paint(painter, card)
        painter.save()
        painter.translate(rect.left() + 292, rect.top() + 144)
        painter.rotate(12)
        LetterCard("B").paint(painter, centred(0, 0, 54, 76))
        painter.restore()
