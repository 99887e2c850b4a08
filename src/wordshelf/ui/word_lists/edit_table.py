"""The table in which entries are typed."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from wordshelf.classroom.lists.findings import LONGEST_CELL
from wordshelf.present.language import tr
from wordshelf.ui.kit.look import px, widget_font
from wordshelf.ui.word_lists.editable_entries import TYPED_COLUMNS, EditableEntries
from wordshelf.ui.word_lists.tables import EntryColumn, Index, Table

_Hint = QAbstractItemDelegate.EndEditHint
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class _CellEditor(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent)
        editor.setAccessibleName(
            index.model().headerData(index.column(), Qt.Orientation.Horizontal)
        )
        editor.setFont(widget_font(16))
        editor.setMaxLength(max(LONGEST_CELL, len(index.data())))
        editor.setStyleSheet(f"border-radius: 0; padding: 0 {px(2)}px;")
        return editor

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        editor.setGeometry(option.rect)


class EditTable(Table):
    """Typing starts at once, and Enter goes on to the next cell.

    A click or Enter in a column that is not typed in goes to `used`, with its row and column.
    """

    def __init__(self, model: EditableEntries, used: Callable[[int, int], object]) -> None:
        super().__init__("entries", tr("word_lists", "Entries"), model)
        self._used = used
        self.setShowGrid(True)
        self.setItemDelegate(_CellEditor(self))
        self.clicked.connect(self._use)

    def finish_editing(self) -> None:
        """A click on a button leaves the focus, and so the half-typed word, in the cell."""
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, _Hint.NoHint)

    def selected_rows(self) -> set[int]:
        ranges = self.selectionModel().selection()
        return {
            row
            for at in range(ranges.count())
            for row in range(ranges.at(at).top(), ranges.at(at).bottom() + 1)
        }

    def go_to(self, row: int, column: int) -> None:
        self.setCurrentIndex(self._model.index(row, column))
        self.scrollTo(self.currentIndex())

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if hint is _Hint.SubmitModelCache:
            self._go_on()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ENTER:
            super().keyPressEvent(event)
        elif self.currentIndex().column() not in TYPED_COLUMNS:
            self._use(self.currentIndex())
        elif self.state() is not QTableView.State.EditingState:
            self._go_on()

    def _use(self, index: QModelIndex) -> None:
        if index.isValid() and index.column() not in TYPED_COLUMNS:
            self._used(index.row(), index.column())

    def _go_on(self) -> None:
        """Along the words and the topic. Cues are filled in down their column."""
        row, column = self.currentIndex().row(), self.currentIndex().column()
        if column < EntryColumn.TOPIC:
            self.go_to(row, column + 1)
        elif row + 1 < self._model.rowCount():
            self.go_to(row + 1, EntryColumn.EN if column == EntryColumn.TOPIC else column)
