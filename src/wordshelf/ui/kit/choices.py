"""Switches and drop-down choices in the look of the table."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QListView, QSizePolicy

from wordshelf.ui.kit.controls import (
    CONTROL_HEIGHT,
    TEXT_SIZE,
    dim_if_disabled,
    focus_ring,
    hovered,
)
from wordshelf.ui.kit.doubles import DoubleGuard
from wordshelf.ui.kit.look import look, px, widget_font
from wordshelf.ui.kit.painting import LEFT, draw_box, draw_text, inset, smooth, text_width

T = TypeVar("T")


class Switch(QCheckBox):
    def __init__(self, name: str, text: str, on: bool, changed: Callable[[bool], object]) -> None:
        super().__init__(text.replace("&", "&&"))
        self.setObjectName(name)
        self.label = text
        self.setChecked(on)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.toggled.connect(lambda value: changed(value))

    def sizeHint(self) -> QSize:
        return QSize(px(text_width(self.label, TEXT_SIZE) + 72), px(38))

    def minimumSizeHint(self) -> QSize:
        return QSize(round(self.sizeHint().width() * 0.75), px(38))

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, on = look.colours, self.isChecked()
        track = QRectF(px(6), self.height() / 2 - px(12), px(46), px(24))
        knob = QRectF(track.left() + px(25 if on else 3), track.top() + px(3), px(18), px(18))
        room = QRectF(self.rect()).adjusted(px(62), 0, -px(4), 0)
        with QPainter(self) as painter:
            dim_if_disabled(self, smooth(painter))
            draw_box(painter, track, px(12), c.gold if on else c.button, None if on else c.line)
            draw_box(painter, knob, px(9), c.ink if on else c.paper)
            draw_text(painter, room, self.label, TEXT_SIZE, c.paper, align=LEFT, scale=look.scale)
            focus_ring(self, painter, px(10))


class Choice(QComboBox, Generic[T]):
    def __init__(
        self,
        name: str,
        description: str,
        choices: Sequence[tuple[T, str]],
        chosen: T,
        changed: Callable[[T], object],
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(description)
        self.values = [value for value, _ in choices]
        popup = QListView()
        popup.setFont(widget_font(TEXT_SIZE))
        popup.setAccessibleName(description)
        self.setView(popup)
        self.setStyleSheet("QComboBox { combobox-popup: 0; }")
        self.setMaxVisibleItems(14)
        self.addItems([text for _, text in choices])
        self.setCurrentIndex(self.values.index(chosen) if chosen in self.values else 0)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.activated.connect(self._note_the_press)
        self.activated.connect(lambda index: changed(self.values[index]))

    def _note_the_press(self) -> None:
        if guard := self.window().findChild(DoubleGuard):
            guard.note_press_elsewhere()

    def sizeHint(self) -> QSize:
        widths = (text_width(self.itemText(row), TEXT_SIZE) for row in range(self.count()))
        return QSize(px(min(max(widths, default=0), 320) + 62), px(CONTROL_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(round(self.sizeHint().width() * 0.72), px(CONTROL_HEIGHT))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a panel must not change what passes under the pointer."""
        event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, rect = look.colours, inset(QRectF(self.rect()), px(3))
        tip = QPointF(rect.right() - px(19), rect.center().y() + px(3))
        room = rect.adjusted(px(12), 0, -px(32), 0)
        with QPainter(self) as painter:
            dim_if_disabled(self, smooth(painter))
            draw_box(painter, rect, px(10), hovered(self, c.button), c.button_rim, 1)
            text = self.currentText()
            draw_text(painter, room, text, TEXT_SIZE, c.paper, align=LEFT, scale=look.scale)
            painter.setPen(QPen(QColor(c.paper), px(2), c=Qt.PenCapStyle.RoundCap))
            for side in (-1, 1):
                painter.drawLine(tip, tip + QPointF(side * px(6), -px(6)))
            focus_ring(self, painter, px(12))
