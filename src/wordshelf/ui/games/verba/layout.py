"""Where everything lies on the Verba table."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from PySide6.QtCore import QPointF, QRectF

from wordshelf.games.verba.cards import ANAGRAM, WHITE
from wordshelf.present.display import Key, Piece, PieceKind, Zone
from wordshelf.ui.games.verba.faces import ASPECT, AnagramCard, Knob, WhiteCard
from wordshelf.ui.games.verba.setting import paint_setting
from wordshelf.ui.kit.faces import Box, CardBack, Face, Text
from wordshelf.ui.kit.look import BOLD, REGULAR, look
from wordshelf.ui.kit.painting import LEFT, centred, inset
from wordshelf.ui.table.layout import Layout, Sprite, plain_card
from wordshelf.ui.table.pieces import SeatPlate, in_a_fan, in_a_grid, in_a_row

OTHERS = QRectF(24, 58, 1232, 126)
ROW, SOFA_ROW = QRectF(186, 232, 908, 150), QRectF(186, 270, 920, 260)
DROP_ZONE = QRectF(120, 190, 1040, 270)
HAND = QRectF(282, 564, 716, 128)
OWN_PLATE = QRectF(16, 620, 254, 62)
STOCK = QRectF(1130, 562, 84, 116)
LAID_ANAGRAM = QRectF(1112, 400, 72, 100)
_PASS = QRectF(794, 477, 130, 54)
_PLACES = {**Layout.places, "pass": _PASS, "clear": _PASS}
_KNOB = 30


@cache
def _plates(count: int) -> list[QRectF]:
    return in_a_grid(count, OTHERS, 8, 410, 126)


def card_face(piece: Piece) -> Face:
    if piece.face == WHITE:
        return WhiteCard(piece.caption, piece.marked)
    return AnagramCard(piece.caption, piece.marked) if piece.face == ANAGRAM else plain_card(piece)


class VerbaLayout(Layout):
    places = _PLACES
    paint_setting = staticmethod(paint_setting)

    def lay_out(self, zone: Zone) -> Iterable[Sprite]:
        ways = {"row": self._row, "hand": self._hand, "stock": self._stock, "seat": self._seat}
        return ways.get(zone.name, self._history)(zone)

    def target_at(self, piece: Piece, point: QPointF) -> Key | None:
        """The middle of a pile covers it."""
        if not DROP_ZONE.contains(point) or not (row := self.display.zone("row")):
            return None
        is_on_table = piece in row.pieces and piece.style not in ("laid", "aside")
        spots = self._spots(row)
        reach = 0.6 if piece.face == WHITE else 0.3
        for number, rect in enumerate(() if is_on_table or piece.face == ANAGRAM else spots):
            if abs(point.x() - rect.center().x()) <= rect.width() * reach:
                return "pile", number
        if piece.face == WHITE and spots:
            return None
        return "gap", sum(rect.center().x() < point.x() for rect in spots)

    @property
    def _middle(self) -> QRectF:
        return SOFA_ROW if self.is_for_the_sofa else ROW

    def _spots(self, row: Zone) -> list[QRectF]:
        count = len(
            {p.place for p in row.pieces if p.kind is PieceKind.LETTER and p.style != "aside"}
        )
        return in_a_row(count, self._middle, ASPECT, gap=12)

    def _row(self, zone: Zone) -> Iterator[Sprite]:
        spots, c = self._spots(zone), look.colours
        piles = {piece.place for piece in zone.pieces if piece.style == "covered"}
        for piece in zone.pieces:
            if piece.title:
                empty = centred(
                    self._middle.center().x(), self._middle.center().y(), 520, ROW.height()
                )
                yield Sprite("empty box", Box(None, c.line, 16, dashed=True), empty)
                yield Sprite(piece.key, Text(piece.title, 19, wrap=True), inset(empty, 16))
            elif piece.style == "aside":
                yield Sprite(piece.key, card_face(piece), LAID_ANAGRAM, 4, 10, exit=LAID_ANAGRAM)
            elif piece.place % 2:
                yield from self._on_spot(piece, spots[piece.place // 2], piece.place in piles)
            else:
                x = [*(rect.left() - 4 for rect in spots), spots[-1].right() + 4][piece.place // 2]
                knob = centred(x, spots[0].bottom() + 19, _KNOB, _KNOB)
                yield Sprite(piece.key, Knob(piece.face, piece.marked), knob, z=20)
                if piece.marked:
                    line = QRectF(x - 3, spots[0].top() - 10, 6, spots[0].height() + 14)
                    yield Sprite(("target",), Box(c.gold, None, 3), line, z=20)

    def _on_spot(self, piece: Piece, rect: QRectF, covers: bool) -> Iterator[Sprite]:
        if piece.kind is PieceKind.PLACE:
            yield Sprite(piece.key, Box(None, look.colours.gold, 16, 4), inset(rect, -7), z=20)
        elif piece.kind is PieceKind.SIGN:
            width = _KNOB if len(piece.face) == 1 else 46
            knob = centred(rect.center().x(), rect.bottom() + 19, width, _KNOB)
            yield Sprite(piece.key, Knob(piece.face), knob, z=20)
        elif piece.style == "laid":
            laid = rect.translated(0, -rect.height() * (0.11 if covers else 0.04))
            yield Sprite(
                piece.key, card_face(piece), laid, 2 if piece.place // 2 % 2 else -2, 10, exit=laid
            )
        else:
            if piece.count > 1:
                under = rect.translated(rect.width() * 0.04, -rect.width() * 0.05)
                yield Sprite(
                    ("under", *piece.key), Box("#D9CDB0", None, rect.width() * 0.11), under, z=1
                )
            raised, origin = (
                rect.translated(0, -14 * piece.marked),
                self._origin(piece.source, rect),
            )
            yield Sprite(piece.key, card_face(piece), raised, z=2, origin=origin, exit=rect)

    def _hand(self, zone: Zone) -> Iterator[Sprite]:
        for piece, (rect, angle) in zip(
            zone.pieces, in_a_fan(len(zone.pieces), HAND, ASPECT), strict=True
        ):
            if piece.kind is not PieceKind.PLACE:
                raised = rect.translated(0, -20 * piece.marked)
                yield Sprite(
                    piece.key, card_face(piece), raised, angle, 5, STOCK, self._exit(piece)
                )

    def _stock(self, zone: Zone) -> Iterator[Sprite]:
        [stock] = zone.pieces
        yield Sprite(stock.key, CardBack(min(stock.count, 3)), STOCK)
        yield Sprite(
            "stock text", Text(stock.caption, 15), centred(STOCK.center().x(), 700, 150, 22)
        )

    def _plate(self, seat: int | None) -> QRectF:
        others = [other for other in self.seats if other != self.display.viewer]
        if seat not in others:
            return OWN_PLATE
        return _plates(len(others))[others.index(seat)]

    def _seat(self, zone: Zone) -> Iterator[Sprite]:
        (piece, *cards), rect = zone.pieces, self._plate(zone.seat)
        plate = SeatPlate.of(piece)
        if rect.width() <= 250 and piece.marked:
            plate = replace(plate, status=plate.status.rpartition(" · ")[2])
        yield Sprite((*piece.key, rect.top()), plate, rect)
        places = in_a_row(len(cards), rect.adjusted(9, 58, -9, -10), ASPECT, 5)
        for card, place in zip(cards, places, strict=True):
            origin = self._origin(card.source, place)
            yield Sprite(
                card.key, card_face(card), place, z=5, origin=origin, exit=self._exit(card)
            )

    def _origin(self, seat: int | None, rect: QRectF) -> QRectF | None:
        if seat is None:
            return None
        plate = HAND if seat == self.display.viewer else self._plate(seat)
        return centred(plate.center().x(), plate.top() + 30, rect.width() / 2, rect.height() / 2)

    def _exit(self, card: Piece) -> QRectF | None:
        """Letters travel to their place in the row. The others are seen there and vanish."""
        return in_a_row(1, self._middle, ASPECT)[0] if card.face in (WHITE, ANAGRAM) else None

    def _history(self, zone: Zone) -> Iterator[Sprite]:
        c = look.colours
        if zone.pieces:
            yield Sprite("history", Text(zone.title, 14, align=LEFT), QRectF(24, 222, 150, 22))
        for line, piece in enumerate(zone.pieces):
            style = (c.paper, BOLD) if piece.marked else (c.muted, REGULAR)
            yield Sprite(
                piece.key, Text(piece.title, 17, *style, LEFT), QRectF(24, 248 + 27 * line, 152, 26)
            )


LAYOUT = VerbaLayout
