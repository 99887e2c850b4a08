"""The table as a list, for the keyboard and for screen readers, which cannot see a scene."""

from PySide6.QtCore import QConcatenateTablesProxyModel, QSortFilterProxyModel, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleEvent, QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QListView, QWidget

from wordshelf.present.display import Key, Piece
from wordshelf.ui.kit.keys import NEXT_CARD, NEXT_PIECE, USE_CARD, run_offer
from wordshelf.ui.table.model import PieceRole, TableModel, ZoneModel


class CardList(QListView):
    """An unseen view of the named pieces. The table draws a ring round the current one."""

    used = Signal(object)
    moved = Signal()

    def __init__(self, table: TableModel, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("cards")
        self._table = table
        self._key: Key | None = None
        self._joined: list[ZoneModel] = []
        self._all, self._named = QConcatenateTablesProxyModel(self), QSortFilterProxyModel(self)
        self._named.setSourceModel(self._all)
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
        table.settled.connect(self._join_zones)

    @property
    def current(self) -> Piece | None:
        piece: Piece | None = self.currentIndex().data(PieceRole.PIECE)
        return piece

    def _join_zones(self) -> None:
        """Only while somebody uses the list, as each row that Qt follows costs time."""
        is_used = self.window().focusWidget() is self or QAccessible.isActive()
        wanted = list(self._table.zones.values()) if is_used else []
        same = 0
        while same < min(len(wanted), len(self._joined)) and wanted[same] is self._joined[same]:
            same += 1
        for model in reversed(self._joined[same:]):
            self._all.removeSourceModel(model)
        for model in wanted[same:]:
            self._all.addSourceModel(model)
        self._joined = wanted
        # The focus stays with a card that has gone to another zone.
        if is_used and self._key and not (self.current and self.current.key == self._key):
            keys = [piece.key for piece in self._table.pieces() if piece.name]
            if self._key in keys:
                self.setCurrentIndex(self._named.index(keys.index(self._key), 0))
            self._key = self.current.key if self.current else None
            self.moved.emit()

    def _step(self, direction: int, *, usable_only: bool) -> None:
        count, start = self._named.rowCount(), self.currentIndex().row()
        for distance in range(1, count + 1):
            index = self._named.index((start + direction * distance) % count, 0)
            if index.data(PieceRole.USABLE) or not usable_only:
                self.setCurrentIndex(index)
                self._key = index.data(PieceRole.PIECE).key
                break
        self.moved.emit()

    def _use(self) -> None:
        if (current := self.current) and current.usable:
            self.used.emit(current.key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = [
            *NEXT_CARD.by_key(lambda n: self._step(2 * n - 1, usable_only=True)),
            *NEXT_PIECE.by_key(lambda n: self._step(2 * n - 1, usable_only=False)),
        ]
        if not (
            run_offer(event, steps, while_held=True)
            or run_offer(event, [USE_CARD.offer(self._use)])
        ):
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._join_zones()
        if not (self.current and self.current.usable):
            self._step(1, usable_only=True)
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
