"""Where things lie on the table."""

from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QRectF

from wordshelf.ui.kit.painting import centred
from wordshelf.ui.table.pieces import in_a_grid

CARD_ASPECT = 0.7
STATUS = QRectF(120, 456, 1040, 38)
ENTRY = QRectF(318, 502, 440, 52)
PLAY = QRectF(764, 502, 150, 52)
HINT = QRectF(916, 502, 130, 52)
PAIRS = QRectF(24, 500, 1232, 58)
HAND = QRectF(300, 582, 700, 122)
OWN_PLATE = QRectF(24, 640, 256, 60)
DESKS = QRectF(24, 502, 1232, 208)
LETTER_PAD = QRectF(440, 56, 620, 140)
SOFA_BOOK = QRectF(250, 284, 760, 310)
LIFT = 22
RAISED_FOR_REVIEW = 78

_SEATS = QRectF(24, 58, 1232, 200)
_MOST_WIDE_SEATS, _MOST_IN_A_ROW = 3, 5


@dataclass(frozen=True)
class SeatPlace:
    plate: QRectF
    label: QRectF
    """The part of the plate for the portrait, the name and the buzzer key."""
    cards: QRectF
    word: QRectF


@cache
def seat_places(count: int) -> list[SeatPlace]:
    if count <= _MOST_WIDE_SEATS:
        plates = in_a_grid(count, _SEATS, count, 470 if count == 2 else 404, 64)
        return [_wide(plate) for plate in plates]
    if count <= _MOST_IN_A_ROW:
        return [_narrow(plate, 50, 34) for plate in in_a_grid(count, _SEATS, count, 300, 90)]
    cells = in_a_grid(count, _SEATS.translated(0, -4), (count + 1) // 2, 300, 93)
    return [_narrow(cell.adjusted(0, 0, 0, -20), 44, 26) for cell in cells]


def book_place(seats_on_top: int) -> QRectF:
    return (
        QRectF(280, 264, 720, 184) if seats_on_top > _MOST_IN_A_ROW else QRectF(280, 210, 720, 234)
    )


def stack_place(book: QRectF) -> QRectF:
    return centred(146, book.center().y() - 30, 160, 110)


def change_place(book: QRectF) -> QRectF:
    return centred(142, book.center().y() + 62, 236, 50)


def pile_place(book: QRectF) -> QRectF:
    return centred(1064, book.center().y(), 70, 100)


def countdown_place(book: QRectF) -> QRectF:
    return centred(1188, book.center().y(), 120, 120)


def _wide(plate: QRectF) -> SeatPlace:
    split = plate.width() * 0.55
    label = QRectF(plate.left(), plate.top(), split, plate.height())
    word = QRectF(plate.left(), plate.bottom() + 8, plate.width(), 40)
    return SeatPlace(plate, label, plate.adjusted(split, 11, -10, -11), word)


def _narrow(plate: QRectF, label_height: float, word_height: float) -> SeatPlace:
    label = QRectF(plate.left(), plate.top(), plate.width(), label_height)
    word = QRectF(plate.left(), plate.bottom() + word_height / 13, plate.width(), word_height)
    return SeatPlace(plate, label, plate.adjusted(10, label_height + 1, -10, -6), word)
