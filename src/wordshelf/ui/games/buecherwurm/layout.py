"""Where everything lies on the Bücherwurm table."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from wordshelf.present.display import Key, Piece, PieceKind, Zone
from wordshelf.ui.games.buecherwurm import faces, places
from wordshelf.ui.games.buecherwurm.faces import (
    CategoryFace,
    CategoryRow,
    KeyCap,
    KeyedChoice,
    shortened,
)
from wordshelf.ui.games.buecherwurm.places import SeatPlace
from wordshelf.ui.games.buecherwurm.setting import paint_setting
from wordshelf.ui.kit.faces import Box, CardBack, Pill
from wordshelf.ui.kit.look import look
from wordshelf.ui.kit.painting import centred
from wordshelf.ui.table.layout import Layout, Sprite, plain_card
from wordshelf.ui.table.pieces import SeatPlate, in_a_fan, in_a_grid, in_a_row
from wordshelf.words.spelling import Language

_PORTRAIT_AND_MARGINS = 68
_PLACES = {
    "status": places.STATUS,
    "field": places.ENTRY,
    "play": places.PLAY,
    "hint": places.HINT,
    "letters": places.LETTER_PAD,
    "note": QRectF(24, 52, 404, 152),
}


class BuecherwurmLayout(Layout):
    """Several people all keep their places at the top, so that nobody's buzzer moves."""

    places = _PLACES
    paint_setting = staticmethod(paint_setting)
    hint_picture = QRectF(1090, 500, 150, 150)
    sofa_status = QRectF(90, 620, 1100, 72)
    cards_take_focus = False

    def frame(self) -> Hashable:
        return super().frame(), tuple(self._on_top), tuple(self._racers)

    def place(self, name: str) -> QRectF | None:
        beside = {"clock": places.countdown_place, "change": places.change_place}.get(name)
        return beside(self._book) if beside else super().place(name)

    def lay_out(self, zone: Zone) -> Iterable[Sprite]:
        return {
            "category": self._category,
            "pairs": self._pairs,
            "hand": self._hand,
            "racer": self._racer,
            "seat": self._seat,
            "piles": self._piles,
        }[zone.name](zone)

    def target_at(self, piece: Piece, point: QPointF) -> Key | None:
        return ("table",) if point.y() < places.HAND.top() else None

    @property
    def _on_top(self) -> list[int | None]:
        """Someone who plays alone at this screen sits beside their hand."""
        return [zone.seat for zone in self.display.zones if zone.name == "seat" and not zone.marked]

    @property
    def _racers(self) -> list[int | None]:
        return [zone.seat for zone in self.display.zones if zone.name == "racer"]

    @property
    def _book(self) -> QRectF:
        return places.SOFA_BOOK if self.is_for_the_sofa else places.book_place(len(self._on_top))

    @property
    def _raised(self) -> float:
        return 0 if self.display.is_live else -places.RAISED_FOR_REVIEW

    def _category(self, zone: Zone) -> Iterator[Sprite]:
        order, book = 1 if zone.pieces[0].style == Language.EN else -1, self._book
        rows = tuple(
            CategoryRow(row.count, *(row.title, row.caption)[::order]) for row in zone.pieces
        )
        chosen = tuple(row.place for row in zone.pieces if row.marked)
        face = CategoryFace(rows, chosen, 50 if zone.pieces[0].badge else 10)
        yield Sprite(("book", zone.number), face, book, z=10, origin=places.stack_place(book))
        for row, box in zip(zone.pieces, faces.row_boxes(book, len(rows)), strict=True):
            yield Sprite(row.key, KeyedChoice(row.badge) if row.badge else Box(None), box, z=11)

    def _pairs(self, zone: Zone) -> Iterator[Sprite]:
        boxes = in_a_grid(len(zone.pieces), places.PAIRS, 3, 460, places.PAIRS.height())
        for pair, box in zip(zone.pieces, boxes, strict=True):
            yield Sprite(pair.key, KeyedChoice(pair.badge, pair.title), box)

    def _hand(self, zone: Zone) -> Iterator[Sprite]:
        fan = in_a_fan(
            len(zone.pieces), places.HAND.translated(0, self._raised), places.CARD_ASPECT
        )
        origin = places.OWN_PLATE.adjusted(110, 0, -110, 0)
        for card, (rect, angle) in zip(zone.pieces, fan, strict=True):
            lifted = rect.translated(0, -places.LIFT * card.marked)
            yield Sprite(card.key, plain_card(card), lifted, angle, 20, origin)

    def _racer(self, zone: Zone) -> Iterator[Sprite]:
        (buzzer, *cards), racers = zone.pieces, self._racers
        columns = 2 if len(racers) in (2, 4) else 3
        lines = -(-len(racers) // columns)
        height = min((places.DESKS.height() + 10) / lines - 10, 104)
        area = places.DESKS.translated(0, 40 if lines == 1 else 0)
        desk = in_a_grid(len(racers), area, columns, 610, height)[racers.index(zone.seat)]
        button = centred(desk.left() + 56, desk.center().y() - 2, 108, min(height - 6, 84))
        yield Sprite(buzzer.key, faces.BuzzerButton(buzzer.title, buzzer.face), button)
        rects = in_a_row(len(cards), desk.adjusted(118, 0, -12, 0), places.CARD_ASPECT, 5)
        for card, rect in zip(cards, rects, strict=True):
            shift = desk.left() + 118 - rects[0].left()
            yield Sprite(card.key, plain_card(card), rect.translated(shift, 0), z=20)

    def _seat(self, zone: Zone) -> Iterator[Sprite]:
        (piece, *more), c, own = (
            zone.pieces,
            look.colours,
            places.OWN_PLATE.translated(0, self._raised),
        )
        on_top = None if zone.marked else self._place_of(zone.seat)
        label = on_top.label if on_top else own
        word = on_top.word if on_top else QRectF(own.left(), own.top() - 48, own.width(), 40)
        width = label.width()
        for each in more:
            if each.kind is PieceKind.SIGN:
                wide = len(each.face) > 1
                cap = centred(
                    label.right() - (43 if wide else 26), label.center().y(), 70 if wide else 36, 30
                )
                width -= cap.width() + 6
                yield Sprite(each.key, KeyCap(each.face, each.usable, 14 if wide else 18), cap, z=2)
            elif each.kind is PieceKind.WORD:
                text, size = (
                    shortened(each.title, word.width() - 30, 11),
                    min(18, word.height() * 0.56),
                )
                yield Sprite(
                    each.key, Pill(text, c.gold if each.marked else c.paper, c.ink, size), word, z=3
                )
        if zone.seat == self.display.viewer and not self._racers:
            yield Sprite("own plate", _plate(piece, own.width() if on_top else width), own)
        if on_top:
            held = tuple(
                each.face for each in more if each.kind in (PieceKind.LETTER, PieceKind.BACK)
            )
            yield Sprite(
                piece.key, Box(c.plate, c.gold if piece.marked else None, 14, 3), on_top.plate
            )
            heading = replace(_plate(piece, width), framed=False)
            yield Sprite(("label", zone.seat), heading, label.translated(0, 1), z=1)
            yield Sprite(("hand", zone.seat), faces.SmallHand(held), on_top.cards, z=1)

    def _place_of(self, seat: int | None) -> SeatPlace | None:
        on_top = self._on_top
        return places.seat_places(len(on_top))[on_top.index(seat)] if seat in on_top else None

    def _piles(self, zone: Zone) -> Iterator[Sprite]:
        (stack, *played), book = zone.pieces, self._book
        yield Sprite(stack.key, CardBack(min(stack.count, 3)), places.stack_place(book))
        for depth, card in enumerate(played):
            source = self._place_of(card.source)
            centre = source.cards.center() if source else None
            origin = centred(centre.x(), centre.y(), 28, 40) if centre else None
            angle = int(card.key[1]) * 7 % 17 - 8
            yield Sprite(
                card.key, plain_card(card), places.pile_place(book), angle, 12 + depth, origin
            )


def _plate(piece: Piece, width: float) -> SeatPlate:
    room = width - _PORTRAIT_AND_MARGINS
    name, status = shortened(piece.title, room, 12), shortened(piece.caption, room, 10)
    return replace(SeatPlate.of(piece, width), name=name, status=status)


LAYOUT = BuecherwurmLayout
