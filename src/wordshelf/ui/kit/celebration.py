"""Winners under a crown, with confetti."""

import math
from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from wordshelf.ui.kit.faces import Face
from wordshelf.ui.kit.look import look, px
from wordshelf.ui.kit.painting import centred, smooth

_MILLISECONDS = 3200
_SCRAPS = 46
_COLOURS = ("#E9B44C", "#FBF4E4", "#F4845F", "#8FC3EA", "#E58AA5", "#8BCB8F")
_CROWN = ((-1, 0), (-1.15, -1), (-0.55, -0.5), (0, -1.2), (0.55, -0.5), (1.15, -1), (1, 0))


class Celebration(QWidget):
    """The confetti falls once and comes to rest, so that an open result costs nothing."""

    def __init__(self, winners: Sequence[Face], height: float = 130) -> None:
        super().__init__()
        self._winners, self._height, self._portraits = winners[:6], height, QPixmap()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        chance = Random(1)
        self._scraps = [[chance.random() for _ in range(4)] for _ in range(_SCRAPS)]
        self._fall = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MILLISECONDS)
        self._fall.valueChanged.connect(lambda _: self.update())
        self._fall.setCurrentTime(_MILLISECONDS) if look.reduced_motion else self._fall.start()

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._portraits.size() != self.size() * self.devicePixelRatioF():
            self._portraits = self._paint_portraits()
        fallen = 1 - (1 - self._fall.currentValue()) ** 2
        with QPainter(self) as painter:
            for number, (across, rest, lag, spin) in enumerate(self._scraps):
                y = (rest + 1 + lag) * fallen - 1 - lag
                x = across + 0.02 * math.sin(9 * fallen + 6 * spin)
                painter.resetTransform()
                painter.translate(x * self.width(), (0.05 + 0.9 * y) * self.height())
                painter.rotate(900 * spin * fallen + 40 * number)
                painter.fillRect(
                    centred(0, 0, px(11), px(6)), QColor(_COLOURS[number % len(_COLOURS)])
                )
            painter.resetTransform()
            painter.drawPixmap(0, 0, self._portraits)

    def _paint_portraits(self) -> QPixmap:
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(Qt.GlobalColor.transparent)
        side, count = self.height() * 0.7, len(self._winners)
        with QPainter(picture) as painter:
            for number, face in enumerate(self._winners):
                x = self.width() / 2 + (number - (count - 1) / 2) * side * 1.15
                rect = QRectF(x - side / 2, self.height() - side - 2, side, side)
                face.paint(smooth(painter), rect)
                brow = QPointF(x, rect.top() + side * 0.06)
                painter.setPen(QColor("#8A6420"))
                painter.setBrush(QColor(look.colours.gold))
                painter.drawPolygon(
                    QPolygonF([brow + QPointF(a, b) * side * 0.28 for a, b in _CROWN])
                )
        return picture
