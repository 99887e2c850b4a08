"""Small drawing steps that cards, widgets and pages share."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QFileInfo, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
)
from PySide6.QtSvg import QSvgRenderer

from wordshelf.bundled import resource
from wordshelf.present.language import left_to_right
from wordshelf.ui.kit.look import REGULAR, Colours, look, typeface

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

_SMALLEST_SHARE, _SMALLEST_SIZE = 0.6, 10

cut_texts: set[str] = set()
"""Texts that did not fit even at their smallest. The layout tests look here."""


def smooth(painter: QPainter) -> QPainter:
    hint = QPainter.RenderHint
    painter.setRenderHints(hint.Antialiasing | hint.TextAntialiasing | hint.SmoothPixmapTransform)
    return painter


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: str,
    weight: int = REGULAR,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    wrap: bool = False,
    serif: bool = False,
    scale: float = 1.0,
) -> None:
    """Draw plain text, made smaller where it must be to fit, and cut short as a last resort."""
    flags = align.value | (Qt.TextFlag.TextWordWrap.value if wrap else 0)
    smallest = round(min(size, max(size * _SMALLEST_SHARE, _SMALLEST_SIZE)) * scale)
    sizes = range(round(look.type_size(size) * scale), smallest - 1, -1)
    pixels = _largest_fitting(text, rect.width(), rect.height(), flags, sizes, weight, serif)
    font = typeface(pixels or smallest, weight, serif=serif)
    if pixels is None:
        if len(cut_texts) < 1000:
            cut_texts.add(text)
        if not wrap:
            text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
    shown = left_to_right(text)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, flags | (0 if wrap else Qt.TextFlag.TextDontClip.value), shown)


@lru_cache(maxsize=512)
def _largest_fitting(
    text: str, width: float, height: float, flags: int, sizes: range, weight: int, serif: bool
) -> int | None:
    for pixels in sizes:
        font = typeface(pixels, weight, serif=serif)
        needed = QFontMetricsF(font).boundingRect(QRectF(0, 0, width, height), flags, text)
        tall = needed.height() if flags & Qt.TextFlag.TextWordWrap.value else font.pixelSize()
        if needed.width() <= width + 0.5 and tall <= height + 0.5:
            return pixels
    return None


def text_width(text: str, size: float, weight: int = REGULAR) -> float:
    return _advance(text, round(look.type_size(size)), weight)


@lru_cache(maxsize=512)
def _advance(text: str, pixels: int, weight: int) -> float:
    return QFontMetricsF(typeface(pixels, weight, serif=False)).horizontalAdvance(text)


def draw_box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: str | None,
    outline: str | None = None,
    width: float = 1.5,
    *,
    dashed: bool = False,
) -> None:
    """A rounded rectangle whose outline lies inside `rect`."""
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    if outline:
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        painter.setPen(QPen(QColor(outline), width, style))
        rect = inset(rect, width / 2)
    else:
        painter.setPen(Qt.PenStyle.NoPen)
    painter.drawRoundedRect(rect, radius, radius)


def draw_shadow(painter: QPainter, rect: QRectF, radius: float) -> None:
    """Baked into a card's picture, which costs a tenth of Qt's shadow effect."""
    for spread in (4, 3, 2, 1):
        draw_box(painter, inset(rect, -spread).translated(0, 2), radius + spread, "#14000000")


def draw_star(
    painter: QPainter, centre: QPointF, radius: float, colour: str, points: int = 5
) -> None:
    corners = []
    for corner in range(2 * points):
        reach = radius * ((0.42 if points > 4 else 0.3) if corner % 2 else 1)
        angle = math.pi * corner / points
        corners.append(centre + QPointF(reach * math.sin(angle), -reach * math.cos(angle)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF(corners))


@cache
def _drawing(name: str) -> QSvgRenderer | None:
    path = resource(name)
    # The name may come from a save, and `Path.is_file` raises for one that is too long.
    return QSvgRenderer(str(path)) if QFileInfo(str(path)).isFile() else None


def draw_art(painter: QPainter, rect: QRectF, name: str) -> bool:
    """Draw a bundled SVG in proportion. False if there is none of that name."""
    if drawing := _drawing(name):
        drawing.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        drawing.render(painter, rect)
    return drawing is not None


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def centred(x: float, y: float, width: float, height: float) -> QRectF:
    return QRectF(x - width / 2, y - height / 2, width, height)


def draw_lamplight(painter: QPainter, rect: QRectF, middle: str, edge: str) -> None:
    glow = QRadialGradient(0.5, 0.47, 0.72)
    glow.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    glow.setColorAt(0, QColor(middle))
    glow.setColorAt(1, QColor(edge))
    painter.fillRect(rect, glow)


def table_cloth(size: QSize, pixel_ratio: float) -> QPixmap:
    """The lamp-lit table. The window and the tables in it share one picture."""
    return _cloth(size.width(), size.height(), pixel_ratio, look.colours)


@lru_cache(maxsize=1)
def _cloth(width: int, height: int, pixel_ratio: float, colours: Colours) -> QPixmap:
    cloth = QPixmap(QSize(width, height) * pixel_ratio)
    cloth.setDevicePixelRatio(pixel_ratio)
    with QPainter(cloth) as painter:
        draw_lamplight(painter, QRectF(0, 0, width, height), colours.table, colours.edge)
    return cloth
