"""The table as sprites, in the order in which they are read aloud."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from wordshelf.games.nook.cards import WORD_LENGTHS, Book, Decoration
from wordshelf.games.nook.conditions import Worth
from wordshelf.games.nook.scoring import best_worth, score_lines, scores, worths
from wordshelf.games.nook.state import MOST_WORDS
from wordshelf.games.nook.view import View
from wordshelf.ui.games.nook import places, sentences
from wordshelf.ui.games.nook.aid import ambience_rows
from wordshelf.ui.games.nook.cabinet import FRAME, WALL, Woodwork
from wordshelf.ui.games.nook.faces import (
    CHALK,
    Coin,
    Deck,
    DecorationCard,
    Ornament,
    Outline,
    SwapSign,
    signed,
)
from wordshelf.ui.games.nook.keepsake import nook_title, shelves_of, spine_of
from wordshelf.ui.games.nook.places import CABINET
from wordshelf.ui.games.nook.seats import AmbienceChart, SmallNook
from wordshelf.ui.i18n import interface_language, listed, tr
from wordshelf.ui.kit.faces import Box, Face, Text
from wordshelf.ui.kit.look import look
from wordshelf.ui.kit.painting import LEFT, centred, inset
from wordshelf.ui.table.pieces import in_a_row
from wordshelf.ui.table.sprites import Sprite

if TYPE_CHECKING:
    from wordshelf.ui.games.nook.table import NookTable

_DECORATION_BACK = "#2F6690"


def hand_places(count: int) -> list[QRectF]:
    return in_a_row(count, places.HAND, 0.55, 7)


def appraisal(view: View, seat: int, decoration: Decoration) -> tuple[Worth, str]:
    """Its worth where it stands in the seat's nook, or else where it would do best, and why."""
    nook = view.nooks[seat]
    place, worth = best_worth(view.nooks, seat, decoration)
    if decoration.id in nook.placement:
        place = nook.placement.index(decoration.id)
        worth = worths(view.nooks, seat, decoration)[place]
    return worth, sentences.worth_now(worth, None if place is None else nook.words[place].form)


