"""What lies on the table of My Book Nook."""

import math
from collections.abc import Iterator
from typing import Any

from msgspec import structs

from wordshelf.games.nook.cards import WORD_LENGTHS, Decoration
from wordshelf.games.nook.preview import Preview
from wordshelf.games.nook.scoring import best_worth, score_lines, word_points, worths
from wordshelf.games.nook.view import View
from wordshelf.present.display import Piece, PieceKind, Zone, ZoneRole
from wordshelf.present.language import listed, reader_language, signed, tr
from wordshelf.present.nook import sentences
from wordshelf.present.nook.attention import Attention
from wordshelf.present.nook.pieces import book_piece, decoration_piece, shelved
from wordshelf.present.nook.sentences import appraisal, book_name

_DECORATION_BACK = "#2F6690"
_TRAY_PAGE = 6
"""How many Decorations the tray shows at a time, once it cannot show them all."""


def open_hand(eye: Attention) -> Zone:
    """That of the seat whose nook is being looked at."""
    owner = eye.table.names[eye.shown_seat]
    books = (
        book_piece(book, name=f"{owner}: {book_name(book)}", tip=book_name(book), place=place)
        for place, book in enumerate(eye.view.open_hands[eye.shown_seat])
    )
    return Zone("hand", ZoneRole.HAND, tuple(books))


def hand(eye: Attention) -> Zone:
    rack, view, wanted, pieces = eye.rack, eye.view, list(eye.table.hinted_cards), []
    usable, drafting = eye.table.is_live and view.in_play, eye.is_own_nook and eye.can_draft
    for place, book in enumerate(rack.hand(view)):
        if drafting and book in rack.draft.books:
            pieces.append(Piece(("gap", book.id), PieceKind.PLACE, place=place))
            continue
        tip, going = book_name(book), book in rack.discards
        if hinted := book.letter in wanted and not rack.draft.form:
            wanted.remove(book.letter)
        text = tr("nook", "To discard: {card}") if going else tr("nook", "In your hand: {card}")
        name, marked = text.format(card=tip), going or hinted
        pieces.append(
            book_piece(
                book, name=name, tip=tip, place=place, marked=marked, usable=usable, movable=usable
            )
        )
    return Zone("hand", ZoneRole.HAND, tuple(pieces))


def word(eye: Attention, preview: Preview | None) -> Zone:
    """The word in the making, on the next free shelf."""
    shelf = len(eye.view.nooks[eye.shown_seat].words)
    return Zone("word", ZoneRole.MOVE, tuple(_word(eye, preview)), number=shelf)


def _word(eye: Attention, preview: Preview | None) -> Iterator[Piece]:
    draft = eye.rack.draft
    if not draft.form:
        clicks = tr("nook", "Type a word, or click or drag your books")
        taps = tr("nook", "Tap your books to spell a word")
        yield Piece(("invitation",), PieceKind.PLACE, title=taps if eye.table.is_device else clicks)
    shown = draft.form[: WORD_LENGTHS[-1] + 2]
    for place, (letter, book) in enumerate(zip(shown, draft.books, strict=False)):
        if book is None:
            missing = tr("nook", "Missing: {letter}").format(letter=letter)
            face = letter if letter.isalpha() else "!"
            yield Piece(("missing", place), PieceKind.PLACE, face, missing, place=place)
            continue
        tip = book_name(book, letter)
        name = tr("nook", "In your word: {card}").format(card=tip)
        yield book_piece(
            book, letter, name=name, tip=tip, style="laid", place=place, usable=True, movable=True
        )
        if eye.can_change(place):
            change = tr("nook", "Change {card}").format(card=tip)
            yield Piece(
                ("change", place), PieceKind.SIGN, "⇄", change, tip=change, place=place, usable=True
            )
    if draft.form and preview:
        if preview.beside and preview.beside.points:
            yield decoration_piece(
                preview.beside.decoration, "ghost", style="ghost", place=len(shown)
            )
        yield Piece(("promise",), PieceKind.COIN, signed(preview.points), place=len(shown) + 1)


def _for_sale(eye: Attention) -> dict[str, Any]:
    usable = eye.table.is_live and eye.view.in_play and eye.table.viewer is not None
    return {"usable": usable, "movable": usable and eye.view.can_draw}


