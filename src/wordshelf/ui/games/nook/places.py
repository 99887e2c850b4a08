"""Where things lie on the table."""

from PySide6.QtCore import QRectF

from wordshelf.games.nook.state import MOST_WORDS
from wordshelf.ui.games.nook.cabinet import Cabinet

BOOK_LABEL = QRectF(24, 52, 540, 20)
BOOK_DECK = QRectF(28, 75, 58, 103)
DECORATION_LABEL = QRectF(24, 186, 540, 20)
DECORATION_DECK = QRectF(28, 208, 58, 88)
DISCARDS = QRectF(20, 328, 70, 88)
MARKETS = QRectF(20, 52, 548, 390)
TRAY = QRectF(24, 448, 372, 84)
ARRANGE = QRectF(400, 466, 170, 48)
CABINET = Cabinet(QRectF(578, 58, 476, 474), MOST_WORDS)
SEATS = QRectF(1066, 58, 194, 474)
STATUS = QRectF(24, 538, 1236, 40)
HAND = QRectF(318, 590, 736, 118)
ENTRY = QRectF(20, 582, 284, 48)
SORT, SHUFFLE = QRectF(20, 632, 142, 42), QRectF(162, 632, 142, 42)
AID = QRectF(20, 672, 284, 42)
MAIN = QRectF(1064, 580, 198, 52)
CLEAR, HINT = QRectF(1064, 632, 198, 42), QRectF(1064, 672, 198, 42)
NOTE = QRectF(590, 352, 452, 172)

_GAP = 6


def market_book(place: int) -> QRectF:
    return QRectF(98 + 81 * place, BOOK_DECK.top(), 62, BOOK_DECK.height())


def market_decoration(place: int) -> QRectF:
    line, column = divmod(place, 3)
    return QRectF(98 + 158 * column, DECORATION_DECK.top() + 120 * line, 152, 114)


def letters_box(words: int, *, guided: bool) -> QRectF:
    """The letters on the screen leave the markets and the next shelf free, and a guide's note."""
    if guided:
        return QRectF(20, 326, 550, 124)
    first = 3 if words < 3 else 0
    return CABINET.shelf(first).united(CABINET.shelf(first + 1)).adjusted(-10, 2, 10, 4)


def seat_plate(seat: int, seats: int) -> QRectF:
    height = min(190, (SEATS.height() + _GAP) / seats - _GAP)
    return QRectF(SEATS.left(), SEATS.top() + (height + _GAP) * seat, SEATS.width(), height)


def tray_places(count: int, tray: QRectF) -> list[QRectF]:
    room = tray.adjusted(10, 6, -10, -9)
    step = min(room.width() / max(count, 1), room.height() + 4)
    side = step - 5
    top = room.center().y() - side / 2
    return [QRectF(room.left() + step * place, top, side, side) for place in range(count)]
