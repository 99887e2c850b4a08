"""Buttons, switches and choices in the look of the table."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QPixmap, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QListView, QPushButton, QSizePolicy, QWidget

from wordshelf.ui.kit.look import BOLD, REGULAR, look, px, widget_font
from wordshelf.ui.kit.painting import LEFT, draw_box, draw_text, inset, smooth, text_width

T = TypeVar("T")

_TEXT = 17
_HEIGHT = 42
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Kind(Enum):
    MAIN = auto()
    """Gold: what one should do next."""
    PLAIN = auto()
    QUIET = auto()
    """Text alone."""


def _focus_ring(widget: QWidget, painter: QPainter, radius: float) -> None:
    if widget.hasFocus():
        draw_box(painter, QRectF(widget.rect()), radius, None, look.colours.paper, px(2))


def _dim_if_disabled(widget: QWidget, painter: QPainter) -> None:
    # Behind a panel everything is disabled, and the veil dims it enough.
    if widget.testAttribute(Qt.WidgetAttribute.WA_ForceDisabled):
        painter.setOpacity(0.45)


def _hovered(widget: QWidget, colour: str) -> str:
    lit = widget.underMouse() and widget.isEnabled()
    return QColor(colour).lighter(112).name() if lit else colour


class Button(QPushButton):
    """`name` is how tests and a rebuilt screen find the button again."""

    def __init__(
        self, name: str, text: str, action: Callable[[], object], kind: Kind = Kind.PLAIN
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self.kind, self.label, self.text_size = kind, "", _TEXT
        self._painted: tuple[object, QPixmap] | None = None
        self.set_label(text)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: action())

    def set_label(self, text: str, kind: Kind | None = None) -> None:
        if (text, kind or self.kind) != (self.label, self.kind):
            self.label, self.kind = text, kind or self.kind
            self.setText(text.replace("&", "&&"))
            self.update()

    def sizeHint(self) -> QSize:
        padding = 22 if self.kind is Kind.QUIET else 44
        return QSize(px(text_width(self.label, self.text_size, BOLD) + padding), px(_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(max(px(_HEIGHT), round(self.sizeHint().width() * 0.72)), px(_HEIGHT))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        """From a picture, since every card that passes underneath has the button painted again."""
        state = (
            *(self.label, self.kind, self.text_size, self.size(), self.devicePixelRatioF()),
            *(self.isChecked(), self.isDown(), self.underMouse(), self.hasFocus()),
            *(self.isEnabled(), self.testAttribute(Qt.WidgetAttribute.WA_ForceDisabled)),
            *(look.colours, look.scale, look.large_type),
        )
        if self._painted is None or self._painted[0] != state:
            self._painted = (state, self._picture())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._painted[1])

    def _picture(self) -> QPixmap:
        c, rect = look.colours, inset(QRectF(self.rect()), px(3))
        main, radius = self.kind is Kind.MAIN or self.isChecked(), min(rect.height() / 2, px(24))
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            _dim_if_disabled(self, smooth(painter))
            if main or self.kind is Kind.PLAIN or self.underMouse():
                draw_box(
                    painter,
                    rect,
                    radius,
                    _hovered(self, c.gold if main else c.button),
                    c.button_rim,
                    1,
                )
            _focus_ring(self, painter, radius + px(3))
            room = rect.adjusted(px(6), int(self.isDown()) * 2, -px(6), 0)
            colour, weight = (c.ink, BOLD) if main else (c.paper, REGULAR)
            draw_text(painter, room, self.label, self.text_size, colour, weight, scale=look.scale)
        return picture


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
        return QSize(px(text_width(self.label, _TEXT) + 72), px(38))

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
            _dim_if_disabled(self, smooth(painter))
            draw_box(painter, track, px(12), c.gold if on else c.button, None if on else c.line)
            draw_box(painter, knob, px(9), c.ink if on else c.paper)
            draw_text(painter, room, self.label, _TEXT, c.paper, align=LEFT, scale=look.scale)
            _focus_ring(self, painter, px(10))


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
        popup.setFont(widget_font(_TEXT))
        popup.setAccessibleName(description)
        self.setView(popup)
        self.setStyleSheet("QComboBox { combobox-popup: 0; }")
        self.setMaxVisibleItems(14)
        self.addItems([text for _, text in choices])
        self.setCurrentIndex(self.values.index(chosen) if chosen in self.values else 0)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.activated.connect(lambda index: changed(self.values[index]))

    def sizeHint(self) -> QSize:
        widths = (text_width(self.itemText(row), _TEXT) for row in range(self.count()))
        return QSize(px(min(max(widths, default=0), 320) + 62), px(_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(round(self.sizeHint().width() * 0.72), px(_HEIGHT))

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
            _dim_if_disabled(self, smooth(painter))
            draw_box(painter, rect, px(10), _hovered(self, c.button), c.button_rim, 1)
            text = self.currentText()
            draw_text(painter, room, text, _TEXT, c.paper, align=LEFT, scale=look.scale)
            painter.setPen(QPen(QColor(c.paper), px(2), c=Qt.PenCapStyle.RoundCap))
            for side in (-1, 1):
                painter.drawLine(tip, tip + QPointF(side * px(6), -px(6)))
            _focus_ring(self, painter, px(12))
