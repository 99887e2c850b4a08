"""The household's best words as books lying on a shelf."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from wordshelf.ui.kit.look import BOLD, look
from wordshelf.ui.kit.painting import LEFT, RIGHT, draw_box, draw_text

_BINDINGS = ("#6B4FA0", "#356F43", "#A83A54", "#2F6690", "#9C4F16", "#3A3A48")
_BOOK = 44


@dataclass(frozen=True)
class BookPile:
    """Each book is a word and who played it. The first lies at the bottom."""

    books: tuple[tuple[str, str], ...]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, board = look.colours, QRectF(rect.left(), rect.bottom() - 14, rect.width(), 14)
        draw_box(painter, board, 5, "#A9763F")
        for number, (word, name) in enumerate(self.books):
            width = rect.width() - 30 - 9 * number
            left = rect.center().x() - width / 2 + (7, -6, 2)[number % 3]
            book = QRectF(left, board.top() - _BOOK * (number + 1), width, _BOOK - 1)
            draw_box(painter, book, 6, _BINDINGS[number % len(_BINDINGS)])
            for x in (book.left() + 10, book.right() - 13):
                draw_box(painter, QRectF(x, book.top(), 3, book.height()), 0, c.gold)
            room = book.adjusted(24, 0, -110 if name else -20, 0)
            draw_text(painter, room, word, 21, c.paper, BOLD, LEFT)
            owner = QRectF(book.right() - 106, book.top(), 86, book.height())
            draw_text(painter, owner, name, 13, c.paper, align=RIGHT)
