"""Drawing for paper, in tenths of a millimetre. It ignores the look and runs on any thread."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from wordshelf.ui.kit.look import REGULAR, typeface
from wordshelf.ui.kit.painting import CENTRE

BLACK, GREY, PALE = "#000000", "#555555", "#A0A0A0"
_SMALLEST_TYPE = 18
_HAIRLINE = 2


def write(
    painter: QPainter,
    room: QRectF,
    text: str,
    size: int,
    colour: str = BLACK,
    weight: int = REGULAR,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Plain text, smaller and then on several lines where it must be, and never outside `room`."""
    flags = align.value | Qt.TextFlag.TextWordWrap.value
    font = QFont(typeface(size, weight))
    # A ligature would turn "fish" into something that a reader's search does not find.
    font.setFeature(QFont.Tag("liga"), 0)
    for pixels in range(size, min(size, _SMALLEST_TYPE) - 1, -1):
        font.setPixelSize(pixels)
        needed = QFontMetricsF(font).boundingRect(room, flags, text)
        if needed.width() <= room.width() and needed.height() <= room.height():
            break
    else:
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room.width())
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(room, flags, text)


def rule(painter: QPainter, start: QPointF, end: QPointF, colour: str = PALE) -> None:
    painter.setPen(QPen(QColor(colour), _HAIRLINE, c=Qt.PenCapStyle.FlatCap))
    painter.drawLine(start, end)
