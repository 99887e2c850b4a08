"""The table's scene, fitted to a widget."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QPainter,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from wordshelf.present.language import reader_language
from wordshelf.ui.kit.look import HEIGHT, USUAL, WIDTH, look
from wordshelf.ui.kit.painting import smooth, table_cloth
from wordshelf.ui.table.layout import Layout
from wordshelf.ui.table.model import TableModel
from wordshelf.ui.table.scene import TableScene


class TableView(QGraphicsView):
    def __init__(self, model: TableModel, layout: Layout, parent: QWidget) -> None:
        super().__init__(parent)
        self.table_scene = TableScene(model, layout, self)
        self._layout = layout
        self.setScene(self.table_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        # Or the window would paint its own cloth under every frame.
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._cloth: QPixmap | None = None
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontSavePainterState)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._zoom, self._corner = 1.0, QPoint()
        self._drawing: object = None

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
        drawing = (density, look.colours, look.large_type, reader_language())
        if drawing != self._drawing:
            self._drawing = drawing
            self.table_scene.redraw(density)

    def to_table(self, point: QPointF) -> QPointF:
        return (point - QPointF(self._corner)) / self._zoom

    def to_widget(self, rect: QRectF) -> QRect:
        scaled = QRectF(rect.topLeft() * self._zoom, rect.size() * self._zoom)
        return scaled.toRect().translated(self._corner)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._cloth is None:
            self._cloth = self._setting()
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(0, 0, self._cloth)
        painter.restore()

    def _setting(self) -> QPixmap:
        cloth = QPixmap(table_cloth(self.size(), self.devicePixelRatioF()))
        if look.colours is USUAL:
            with QPainter(cloth) as painter:
                smooth(painter).translate(self._corner)
                painter.scale(self._zoom, self._zoom)
                self._layout.paint_setting(painter, self.sceneRect())
        return cloth

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.fit()
        return super().viewportEvent(event)
