"""Shows a table's models as card items. Only a zone whose rows have changed is laid out again."""

import math
from collections.abc import Hashable, Sequence
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QGraphicsScene

from wordshelf.present.display import Piece
from wordshelf.ui.kit.faces import Box
from wordshelf.ui.kit.jobs import give_way
from wordshelf.ui.kit.look import HEIGHT, WIDTH, look
from wordshelf.ui.kit.painting import centred, inset
from wordshelf.ui.table.card_item import CardItem, Pointer
from wordshelf.ui.table.delights import Arrow, Sparkle
from wordshelf.ui.table.layout import Layout, Sprite
from wordshelf.ui.table.model import TableModel, ZoneModel
from wordshelf.ui.table.picture_cache import PictureCache

_SPARKLES, _SPARKLE_MS = 10, 1100
_MOST_ARROWS = 3
_FRAME_MS = 16
_FRAME_SECONDS = 0.006
"""What the painting of a frame may take."""
_WORK_SECONDS = 0.0012
"""A frame begins no further step of laying out after this. The rest waits for the next."""


class TableScene(QGraphicsScene):
    def __init__(self, model: TableModel, layout: Layout, parent: QObject) -> None:
        super().__init__(0, 0, WIDTH, HEIGHT, parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.pointer = Pointer(self)
        self.cards: dict[Hashable, CardItem] = {}
        self._model, self._layout, self._frame = model, layout, layout.frame()
        self._keys: dict[ZoneModel, list[Hashable]] = {}
        self._changed: set[ZoneModel] = set()
        self._to_place: dict[Hashable, tuple[Sprite, Piece | None]] = {}
        self._to_check: set[Hashable] = set()
        """Sprites that have left a zone, and are taken away unless another has them."""
        self._to_paint: dict[Hashable, None] = {}
        self._focus: Hashable = None
        self._pointed_at: Sequence[Hashable] = ()
        self._pictures = PictureCache()
        # A table that has gone may wait long for the collector, and its pictures need not.
        self.destroyed.connect(lambda *_, pictures=self._pictures: pictures.clear())
        self._frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._work)
        model.zone_added.connect(self._watch)
        model.zone_removed.connect(self._forget)
        model.settled.connect(self._follow)
        for zone in model.zones.values():
            self._watch(zone)

    @property
    def is_moving(self) -> bool:
        return self._has_work or any(card.is_moving for card in self.cards.values())

    def catch_up(self) -> None:
        """Do at once what would be spread over the next frames."""
        while self._has_work:
            self._step()
        self._work()

    def redraw(self, density: float) -> None:
        """Lay out and paint everything anew, with this many pixels to a unit."""
        self._pictures.clear()
        self._pictures.density = density
        self._changed, self._to_paint = set(self._model.zones.values()), dict.fromkeys(self.cards)
        self.catch_up()
        for card in self.cards.values():
            if not card.is_moving:
                card.settle()

    def show_focus(self, key: Hashable) -> None:
        self._focus = key
        self._work()

    def point_at(self, keys: Sequence[Hashable]) -> None:
        """Have an arrow stand over each of these pieces."""
        if keys != self._pointed_at:
            self._pointed_at = keys
            self._work()

    def sparkle(self) -> None:
        if look.reduced_motion:
            return
        x, y = self._layout.stage.x(), self._layout.stage.y()
        for number in range(_SPARKLES):
            turn, reach = 2 * math.pi * number / _SPARKLES, 1 + number % 3 / 4
            goal = centred(
                x + 250 * reach * math.cos(turn), y + 100 * reach * math.sin(turn), 54, 54
            )
            start = centred(x + 60 * math.cos(turn), y + 20 * math.sin(turn), 54, 54)
            card = CardItem(
                Sprite(None, Sparkle(), start, z=320, exit=goal), self.pointer, self._pictures
            )
            self.addItem(card)
            card.repaint()
            card.leave(_SPARKLE_MS)

    def _watch(self, zone: ZoneModel) -> None:
        self._changed.add(zone)
        for signal in (
            zone.rowsInserted,
            zone.rowsRemoved,
            zone.dataChanged,
            zone.headerDataChanged,
        ):
            signal.connect(self._note_change)

    def _note_change(self) -> None:
        if isinstance(zone := self.sender(), ZoneModel):
            self._changed.add(zone)

    def _forget(self, zone: ZoneModel) -> None:
        self._changed.discard(zone)
        self._to_check.update(self._keys.pop(zone, ()))

    def _follow(self) -> None:
        if (frame := self._layout.frame()) == self._frame:
            self._work()
            return
        # Another hand is up, and the last one must not linger.
        self._frame, self._changed = frame, set(self._model.zones.values())
        self.catch_up()

    @property
    def _has_work(self) -> bool:
        return bool(self._changed or self._to_place or self._to_check or self._to_paint)

    def _work(self) -> None:
        end = monotonic() + _WORK_SECONDS
        while self._has_work and monotonic() < end:
            self._step()
        self._ring()
        self._arrows()
        if not self.is_moving:
            self._frames.stop()
            return
        give_way(_FRAME_SECONDS)
        if not self._frames.isActive():
            self._frames.start()

    def _step(self) -> None:
        """Zones go in the order in which they are read, so the preview comes first."""
        if self._to_place:
            self._place(*self._to_place.pop(next(iter(self._to_place))))
        elif self._changed:
            self._lay_out(
                next(zone for zone in self._model.zones.values() if zone in self._changed)
            )
        elif self._to_check:
            gone, self._to_check = self._to_check.difference(*self._keys.values()), set()
            for key in gone & self.cards.keys():
                self.cards.pop(key).leave()
        else:
            del self._to_paint[key := next(iter(self._to_paint))]
            if card := self.cards.get(key):
                card.repaint()

    def _lay_out(self, model: ZoneModel) -> None:
        self._changed.remove(model)
        pieces: dict[Hashable, Piece] = {piece.key: piece for piece in model.zone.pieces}
        laid = {each.key: (each, pieces.get(each.key)) for each in self._layout.sprites(model.zone)}
        self._to_check.update(key for key in self._keys.get(model, ()) if key not in laid)
        self._keys[model], self._to_place = list(laid), laid

    def _place(self, sprite: Sprite, piece: Piece | None = None) -> None:
        if (card := self.cards.get(sprite.key)) is None:
            card = self.cards[sprite.key] = CardItem(sprite, self.pointer, self._pictures)
            self.addItem(card)
            card.repaint()
        elif card.sprite != sprite:
            card.become(sprite)
        card.stand_for(piece)
        # Nobody can read a card in flight, so its old picture will do for a few frames.
        if card.is_stale and card.is_moving:
            self._to_paint[sprite.key] = None
        elif card.is_stale:
            card.repaint()

    def _ring(self) -> None:
        focused = self.cards.get(self._focus)
        for n, colour in ((3, look.colours.ink), (6, look.colours.paper)):
            if focused:
                rect, angle = inset(focused.sprite.rect, -n), focused.sprite.angle
                self._place(Sprite(("focus", n), Box(None, colour, 14, 3), rect, angle, z=400))
            elif ring := self.cards.pop(("focus", n), None):
                ring.leave()

    def _arrows(self) -> None:
        for number in range(_MOST_ARROWS):
            key = self._pointed_at[number] if number < len(self._pointed_at) else None
            if card := self.cards.get(key):
                rect = centred(card.sprite.rect.center().x(), card.sprite.rect.top() - 8, 34, 38)
                self._place(
                    Sprite(("arrow", number), Arrow(), rect, z=360, origin=rect.translated(0, -60))
                )
            elif arrow := self.cards.pop(("arrow", number), None):
                arrow.leave()
