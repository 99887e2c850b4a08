"""The table as a list, for the keyboard and for screen readers, which cannot see a scene."""

from PySide6.QtCore import QModelIndex, QSortFilterProxyModel, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleEvent, QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QListView, QWidget

from wordshelf.ui.table.sprites import Sprite, SpriteModel

_PRESS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_SIDEWAYS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_UPRIGHT: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class TableReader(QListView):
    """An unseen list of the named sprites. The table draws a ring round the current one.

    Up and Down step through all of them, Left and Right through those that can be clicked.
    """

    pressed_sprite = Signal(object)
    moved = Signal()

    def __init__(self, sprites: SpriteModel, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("cards")
        self._sprites = sprites
        self._named = QSortFilterProxyModel(self)
        self._named.setSourceModel(sprites)
        self._named.setFilterRegularExpression(".")
        self.setModel(self._named)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("background: transparent; border: none;")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setGeometry(0, 0, 8, 8)
        self.setUpdatesEnabled(False)

    @property
    def current(self) -> Sprite | None:
        index = self.currentIndex()
        return self._sprite(index) if index.isValid() else None

    def _sprite(self, index: QModelIndex) -> Sprite:
        return self._sprites.sprites[self._named.mapToSource(index).row()]

    def step(self, direction: int, *, clickable_only: bool) -> None:
        self._go(direction, clickable_only=clickable_only)
        self.moved.emit()

    def _go(self, direction: int, *, clickable_only: bool) -> None:
        count, start = self._named.rowCount(), self.currentIndex().row()
        for distance in range(1, count + 1):
            index = self._named.index((start + direction * distance) % count, 0)
            if self._sprite(index).clickable or not clickable_only:
                self.setCurrentIndex(index)
                break

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current = event.key(), self.current
        if key in _SIDEWAYS:
            self.step(_SIDEWAYS[key], clickable_only=True)
        elif key in _UPRIGHT:
            self.step(_UPRIGHT[key], clickable_only=False)
        elif key not in _PRESS:
            event.ignore()
        elif current and current.clickable and not event.isAutoRepeat():
            self.pressed_sprite.emit(current.key)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not (self.current and self.current.clickable):
            self._go(1, clickable_only=True)
        super().focusInEvent(event)
        self.moved.emit()
        # Qt names the list after this event, and a screen reader would stop at that.
        QTimer.singleShot(0, self, self._name_current)

    def _name_current(self) -> None:
        if self.hasFocus() and self.currentIndex().isValid() and QAccessible.isActive():
            event = QAccessibleEvent(self, QAccessible.Event.Focus)
            event.setChild(self.currentIndex().row())
            QAccessible.updateAccessibility(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.moved.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The scene is this list's picture."""
