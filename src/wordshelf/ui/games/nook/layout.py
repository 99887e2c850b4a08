"""Where everything lies on the table of My Book Nook."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from wordshelf.games.nook.state import MARKET_SIZE, MOST_WORDS
from wordshelf.present.commands import Offer
from wordshelf.present.display import Dialog, Key, Piece, PieceKind, Zone
from wordshelf.present.language import tr
from wordshelf.ui.games.nook import places
from wordshelf.ui.games.nook.aid import PlayerAid
from wordshelf.ui.games.nook.cabinet import FRAME, WALL, Woodwork
from wordshelf.ui.games.nook.counting import Counting
from wordshelf.ui.games.nook.faces import (
    CHALK,
    AmbienceCard,
    Coin,
    Deck,
    DecorationCard,
    Ornament,
    Outline,
    SwapSign,
)
from wordshelf.ui.games.nook.keepsake import save_picture, shelves_of, spine_of
from wordshelf.ui.games.nook.places import CABINET
from wordshelf.ui.games.nook.seats import SmallNook
from wordshelf.ui.games.nook.setting import paint_setting
from wordshelf.ui.kit.faces import Box, CardBack, Text
from wordshelf.ui.kit.look import look
from wordshelf.ui.kit.painting import LEFT, centred, inset
from wordshelf.ui.table.layout import Layout, Sprite
from wordshelf.ui.table.panels import DialogPanel, Sitting
from wordshelf.ui.table.pieces import SeatPlate, in_a_row

_PLACES = {
    "status": places.STATUS,
    "field": places.ENTRY,
    "play": places.MAIN,
    "hint": places.HINT,
    "clear": places.CLEAR,
    "save-picture": places.CLEAR,
    "sort": places.SORT,
    "shuffle": places.SHUFFLE,
    "aid": places.AID,
    "arrange": places.ARRANGE,
    "note": places.NOTE,
}


class NookLayout(Layout):
    places = _PLACES
    paint_setting = staticmethod(paint_setting)
    hint_picture = QRectF(420, 396, 130, 130)
    stage = QPointF(816, 240)
    sofa_status = QRectF(24, 556, 1236, 104)

    def place(self, name: str) -> QRectF | None:
        if name == "letters":
            words = sum(zone.name == "shelf" for zone in self.display.zones)
            return places.letters_box(words, guided=self.display.zone("note") is not None)
        return super().place(name)

    def lay_out(self, zone: Zone) -> Iterable[Sprite]:
        return {
            "hand": self._hand,
            "word": self._word,
            "books": self._books,
            "decorations": self._decorations,
            "cabinet": self._cabinet,
            "shelf": self._shelf,
            "tray": self._tray,
            "seat": self._seat,
            "ambience": self._ambience,
        }[zone.name](zone)

    def target_at(self, piece: Piece, point: QPointF) -> Key | None:
        if places.MARKETS.contains(point):
            return ("markets",)
        if piece.kind is PieceKind.DECORATION:
            shelves = (CABINET.shelf(n).adjusted(0, 0, 0, 10) for n in range(MOST_WORDS))
            under = (("shelf", n) for n, shelf in enumerate(shelves) if shelf.contains(point))
            return next(under, ("tray",) if places.TRAY.contains(point) else None)
        word, hand, x = self.display.zone("word"), self.display.zone("hand"), point.x()
        if CABINET.rect.contains(point):
            rects = CABINET.books(0, _length(word) if word else 0)
            over = (n for n, r in enumerate(rects) if abs(r.center().x() - x) < r.width() / 4)
            return "word", sum(rect.center().x() < x for rect in rects), next(over, -1)
        if hand and point.y() > places.STATUS.top():
            return "hand", sum(rect.right() < x for rect in _hand_places(hand))
        return None

    def offers(self, sitting: Sitting) -> Iterator[Offer]:
        table = sitting.client.table
        if table.is_live and table.snapshot.outcome:
            seat = (
                next((z.seat for z in self.display.zones if z.name == "seat" and z.marked), 0) or 0
            )
            save = partial(save_picture, sitting.shell, table.view.nooks, seat, table.names[seat])
            yield Offer("save-picture", tr("nook", "Save as a picture"), save)

    def panel(self, sitting: Sitting, dialog: Dialog) -> DialogPanel | None:
        panel = {"aid": PlayerAid, "counting": Counting}.get(dialog.id)
        return panel(sitting, dialog) if panel else None

    def _home(self, seat: int | None) -> QRectF:
        """Where a seat's cards come from and go to; with None, those of the seat to move."""
        plates = (z.seat for z in self.display.zones if z.name == "seat" and z.pieces[0].marked)
        seat = next(plates, 0) if seat is None else seat
        centre = places.seat_plate(seat or 0, len(self.seats)).center()
        return centred(centre.x(), centre.y(), 14, 14)

    def _hand(self, zone: Zone) -> Iterator[Sprite]:
        for piece, rect in zip(zone.pieces, _hand_places(zone), strict=True):
            if piece.kind is PieceKind.BOOK:
                raised, exit_ = (
                    rect.translated(0, -10 * piece.marked),
                    places.DISCARDS if piece.marked else None,
                )
                yield Sprite(
                    piece.key, spine_of(piece), raised, z=20, origin=places.BOOK_DECK, exit=exit_
                )
            else:
                empty = Box(look.colours.plate, radius=6)
                yield Sprite(piece.key, CardBack() if piece.kind is PieceKind.BACK else empty, rect)

    def _word(self, zone: Zone) -> Iterator[Sprite]:
        shelf = zone.number
        rects = CABINET.books(shelf, _length(zone))
        for piece in zone.pieces:
            if piece.title:
                room = CABINET.shelf(shelf).adjusted(0, 8, 0, -6)
                yield Sprite((*piece.key, shelf), Outline(piece.title), room, z=5)
            elif piece.kind is PieceKind.BOOK:
                yield Sprite(piece.key, spine_of(piece), rects[piece.place].translated(0, -4), z=20)
            elif piece.kind is PieceKind.PLACE:
                yield Sprite(piece.key, Outline(piece.face, 18), rects[piece.place], z=5)
            elif piece.kind is PieceKind.SIGN:
                book = rects[piece.place]
                sign = centred(book.center().x(), book.bottom() + 6, min(32, book.width()), 22)
                yield Sprite(piece.key, SwapSign(), sign, z=30)
            elif piece.kind is PieceKind.DECORATION:
                yield Sprite(
                    piece.key, Ornament(piece.art), CABINET.ornament(shelf), z=5, opacity=0.55
                )
            else:
                yield Sprite(piece.key, Coin(piece.face, False), CABINET.coin(shelf), z=5)

    def _market(self, zone: Zone, label: QRectF, deck: QRectF) -> Iterator[Sprite]:
        colour, top = look.colours.gold_text if zone.marked else look.colours.muted, zone.pieces[0]
        yield Sprite(("label", zone.name), Text(zone.title, 15, colour, align=LEFT), label)
        yield Sprite(top.key, Deck(top.count, top.colour), deck, z=10)

    def _books(self, zone: Zone) -> Iterator[Sprite]:
        yield from self._market(zone, places.BOOK_LABEL, places.BOOK_DECK)
        taker = self._home(None)
        for n in range(MARKET_SIZE):
            yield Sprite(
                ("book place", n), Box(look.colours.plate, radius=6), places.market_book(n)
            )
        for piece in zone.pieces[1:]:
            if piece.kind is PieceKind.BOOK:
                rect = places.market_book(piece.place - 1)
                yield Sprite(
                    piece.key, spine_of(piece), rect, z=10, origin=places.BOOK_DECK, exit=taker
                )
            else:
                yield Sprite(piece.key, Outline(piece.title, 13, piece.marked), places.DISCARDS)

    def _decorations(self, zone: Zone) -> Iterator[Sprite]:
        deck, empty = places.DECORATION_DECK, Box(look.colours.plate, radius=10)
        yield from self._market(zone, places.DECORATION_LABEL, deck)
        for n in range(MARKET_SIZE):
            yield Sprite(("decoration place", n), empty, places.market_decoration(n))
        for piece in zone.pieces[1:]:
            texts = (piece.title, piece.caption, piece.symbols, piece.badge)
            face, rect = (
                DecorationCard(piece.art, *texts, bool(piece.style)),
                places.market_decoration(piece.place - 1),
            )
            yield Sprite(piece.key, face, rect, z=10, origin=deck, exit=rect)

    def _cabinet(self, zone: Zone) -> Iterator[Sprite]:
        [sign] = zone.pieces
        yield Sprite(sign.key, Woodwork(sign.title, sign.caption, MOST_WORDS), CABINET.rect)

    def _shelf(self, zone: Zone) -> Iterator[Sprite]:
        number, beside = zone.number, CABINET.ornament(zone.number)
        rects, is_taken = (
            CABINET.books(number, _length(zone, PieceKind.BOOK)),
            _length(zone, PieceKind.DECORATION),
        )
        home = self._home(zone.pieces[0].source)
        for piece in zone.pieces:
            if piece.kind is PieceKind.BOOK:
                yield Sprite(
                    piece.key, spine_of(piece), rects[piece.place], z=8, origin=home, exit=home
                )
            elif piece.kind is PieceKind.COIN:
                yield Sprite(piece.key, Coin(piece.face), CABINET.coin(number), z=5)
            elif piece.kind is PieceKind.DECORATION:
                yield self._ornament(piece, beside)
            elif not piece.usable:
                yield Sprite(piece.key, Outline(), inset(beside, 9), z=4, opacity=0.5)
            else:
                yield Sprite(
                    piece.key, Outline("" if is_taken else piece.face, 20, True), beside, z=15
                )
                if is_taken:
                    tag = QRectF(beside.left() - 2, beside.top() - 6, 36, 22)
                    yield Sprite(("slot tag", number), Coin(piece.face, False), tag, z=16)

    def _ornament(self, piece: Piece, rect: QRectF) -> Sprite:
        origin = places.DECORATION_DECK if piece.source is None else self._home(piece.source)
        face = Ornament(piece.art, piece.badge, piece.marked, bool(piece.style))
        return Sprite(piece.key, face, rect, z=12, origin=origin)

    def _tray(self, zone: Zone) -> Iterator[Sprite]:
        """It is narrower while the button for arranging stands beside it."""
        (tray, *spare), rect = zone.pieces, places.TRAY.adjusted(0, 0, 0 if zone.marked else 170, 0)
        yield Sprite(tray.key, Box(WALL, look.colours.gold if tray.marked else FRAME, 12, 3), rect)
        if not spare:
            text = Text(tray.title, 14, CHALK, wrap=True)
            yield Sprite(("tray text", zone.marked), text, inset(rect, 12), z=1)
        rects = places.tray_places(spare[-1].place if spare else 0, rect)
        for piece in spare:
            if piece.kind is PieceKind.COIN:
                yield Sprite(piece.key, Coin(piece.face, gold=False), rects[-1], z=12)
            else:
                yield self._ornament(piece, rects[piece.place - 1])

    def _seat(self, zone: Zone) -> Iterator[Sprite]:
        plate, *nook = zone.pieces
        face = SmallNook(SeatPlate.of(plate), shelves_of(nook), zone.marked)
        yield Sprite(plate.key, face, places.seat_plate(zone.seat or 0, len(self.seats)))

    def _ambience(self, zone: Zone) -> Iterator[Sprite]:
        """The piles stand on the lowest shelf, until a word needs it."""
        rects = in_a_row(
            len(zone.pieces), CABINET.shelf(MOST_WORDS - 1).adjusted(0, 4, 0, -1), 0.76, 3
        )
        for pile, rect in zip(zone.pieces, rects, strict=True):
            face = AmbienceCard(pile.place, pile.face, pile.caption, pile.marked)
            yield Sprite(pile.key, face, rect.translated(0, -6 * pile.marked), z=3)


def _hand_places(hand: Zone) -> list[QRectF]:
    return in_a_row(len(hand.pieces), places.HAND, 0.55, 7)


def _length(zone: Zone, kind: PieceKind | None = None) -> int:
    """The pieces of a kind; without one, the letters of a word, whether laid or missing."""
    kinds = (kind,) if kind else (PieceKind.BOOK, PieceKind.PLACE)
    return sum(piece.kind in kinds and not piece.title for piece in zone.pieces)


LAYOUT = NookLayout
