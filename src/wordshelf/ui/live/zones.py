"""Stacks the zones of a question in a rectangle, in type that the back row can read."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from wordshelf.classroom.plans import Activity
from wordshelf.present.display import Piece, PieceKind, Tone, Zone
from wordshelf.ui.games.art import find_art
from wordshelf.ui.kit.faces import Face, LetterCard, Pill, Text
from wordshelf.ui.kit.look import BOLD, look
from wordshelf.ui.kit.painting import draw_art, draw_box, draw_text, text_width
from wordshelf.ui.live import nook
from wordshelf.ui.live.placed import READABLE, Placed
from wordshelf.ui.table.pieces import in_a_row

_GAP, _CARD_ASPECT, _BOOK_ASPECT = 12, 0.74, 0.56
_HEIGHTS = {
    "task": 84,
    "status": 54,
    "articles": 70,
    "hand": 132,
    "slip": 130,
    "decorations": 128,
    "solution": 170,
}
_WORD_SIZES = (48, 42, 38, READABLE, 28, 22, 16, 12)


class PaperQuestion(Struct, frozen=True):
    """A question on paper, or its solution on gold."""

    piece: Piece

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, piece = look.colours, self.piece
        draw_box(painter, rect, 22, c.gold if piece.marked else c.paper)
        room = rect.adjusted(24, 8, -24, -8)
        if piece.art:
            draw_art(painter, room, piece.art)
            return
        if piece.caption:
            below = QRectF(room.left(), room.bottom() - room.height() * 0.4, room.width(), 0)
            below.setBottom(room.bottom())
            draw_text(painter, below, piece.caption, READABLE, c.ink, wrap=True)
            room.setBottom(below.top())
        size = min(room.height() * 0.75, 92 if len(piece.title) < 24 else 56)
        draw_text(painter, room, piece.title, size, c.ink, BOLD, wrap=True)


class WordCard(Struct, frozen=True):
    piece: Piece
    size: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, piece = look.colours, self.piece
        draw_box(painter, rect, 12, c.gold if piece.marked else c.paper)
        more, room = self.remark(piece), rect.adjusted(12, 0, -12, 0)
        if more:
            right = QRectF(room)
            right.setLeft(room.right() - text_width(more, self.size * 0.75))
            draw_text(painter, right, more, self.size * 0.75, c.ink)
            room.setRight(right.left() - 4)
        draw_text(painter, room, piece.title, self.size, c.ink, BOLD)

    @staticmethod
    def remark(piece: Piece) -> str:
        return " ".join(filter(None, (piece.caption, piece.badge)))

    @classmethod
    def width(cls, piece: Piece, size: float) -> float:
        return text_width(piece.title, size, BOLD) + text_width(cls.remark(piece), size * 0.75) + 36


class SlipCard(Struct, frozen=True):
    piece: Piece

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, piece = look.colours, self.piece
        card = rect.adjusted(0, 0, 0, -rect.height() * 0.24)
        if piece.style:
            draw_box(painter, card, 10, c.urgent if piece.style == Tone.BAD else c.gold)
            draw_text(painter, card, piece.face, card.width() * 0.62, c.ink, BOLD)
        else:
            LetterCard(piece.face).paint(painter, card)
        below = QRectF(card.bottomLeft(), rect.bottomRight()).adjusted(-8, 2, 8, 0)
        draw_text(painter, below, piece.caption, 20, c.gold_text)


def lay_out(zones: Sequence[Zone], area: QRectF) -> list[Placed]:
    """Centred, from top to bottom. A wall takes the room that the others leave."""
    zones = [zone for zone in zones if zone.pieces]
    has_wall = any(zone.name == "wall" for zone in zones)
    heights = [_height(zone, is_cramped=has_wall) for zone in zones]
    room = area.height() - _GAP * (len(zones) - 1)
    squeeze = min(1.0, room / max(sum(heights), 1))
    spare = room - squeeze * sum(heights)
    top, placed = area.top() + (0 if has_wall else spare / 2), list[Placed]()
    for zone, wanted in zip(zones, heights, strict=True):
        height = wanted * squeeze + (spare if zone.name == "wall" else 0)
        placed += _place(zone, QRectF(area.left(), top, area.width(), height))
        top += height + _GAP
    return placed


def _height(zone: Zone, *, is_cramped: bool) -> float:
    first = zone.pieces[0]
    if zone.name == "shelves":
        return 76 * (zone.pieces[-1].place + 1)
    if zone.name == "prompt":
        return (
            86 if is_cramped else 300 if first.art else 190 if first.kind is PieceKind.TEXT else 150
        )
    if zone.name == "task" and text_width(first.title, READABLE) < 900:
        return 50
    if first.kind is PieceKind.BOOK:
        return 180
    return _HEIGHTS.get(zone.name, 220) + 48 * bool(zone.title)


def _place(zone: Zone, area: QRectF) -> Iterator[Placed]:
    c, pieces, first = look.colours, zone.pieces, zone.pieces[0]
    if zone.title:
        line = QRectF(area.left(), area.top(), area.width(), 46)
        yield Placed(first, Text(zone.title, READABLE, c.gold_text, BOLD), line)
        area = area.adjusted(0, 48, 0, 0)
    if zone.name == "task":
        yield Placed(first, Text(first.title, READABLE, c.paper, wrap=True), area)
    elif zone.name == "status":
        tones: dict[str, str] = {Tone.GOOD: c.good, Tone.BAD: c.bad}
        fill = tones.get(first.style, c.plate)
        yield Placed(first, Pill(first.title, fill, c.paper, READABLE), area)
    elif zone.name == "shelves":
        yield from nook.shelves(pieces, area)
    elif first.kind is PieceKind.TEXT:
        yield Placed(first, PaperQuestion(first), area)
    elif first.kind is PieceKind.DECORATION:
        width = (area.width() + _GAP) / len(pieces)
        for n, piece in enumerate(pieces):
            rect = QRectF(area.left() + n * width, area.top(), width - _GAP, area.height())
            yield Placed(piece, nook.Rule(piece), rect)
    elif all(piece.kind is PieceKind.WORD for piece in pieces):
        yield from _words(pieces, area)
    else:
        yield from _cards(zone, area)


def _cards(zone: Zone, area: QRectF) -> Iterator[Placed]:
    is_narrow = zone.name == "slip" or zone.pieces[0].kind is PieceKind.BOOK
    rects = in_a_row(len(zone.pieces), area, _BOOK_ASPECT if is_narrow else _CARD_ASPECT, 10)
    for piece, rect in zip(zone.pieces, rects, strict=True):
        if piece.kind is PieceKind.BOOK:
            yield Placed(piece, nook.book(piece), rect)
        elif piece.kind is PieceKind.WORD:
            yield Placed(piece, WordCard(piece, READABLE), rect)
        elif piece.kind is PieceKind.LETTER:
            yield Placed(piece, SlipCard(piece) if zone.name == "slip" else _letter(piece), rect)


def _letter(piece: Piece) -> Face:
    if piece.face[0].isalnum():
        return LetterCard(piece.face, marked=piece.marked)
    return find_art(Activity.VERBA).card_face(piece.face)


def _words(pieces: Sequence[Piece], area: QRectF) -> Iterator[Placed]:
    """In centred lines, as large as lets all of them fit."""
    for size in _WORD_SIZES:
        lines: list[list[tuple[Piece, float]]] = [[]]
        for piece in pieces:
            width = min(WordCard.width(piece, size), area.width())
            if lines[-1] and sum(w + 8 for _, w in lines[-1]) + width > area.width():
                lines.append([])
            lines[-1].append((piece, width))
        pitch = size * 1.3 + 8
        if len(lines) * pitch <= area.height() + 8:
            break
    top = area.center().y() - (len(lines) * pitch - 8) / 2
    for number, line in enumerate(lines):
        left = area.center().x() - (sum(width + 8 for _, width in line) - 8) / 2
        for piece, width in line:
            yield Placed(
                piece, WordCard(piece, size), QRectF(left, top + number * pitch, width, pitch - 8)
            )
            left += width + 8
