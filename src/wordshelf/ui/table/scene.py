"""Shows a table's models as card items. Only a zone whose rows have changed is laid out again."""

from collections.abc import Hashable
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QGraphicsScene

from wordshelf.present.display import Piece
from wordshelf.ui.kit.faces import Box
from wordshelf.ui.kit.jobs import give_way
from wordshelf.ui.kit.look import HEIGHT, WIDTH, look
from wordshelf.ui.kit.painting import inset
from wordshelf.ui.table.card_item import CardItem, Pointer
from wordshelf.ui.table.layout import Layout, Sprite
from wordshelf.ui.table.model import TableModel, ZoneModel
from wordshelf.ui.table.picture_cache import PictureCache

_FRAME_MS = 16
_FRAME_SECONDS = 0.006
"""What the painting of a frame may take."""
_PAINTING_SECONDS = 0.001
"""A frame starts on no new picture after this, and on one at least."""


class TableScene(QGraphicsScene):
    def __init__(self, model: TableModel, layout: Layout, parent: QObject) -> None:
        super().__init__(0, 0, WIDTH, HEIGHT, parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.pointer = Pointer(self)
        self.cards: dict[Hashable, CardItem] = {}
        self._model, self._layout, self._frame = model, layout, layout.frame()
        self._keys: dict[ZoneModel, list[Hashable]] = {}
        self._changed: dict[ZoneModel, None] = {}
        self._gone: list[Hashable] = []
        self._focus: Hashable = None
        self._pictures = PictureCache()
        # A table that has gone may wait long for the collector, and its pictures need not.
        self.destroyed.connect(lambda *_, pictures=self._pictures: pictures.clear())
        self._frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._paint_some)
        model.zone_added.connect(self._watch)
        model.zone_removed.connect(self._forget)
        model.settled.connect(self._lay_out)
        for zone in model.zones.values():
            self._watch(zone)

    @property
    def is_moving(self) -> bool:
        return any(card.is_moving or card.is_stale for card in self.cards.values())

    def redraw(self, density: float) -> None:
        """Lay out and paint everything anew, with this many pixels to a unit."""
        self._pictures.clear()
        self._pictures.density = density
        self._frame = None
        self._lay_out()
        for card in self.cards.values():
            card.repaint()
            if not card.is_moving:
                card.settle()

    def show_focus(self, key: Hashable) -> None:
        self._focus = key
        self._lay_out()

    def _watch(self, zone: ZoneModel) -> None:
        self._changed[zone] = None
        for signal in (
            zone.rowsInserted,
            zone.rowsRemoved,
            zone.rowsMoved,
            zone.dataChanged,
            zone.headerDataChanged,
        ):
            signal.connect(self._note_change)

    def _note_change(self) -> None:
        if isinstance(zone := self.sender(), ZoneModel):
            self._changed[zone] = None

    def _forget(self, zone: ZoneModel) -> None:
        self._changed.pop(zone, None)
        self._gone += self._keys.pop(zone, ())

    def _lay_out(self) -> None:
        if (frame := self._layout.frame()) != self._frame:
            self._frame, self._changed = frame, dict.fromkeys(self._model.zones.values())
        changed, gone, laid = self._changed, self._gone, set[Hashable]()
        self._changed, self._gone = {}, []
        for model in changed:
            pieces: dict[Hashable, Piece] = {piece.key: piece for piece in model.zone.pieces}
            sprites = list(self._layout.sprites(model.zone))
            for sprite in sprites:
                self._place(sprite).stand_for(pieces.get(sprite.key))
            gone += self._keys.get(model, ())
            self._keys[model] = [sprite.key for sprite in sprites]
            laid.update(self._keys[model])
        for key in set(gone) - laid:
            self.cards.pop(key).leave()
        self._ring()
        self._paint_some()

    def _place(self, sprite: Sprite) -> CardItem:
        if card := self.cards.get(sprite.key):
            if card.sprite != sprite:
                card.become(sprite)
            return card
        card = self.cards[sprite.key] = CardItem(sprite, self.pointer, self._pictures)
        self.addItem(card)
        return card

    def _ring(self) -> None:
        focused = self.cards.get(self._focus)
        for n, colour in ((3, look.colours.ink), (6, look.colours.paper)):
            if focused:
                rect, angle = inset(focused.sprite.rect, -n), focused.sprite.angle
                self._place(Sprite(("focus", n), Box(None, colour, 14, 3), rect, angle, z=400))
            elif ring := self.cards.pop(("focus", n), None):
                ring.leave()

    def _paint_some(self) -> None:
        """What lies on top first: the preview, the clock, the card just laid."""
        stale = sorted((c for c in self.cards.values() if c.is_stale), key=lambda c: -c.sprite.z)
        end = monotonic() + _PAINTING_SECONDS
        for card in stale:
            card.repaint()
            if monotonic() > end:
                break
        if not self.is_moving:
            self._frames.stop()
            return
        give_way(_FRAME_SECONDS)
        if not self._frames.isActive():
            self._frames.start()
