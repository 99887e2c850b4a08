"""The item model of a table: everything on it is a sprite, known by a key that lasts."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QObject, QRectF, QStringListModel, Signal

from wordshelf.ui.kit.faces import Face

_ROOT = QModelIndex()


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


class SpriteModel(QStringListModel):
    """Its rows are the sprites' names, which Qt keeps so that it need not ask Python for each."""

    added = Signal(object)
    changed = Signal(object)
    removed = Signal(object)
    shown = Signal()
    """After the last of the signals above that belong to one change."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.sprites: list[Sprite] = []

    def find(self, key: Hashable) -> Sprite | None:
        return next((sprite for sprite in self.sprites if sprite.key == key), None)

    def show(self, sprites: Iterable[Sprite]) -> None:
        """Become this list, signalling only what differs."""
        wanted = {sprite.key: sprite for sprite in sprites}
        for row in reversed(range(len(self.sprites))):
            if self.sprites[row].key not in wanted:
                self.removeRows(row, 1)
                self.removed.emit(self.sprites.pop(row))
        keys = [sprite.key for sprite in self.sprites]
        known, goals = set(keys), {key: row for row, key in enumerate(wanted)}
        for row, sprite in enumerate(wanted.values()):
            if sprite.key not in known:
                keys.insert(row, sprite.key)
                self.sprites.insert(row, sprite)
                self.insertRows(row, 1)
                self.setData(self.index(row), sprite.name)
                self.added.emit(sprite)
                continue
            was = keys.index(sprite.key, row)
            if was == row + 1:
                # One row steps back, so that all those behind it need not step forward.
                self._move(keys, row, min(goals[keys[row]], len(keys) - 1))
            elif was != row:
                self._move(keys, was, row)
            if (old := self.sprites[row]) is not sprite and old != sprite:
                self.sprites[row] = sprite
                if old.name != sprite.name:
                    self.setData(self.index(row), sprite.name)
                self.changed.emit(sprite)
        self.shown.emit()

    def _move(self, keys: list[Hashable], row: int, goal: int) -> None:
        keys.insert(goal, keys.pop(row))
        self.sprites.insert(goal, self.sprites.pop(row))
        self.moveRow(_ROOT, row, _ROOT, goal + (goal > row))