def book_market(eye: Attention) -> Zone:
    view, sale = eye.view, _for_sale(eye)
    name = tr("nook", "Book deck: %n card(s)", None, view.book_deck)
    pieces = [
        Piece(
            ("book deck",),
            PieceKind.BACK,
            name=name,
            tip=name,
            badge=str(view.book_deck),
            count=view.book_deck,
            **sale,
        )
    ]
    for place, book in enumerate(view.book_market, start=1):
        if book:
            name = tr("nook", "In the market: {card}").format(card=book_name(book))
            pieces.append(book_piece(book, name=name, tip=book_name(book), place=place, **sale))
    if view.discards or view.to_discard:
        letters = listed([sentences.letter_name(book.letter) for book in view.discards])
        name = tr("nook", "Discards: {cards}").format(cards=letters or 0)
        title = tr("nook", "Discards {count}").format(count=len(view.discards))
        last, lit = len(view.book_market) + 1, bool(view.to_discard)
        pieces.append(
            Piece(
                ("discards",),
                PieceKind.PLACE,
                name=name,
                title=title,
                tip=name,
                place=last,
                marked=lit,
            )
        )
    inviting = eye.table.is_live and view.can_draw
    return Zone("books", ZoneRole.MARKET, tuple(pieces), tr("nook", "Book market"), marked=inviting)


def decoration_market(eye: Attention) -> Zone:
    view, sale, language = eye.view, _for_sale(eye), reader_language()
    seat, count = eye.shown_seat if view.seat is None else view.seat, view.decoration_deck
    name = tr("nook", "Decoration deck: %n card(s)", None, count)
    deck = Piece(
        ("decoration deck",),
        PieceKind.BACK,
        name=name,
        tip=name,
        badge=str(count),
        colour=_DECORATION_BACK,
        count=count,
        **sale,
    )
    pieces = [deck]
    for place, card in enumerate(view.decoration_market, start=1):
        if not card:
            continue
        worth, why = appraisal(view, seat, card)
        now = tr("nook", "now {points}").format(points=signed(worth.points))
        piece = decoration_piece(
            card,
            name=tr("nook", "In the market: {card}").format(card=why),
            title=card.name.of(language),
            caption=card.text.of(language),
            badge=now if view.nooks[seat].words else "",
            tip=why,
            symbols=card.condition.genres,
            style="scoring" if worth.points > 0 else "",
            place=place,
            marked=card == eye.chosen,
            **sale,
        )
        pieces.append(piece)
    inviting, title = eye.table.is_live and view.can_draw, tr("nook", "Decoration market")
    return Zone("decorations", ZoneRole.MARKET, tuple(pieces), title, marked=inviting)


def cabinet(eye: Attention) -> Iterator[Zone]:
    table, view, seat = eye.table, eye.view, eye.shown_seat
    nook, alone = view.nooks[seat], eye.is_own_nook and len(table.connection.seats) == 1
    title = tr("nook", "Your nook") if alone else sentences.nook_title(table.names[seat])
    points = sentences.points_label(table.snapshot.scores[seat])
    sign = Piece(
        ("cabinet",), PieceKind.TEXT, name=f"{title}: {points}", title=title, caption=points
    )
    yield Zone("cabinet", ZoneRole.SHELF, (sign,))
    counted = appraisal(view, seat, eye.studied)[0].books if eye.studied else ()
    lines, totals = score_lines(view.nooks, seat), word_points(view.nooks, seat)
    for number, each in enumerate(nook.words):
        books = [
            book_piece(b, x, tip=book_name(b, x), place=n, marked=b.id in counted, source=seat)
            for n, (b, x) in enumerate(zip(each.books, each.form, strict=True))
        ]
        sums = "\n".join(
            f"{sentences.line_text(line, nook)}: {signed(line.points)}"
            for line in lines
            if line.word == number
        )
        name, face = (
            f"{sums}\n" + "; ".join(b.tip for b in books),
            str(totals[number]).replace("-", "−"),
        )
        coin = Piece(
            ("coin", number),
            PieceKind.COIN,
            face,
            name,
            tip=sums,
            place=len(books) + 1,
            marked=True,
        )
        yield Zone(
            "shelf",
            ZoneRole.SHELF,
            (*books, *_beside(eye, number, len(books)), coin),
            number=number,
        )
    yield _tray(eye)


