"""Paints faces into pixmaps, and keeps the latest."""

import math
from collections import OrderedDict

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from wordshelf.ui.kit.faces import Face
from wordshelf.ui.kit.painting import smooth

_BLEED = 8
_CACHED_PIXELS = 1_200_000


class PictureCache:
    def __init__(self) -> None:
        self.density = 1.0
        """Pixels to a table unit."""
        self._pictures: OrderedDict[tuple[Face, float, float, float], QPixmap] = OrderedDict()
        self._pixels = 0

    def clear(self) -> None:
        self._pictures.clear()
        self._pixels = 0

    def of(self, face: Face, width: float, height: float, angle: float) -> QPixmap:
        key = (face, width, height, angle)
        if key in self._pictures:
            self._pictures.move_to_end(key)
            return self._pictures[key]
        picture = self._pictures[key] = self._paint(*key)
        self._pixels += picture.width() * picture.height()
        while self._pixels > _CACHED_PIXELS * max(1, self.density) ** 2:
            _, oldest = self._pictures.popitem(last=False)
            self._pixels -= oldest.width() * oldest.height()
        return picture

    def _paint(self, face: Face, width: float, height: float, angle: float) -> QPixmap:
        """At the slant at which it will lie, since a turned pixmap blurs."""
        turned = QTransform().rotate(angle).mapRect(QRectF(0, 0, width, height))
        across, down = (
            2 * math.ceil((side / 2 + _BLEED) * self.density)
            for side in (turned.width(), turned.height())
        )
        picture = QPixmap(across, down)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            smooth(painter).translate(across / 2, down / 2)
            painter.scale(self.density, self.density)
            painter.rotate(angle)
            painter.translate(-width / 2, -height / 2)
            face.paint(painter, QRectF(0, 0, width, height))
        return picture
