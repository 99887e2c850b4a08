"""The item models of a table: one for each hand, pile, market and seat."""

from collections.abc import Iterable
from enum import IntEnum

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel

from wordshelf.present.display import Key, Piece, Zone


class PieceRole(IntEnum):
    NAME = Qt.ItemDataRole.DisplayRole
    TIP = Qt.ItemDataRole.ToolTipRole
    PIECE = Qt.ItemDataRole.UserRole
    KIND = PIECE + 1
    FACE = PIECE + 2
    MARKED = PIECE + 3
    USABLE = PIECE + 4


def _roles(piece: Piece) -> dict[int, object]:
    values = (
        piece.name,
        piece.tip,
        piece,
        piece.kind.value,
        piece.face,
        piece.marked,
        piece.usable,
    )
    return dict(zip(_ROLES, values, strict=True))


_ROLES = tuple(map(int, PieceRole))


class ZoneModel(QStandardItemModel):
    """A row for each piece, under the zone's title. Qt keeps them, so no view asks Python."""

    def __init__(self, zone: Zone, parent: QObject) -> None:
        super().__init__(0, 1, parent)
        self.zone = Zone(zone.name, zone.role, ())
        self.show(zone)

    def show(self, zone: Zone) -> None:
        """Become this zone, signalling only the rows that differ."""
        old, self.zone = self.zone, zone
        if old is zone or old == zone:
            return
        if (old.title, old.marked) != (zone.title, zone.marked):
            self.setHorizontalHeaderItem(0, QStandardItem(zone.title))
        rows, wanted = list(old.pieces), {piece.key for piece in zone.pieces}
        for row in reversed(range(len(rows))):
            if rows[row].key not in wanted:
                del rows[row]
                self.removeRow(row)
        for row, piece in enumerate(zone.pieces):
            was = next((n for n in range(row, len(rows)) if rows[n].key == piece.key), None)
            if was is None:
                rows.insert(row, piece)
                item = QStandardItem()
                for role, value in _roles(piece).items():
                    item.setData(value, role)
                self.insertRow(row, item)
            elif was != row:
                rows.insert(row, rows.pop(was))
                self.insertRow(row, self.takeRow(was))
            if rows[row] != piece:
                self.setItemData(self.index(row, 0), _roles(piece))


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
