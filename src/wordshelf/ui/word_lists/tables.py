"""Tables of entries and of skipped rows. They ask only for the rows in sight."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from wordshelf.classroom.lists.cells import as_written, topic_of
from wordshelf.classroom.lists.entries import reworded, with_picture
from wordshelf.classroom.lists.findings import LONGEST_CELL, Skipped
from wordshelf.classroom.lists.layout import Role
from wordshelf.classroom.lists.model import Entry
from wordshelf.present.language import tr
from wordshelf.ui.kit.layout import plain_tip
from wordshelf.ui.kit.look import BOLD, look, px, widget_font
from wordshelf.ui.word_lists.wording import reason_text, role_names, shortened
from wordshelf.words.spelling import Language

Index = QModelIndex | QPersistentModelIndex

BLANK = Entry((), ())
_ROOT = QModelIndex()
_DISPLAY, _EDIT = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole
_TEXT_ROLES = (_DISPLAY, _EDIT, Qt.ItemDataRole.AccessibleTextRole)
_Hint = QAbstractItemDelegate.EndEditHint


class TextModel(QAbstractTableModel):
    shares: tuple[float, ...] = (0.35, 0.35, 0.3)
    """Of the table's width, by column."""

    def titles(self) -> list[str]:
        raise NotImplementedError

    def texts(self, row: int) -> tuple[str, ...]:
        raise NotImplementedError

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.shares)

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip(self.texts(index.row())[index.column()])
        return self.texts(index.row())[index.column()] if role in _TEXT_ROLES else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation is Qt.Orientation.Horizontal and role == _DISPLAY:
            return self.titles()[section]
        return None


class EntryModel(TextModel):
    def __init__(self, entries: Sequence[Entry]) -> None:
        super().__init__()
        self.entries = list(entries)

    def show(self, entries: Sequence[Entry]) -> None:
        self.beginResetModel()
        self.entries = list(entries)
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def titles(self) -> list[str]:
        return [role_names()[role] for role in (Role.EN, Role.DE, Role.TOPIC)]

    def texts(self, row: int) -> tuple[str, ...]:
        entry = self.entries[row]
        return entry.written(Language.EN), entry.written(Language.DE), entry.topic


class EditableEntries(EntryModel):
    """Always ends in a blank row, in which the next entry is typed."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        super().__init__([*entries, BLANK])

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        row, column, text = index.row(), index.column(), str(value)
        if text == self.texts(row)[column]:
            return True
        side = (Language.EN, Language.DE, None)[column]
        entry = self.entries[row]
        self.entries[row] = (
            with_picture(reworded(entry, side, text=as_written(text)))
            if side
            else structs.replace(entry, topic=topic_of(text))
        )
        self.dataChanged.emit(self.index(row, column), self.index(row, column))
        if self.entries[-1] != BLANK:
            self.beginInsertRows(_ROOT, len(self.entries), len(self.entries))
            self.entries.append(BLANK)
            self.endInsertRows()
        return True

    def remove(self, rows: set[int]) -> None:
        self.show([e for row, e in enumerate(self.entries[:-1]) if row not in rows] + [BLANK])


class SkippedModel(TextModel):
    shares = (0.17, 0.4, 0.43)

    def __init__(self, skipped: Sequence[Skipped]) -> None:
        super().__init__()
        self._skipped = skipped

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._skipped)

    def titles(self) -> list[str]:
        return [tr("word_lists", "Row"), tr("word_lists", "Reason"), tr("word_lists", "Text")]

    def texts(self, row: int) -> tuple[str, ...]:
        skipped = self._skipped[row]
        place = f"{skipped.row} · {shortened(skipped.sheet)}" if skipped.sheet else str(skipped.row)
        return place, reason_text(skipped), skipped.text


class Table(QTableView):
    def __init__(self, name: str, description: str, model: TextModel) -> None:
        super().__init__()
        self._model = model
        self.setObjectName(name)
        self.setAccessibleName(description)
        self.setModel(model)
        self.setFont(widget_font(16))
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(px(96))
        rows, header = self.verticalHeader(), self.horizontalHeader()
        rows.hide()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setDefaultSectionSize(px(look.type_size(16) * 2))
        header.setFont(widget_font(16, BOLD))
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionsClickable(False)
        header.setStretchLastSection(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for column, share in enumerate(self._model.shares[:-1]):
            self.setColumnWidth(column, round(self.viewport().width() * share))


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
    """Typing starts at once, and Enter goes on to the next cell."""

    def __init__(self, name: str, description: str, model: EditableEntries) -> None:
        super().__init__(name, description, model)
        self.setShowGrid(True)
        self.setItemDelegate(_CellEditor(self))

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
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self.state() is not QTableView.State.EditingState:
            self._go_on()
        elif not is_enter:
            super().keyPressEvent(event)

    def _go_on(self) -> None:
        at = self.currentIndex()
        row, column = divmod(at.row() * 3 + at.column() + 1, 3)
        if 0 <= row < self._model.rowCount():
            self.go_to(row, column)
