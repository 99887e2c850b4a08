"""Shows a sprite model as graphics items that travel to their places."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from wordshelf.ui.kit.jobs import give_way
from wordshelf.ui.kit.look import HEIGHT, WIDTH, look
from wordshelf.ui.table.damage import Damage
from wordshelf.ui.table.picture_cache import PictureCache
from wordshelf.ui.table.sprites import Sprite, SpriteModel

_TRAVEL_SECONDS = 0.26
_FRAME_MS = 16
_FRAME_SECONDS = 0.006
"""What the painting of a frame may take."""
_DRESSING_SECONDS = 0.001
"""A frame starts on no new picture after this, and on one at least."""
_CROWD = 12
_IN_FLIGHT, _HELD = 500, 1000


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0
    opacity: float = 1

    @classmethod
    def at(cls, rect: QRectF, angle: float = 0, opacity: float = 1) -> "Pose":
        return cls(rect.center().x(), rect.center().y(), rect.width(), angle, opacity)


@dataclass
class _Piece:
    sprite: Sprite
    item: QGraphicsPixmapItem
    pose: Pose
    start: Pose
    goal: Pose
    since: float = 0
    leaving: bool = False
    drawn_width: float = 1
    drawn_angle: float = 0
    is_stale: bool = False
    """Its picture is out of date, and will do for the first frames of its way."""
    covered: QRectF = field(default_factory=QRectF)


class TableScene(QGraphicsScene):
    """Items are plain pixmaps, so that a frame is drawn without a line of Python."""

    spoiled = Signal(object)
    """With the few rectangles that have to be painted again."""

    def __init__(self, model: SpriteModel, parent: QObject) -> None:
        super().__init__(0, 0, WIDTH, HEIGHT, parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.model = model
        self._pieces: dict[Hashable, _Piece] = {}
        self._moving: dict[int, _Piece] = {}
        self._pictures = PictureCache()
        # A table that has gone may wait long for the collector, and its pictures need not.
        self.destroyed.connect(lambda *_, pictures=self._pictures: pictures.clear())
        self._damage = Damage()
        self._frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self.advance_frame)
        model.added.connect(self._added)
        model.removed.connect(self._removed)
        model.changed.connect(self._changed)
        model.shown.connect(self._hand_over)
        for sprite in model.sprites:
            self._added(sprite)

    @property
    def is_moving(self) -> bool:
        return bool(self._moving)

    def redraw(self, density: float) -> None:
        """Paint every picture anew, with this many pixels to a unit."""
        self._pictures.clear()
        self._pictures.density = density
        for piece in (*self._pieces.values(), *self._moving.values()):
            self._dress(piece)
        self._hand_over()

    def sprite_at(self, point: QPointF) -> Sprite | None:
        """The topmost sprite that answers to the pointer, where it is going to lie."""
        under = [
            sprite
            for sprite in self.model.sprites
            if (sprite.clickable or sprite.draggable or sprite.tip) and sprite.rect.contains(point)
        ]
        return max(reversed(under), key=lambda sprite: sprite.z, default=None)

    def hold(self, key: Hashable, point: QPointF) -> None:
        """Have a sprite follow the pointer."""
        if piece := self._pieces.get(key):
            self._moving.pop(id(piece), None)
            if piece.is_stale:
                self._dress(piece)
            self._pose(piece, piece.goal._replace(x=point.x(), y=point.y(), angle=0))
            piece.item.setZValue(_HELD)
            piece.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            self._hand_over()

    def let_go(self, key: Hashable) -> None:
        if piece := self._pieces.get(key):
            self._send(piece, piece.goal)
            self._hand_over()

    def advance_frame(self) -> None:
        give_way(_FRAME_SECONDS)
        now = monotonic()
        # A crowd of cards at full speed takes a frame's time, and nobody can read them yet.
        wait = _TRAVEL_SECONDS / 2 if len(self._moving) > _CROWD else 0
        for piece in self._moving.values():
            if piece.is_stale and now >= piece.since + wait:
                self._dress(piece)
                if monotonic() > now + _DRESSING_SECONDS:
                    break
        for piece in list(self._moving.values()):
            share = min((now - piece.since) / _TRAVEL_SECONDS, 1)
            if share == 1 and not piece.is_stale:
                self._arrive(piece)
                continue
            eased = 1 - (1 - share) ** 3
            between = (a + (b - a) * eased for a, b in zip(piece.start, piece.goal, strict=True))
            self._pose(piece, Pose(*between))
        if not self._moving:
            self._frames.stop()
        self._hand_over()

    def _added(self, sprite: Sprite) -> None:
        goal = Pose.at(sprite.rect, sprite.angle, sprite.opacity)
        start = Pose.at(sprite.origin) if sprite.origin else goal
        item = self.addPixmap(QPixmap())
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        piece = self._pieces[sprite.key] = _Piece(sprite, item, start, start, goal)
        self._dress(piece)
        self._send(piece, goal)

    def _changed(self, sprite: Sprite) -> None:
        piece = self._pieces[sprite.key]
        old, piece.sprite = piece.sprite, sprite
        piece.is_stale |= old.face != sprite.face or old.angle != sprite.angle
        piece.is_stale |= old.rect.size() != sprite.rect.size()
        goal = Pose.at(sprite.rect, sprite.angle, sprite.opacity)
        if goal != piece.goal or id(piece) not in self._moving:
            self._send(piece, goal)

    def _removed(self, sprite: Sprite) -> None:
        piece = self._pieces.pop(sprite.key)
        piece.leaving = True
        self._send(piece, Pose.at(sprite.exit, opacity=0) if sprite.exit else piece.pose)

    def _send(self, piece: _Piece, goal: Pose) -> None:
        piece.start, piece.goal, piece.since = piece.pose, goal, monotonic()
        if goal == piece.pose or look.reduced_motion:
            self._arrive(piece)
            return
        far = math.dist(goal[:2], piece.pose[:2]) > goal.width
        piece.item.setZValue(piece.sprite.z + _IN_FLIGHT * far)
        # Nobody sees the rough edges of a card in flight, and smooth ones take twice as long.
        piece.item.setTransformationMode(Qt.TransformationMode.FastTransformation)
        self._damage.add(piece.covered)
        self._moving[id(piece)] = piece
        if not self._frames.isActive():
            self._frames.start()

    def _arrive(self, piece: _Piece) -> None:
        self._moving.pop(id(piece), None)
        if piece.leaving:
            self._damage.add(piece.covered)
            self.removeItem(piece.item)
        else:
            if piece.is_stale:
                self._dress(piece)
            piece.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            self._pose(piece, piece.goal)
            piece.item.setZValue(piece.sprite.z)

    def _pose(self, piece: _Piece, pose: Pose) -> None:
        item, density = piece.item, self._pictures.density
        piece.pose = pose
        # On whole pixels, or text would blur.
        item.setPos(round(pose.x * density) / density, round(pose.y * density) / density)
        item.setScale(pose.width / piece.drawn_width / density)
        item.setRotation(pose.angle - piece.drawn_angle)
        item.setOpacity(pose.opacity)
        before, piece.covered = piece.covered, item.sceneBoundingRect()
        self._damage.add_move(before, piece.covered)

    def _hand_over(self) -> None:
        if spoilt := self._damage.take():
            self.spoiled.emit(spoilt)

    def _dress(self, piece: _Piece) -> None:
        face, rect, angle = piece.sprite.face, piece.sprite.rect, piece.sprite.angle
        picture = self._pictures.of(face, round(rect.width(), 1), round(rect.height(), 1), angle)
        piece.drawn_width, piece.drawn_angle, piece.is_stale = max(rect.width(), 1), angle, False
        piece.item.setPixmap(picture)
        piece.item.setOffset(-picture.width() / 2, -picture.height() / 2)
        self._pose(piece, piece.pose)
