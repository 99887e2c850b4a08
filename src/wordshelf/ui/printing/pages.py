"""Lays cards out on pages with cutting marks, and writes the PDF."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from wordshelf import __version__
from wordshelf.ui.kit.faces import Face
from wordshelf.ui.kit.painting import centred
from wordshelf.ui.printing.ink import BLACK, GREY, rule, write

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


@dataclass(frozen=True)
class Page:
    """Cards edge to edge, so that one cut parts two of them."""

    cards: tuple[Face, ...]
    card: QSizeF
    footer: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        area = centred(rect.center().x(), rect.center().y(), _PRINTED.width(), _PRINTED.height())
        width, height = self.card.width(), self.card.height()
        columns = int(area.width() // width)
        for place, card in enumerate(self.cards):
            y, x = divmod(place, columns)
            card.paint(painter, QRectF(area.topLeft() + QPointF(x * width, y * height), self.card))
        rows = -(-len(self.cards) // columns)
        xs = [area.left() + n * width for n in range(columns + 1)]
        _cutting_marks(painter, xs, [area.top() + n * height for n in range(rows + 1)])
        foot = QRectF(area.left(), area.bottom() + _MARK_GAP + _MARK, area.width(), 36)
        write(painter, foot, self.footer, 24, GREY)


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


@dataclass(frozen=True)
class Printout:
    title: str
    cards: Sequence[Face]
    card: QSizeF

    def pages(self) -> list[Page]:
        across = _PRINTED.width() // self.card.width()
        fit = int(across * (_PRINTED.height() // self.card.height()))
        starts = range(0, len(self.cards), fit)
        return [
            Page(
                tuple(self.cards[start : start + fit]),
                self.card,
                f"Wordshelf · {self.title} · {number}/{len(starts)}",
            )
            for number, start in enumerate(starts, 1)
        ]


def as_pdf(printout: Printout, paper: Paper, report: Callable[[float], object]) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.title)
    writer.setCreator(f"Wordshelf {__version__}")
    writer.setResolution(_DOTS_PER_INCH)
    writer.setPageSize(QPageSize(paper.value))
    writer.setPageMargins(QMarginsF())
    pages = printout.pages()
    with QPainter(writer) as painter:
        for number, page in enumerate(pages):
            if number:
                writer.newPage()
            page.paint(painter, QRectF(QPointF(), paper.size))
            report((number + 1) / len(pages))
    return bytes(buffer.data().data())
