"""Faces are the pictures on the table: frozen values that know how to paint themselves."""

from typing import Protocol

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from wordshelf.present.people import Portrait
from wordshelf.ui.kit.look import BOLD, REGULAR, look, px
from wordshelf.ui.kit.painting import (
    CENTRE,
    draw_art,
    draw_box,
    draw_shadow,
    draw_star,
    draw_text,
    inset,
    smooth,
    text_width,
)
from wordshelf.words.spelling import VOWELS

STAR = "?"


class Face(Protocol):
    """Hashable, since its picture is cached. It may paint up to 8 units outside `rect`."""

    def paint(self, painter: QPainter, rect: QRectF) -> None: ...


def draw_card(
    painter: QPainter, rect: QRectF, fill: str | None = None, *, marked: bool = False
) -> None:
    """Blank paper with its shadow, and with a gold rim when it is part of the move being made."""
    radius = min(rect.width(), rect.height()) * 0.11
    draw_shadow(painter, rect, radius)
    rim = look.colours.gold if marked else None
    draw_box(painter, rect, radius, fill or look.colours.paper, rim, max(2.5, radius * 0.5))
    if rect.width() > 50:
        draw_box(painter, inset(rect, radius * 0.65), radius * 0.6, None, "#DDD0B3", 1)


class LetterCard(Struct, frozen=True):
    letter: str
    """One letter, several such as C/K, or STAR."""
    caption: str = ""
    marked: bool = False
    starred: bool = False
    """A joker that stands for this letter."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, width = look.colours, rect.width()
        draw_card(painter, rect, marked=self.marked)
        room = rect.adjusted(width * 0.07, 0, -width * 0.07, -rect.height() * 0.08)
        if self.letter == STAR:
            draw_star(painter, room.center(), width * 0.3, "#C98A12")
        else:
            size = width * {1: 0.62, 3: 0.38}.get(len(self.letter), 0.27)
            draw_text(
                painter, room, self.letter, size, c.vowel if self.letter in VOWELS else c.ink, BOLD
            )
        if self.starred:
            corner = rect.topLeft() + QPointF(width * 0.22, width * 0.22)
            draw_star(painter, corner, width * 0.12, "#C98A12")
        draw_caption(painter, rect, self.caption)


def draw_caption(painter: QPainter, rect: QRectF, caption: str) -> None:
    if caption and rect.width() > 70:
        room = QRectF(rect.left() + 7, rect.bottom() - 33, rect.width() - 14, 22)
        draw_text(painter, room, caption, 14, look.colours.faint_ink)


class CardBack(Struct, frozen=True):
    depth: int = 1
    """How many cards the pile shows, up to three."""
    colour: str = ""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, side = look.colours, min(rect.width(), rect.height())
        if self.depth < 1:
            draw_box(painter, rect, side * 0.11, None, c.line, 2, dashed=True)
            return
        draw_shadow(painter, rect, side * 0.11)
        for layer in reversed(range(min(self.depth, 3))):
            card = rect.translated(-3 * layer, 3 * layer)
            draw_box(painter, card, side * 0.11, self.colour or c.back, c.paper, 1.3)
        draw_star(painter, rect.center(), side * 0.24, c.gold, points=4)


class Text(Struct, frozen=True):
    text: str
    size: float = 16
    colour: str = ""
    weight: int = REGULAR
    align: Qt.AlignmentFlag = CENTRE
    wrap: bool = False
    serif: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colour, style = self.colour or look.colours.muted, (self.weight, self.align)
        draw_text(
            painter, rect, self.text, self.size, colour, *style, wrap=self.wrap, serif=self.serif
        )


class Pill(Struct, frozen=True):
    """A line of text on a ground that is as wide as it needs, within the rectangle."""

    text: str
    fill: str
    colour: str
    size: float = 17
    weight: int = BOLD

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        spare = max(0.0, rect.width() - text_width(self.text, self.size, self.weight) - 44) / 2
        pill = rect.adjusted(spare, 0, -spare, 0)
        draw_box(painter, pill, min(pill.height() / 2, 22), self.fill)
        room = pill.adjusted(14, 0, -14, 0)
        draw_text(painter, room, self.text, self.size, self.colour, self.weight, wrap=True)


class Box(Struct, frozen=True):
    fill: str | None
    outline: str | None = None
    radius: float = 14
    width: float = 2
    dashed: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(
            painter, rect, self.radius, self.fill, self.outline, self.width, dashed=self.dashed
        )


class Avatar(Struct, frozen=True):
    portrait: Portrait

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        portrait = self.portrait
        if not (portrait.art and draw_art(painter, rect, portrait.art)):
            draw_box(painter, rect, rect.width() / 2, portrait.colour)
            draw_text(painter, rect, portrait.initial, rect.height() * 0.48, "#FFFFFF", BOLD)


class ClockFace(Struct, frozen=True):
    seconds: int
    share: float
    urgent: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, thickness = look.colours, rect.width() * 0.085
        draw_box(painter, rect, rect.width() / 2, c.edge, c.button, thickness)
        colour = QColor(c.urgent if self.urgent else c.gold)
        painter.setPen(QPen(colour, thickness, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(inset(rect, thickness / 2), 90 * 16, round(self.share * 360 * 16))
        size = rect.height() * (0.5 if self.urgent else 0.36)
        draw_text(painter, inset(rect, thickness * 1.5), str(self.seconds), size, c.paper, BOLD)


class Picture(QWidget):
    """A face as a widget. It shrinks in proportion when there is less room than it wants."""

    def __init__(
        self, face: Face, width: float, height: float, *, fixed: bool = True, zoom: float = 1
    ) -> None:
        super().__init__()
        self.face, self._units, self._zoom = face, QRectF(0, 0, width, height), zoom
        policy = QSizePolicy.Policy.Fixed if fixed else QSizePolicy.Policy.Preferred
        self.setSizePolicy(policy, policy)

    def sizeHint(self) -> QSize:
        return QSize(px(self._units.width() * self._zoom), px(self._units.height() * self._zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        units = self._units
        scale = min(self.width() / units.width(), self.height() / units.height())
        with QPainter(self) as painter:
            smooth(painter).translate(QRectF(self.rect()).center() - units.center() * scale)
            painter.scale(scale, scale)
            self.face.paint(painter, units)
