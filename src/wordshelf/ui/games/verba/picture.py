"""Where everything lies on the Verba table."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from wordshelf.games.verba.cards import ANAGRAM, JOKER, WHITE, Card
from wordshelf.games.verba.legality import declarable
from wordshelf.ui.games.verba.draft import Spot
from wordshelf.ui.games.verba.faces import ASPECT, AnagramCard, Knob, WhiteCard
from wordshelf.ui.games.verba.sentences import card_name
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.faces import Box, CardBack, Face, LetterCard, Text
from wordshelf.ui.kit.look import BOLD, REGULAR, look
from wordshelf.ui.kit.painting import LEFT, centred, inset
from wordshelf.ui.table.pieces import in_a_fan, in_a_grid, in_a_row
from wordshelf.ui.table.sprites import Sprite

if TYPE_CHECKING:
    from wordshelf.ui.games.verba.table import VerbaTable

OTHERS = QRectF(24, 58, 1232, 126)
ROW = QRectF(186, 232, 908, 150)
DROP_ZONE = QRectF(120, 190, 1040, 270)
HAND = QRectF(282, 564, 716, 128)
OWN_PLATE = QRectF(16, 620, 254, 62)
STOCK = QRectF(1130, 562, 84, 116)
LAID_ANAGRAM = QRectF(1112, 400, 72, 100)
_HISTORY_LINES = 7
_KNOB = 30


class Target(NamedTuple):
    place: int
    is_gap: bool


def row_places(count: int) -> list[QRectF]:
    return in_a_row(count, ROW, ASPECT, gap=12)


def target_at(point: QPointF, count: int, *, gaps: bool, piles: bool) -> Target | None:
    """Where a card would go if it were let go here: the middle of a pile covers it."""
    if not DROP_ZONE.contains(point):
        return None
    places = row_places(count)
    for number, rect in enumerate(places):
        reach = rect.width() * (0.3 if gaps else 0.6)
        if piles and abs(point.x() - rect.center().x()) <= reach:
            return Target(number, is_gap=False)
    return Target(sum(r.center().x() < point.x() for r in places), is_gap=True) if gaps else None


def card_face(face: str, letter: str = "", *, marked: bool = False) -> Face:
    if face == WHITE:
        return WhiteCard(tr("verba", "remove"), marked)
    if face == ANAGRAM:
        return AnagramCard(tr("verba", "anagram"), marked)
    if letter:
        return LetterCard(letter, marked=marked, starred=face == JOKER)
    return LetterCard(face, "A–Z" if face == JOKER else "", marked)


class Picture:
    def __init__(self, table: "VerbaTable") -> None:
        self.table, self.draft, self.view = table, table.draft, table.draft.view
        seats = len(self.view.hands)
        self.near = table.viewer or 0
        others = [(self.near + step) % seats for step in range(1, seats)]
        self.plates = dict(zip(others, in_a_grid(seats - 1, OTHERS, 7, 410, 126), strict=True))
        self.translation = table.translation_of(self.view.word)
        self.held = {card.id: card for card in self.view.hand}

    def sprites(self) -> Iterator[Sprite]:
        yield from self._row()
        yield from self._gaps()
        yield from self._own_seat()
        for seat, rect in self.plates.items():
            yield from self._other_seat(seat, rect)
        yield from self._history()

    def _row(self) -> Iterator[Sprite]:
        table, spots = self.table, self.draft.spots
        if not spots:
            empty = centred(ROW.center().x(), ROW.center().y(), 520, ROW.height())
            text = tr("verba", "The table is empty. Open with any word.")
            yield Sprite("empty", Box(None, look.colours.line, 16, dashed=True), empty)
            yield Sprite("empty text", Text(text, 19, wrap=True), inset(empty, 16), text)
        for number, (spot, rect) in enumerate(zip(spots, row_places(len(spots)), strict=True)):
            yield from self._spot(number, spot, rect)
            if table.target == Target(number, is_gap=False):
                ring = Box(None, look.colours.gold, 16, 4)
                yield Sprite("target", ring, inset(rect, -7), z=20)
        if self.draft.anagram is not None:
            face, name = card_face(ANAGRAM, marked=True), tr("verba", "Laid: {card}")
            name = name.format(card=card_name(ANAGRAM))
            key = ("card", self.draft.anagram)
            yield Sprite(key, face, LAID_ANAGRAM, name, 4, 10, True, True, exit=LAID_ANAGRAM)

    def _spot(self, number: int, spot: Spot, rect: QRectF) -> Iterator[Sprite]:
        table, live = self.table, self.table.can_move
        name = tr("verba", "Table, letter {number}: {letter}")
        if spot.pile is not None:
            pile, is_top = self.view.row[spot.pile], spot.card is None
            if pile.depth > 1:
                under = rect.translated(rect.width() * 0.04, -rect.width() * 0.05)
                paper = Box("#D9CDB0", None, rect.width() * 0.11)
                yield Sprite(("under", pile.card.id), paper, under, z=1, origin=under)
            chosen = table.chosen == pile.card.id
            yield Sprite(
                ("card", pile.card.id),
                card_face(pile.card.face, pile.letter, marked=chosen),
                rect.translated(0, -14 * chosen),
                name.format(number=number + 1, letter=pile.letter) if is_top else "",
                z=2,
                clickable=live and is_top,
                draggable=live and is_top,
                tip=self.translation,
                origin=self._origin(table.last_player, rect),
                exit=rect,
            )
        if spot.card is None:
            return
        card = self.held[spot.card]
        laid = rect.translated(0, -rect.height() * (0.11 if spot.pile is not None else 0.04))
        what = card_name(WHITE) if spot.deleted else spot.letter
        yield Sprite(
            ("card", card.id),
            card_face(card.face, spot.letter, marked=True),
            laid,
            tr("verba", "Laid: {card}").format(card=name.format(number=number + 1, letter=what)),
            angle=2 if number % 2 else -2,
            z=10,
            clickable=True,
            draggable=True,
            exit=laid,
        )
        if len(letters := declarable(self.view, card)) > 1 and table.in_hand_now is None:
            sign = "A–Z" if card.face == JOKER else next(x for x in letters if x != spot.letter)
            knob = centred(
                rect.center().x(), rect.bottom() + 19, 46 if card.face == JOKER else _KNOB, _KNOB
            )
            change = tr("verba", "Lay it as {letter}").format(letter=sign)
            yield Sprite(
                ("declare", card.id), Knob(sign), knob, change, z=20, clickable=True, tip=change
            )

    def _gaps(self) -> Iterator[Sprite]:
        places = row_places(len(self.draft.spots))
        if not places or not self.table.offers_gaps:
            return
        edges = [rect.left() - 4 for rect in places] + [places[-1].right() + 4]
        for gap, x in enumerate(edges):
            knob = Knob("+", self.table.target == Target(gap, is_gap=True))
            if gap < len(places):
                name = tr("verba", "Put it before letter {number}").format(number=gap + 1)
            else:
                name = tr("verba", "Put it at the end")
            rect = centred(x, places[0].bottom() + 19, _KNOB, _KNOB)
            yield Sprite(("gap", gap), knob, rect, name, z=20, clickable=True)
            if knob.lit:
                line = QRectF(x - 3, places[0].top() - 10, 6, places[0].height() + 14)
                yield Sprite("target", Box(look.colours.gold, None, 3), line, z=20)

    def _own_seat(self) -> Iterator[Sprite]:
        table, seat = self.table, self.near
        hand, laid = self.view.hands[seat], self.draft.cards
        places = in_a_fan(self.view.hand_counts[seat], HAND, ASPECT)
        hinted = list(table.hinter.cards)
        for number, (rect, angle) in enumerate(places):
            if hand is None:
                yield Sprite(("back", seat, number), CardBack(), rect, angle=angle)
                continue
            card = hand[number]
            if card.id in laid:
                continue
            lifted = table.chosen == card.id or card.face in hinted
            if card.face in hinted:
                hinted.remove(card.face)
            yield Sprite(
                ("card", card.id),
                card_face(card.face, marked=lifted),
                rect.translated(0, -20 * lifted),
                tr("verba", "Hand: {card}").format(card=card_name(card.face)),
                angle,
                z=5,
                clickable=table.can_move,
                draggable=table.can_move,
                origin=STOCK,
                exit=self._exit(card),
            )
        yield self._plate(seat, OWN_PLATE)
        count = self.view.stock_counts[seat]
        stock = tr("verba", "Stock: {count}").format(count=count)
        yield Sprite("stock", CardBack(min(count, 3)), STOCK)
        yield Sprite(
            "stock text", Text(stock, 15), centred(STOCK.center().x(), 700, 150, 22), stock
        )

    def _other_seat(self, seat: int, plate: QRectF) -> Iterator[Sprite]:
        yield self._plate(seat, plate)
        hand = self.view.hands[seat]
        places = in_a_row(self.view.hand_counts[seat], plate.adjusted(9, 58, -9, -10), ASPECT, 5)
        for number, rect in enumerate(places):
            if hand is None:
                yield Sprite(("back", seat, number), CardBack(), rect, z=1)
            else:
                card, origin = hand[number], self._origin(seat, rect)
                key, face = ("card", card.id), card_face(card.face)
                yield Sprite(key, face, rect, z=5, origin=origin, exit=self._exit(card))

    def _plate(self, seat: int, rect: QRectF) -> Sprite:
        table = self.table
        status = table.presenter.score_label(self.view.cards_left[seat])
        if seat in table.match.actors and rect.width() > 250:
            is_person = seat in table.match.people
            doing = tr("verba", "Your turn") if is_person else tr("verba", "Thinking")
            status = f"{doing} · {status}"
        shown = (
            [] if seat == self.near else [card_name(c.face) for c in self.view.hands[seat] or ()]
        )
        name = ", ".join([table.name_of(seat), status, *shown])
        return Sprite(("seat", seat, rect.top()), table.plate(seat, status), rect, name)

    def _origin(self, seat: int | None, rect: QRectF) -> QRectF | None:
        if seat is None:
            return None
        plate = self.plates.get(seat, HAND)
        return centred(plate.center().x(), plate.top() + 30, rect.width() / 2, rect.height() / 2)

    def _exit(self, card: Card) -> QRectF | None:
        """Letters travel to their place in the row. The others are seen there and vanish."""
        return None if card.is_letter else row_places(1)[0]

    def _history(self) -> Iterator[Sprite]:
        used, c = self.view.used, look.colours
        if not used:
            return
        heading = Text(tr("verba", "Words so far"), 14, align=LEFT)
        yield Sprite("history", heading, QRectF(24, 222, 150, 22))
        first = max(0, len(used) - _HISTORY_LINES)
        for number, word in enumerate(used[first:], start=first):
            latest = number == len(used) - 1
            text = Text(word, 17, c.paper if latest else c.muted, BOLD if latest else REGULAR, LEFT)
            rect = QRectF(24, 248 + 27 * (number - first), 152, 26)
            yield Sprite(("used", number), text, rect, tip=self.table.translation_of(word) or word)
