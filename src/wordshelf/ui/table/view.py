"""The table's scene, fitted to a widget, with clicks and drags on its sprites."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QToolTip, QWidget

from wordshelf.ui.i18n import interface_language
from wordshelf.ui.kit.layout import plain_tip
from wordshelf.ui.kit.look import HEIGHT, WIDTH, look
from wordshelf.ui.kit.painting import table_cloth
from wordshelf.ui.table.scene import TableScene
from wordshelf.ui.table.sprites import Sprite, SpriteModel


class TableView(QGraphicsView):
    """Signals carry the sprite's key, and points in table units."""

    clicked = Signal(object)
    dragged = Signal(object, QPointF)
    dropped = Signal(object, QPointF)
    pointed_at = Signal(object)

    def __init__(self, model: SpriteModel, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.table_scene = TableScene(model, self)
        self.setScene(self.table_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        # Or the window would paint its own cloth under every frame.
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._cloth: QPixmap | None = None
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontSavePainterState)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontAdjustForAntialiasing)
        self.table_scene.spoiled.connect(self._repaint)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.viewport().setMouseTracking(True)
        self._zoom, self._corner = 1.0, QPoint()
        self._pressed: tuple[Sprite, QPointF] | None = None
        self._drawing: object = None
        self._dragging = False
        self._under_pointer: object = None

    def fit(self) -> None:
        """Scale the table to the widget, and draw it anew if its size or the look has changed."""
        self._zoom = zoom = max(min(self.width() / WIDTH, self.height() / HEIGHT), 0.1)
        spare = QPointF(self.width() - WIDTH * zoom, self.height() - HEIGHT * zoom)
        self._corner = (spare / 2).toPoint()
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.setSceneRect(QRectF(self.to_table(QPointF()), self.size().toSizeF() / zoom))
        self._cloth = None
        self.viewport().update()
        density = zoom * self.devicePixelRatioF()
        drawing = (density, look.colours, look.large_type, interface_language())
        if drawing != self._drawing:
            self._drawing = drawing
            self.table_scene.redraw(density)

    def to_table(self, point: QPointF) -> QPointF:
        return (point - QPointF(self._corner)) / self._zoom

    def to_widget(self, rect: QRectF) -> QRect:
        scaled = QRectF(rect.topLeft() * self._zoom, rect.size() * self._zoom)
        return scaled.toRect().translated(self._corner)

    def _repaint(self, rects: list[QRectF]) -> None:
        viewport = self.viewport()
        for rect in rects:
            viewport.update(self.to_widget(rect).adjusted(-2, -2, 2, 2))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._cloth is None:
            self._cloth = table_cloth(self.size(), self.devicePixelRatioF())
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(0, 0, self._cloth)
        painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            sprite = self.table_scene.sprite_at(self.to_table(QPointF(event.pos())))
            QToolTip.showText(event.globalPos(), plain_tip(sprite.tip if sprite else ""), self)
            return True
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.fit()
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            sprite = self.table_scene.sprite_at(self.to_table(event.position()))
            self._pressed = (sprite, event.position()) if sprite else None
            self._dragging = False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self.to_table(event.position())
        if self._pressed and self._pressed[0].draggable:
            sprite, start = self._pressed
            distance = (event.position() - start).manhattanLength()
            self._dragging |= distance > QApplication.startDragDistance()
            if self._dragging:
                self.dragged.emit(sprite.key, point)
                self.table_scene.hold(sprite.key, point)
                return
        under = self.table_scene.sprite_at(point)
        usable = under is not None and (under.clickable or under.draggable)
        shape = Qt.CursorShape.PointingHandCursor if usable else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)
        if (key := under and under.key) != self._under_pointer:
            self._under_pointer = key
            self.pointed_at.emit(key)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._pressed is None:
            return
        key, self._pressed = self._pressed[0].key, None
        # The game may have moved on while the button was down.
        sprite = self.table_scene.model.find(key)
        if self._dragging:
            if sprite and sprite.draggable:
                self.dropped.emit(key, self.to_table(event.position()))
            self.table_scene.let_go(key)
        elif sprite and sprite.clickable:
            self.clicked.emit(key)
