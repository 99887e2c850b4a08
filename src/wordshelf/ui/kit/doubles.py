"""A double click or a doubled key acts once, whatever has come to lie under it meanwhile."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QInputEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.look import px

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_MODIFIERS = (Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Shift, Qt.Key.Key_Meta)
# By name, since PySide would slow the start to make each class.
_TAKE_TWO_CLICKS = ("QLineEdit", "QPlainTextEdit", "QTextEdit", "QAbstractItemView", "QScrollBar")
_TAKE_TWO_ENTERS = ("QPlainTextEdit", "QTableView")
_SAME_SPOT_UNITS = 16
"""A child's hand moves further than the few pixels that the system allows."""
_AFTER_CLOSING_MS = 300
"""Too short to aim at something that a pop-up or a dialog has hidden until then."""


class DoubleGuard(QObject):
    """Filters the events of the system's window, which sees all input before any widget does.

    A second click or Enter is dropped if it comes within the system's time for a double click, at
    the same spot. Only a control that is made for two presses, and has had the first, gets it.
    Other keys may be text, so they pass and are only marked as doubled. Nothing is ever delayed.
    """

    doubled_key_time: int | None = None
    """The time stamp of the latest key, if it has doubled the one before."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._last: QPoint | int | None = None
        """The spot or the key of the last press that counted."""
        self._time, self._taker = 0, ""
        self._drops_click = False
        self._closing = QTimer(self, singleShot=True, interval=_AFTER_CLOSING_MS)

    def note_press_elsewhere(self) -> None:
        """A press has closed a pop-up or a dialog, whose events this window does not see."""
        self._closing.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._is_second_key(event)
        if kind == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            self._drops_click = self._closing.isActive() or self._is_second_click(event)
            return self._drops_click
        if kind == QEvent.Type.WindowUnblocked:
            self.note_press_elsewhere()
        is_rest = kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease)
        return is_rest and self._drops_click

    def _is_second_click(self, event: QMouseEvent) -> bool:
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        spot, hints = event.position().toPoint(), QGuiApplication.styleHints()
        is_finger = event.deviceType() == event.deviceType().TouchScreen
        reach = hints.touchDoubleTapDistance() if is_finger else hints.mouseDoubleClickDistance()
        reach = max(reach, px(_SAME_SPOT_UNITS))
        way = spot - self._last if isinstance(self._last, QPoint) else None
        is_same = way is not None and max(abs(way.x()), abs(way.y())) <= reach
        taker = _taker(self._window.childAt(spot), _TAKE_TWO_CLICKS)
        return self._is_second(event, spot, taker, is_same=is_same)

    def _is_second_key(self, event: QKeyEvent) -> bool:
        focus, key = self._window.focusWidget(), event.key()
        if key in _MODIFIERS:
            return False
        presses = key in _ENTER or (key == Qt.Key.Key_Space and isinstance(focus, QAbstractButton))
        if presses and self._closing.isActive():
            return True
        self._closing.stop()
        taker = _taker(focus, _TAKE_TWO_ENTERS) if presses else ""
        is_second = self._is_second(event, key, taker, is_same=key == self._last)
        DoubleGuard.doubled_key_time = event.timestamp() if is_second else None
        return is_second and presses

    def _is_second(
        self, event: QInputEvent, press: QPoint | int, taker: str, *, is_same: bool
    ) -> bool:
        # By the events' own times, which hold even if the first press kept the window busy.
        is_soon = 0 <= event.timestamp() - self._time < QApplication.doubleClickInterval()
        if is_same and is_soon and not (taker and taker == self._taker):
            return True
        self._last, self._time, self._taker = press, event.timestamp(), taker
        return False


def _taker(widget: QWidget | None, kinds: tuple[str, ...]) -> str:
    """Names the control there, if it is made for two presses. A rebuilt one keeps its name."""
    while widget:
        if (isinstance(widget, Button) and widget.repeats) or any(map(widget.inherits, kinds)):
            return f"{type(widget).__name__} {widget.objectName()}"
        widget = widget.parentWidget()
    return ""
