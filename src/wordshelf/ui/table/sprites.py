"""The item model of a table: everything on it is a sprite, known by a key that lasts."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, Qt

from wordshelf.ui.kit.faces import Face

_ROOT = QModelIndex()
Index = QModelIndex | QPersistentModelIndex


@dataclass(frozen=True)
class Sprite:
    key: Hashable
    """A sprite that keeps its key travels to its new place."""
    face: Face
    rect: QRectF
    name: str = ""
    """What a screen reader says. Sprites without a name are ornament."""
    angle: float = 0
    z: float = 0
    clickable: bool = False
    """By the mouse, and by the keyboard's focus."""
    draggable: bool = False
    tip: str = ""
    origin: QRectF | None = None
    """Where it comes from when it first appears."""
    exit: QRectF | None = None
    """Where it goes when it is taken away."""
    opacity: float = 1


class SpriteModel(QAbstractListModel):
    def __init__(self, parent: Any = None) -> None:
        super().__init__(parent)
        self.sprites: list[Sprite] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.sprites)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        readable = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return self.sprites[index.row()].name if readable and index.isValid() else None

    def find(self, key: Hashable) -> Sprite | None:
        return next((sprite for sprite in self.sprites if sprite.key == key), None)

    def show(self, sprites: Iterable[Sprite]) -> None:
        """Become this list, signalling only what differs."""
        wanted = {sprite.key: sprite for sprite in sprites}
        for row in reversed(range(len(self.sprites))):
            if self.sprites[row].key not in wanted:
                self.beginRemoveRows(_ROOT, row, row)
                del self.sprites[row]
                self.endRemoveRows()
        for row, sprite in enumerate(wanted.values()):
            rows = range(row, len(self.sprites))
            was = next((r for r in rows if self.sprites[r].key == sprite.key), None)
            if was is None:
                self.beginInsertRows(_ROOT, row, row)
                self.sprites.insert(row, sprite)
                self.endInsertRows()
                continue
            if was != row:
                self.beginMoveRows(_ROOT, was, was, _ROOT, row)
                self.sprites.insert(row, self.sprites.pop(was))
                self.endMoveRows()
            if self.sprites[row] != sprite:
                self.sprites[row] = sprite
                self.dataChanged.emit(self.index(row), self.index(row))
