"""The item models of a table: one for each hand, pile, market and seat."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from wordshelf.present.display import Key, Piece, Zone

_ROOT = QModelIndex()
Index = QModelIndex | QPersistentModelIndex


class PieceRole(IntEnum):
    NAME = Qt.ItemDataRole.DisplayRole
    TIP = Qt.ItemDataRole.ToolTipRole
    PIECE = Qt.ItemDataRole.UserRole
    KIND = PIECE + 1
    FACE = PIECE + 2
    MARKED = PIECE + 3
    USABLE = PIECE + 4


class ZoneModel(QAbstractListModel):
    """A row for each piece. Its header is the zone's title."""

    def __init__(self, zone: Zone, parent: QObject) -> None:
        super().__init__(parent)
        self.zone, self._rows = zone, list(zone.pieces)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def data(self, index: Index, role: int = PieceRole.NAME) -> Any:
        if not index.isValid() or role not in _FIELDS:
            return None
        piece = self._rows[index.row()]
        return piece if role == PieceRole.PIECE else getattr(piece, _FIELDS[role])

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = PieceRole.NAME
    ) -> Any:
        return self.zone.title if role == PieceRole.NAME else None

    def show(self, zone: Zone) -> None:
        """Become this zone, signalling only the rows that differ."""
        old, self.zone, rows = self.zone, zone, self._rows
        if old is zone or old == zone:
            return
        if (old.title, old.marked) != (zone.title, zone.marked):
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, 0)
        wanted = {piece.key for piece in zone.pieces}
        for row in reversed(range(len(rows))):
            if rows[row].key not in wanted:
                self.beginRemoveRows(_ROOT, row, row)
                del rows[row]
                self.endRemoveRows()
        for row, piece in enumerate(zone.pieces):
            was = next((n for n in range(row, len(rows)) if rows[n].key == piece.key), None)
            if was is None:
                self.beginInsertRows(_ROOT, row, row)
                rows.insert(row, piece)
                self.endInsertRows()
            elif was != row:
                self.beginMoveRows(_ROOT, was, was, _ROOT, row)
                rows.insert(row, rows.pop(was))
                self.endMoveRows()
            if rows[row] != piece:
                rows[row] = piece
                index = self.createIndex(row, 0)
                self.dataChanged.emit(index, index)


_FIELDS: dict[int, str] = {role: role.name.lower() for role in PieceRole}


class TableModel(QObject):
    zone_added = Signal(object)
    zone_removed = Signal(object)
    settled = Signal()
    """After the last of the signals that belong to one change."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.zones: dict[object, ZoneModel] = {}
        """In the order in which they are read aloud."""

    def pieces(self) -> list[Piece]:
        return [piece for model in self.zones.values() for piece in model.zone.pieces]

    def find(self, key: Key) -> Piece | None:
        return next((piece for piece in self.pieces() if piece.key == key), None)

    def show(self, zones: Iterable[Zone]) -> None:
        before, self.zones = self.zones, {}
        for zone in zones:
            if model := before.pop(zone.id, None):
                self.zones[zone.id] = model
                model.show(zone)
            else:
                self.zones[zone.id] = ZoneModel(zone, self)
                self.zone_added.emit(self.zones[zone.id])
        for model in before.values():
            self.zone_removed.emit(model)
            model.deleteLater()
        self.settled.emit()
