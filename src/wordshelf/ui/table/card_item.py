"""A thing on the table, which takes its own clicks and drags and travels to its place."""

import math

from PySide6.QtCore import (
    QAbstractAnimation,
    QEasingCurve,
    QObject,
    QParallelAnimationGroup,
    QPointF,
    QPropertyAnimation,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtWidgets import (
    QApplication,
    QGraphicsItem,
    QGraphicsPixmapItem,
    QGraphicsSceneHoverEvent,
    QGraphicsSceneMouseEvent,
    QGraphicsWidget,
)

from wordshelf.present.display import Piece
from wordshelf.ui.kit.layout import plain_tip
from wordshelf.ui.kit.look import look
from wordshelf.ui.table.layout import Sprite
from wordshelf.ui.table.picture_cache import PictureCache

TRAVEL_MS = 260
_IN_FLIGHT, _HELD = 500, 1000
_EASING = QEasingCurve(QEasingCurve.Type.OutCubic)
_SMOOTH, _ROUGH = (
    Qt.TransformationMode.SmoothTransformation,
    Qt.TransformationMode.FastTransformation,
)


class Pointer(QObject):
    """What the mouse does to pieces. Points are in table units."""

    clicked = Signal(object)
    held = Signal(object, QPointF)
    dropped = Signal(object, QPointF)
    pointed_at = Signal(object)


class CardItem(QGraphicsWidget):
    """It lies at its place at once, so that input never waits. Its body travels there.

    The body holds a plain pixmap, so that a frame is drawn without a line of Python.
    """

    def __init__(self, sprite: Sprite, pointer: Pointer, pictures: PictureCache) -> None:
        super().__init__()
        self.sprite, self._pointer, self._pictures = sprite, pointer, pictures
        self.piece: Piece | None = None
        self.is_stale = True
        """Its picture is out of date, and will do until there is time to paint it."""
        self._body = QGraphicsWidget(self)
        self._picture = QGraphicsPixmapItem(self._body)
        self._picture.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._picture.setTransformationMode(_SMOOTH)
        for item in (self, self._body):
            item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self._journey: QParallelAnimationGroup | None = None
        self._is_held = self._is_leaving = False
        self.setGeometry(sprite.rect)
        start = sprite.origin or sprite.rect
        self._body.setPos(self._spot(start))
        self._body.setScale(start.width())
        self._body.setRotation(0 if sprite.origin else sprite.angle)
        self._body.setOpacity(sprite.opacity)
        self._go_home()

    @property
    def is_moving(self) -> bool:
        return self._journey is not None

    def become(self, sprite: Sprite) -> None:
        old, self.sprite = self.sprite, sprite
        self.is_stale |= (old.face, old.angle) != (sprite.face, sprite.angle)
        if old.rect != sprite.rect:
            self.is_stale |= old.rect.size() != sprite.rect.size()
            where = self._body.scenePos()
            self.setGeometry(sprite.rect)
            self._body.setPos(where - self.pos())
        elif (old.angle, old.opacity, old.z) == (sprite.angle, sprite.opacity, sprite.z):
            return
        if not self._is_held:
            self._go_home()

    def stand_for(self, piece: Piece | None) -> None:
        tip, self.piece = self.piece.tip if self.piece else "", piece
        if piece and (piece.tip or piece.usable or piece.movable):
            self.setAcceptHoverEvents(True)
        if tip != (tip := piece.tip if piece else ""):
            self.setToolTip(plain_tip(tip))

    def leave(self, milliseconds: int = TRAVEL_MS) -> None:
        self.stand_for(None)
        self._is_leaving, self._is_held = True, False
        if goal := self.sprite.exit:
            self._travel(goal, 0, 0, milliseconds)
        else:
            self._arrive()

    def repaint(self) -> None:
        """The picture is one unit wide, so that the body's scale is its width on the table."""
        sprite, self.is_stale = self.sprite, False
        width, height = round(sprite.rect.width(), 1), round(sprite.rect.height(), 1)
        picture = self._pictures.of(sprite.face, width, height, sprite.angle)
        self._picture.setPixmap(picture)
        self._picture.setOffset(-picture.width() / 2, -picture.height() / 2)
        self._picture.setScale(1 / (max(sprite.rect.width(), 0.1) * self._pictures.density))
        self._picture.setRotation(-sprite.angle)

    def settle(self) -> None:
        """End the journey now, on the pixels of the scale as it is."""
        self._stop()
        self._body.setPos(self._spot(self.sprite.rect))
        self._body.setScale(self.sprite.rect.width())
        self._body.setRotation(self.sprite.angle)
        self._body.setOpacity(self.sprite.opacity)
        self._arrive()

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        is_active = self.piece and (self.piece.usable or self.piece.movable)
        event.setAccepted(bool(is_active) and event.button() == Qt.MouseButton.LeftButton)

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        way = event.screenPos() - event.buttonDownScreenPos(Qt.MouseButton.LeftButton)
        is_far = way.manhattanLength() > QApplication.startDragDistance()
        if self.piece and self.piece.movable and (self._is_held or is_far):
            self._stop()
            self._is_held = True
            self._pointer.held.emit(self.piece, event.scenePos())
            self._body.setPos(event.scenePos() - self.pos())
            self._body.setRotation(0)
            self.setZValue(_HELD)

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        # The game may have moved on while the button was down.
        was_held, self._is_held, piece = self._is_held, False, self.piece
        if was_held:
            self._go_home()
        if was_held and piece and piece.movable:
            self._pointer.dropped.emit(piece, event.scenePos())
        elif not was_held and piece and piece.usable:
            self._pointer.clicked.emit(piece.key)

    def hoverEnterEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        # On the view, since Qt 6.12 crashes when an item under the mouse gives up its own cursor.
        if (view := event.widget()) and self.piece and (self.piece.usable or self.piece.movable):
            view.setCursor(Qt.CursorShape.PointingHandCursor)
        self._pointer.pointed_at.emit(self.piece and self.piece.key)

    def hoverLeaveEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        if view := event.widget():
            view.unsetCursor()
        self._pointer.pointed_at.emit(None)

    def _spot(self, rect: QRectF) -> QPointF:
        """On whole pixels, or text would blur."""
        density = self._pictures.density
        return (rect.center() * density).toPoint().toPointF() / density - self.pos()

    def _go_home(self) -> None:
        self._travel(self.sprite.rect, self.sprite.angle, self.sprite.opacity)

    def _travel(
        self, rect: QRectF, angle: float, opacity: float, milliseconds: int = TRAVEL_MS
    ) -> None:
        self._stop()
        body, spot = self._body, self._spot(rect)
        goals = {
            b"pos": (body.pos(), spot),
            b"scale": (body.scale(), rect.width()),
            b"rotation": (body.rotation(), float(angle)),
            b"opacity": (body.opacity(), float(opacity)),
        }
        changes = {name: goal for name, (now, goal) in goals.items() if now != goal}
        if not changes or look.reduced_motion:
            self.settle() if changes else self._arrive()
            return
        way = spot - body.pos()
        self.setZValue(self.sprite.z + _IN_FLIGHT * (math.hypot(way.x(), way.y()) > rect.width()))
        # Nobody sees the rough edges of a card in flight, and smooth ones take twice as long.
        self._picture.setTransformationMode(_ROUGH)
        self._journey = journey = QParallelAnimationGroup(self)
        for name, goal in changes.items():
            animation = QPropertyAnimation(body, name, journey)
            animation.setDuration(milliseconds)
            animation.setEasingCurve(_EASING)
            animation.setEndValue(goal)
        journey.finished.connect(self._arrive)
        journey.start(QAbstractAnimation.DeletionPolicy.DeleteWhenStopped)

    def _stop(self) -> None:
        if self._journey:
            self._journey.stop()
        self._journey = None

    def _arrive(self) -> None:
        if self._is_leaving:
            self.hide()
            self.deleteLater()
        self._journey = None
        self._picture.setTransformationMode(_SMOOTH)
        self.setZValue(self.sprite.z)
