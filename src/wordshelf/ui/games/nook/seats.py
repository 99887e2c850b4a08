"""The column at the right: every seat with its nook in small, and the Ambience piles."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from wordshelf.games.nook.cards import WORD_LENGTHS
from wordshelf.games.nook.state import MOST_WORDS
from wordshelf.present.nook.colours import CLOTH
from wordshelf.ui.games.nook.cabinet import Shelf
from wordshelf.ui.kit.look import BOLD, look
from wordshelf.ui.kit.painting import draw_box, draw_text, inset
from wordshelf.ui.table.pieces import SeatPlate

_HEAD = 53
_LEGIBLE = 12


@dataclass(frozen=True)
class SmallNook:
    plate: SeatPlate
    shelves: tuple[Shelf, ...]
    shown: bool
    """It is the one in the cabinet."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self.plate.paint(painter, rect)
        room = rect.adjusted(10, _HEAD, -10, -6)
        # Two columns where five shelves would be too flat to make out.
        columns, lines = (1, MOST_WORDS) if room.height() > 80 else (2, 3)
        width, height = room.width() / columns, room.height() / lines
        for number in range(MOST_WORDS):
            column, line = divmod(number, lines)
            place = QRectF(room.left() + width * column, room.top() + height * line, width, height)
            if number < len(self.shelves):
                self._paint_shelf(painter, place.adjusted(0, 1, -3, -2), self.shelves[number])
            if number < max(len(self.shelves), MOST_WORDS - 1):
                plank = QRectF(place.left(), place.bottom() - 2, width - 3, 2)
                draw_box(painter, plank, 1, "#B98449")
        if self.shown:
            tab = QRectF(rect.left() - 8, rect.top() + 16, 5, 28)
            draw_box(painter, tab, 2.5, look.colours.paper)

    def _paint_shelf(self, painter: QPainter, rect: QRectF, shelf: Shelf) -> None:
        width = (rect.width() - rect.height()) / WORD_LENGTHS[-1]
        for place, book in enumerate(shelf.books):
            spine = QRectF(rect.left() + width * place, rect.top(), width - 0.8, rect.height())
            draw_box(painter, spine, 1.5, CLOTH[book.genre], "#44FFFFFF", 0.6)
            if min(width, rect.height()) >= _LEGIBLE:
                draw_text(painter, spine, book.letter, 11, "#FFFFFF", BOLD)
        if shelf.ornament:
            shelf.ornament.paint(painter, rect.adjusted(rect.width() - rect.height(), 0, 0, 0))


@dataclass(frozen=True)
class AmbienceChart:
    rows: tuple[tuple[str, ...], ...]
    """The first row holds the headings."""
    lit: int = 0

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, room = look.colours, inset(rect, 8)
        draw_box(painter, rect, 14, c.plate)
        height = room.height() / len(self.rows)
        for line, cells in enumerate(self.rows):
            band = QRectF(room.left(), room.top() + height * line, room.width(), height)
            lit, width = line and line == self.lit, room.width() / len(cells)
            if lit:
                draw_box(painter, band, 8, c.gold)
            colour = c.ink if lit else c.paper if line else c.gold_text
            for column, text in enumerate(cells):
                cell = QRectF(band.left() + width * column, band.top(), width, height)
                draw_text(painter, cell, text, 15 if line else 13, colour)