def _beside(eye: Attention, number: int, place: int) -> Iterator[Piece]:
    nook, chosen = eye.view.nooks[eye.shown_seat], eye.chosen
    if beside := nook.beside(number):
        yield _ornament(eye, beside, place)
    if chosen and chosen != beside and chosen in nook.decorations and eye.can_arrange:
        worth = worths(eye.view.nooks, eye.shown_seat, chosen)[number]
        why, face = sentences.worth_now(worth, nook.words[number].form), signed(worth.points)
        yield Piece(
            ("slot", number),
            PieceKind.PLACE,
            face,
            why,
            tip=why,
            place=place,
            marked=True,
            usable=True,
        )
    elif not beside and eye.can_arrange and nook.spare:
        yield Piece(("room", number), PieceKind.PLACE, place=place)


def _ornament(eye: Attention, decoration: Decoration, place: int) -> Piece:
    nook = eye.view.nooks[eye.shown_seat]
    worth, why = appraisal(eye.view, eye.shown_seat, decoration)
    return decoration_piece(
        decoration,
        name=why,
        badge=signed(worth.points) if nook.words else "",
        tip=why,
        style="scoring" if worth.points > 0 and decoration.id in nook.placement else "",
        place=place,
        marked=decoration == eye.chosen,
        usable=True,
        movable=eye.can_arrange,
        source=None if eye.is_own_nook else eye.shown_seat,
    )


def _tray(eye: Attention) -> Zone:
    """Too many for the tray are shown page by page, the most valuable first."""
    nooks, seat = eye.view.nooks, eye.shown_seat
    spare, more = list(nooks[seat].spare), []
    takes = eye.can_arrange and eye.chosen is not None and eye.chosen.id in nooks[seat].placement
    name = tr("nook", "Put the Decoration aside") if takes else ""
    waiting = "" if spare else tr("nook", "Decorations wait here until they stand beside a word.")
    tray = Piece(
        ("tray",), PieceKind.PLACE, name=name, title=name or waiting, marked=takes, usable=takes
    )
    if len(spare) > _TRAY_PAGE + 1:
        spare.sort(key=lambda decoration: -best_worth(nooks, seat, decoration)[1].points)
        pages = math.ceil(len(spare) / _TRAY_PAGE)
        page = eye.tray_page % pages
        spare = spare[page * _TRAY_PAGE : (page + 1) * _TRAY_PAGE]
        name = tr("nook", "More Decorations: page {page} of {pages}").format(
            page=page + 1, pages=pages
        )
        face = f"{page + 1}/{pages} ›"
        more = [
            Piece(
                ("more",), PieceKind.COIN, face, name, tip=name, place=_TRAY_PAGE + 1, usable=True
            )
        ]
    ornaments = (_ornament(eye, each, place) for place, each in enumerate(spare, start=1))
    return Zone("tray", ZoneRole.SHELF, (tray, *ornaments, *more), marked=eye.offers_arranging)


def seat(eye: Attention, number: int) -> Zone:
    view, table, nook = eye.view, eye.table, eye.view.nooks[number]
    plate = table.seat_piece(
        number,
        sentences.points_label(table.snapshot.scores[number]),
        listed([word.form for word in nook.words]),
        tr("nook", "%n book(s) in hand", None, view.hand_sizes[number]),
        tr("nook", "%n Decoration(s)", None, len(nook.decorations)),
    )
    plate = structs.replace(plate, tip=plate.name, usable=not view.is_solo)
    is_shown = number == eye.shown_seat and not view.is_solo
    return Zone(
        "seat", ZoneRole.SEAT, (plate, *shelved(view.nooks, number)), seat=number, marked=is_shown
    )


def ambience(view: View, length: int) -> Zone:
    """The pile for a word of `length` books is marked."""
    pieces = []
    for pile in view.box.ambience:
        books, draws = (
            tr("nook", "%n book(s)", None, pile.length),
            tr("nook", "draw {count}").format(count=pile.draws),
        )
        tip = tr("nook", "Ambience card for {books}: {points}, {draws}")
        tip = tip.format(books=books, points=sentences.points_label(pile.points), draws=draws)
        face, key = str(pile.points), ("ambience", pile.length)
        pieces.append(
            Piece(
                key,
                PieceKind.TEXT,
                face,
                title=books,
                caption=draws,
                tip=tip,
                place=pile.length,
                marked=pile.length == length,
            )
        )
    return Zone("ambience", ZoneRole.ASIDE, tuple(pieces), tr("nook", "Ambience cards"))
