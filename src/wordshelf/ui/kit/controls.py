"""The button, and what other controls share of its look."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QPushButton, QWidget

from wordshelf.present.commands import Offer
from wordshelf.ui.kit.look import BOLD, REGULAR, look, px
from wordshelf.ui.kit.painting import draw_box, draw_text, inset, smooth, text_width

TEXT_SIZE = 17
CONTROL_HEIGHT = 42
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Emphasis(Enum):
    MAIN = auto()
    """Gold: what one should do next."""
    PLAIN = auto()
    QUIET = auto()
    """Text alone."""


def focus_ring(widget: QWidget, painter: QPainter, radius: float) -> None:
    if widget.hasFocus():
        draw_box(painter, QRectF(widget.rect()), radius, None, look.colours.paper, px(2))


def dim_if_disabled(widget: QWidget, painter: QPainter) -> None:
    # Behind a panel everything is disabled, and the veil dims it enough.
    if widget.testAttribute(Qt.WidgetAttribute.WA_ForceDisabled):
        painter.setOpacity(0.45)


def hovered(widget: QWidget, colour: str) -> str:
    lit = widget.underMouse() and widget.isEnabled()
    return QColor(colour).lighter(112).name() if lit else colour


class Button(QPushButton):
    """`name` is how tests and a rebuilt screen find the button again."""

    repeats = False
    """Whether two quick presses count as two, as on a letter."""

    def __init__(
        self, name: str, text: str, action: Callable[[], object], kind: Emphasis = Emphasis.PLAIN
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self.kind, self.label, self.text_size = kind, "", TEXT_SIZE
        self._painted: tuple[object, QPixmap] | None = None
        self.set_label(text)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: action())

    def set_label(self, text: str, kind: Emphasis | None = None) -> None:
        if (text, kind or self.kind) != (self.label, self.kind):
            self.label, self.kind = text, kind or self.kind
            self.setText(text.replace("&", "&&"))
            self.update()

    def sizeHint(self) -> QSize:
        padding = 22 if self.kind is Emphasis.QUIET else 44
        return QSize(px(text_width(self.label, self.text_size, BOLD) + padding), px(CONTROL_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(
            max(px(CONTROL_HEIGHT), round(self.sizeHint().width() * 0.72)), px(CONTROL_HEIGHT)
        )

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
        main, radius = (
            self.kind is Emphasis.MAIN or self.isChecked(),
            min(rect.height() / 2, px(24)),
        )
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            dim_if_disabled(self, smooth(painter))
            if main or self.kind is Emphasis.PLAIN or self.underMouse():
                draw_box(
                    painter,
                    rect,
                    radius,
                    hovered(self, c.gold if main else c.button),
                    c.button_rim,
                    1,
                )
            focus_ring(self, painter, radius + px(3))
            room = rect.adjusted(px(6), int(self.isDown()) * 2, -px(6), 0)
            colour, weight = (c.ink, BOLD) if main else (c.paper, REGULAR)
            draw_text(painter, room, self.label, self.text_size, colour, weight, scale=look.scale)
        return picture


def button_for(offer: Offer) -> Button:
    button = Button(
        offer.id, offer.label, offer.run, Emphasis.MAIN if offer.is_main else Emphasis.PLAIN
    )
    button.setEnabled(offer.enabled)
    return button
