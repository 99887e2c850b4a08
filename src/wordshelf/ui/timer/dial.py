"""The ring with the seconds in it. All of it is one button."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from wordshelf.present.language import tr
from wordshelf.ui.kit.look import BOLD, look
from wordshelf.ui.kit.painting import centred, draw_box, draw_text, inset, smooth
from wordshelf.ui.timer.clock import EggTimer, on_the_dial

URGENT_SECONDS = 5
_SIDE = 600
_RING = 34


class Dial(QAbstractButton):
    def __init__(self, clock: EggTimer) -> None:
        super().__init__()
        self.clock = clock
        self.setObjectName("dial")
        self.setAccessibleName(tr("timer", "Start the countdown"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def caption(self) -> str:
        if self.clock.is_paused:
            return tr("timer", "Paused")
        return "" if self.clock.left else tr("timer", "Time is up")

    def paintEvent(self, event: QPaintEvent) -> None:
        c, left = look.colours, self.clock.left
        seconds, face = math.ceil(left), centred(0, 0, _SIDE - 16, _SIDE - 16)
        urgent = left <= URGENT_SECONDS and not self.clock.is_fresh
        share = (seconds if look.reduced_motion else left) / self.clock.length
        text = on_the_dial(seconds)
        with QPainter(self) as painter:
            smooth(painter).translate(QRectF(self.rect()).center())
            painter.scale(*[min(self.width(), self.height()) / _SIDE] * 2)
            draw_box(painter, face, _SIDE / 2, c.edge if left else c.bad, c.button, _RING)
            if self.hasFocus():
                draw_box(painter, inset(face, -7), _SIDE / 2, None, c.line, 3)
            if left:
                colour = QColor(c.urgent if urgent else c.gold)
                painter.setPen(QPen(colour, _RING, c=Qt.PenCapStyle.RoundCap))
                painter.drawArc(inset(face, _RING / 2), 90 * 16, round(share * 360 * 16))
            size = {1: 330, 2: 300, 4: 190}.get(len(text), 155)
            draw_text(painter, inset(face, _RING + 10), text, size, c.paper, BOLD)
            draw_text(painter, centred(0, 172, 320, 56), self.caption(), 42, c.paper, BOLD)