class Picture:
    def __init__(self, table: "NookTable") -> None:
        self.table, self.seat = table, table.shown_seat
        self.view: View = table.view
        self.nook, self.live = self.view.nooks[self.seat], table.session.occasion.is_live
        self.is_own = self.seat == table.viewer
        self.arranging = self.live and self.is_own and self.view.can_arrange
        self.drafting = self.is_own and table.can_draft
        studied = table.studied
        self.counted = appraisal(self.view, self.seat, studied)[0].books if studied else ()

    def word_in_the_making(self) -> list[Sprite]:
        return [*self._hand(), *self._draft()]

    def surroundings(self) -> list[Sprite]:
        """What stays as it is while a word is typed."""
        parts = (self._books, self._decorations, self._nook, self._tray, self._seats)
        return [sprite for part in parts for sprite in part()]

    def _plate(self, seat: int) -> QRectF:
        """Where a seat's cards come from and go to."""
        centre = places.seat_plate(seat, len(self.view.nooks)).center()
        return centred(centre.x(), centre.y(), 14, 14)

    def _hand(self) -> Iterator[Sprite]:
        desk, wanted = self.table.desk, list(self.table.hinter.cards)
        hand = desk.hand(self.view)
        usable = self.live and self.view.in_play
        for book, rect in zip(hand, hand_places(len(hand)), strict=True):
            if self.drafting and book in desk.draft.books:
                yield Sprite(("gap", book.id), Box(look.colours.plate, radius=6), rect)
                continue
            name, going = sentences.book_name(book), book in desk.discards
            if hinted := book.letter in wanted and not desk.draft.form:
                wanted.remove(book.letter)
            text = tr("nook", "To discard: {card}") if going else tr("nook", "In your hand: {card}")
            yield Sprite(
                ("book", book.id),
                spine_of(book, marked=going or hinted),
                rect.translated(0, -10 * (going or hinted)),
                text.format(card=name),
                z=20,
                clickable=usable,
                draggable=usable,
                tip=name,
                origin=places.BOOK_DECK,
                exit=places.DISCARDS if self.view.to_discard else None,
            )

    def _draft(self) -> Iterator[Sprite]:
        draft, shelf = self.table.desk.draft, len(self.nook.words)
        if not self.drafting:
            return
        if not draft.form:
            invitation = tr("nook", "Type a word, or click or drag your books")
            room = CABINET.shelf(shelf).adjusted(0, 8, 0, -6)
            yield Sprite(("invitation", shelf), Outline(invitation), room, z=5)
            return
        count = min(len(draft.form), WORD_LENGTHS[-1] + 2)
        rects = CABINET.books(shelf, count)
        for place, (letter, book) in enumerate(zip(draft.form[:count], draft.books, strict=False)):
            if book:
                yield from self._laid_book(place, book, letter, rects[place])
            else:
                missing = tr("nook", "Missing: {letter}").format(letter=letter)
                shown = Outline(letter if letter.isalpha() else "!", 18)
                yield Sprite(("missing", place), shown, rects[place], missing, z=5)
        if preview := self.table.preview:
            if preview.beside and preview.beside.points:
                ghost = Ornament(preview.beside.decoration.key)
                yield Sprite("ghost", ghost, CABINET.ornament(shelf), z=5, opacity=0.55)
            yield Sprite("promise", Coin(signed(preview.points), False), CABINET.coin(shelf), z=5)

    def _laid_book(self, place: int, book: Book, letter: str, rect: QRectF) -> Iterator[Sprite]:
        name = sentences.book_name(book, letter)
        yield Sprite(
            ("book", book.id),
            spine_of(book, letter),
            rect.translated(0, -4),
            tr("nook", "In your word: {card}").format(card=name),
            z=20,
            clickable=True,
            draggable=True,
            tip=name,
        )
        if self.table.can_change(place):
            change = tr("nook", "Change {card}").format(card=name)
            sign = centred(rect.center().x(), rect.bottom() + 6, min(32, rect.width()), 22)
            yield Sprite(("change", place), SwapSign(), sign, change, 0, 30, True, tip=change)

    def _offer(self, key: Hashable, face: Face, rect: QRectF, name: str, tip: str = "") -> Sprite:
        """A card or a deck that can be drawn from."""
        usable = self.live and self.view.in_play and self.table.viewer is not None
        return Sprite(key, face, rect, name, 0, 10, usable, usable and self.view.can_draw, tip)

    def _label(self, key: str, text: str, rect: QRectF) -> Sprite:
        inviting = self.live and self.view.can_draw
        colour = look.colours.gold_text if inviting else look.colours.muted
        return Sprite(key, Text(text, 15, colour, align=LEFT), rect)

    def _books(self) -> Iterator[Sprite]:
        view, taker = self.view, self._plate(self.view.current)
        yield self._label("book label", tr("nook", "Book market"), places.BOOK_LABEL)
        name = tr("nook", "Book deck: %n card(s)", None, view.book_deck)
        yield self._offer("book deck", Deck(view.book_deck), places.BOOK_DECK, name, name)
        for place, book in enumerate(view.book_market):
            rect = places.market_book(place)
            yield Sprite(("book place", place), Box(look.colours.plate, radius=6), rect)
            if book:
                tip = sentences.book_name(book)
                name = tr("nook", "In the market: {card}").format(card=tip)
                offer = self._offer(("book", book.id), spine_of(book), rect, name, tip)
                yield replace(offer, origin=places.BOOK_DECK, exit=taker)
        if view.discards or view.to_discard:
            letters = listed([sentences.letter_name(book.letter) for book in view.discards])
            name = tr("nook", "Discards: {cards}").format(cards=letters or 0)
            text = tr("nook", "Discards {count}").format(count=len(view.discards))
            pile = Outline(text, 13, lit=bool(view.to_discard))
            yield Sprite("discards", pile, places.DISCARDS, name, tip=name)

    def _decorations(self) -> Iterator[Sprite]:
        view, language = self.view, interface_language()
        seat = self.seat if view.seat is None else view.seat
        yield self._label("label", tr("nook", "Decoration market"), places.DECORATION_LABEL)
        name = tr("nook", "Decoration deck: %n card(s)", None, view.decoration_deck)
        deck = Deck(view.decoration_deck, _DECORATION_BACK)
        yield self._offer("decoration deck", deck, places.DECORATION_DECK, name, name)
        for place, card in enumerate(view.decoration_market):
            rect = places.market_decoration(place)
            yield Sprite(("decoration place", place), Box(look.colours.plate, radius=10), rect)
            if card:
                worth, why = appraisal(view, seat, card)
                now = tr("nook", "now {points}").format(points=signed(worth.points))
                texts = (card.name.of(language), card.text.of(language), card.condition.genres)
                face = DecorationCard(
                    card.key, *texts, now if view.nooks[seat].words else "", worth.points > 0
                )
                name = tr("nook", "In the market: {card}").format(card=why)
                offer = self._offer(("decoration", card.id), face, rect, name, why)
                yield replace(offer, origin=places.DECORATION_DECK, exit=self._plate(view.current))

    def _nook(self) -> Iterator[Sprite]:
        view, seat, home = self.view, self.seat, self._plate(self.seat)
        alone = self.is_own and len(self.table.match.people) == 1
        title = tr("nook", "Your nook") if alone else nook_title(self.table.name_of(seat))
        points = sentences.points_label(scores(view.nooks)[seat])
        woodwork = Woodwork(title, points, MOST_WORDS)
        yield Sprite("cabinet", woodwork, CABINET.rect, f"{title}: {points}")
        lines = score_lines(view.nooks, seat)
        for number, shelf in enumerate(shelves_of(view.nooks, seat, self.counted)):
            word = self.nook.words[number]
            rects = CABINET.books(number, len(word.books))
            for book, face, rect in zip(word.books, shelf.books, rects, strict=True):
                tip = sentences.book_name(book, face.letter)
                yield Sprite(("book", book.id), face, rect, z=8, tip=tip, origin=home, exit=home)
            sums = "\n".join(
                f"{sentences.line_text(line, self.nook)}: {signed(line.points)}"
                for line in lines
                if line.word == number
            )
            genres = "; ".join(map(sentences.book_name, word.books, word.form))
            coin, name = CABINET.coin(number), f"{sums}\n{genres}"
            yield Sprite(("coin", number), Coin(shelf.points), coin, name, z=5, tip=sums)
            yield from self._beside(number)

    def _beside(self, number: int) -> Iterator[Sprite]:
        rect, beside, chosen = CABINET.ornament(number), self.nook.beside(number), self.table.chosen
        if beside:
            yield self._ornament(beside, rect)
        if chosen and chosen != beside and self.arranging:
            worth = worths(self.view.nooks, self.seat, chosen)[number]
            why = sentences.worth_now(worth, self.nook.words[number].form)
            slot = Outline("" if beside else signed(worth.points), 20, lit=True)
            yield Sprite(("slot", number), slot, rect, why, z=15, clickable=True, tip=why)
            if beside:
                tag = QRectF(rect.left() - 2, rect.top() - 6, 36, 22)
                yield Sprite(("slot tag", number), Coin(signed(worth.points), False), tag, z=16)
        elif not beside and self.arranging and self.nook.spare:
            yield Sprite(("room", number), Outline(), inset(rect, 9), z=4, opacity=0.5)

    def _ornament(self, decoration: Decoration, rect: QRectF) -> Sprite:
        worth, why = appraisal(self.view, self.seat, decoration)
        points = signed(worth.points) if self.nook.words else ""
        scoring = worth.points > 0 and decoration.id in self.nook.placement
        return Sprite(
            ("decoration", decoration.id),
            Ornament(decoration.key, points, decoration == self.table.chosen, scoring),
            rect,
            why,
            z=12,
            clickable=True,
            draggable=self.arranging,
            tip=why,
            origin=places.DECORATION_DECK if self.is_own else self._plate(self.seat),
        )

    def _tray(self) -> Iterator[Sprite]:
        chosen, spare = self.table.chosen, self.nook.spare
        tray = places.TRAY if self.table.offers_arranging else places.TRAY.adjusted(0, 0, 170, 0)
        takes = chosen is not None and chosen not in spare and self.arranging
        box = Box(WALL, look.colours.gold if takes else FRAME, 12, 3)
        name = tr("nook", "Put the Decoration aside") if takes else ""
        yield Sprite("tray", box, tray, name, clickable=takes)
        if not spare:
            text = name or tr("nook", "Decorations wait here until they stand beside a word.")
            yield Sprite(
                ("tray text", tray.width()), Text(text, 14, CHALK, wrap=True), inset(tray, 12), z=1
            )
        yield from self._spare(spare, tray)

    def _spare(self, spare: Sequence[Decoration], tray: QRectF) -> Iterator[Sprite]:
        """Too many for the tray are shown page by page, the most valuable first."""
        size = places.TRAY_PAGE
        if len(spare) <= size + 1:
            yield from map(self._ornament, spare, places.tray_places(len(spare), tray))
            return
        spare = sorted(spare, key=lambda d: -best_worth(self.view.nooks, self.seat, d)[1].points)
        pages = math.ceil(len(spare) / size)
        page, rects = self.table.tray_page % pages, places.tray_places(size + 1, tray)
        yield from map(self._ornament, spare[page * size : (page + 1) * size], rects)
        name = tr("nook", "More Decorations: page {page} of {pages}")
        name = name.format(page=page + 1, pages=pages)
        face = Coin(f"{page + 1}/{pages} ›", gold=False)
        yield Sprite("more", face, rects[-1], name, z=12, clickable=True, tip=name)

    def _seats(self) -> Iterator[Sprite]:
        view, table = self.view, self.table
        for seat, (nook, score) in enumerate(zip(view.nooks, scores(view.nooks), strict=True)):
            points = sentences.points_label(score)
            facts = (
                f"{table.name_of(seat)}: {points}",
                listed([word.form for word in nook.words]),
                tr("nook", "%n book(s) in hand", None, view.hand_sizes[seat]),
                tr("nook", "%n Decoration(s)", None, len(nook.decorations)),
            )
            name = "\n".join(filter(None, facts))
            face = SmallNook(
                table.plate(seat, points),
                shelves_of(view.nooks, seat),
                seat == self.seat and not view.is_solo,
            )
            rect = places.seat_plate(seat, len(view.nooks))
            yield Sprite(("seat", seat), face, rect, name, clickable=not view.is_solo, tip=name)

    def ambience(self) -> Iterator[Sprite]:
        view = self.view
        if view.is_solo:
            length = len(self.table.desk.draft.form)
            lit = WORD_LENGTHS.index(length) + 1 if length in WORD_LENGTHS else 0
            rows = tuple(row[:3] for row in ambience_rows(view))
            rect = places.SEATS.adjusted(0, places.seat_plate(0, 1).height() + 8, 0, 0)
            yield Sprite("ambience", AmbienceChart(rows, lit), rect)
