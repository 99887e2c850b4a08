"""The teacher's view of the pupils: a tile for each, in a place that never changes."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from wordshelf.host.live.run import Doing
from wordshelf.present.live.teacher import PupilTile
from wordshelf.ui.kit.controls import Button, focus_ring
from wordshelf.ui.kit.look import BOLD, look, px
from wordshelf.ui.kit.painting import LEFT, draw_box, draw_text, inset, smooth

_SIGNS = {Doing.RIGHT: "✓", Doing.WRONG: "×", Doing.STUCK: "!", Doing.TO_RULE_ON: "?"}


class TileButton(Button):
    def __init__(self, tile: PupilTile, tap: Callable[[int], object]) -> None:
        super().__init__(f"pupil-{tile.pupil}", tile.name, partial(tap, tile.pupil))
        self.tile = tile
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMaximumHeight(px(84))
        self._name_it()

    def show_tile(self, tile: PupilTile) -> None:
        if tile != self.tile:
            self.tile = tile
            self._name_it()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(170), px(76))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(90), px(54))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, tile, rect = look.colours, self.tile, inset(QRectF(self.rect()), px(3))
        fills = {Doing.RIGHT: c.good, Doing.FINISHED: c.good, Doing.WRONG: c.bad}
        fills |= dict.fromkeys((Doing.STUCK, Doing.TO_RULE_ON), c.gold)
        is_gone = tile.doing in (Doing.NOT_JOINED, Doing.AWAY)
        fill = None if is_gone else fills.get(tile.doing, c.button)
        ink = c.ink if fill == c.gold else c.muted if is_gone else c.paper
        with QPainter(self) as painter:
            rim = c.urgent if tile.doing is Doing.AWAY else c.line if is_gone else None
            draw_box(smooth(painter), rect, px(10), fill, rim, px(2), dashed=True)
            if tile.colour:
                stripe = QRectF(
                    rect.left() + px(5), rect.top() + px(6), px(8), rect.height() - px(12)
                )
                draw_box(painter, stripe, px(4), tile.colour, c.paper, 1)
            room = QRectF(
                rect.left() + px(19), rect.center().y() - px(23), rect.width() - px(25), px(24)
            )
            caption = f"{_SIGNS.get(tile.doing, '')} {tile.caption}".strip()
            draw_text(painter, room, tile.name, 18, ink, BOLD, LEFT, scale=look.scale)
            draw_text(
                painter, room.translated(0, px(23)), caption, 16, ink, align=LEFT, scale=look.scale
            )
            focus_ring(self, painter, px(13))

    def _name_it(self) -> None:
        self.setAccessibleName(self.tile.spoken)


def tile_grid(tiles: Sequence[TileButton]) -> QGridLayout:
    grid, columns = QGridLayout(), min(max(math.ceil(len(tiles) / 7), 4), 6)
    grid.setSpacing(0)
    for column in range(columns):
        grid.setColumnStretch(column, 1)
    for number, tile in enumerate(tiles):
        grid.addWidget(tile, *divmod(number, columns))
    return grid
