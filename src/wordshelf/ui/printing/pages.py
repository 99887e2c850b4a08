"""Lays cards out on pages with cutting marks, and writes the PDF."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from wordshelf import __version__
from wordshelf.present.language import tr
from wordshelf.ui.kit.faces import Face
from wordshelf.ui.kit.painting import centred
from wordshelf.ui.printing.ink import BLACK, GREY, rule, write

T = TypeVar("T")

_DOTS_PER_INCH = 254
_PRINTED = QSizeF(1760, 2480)
"""Fits both papers with room for the marks, so that cards from either are the same size."""
_MARK, _MARK_GAP, _CROSS = 50, 20, 14


class Paper(Enum):
    A4 = QPageSize.PageSizeId.A4
    LETTER = QPageSize.PageSizeId.Letter

    @property
    def size(self) -> QSizeF:
        return QPageSize.size(self.value, QPageSize.Unit.Millimeter) * 10


def usual_paper() -> Paper:
    country = QLocale.Country
    letter = (country.UnitedStates, country.Canada, country.Mexico, country.Philippines)
    return Paper.LETTER if QLocale.system().territory() in letter else Paper.A4


def printed_area(paper: QRectF) -> QRectF:
    """In the middle, so that it lies on itself when the sheet is turned."""
    return centred(paper.center().x(), paper.center().y(), _PRINTED.width(), _PRINTED.height())


def in_batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


@dataclass(frozen=True)
class CardPage:
    """Cards edge to edge, so that one cut parts two of them."""

    cards: Sequence[Face]
    card: QSizeF
    is_back: bool = False
    """Its rows run from the right. It has no marks, which would show every slip of the paper."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        area = printed_area(rect)
        width, height = self.card.width(), self.card.height()
        columns = int(area.width() // width)
        for place, card in enumerate(self.cards):
            y, x = divmod(place, columns)
            left = area.right() - (x + 1) * width if self.is_back else area.left() + x * width
            card.paint(painter, QRectF(QPointF(left, area.top() + y * height), self.card))
        if not self.is_back:
            rows = -(-len(self.cards) // columns)
            xs = [area.left() + n * width for n in range(columns + 1)]
            _cutting_marks(painter, xs, [area.top() + n * height for n in range(rows + 1)])


def _cutting_marks(painter: QPainter, xs: Sequence[float], ys: Sequence[float]) -> None:
    near, far = _MARK_GAP, _MARK_GAP + _MARK
    for x in xs:
        for edge, way in ((ys[0], -1), (ys[-1], 1)):
            rule(painter, QPointF(x, edge + way * near), QPointF(x, edge + way * far), BLACK)
    for y in ys:
        for edge, way in ((xs[0], -1), (xs[-1], 1)):
            rule(painter, QPointF(edge + way * near, y), QPointF(edge + way * far, y), BLACK)
        # The first cuts take the marks in the margin away. The crosses stay.
        for x in xs:
            rule(painter, QPointF(x - _CROSS, y), QPointF(x + _CROSS, y), GREY)
            rule(painter, QPointF(x, y - _CROSS), QPointF(x, y + _CROSS), GREY)


class Printout(NamedTuple):
    title: str
    pages: Sequence[Face]
    items: int = 0
    """Of its cards or words."""
    has_pictures: bool = False
    left_out: int = 0
    """Entries that have nothing to ask with, or nothing to answer."""

    def paint_page(self, painter: QPainter, paper: QRectF, place: int) -> None:
        self.pages[place].paint(painter, paper)
        area = printed_area(paper)
        foot = QRectF(area.left(), area.bottom() + _MARK_GAP + _MARK, area.width(), 36)
        credit = tr("printing", "Pictures: OpenMoji (openmoji.org), CC BY-SA 4.0")
        parts = ["Wordshelf", self.title, f"{place + 1}/{len(self.pages)}"]
        write(painter, foot, " · ".join(parts + [credit] * self.has_pictures), 24, GREY)


def card_printout(title: str, cards: Sequence[Face], card: QSizeF) -> Printout:
    fit = int(_PRINTED.width() // card.width() * (_PRINTED.height() // card.height()))
    return Printout(title, [CardPage(batch, card) for batch in in_batches(cards, fit)], len(cards))


def as_pdf(printout: Printout, paper: Paper, report: Callable[[float], object]) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.title)
    writer.setCreator(f"Wordshelf {__version__}")
    writer.setResolution(_DOTS_PER_INCH)
    writer.setPageSize(QPageSize(paper.value))
    writer.setPageMargins(QMarginsF())
    pages = len(printout.pages)
    with QPainter(writer) as painter:
        for number in range(pages):
            if number:
                writer.newPage()
            printout.paint_page(painter, QRectF(QPointF(), paper.size), number)
            report((number + 1) / pages)
    return bytes(buffer.data().data())
