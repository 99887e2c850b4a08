"""A list of any length in which things are ticked."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView

from wordshelf.ui.kit.look import px, widget_font

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _Ticks(QAbstractListModel):
    def __init__(self, texts: Sequence[str], ticked: set[int]) -> None:
        super().__init__()
        self.texts, self.ticked = texts, ticked

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.texts)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.CheckStateRole:
            return Qt.CheckState.Checked if index.row() in self.ticked else Qt.CheckState.Unchecked
        return self.texts[index.row()] if role == Qt.ItemDataRole.DisplayRole else None


class CheckList(QListView):
    """Changes `ticked`, a set of rows, in place. A click on a row ticks it, as Space does."""

    def __init__(
        self,
        name: str,
        description: str,
        texts: Sequence[str],
        ticked: set[int],
        changed: Callable[[], object],
    ) -> None:
        super().__init__()
        self._ticks, self._changed = _Ticks(texts, ticked), changed
        self._ticks.setParent(self)
        self.setObjectName(name)
        self.setAccessibleName(description)
        self.setFont(widget_font(16))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(px(80))
        self.setStyleSheet(f"QListView::indicator {{ width: {px(20)}px; height: {px(20)}px; }}")
        self.setModel(self._ticks)
        self.clicked.connect(self._toggle)

    def tick_all(self, ticked: bool) -> None:
        self._ticks.ticked.clear()
        self._ticks.ticked.update(range(len(self._ticks.texts) * ticked))
        self.viewport().update()
        self._changed()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self._toggle(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _toggle(self, index: QModelIndex) -> None:
        self._ticks.ticked ^= {index.row()}
        self._ticks.dataChanged.emit(index, index)
        self._changed()
