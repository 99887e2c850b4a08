"""A section of a report in an item view."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from wordshelf.classroom.sheets import Tinted
from wordshelf.ui.classroom.reports.section import Section, short_text
from wordshelf.ui.kit.layout import plain_tip
from wordshelf.ui.kit.look import USUAL, look, px, widget_font
from wordshelf.ui.kit.painting import CENTRE, LEFT, draw_box

Index = QModelIndex | QPersistentModelIndex
ROW_HEIGHT = 32
_ROOT, _ROLE = QModelIndex(), Qt.ItemDataRole
_TEXT_SIZE, _UPRIGHT_HEIGHT = 15, 112


class _Model(QAbstractTableModel):
    def __init__(self, section: Section, parent: QTableView) -> None:
        super().__init__(parent)
        self._section = section

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._section.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._section.header)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> str | None:
        return _for_role(str(self._section.rows[index.row()][index.column()]), role)

    def headerData(self, place: int, way: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        if way is Qt.Orientation.Horizontal:
            return _for_role(self._section.header[place], role)
        return _for_role(str(self._section.rows[place][0]), role)


def _for_role(text: str, role: int) -> str | None:
    if role == _ROLE.ToolTipRole:
        return plain_tip(text)
    return text if role == _ROLE.DisplayRole else None


class _Cells(QStyledItemDelegate):
    def __init__(self, section: Section, parent: QTableView) -> None:
        super().__init__(parent)
        self._section = section

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell = self._section.rows[index.row()][index.column()]
        if not isinstance(cell, Tinted):
            return super().paint(painter, option, index)
        painter.fillRect(option.rect, QColor(cell.colour))
        painter.setPen(QColor(USUAL.ink))
        painter.setFont(option.font)
        painter.drawText(option.rect, CENTRE, short_text(cell))
        if option.state & QStyle.StateFlag.State_Selected:
            draw_box(painter, QRectF(option.rect).adjusted(1, 1, -1, -1), 0, None, USUAL.ink, 2)


class _Header(QHeaderView):
    """Turns the names above a narrow grid upright."""

    def __init__(self, section: Section, parent: QTableView) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._section = section

    def sizeHint(self) -> QSize:
        height = _UPRIGHT_HEIGHT if self._section.has_upright_header else ROW_HEIGHT
        return QSize(0, px(height))

    def paintSection(self, painter: QPainter, rect: QRect, place: int) -> None:
        is_grid = place >= len(self._section.shares)
        painter.fillRect(rect, QColor(look.colours.button))
        painter.save()
        painter.setFont(self.font())
        painter.setPen(QColor(look.colours.paper))
        room = QRect(rect.left(), rect.bottom() - px(ROW_HEIGHT), rect.width(), px(ROW_HEIGHT))
        align = CENTRE if is_grid else LEFT
        if is_grid and self._section.has_upright_header:
            painter.translate(rect.bottomLeft())
            painter.rotate(-90)
            room, align = QRect(0, 0, rect.height(), rect.width()), LEFT
        room.adjust(px(6), 0, -px(4), 0)
        text, cut = self._section.header[place], Qt.TextElideMode.ElideRight
        painter.drawText(room, align, self.fontMetrics().elidedText(text, cut, room.width()))
        painter.restore()


class SectionView(QTableView):
    def __init__(self, name: str, section: Section) -> None:
        super().__init__()
        self.section = section
        self.setObjectName(name)
        self.setAccessibleName(section.title)
        self.setFont(widget_font(_TEXT_SIZE))
        self.setHorizontalHeader(_Header(section, self))
        self.setModel(_Model(section, self))
        self.setItemDelegate(_Cells(section, self))
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(ROW_HEIGHT))
        self.horizontalHeader().setFont(widget_font(_TEXT_SIZE))
        self.horizontalHeader().setMinimumSectionSize(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        section, width = self.section, self.viewport().width()
        widths = [int(width * share) for share in section.shares]
        if count := len(section.header) - len(widths):
            least = px(section.grid_width * look.type_size(_TEXT_SIZE) / _TEXT_SIZE)
            widths += [min(max((width - sum(widths)) // count, least), 2 * least)] * count
        for column, each in enumerate(widths):
            self.setColumnWidth(column, each)
