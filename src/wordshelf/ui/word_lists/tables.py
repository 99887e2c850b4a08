"""Tables of entries and of skipped rows. They ask only for the rows in sight."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from wordshelf.classroom.lists.findings import Skipped
from wordshelf.classroom.lists.layout import Role
from wordshelf.classroom.lists.model import Entry
from wordshelf.present.language import reader_language, tr
from wordshelf.ui.kit.layout import plain_tip
from wordshelf.ui.kit.look import BOLD, look, px, widget_font
from wordshelf.ui.word_lists.wording import reason_text, role_names, shortened
from wordshelf.words.pictures import picture_name, picture_path
from wordshelf.words.spelling import Language

Index = QModelIndex | QPersistentModelIndex

ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole
_TEXT_ROLES = (_DISPLAY, Qt.ItemDataRole.EditRole, Qt.ItemDataRole.AccessibleTextRole)


@cache
def picture_icon(picture: str) -> QIcon:
    path = picture_path(picture)
    return QIcon(str(path)) if path else QIcon()


class TextModel(QAbstractTableModel):
    def shares(self) -> Sequence[float]:
        """Of the table's width, by column. One with none is hidden."""
        raise NotImplementedError

    def titles(self) -> list[str]:
        raise NotImplementedError

    def text(self, row: int, column: int) -> str:
        raise NotImplementedError

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.shares())

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip(self.text(index.row(), index.column()))
        return self.text(index.row(), index.column()) if role in _TEXT_ROLES else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation is Qt.Orientation.Horizontal and role == _DISPLAY:
            return self.titles()[section]
        return None


class EntryColumn(IntEnum):
    PICTURE = 0
    EN = 1
    DE = 2
    TOPIC = 3
    CUE = 4
    MORE = 5
    SUGGESTION = 6


def _more(entry: Entry) -> str:
    texts = (*map(entry.inflections, Language), entry.english.example, entry.german.example)
    return " · ".join(filter(None, texts))


class EntryModel(TextModel):
    def __init__(self, entries: Sequence[Entry]) -> None:
        super().__init__()
        self.show(entries)

    def show(self, entries: Sequence[Entry]) -> None:
        self.beginResetModel()
        self.entries = list(entries)
        self.has_cues = any(entry.cue for entry in entries)
        self.has_more = any(map(_more, entries))
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def shares(self) -> Sequence[float]:
        return (0.8, 3.2, 3.2, 1.9, 1.9 * self.has_cues, 1.9 * self.has_more)

    def titles(self) -> list[str]:
        roles = (Role.EN, Role.DE, Role.TOPIC, Role.CUE)
        others = [tr("word_lists", "More"), tr("word_lists", "Click to accept")]
        return ["", *(role_names()[role] for role in roles), *others]

    def text(self, row: int, column: int) -> str:
        entry = self.entries[row]
        if column == EntryColumn.PICTURE:
            return picture_name(entry.picture, reader_language())
        return (*map(entry.shown, Language), entry.topic, entry.cue, _more(entry))[column - 1]

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if index.column() != EntryColumn.PICTURE:
            return super().data(index, role)
        if role == Qt.ItemDataRole.DecorationRole:
            return picture_icon(self.entries[index.row()].picture)
        return None if role == _DISPLAY else super().data(index, role)


class SkippedModel(TextModel):
    def __init__(self, skipped: Sequence[Skipped]) -> None:
        super().__init__()
        self._skipped = skipped

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._skipped)

    def shares(self) -> Sequence[float]:
        return (17, 40, 43)

    def titles(self) -> list[str]:
        return [tr("word_lists", "Row"), tr("word_lists", "Reason"), tr("word_lists", "Text")]

    def text(self, row: int, column: int) -> str:
        skipped = self._skipped[row]
        place = f"{skipped.row} · {shortened(skipped.sheet)}" if skipped.sheet else str(skipped.row)
        return (place, reason_text(skipped), skipped.text)[column]


class Table(QTableView):
    def __init__(self, name: str, description: str, model: TextModel) -> None:
        super().__init__()
        self._model = model
        self.setObjectName(name)
        self.setAccessibleName(description)
        self.setModel(model)
        self.setFont(widget_font(16))
        self.setIconSize(QSize(px(28), px(28)))
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(px(96))
        rows, header = self.verticalHeader(), self.horizontalHeader()
        rows.hide()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setDefaultSectionSize(px(look.type_size(16) * 2.2))
        header.setFont(widget_font(16, BOLD))
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setSectionsClickable(False)
        header.setStretchLastSection(True)
        model.modelReset.connect(self.share_out)

    def share_out(self) -> None:
        shares = self._model.shares()
        for column, share in enumerate(shares):
            self.setColumnHidden(column, not share)
            if share:
                self.setColumnWidth(column, int(self.viewport().width() * share / sum(shares)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.share_out()
