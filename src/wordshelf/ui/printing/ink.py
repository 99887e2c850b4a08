"""Drawing for paper, in tenths of a millimetre. It ignores the look and runs on any thread."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from wordshelf.ui.kit.look import REGULAR, typeface
from wordshelf.ui.kit.painting import CENTRE, LEFT
from wordshelf.words.pictures import picture_path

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
    if not text:
        return
    # Absolute, so that a cue in Arabic starts at the same edge as the others.
    flags = align.value | Qt.AlignmentFlag.AlignAbsolute.value | Qt.TextFlag.TextWordWrap.value
    font = QFont(typeface(size, weight))
    # A ligature would turn "fish" into something that a reader's search does not find.
    font.setFeature(QFont.Tag("liga"), 0)
    for pixels in (*range(size, _SMALLEST_TYPE, -max(size // 16, 1)), min(size, _SMALLEST_TYPE)):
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


def draw_blank(painter: QPainter, rect: QRectF, caption: str) -> None:
    """A line to write on, with what belongs there."""
    write(painter, rect.adjusted(0, rect.height() - 45, 0, 0), caption, 28, GREY, align=LEFT)
    rule(painter, rect.bottomLeft(), rect.bottomRight(), GREY)


def draw_picture(painter: QPainter, rect: QRectF, picture: str) -> bool:
    """False where an entry has none, or one that this release does not know."""
    if path := picture_path(picture):
        QSvgRenderer(str(path)).render(painter, rect)
    return path is not None
