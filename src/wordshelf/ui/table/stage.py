"""A screen that is a scene of sprites with a few real controls laid on it."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtWidgets import QWidget

from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.faces import Box
from wordshelf.ui.kit.look import look
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.painting import inset
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.table.reader import TableReader
from wordshelf.ui.table.sprites import Sprite, SpriteModel
from wordshelf.ui.table.view import TableView


class Stage(Screen):
    """Unlike other pages it keeps its widgets, and `refresh` sets their texts."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.model = SpriteModel(self)
        self.scene_view = TableView(self.model, self)
        self.scene_view.viewport().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.reader = TableReader(self.model, self)
        self._places: dict[QWidget, QRectF] = {}
        self._sprites: list[Sprite] = []
        self.scene_view.clicked.connect(self.clicked)
        self.scene_view.dragged.connect(self.dragged)
        self.scene_view.dropped.connect(self.dropped)
        self.reader.pressed_sprite.connect(self.clicked)
        self.reader.moved.connect(lambda: self.show_sprites(self._sprites))

    def refresh(self) -> None:
        raise NotImplementedError

    def clicked(self, key: Hashable) -> None:
        """A clickable sprite was clicked, or pressed with the keyboard."""

    def dragged(self, key: Hashable, point: QPointF) -> None:
        """A draggable sprite is being held over this point."""

    def dropped(self, key: Hashable, point: QPointF) -> None:
        """It was let go there. Unless its sprite changes, it travels back."""

    def place(self, widget: QWidget, rect: QRectF | None) -> None:
        """Lay a control on the table, or with None hide it."""
        if widget.parent() is not self:
            widget.setParent(self)
        if rect is not None and self._places.get(widget) != rect:
            self._places[widget] = rect
            widget.setGeometry(self.scene_view.to_widget(rect))
        if rect is None and widget.hasFocus():
            # Qt would pass the focus through every control that is about to go too.
            widget.clearFocus()
            QTimer.singleShot(0, self, self._find_focus)
        widget.setVisible(rect is not None)

    def _find_focus(self) -> None:
        if self.shell.top is self and self.shell.focusWidget() is None:
            self.take_focus()

    def show_sprites(self, sprites: list[Sprite]) -> None:
        self._sprites = sprites
        current = self.reader.current if self.reader.hasFocus() else None
        focused = [sprite for sprite in sprites if current and sprite.key == current.key]
        rings = [
            Sprite(("focus", n), Box(None, colour, 14, 3), inset(s.rect, -n), angle=s.angle, z=400)
            for s in focused
            for n, colour in ((3, look.colours.ink), (6, look.colours.paper))
        ]
        self.model.show([*sprites, *rings])

    def announce(self, text: str) -> None:
        """Tell a screen reader."""
        self.shell.announcer.say(text)

    def uncovered(self) -> None:
        self.refresh()
        self.take_focus()

    def rebuild(self) -> None:
        self.scene_view.setAccessibleName(tr("table", "Picture of the table"))
        self.reader.setAccessibleName(tr("table", "Cards and table"))
        self.arrange()
        self.refresh()

    def arrange(self) -> None:
        self.scene_view.setGeometry(self.contentsRect())
        self.scene_view.fit()
        for widget, rect in self._places.items():
            widget.setGeometry(self.scene_view.to_widget(rect))
