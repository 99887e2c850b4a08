"""The column at the right: every seat with its nook in small."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from wordshelf.games.nook.cards import WORD_LENGTHS
from wordshelf.games.nook.state import MOST_WORDS
from wordshelf.present.nook.colours import CLOTH
from wordshelf.ui.games.nook.cabinet import Shelf
from wordshelf.ui.kit.look import BOLD, look
from wordshelf.ui.kit.painting import LEFT, TOP_LEFT, draw_box, draw_text
from wordshelf.ui.table.pieces import SeatPlate

_HEAD = 53
_TALL_ENOUGH = 140


@dataclass(frozen=True)
class SmallNook:
    plate: SeatPlate
    shelves: tuple[Shelf, ...]
    shown: bool
    """It is the one in the cabinet."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if rect.height() < _TALL_ENOUGH:
            self._paint_as_text(painter, rect)
        else:
            self.plate.paint(painter, rect)
            self._paint_shelves(painter, rect.adjusted(10, _HEAD, -10, -6))
        if self.shown:
            tab = QRectF(rect.left() - 8, rect.top() + 16, 5, 28)
            draw_box(painter, tab, 2.5, look.colours.paper)

    def _paint_as_text(self, painter: QPainter, rect: QRectF) -> None:
        """Where shelves would be too flat to read."""
        c, plate = look.colours, self.plate
        draw_box(painter, rect, 14, c.plate, c.gold if plate.active else None, 3)
        plate.avatar.paint(painter, QRectF(rect.left() + 8, rect.top() + 6, 28, 28))
        head = QRectF(rect.left() + 42, rect.top() + 3, rect.width() - 50, 18)
        draw_text(painter, head, plate.name, 16, c.paper, BOLD, LEFT)
        draw_text(painter, head.translated(0, 16), plate.status, 13, c.gold_text, align=LEFT)
        words = " · ".join("".join(book.letter for book in each.books) for each in self.shelves)
        draw_text(
            painter, rect.adjusted(9, 38, -7, -3), words, 14, c.paper, align=TOP_LEFT, wrap=True
        )

    def _paint_shelves(self, painter: QPainter, room: QRectF) -> None:
        height = room.height() / MOST_WORDS
        for number in range(MOST_WORDS):
            place = QRectF(room.left(), room.top() + height * number, room.width(), height)
            if number < len(self.shelves):
                self._paint_shelf(painter, place.adjusted(0, 1, -3, -2), self.shelves[number])
            if number < max(len(self.shelves), MOST_WORDS - 1):
                plank = QRectF(place.left(), place.bottom() - 2, room.width() - 3, 2)
                draw_box(painter, plank, 1, "#B98449")

    def _paint_shelf(self, painter: QPainter, rect: QRectF, shelf: Shelf) -> None:
        width = (rect.width() - rect.height()) / WORD_LENGTHS[-1]
        for place, book in enumerate(shelf.books):
            spine = QRectF(rect.left() + width * place, rect.top(), width - 0.8, rect.height())
            draw_box(painter, spine, 1.5, CLOTH[book.genre], "#44FFFFFF", 0.6)
            draw_text(painter, spine, book.letter, 11, "#FFFFFF", BOLD)
        if shelf.ornament:
            shelf.ornament.paint(painter, rect.adjusted(rect.width() - rect.height(), 0, 0, 0))
