"""What a click or a drop means."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from wordshelf.games.nook.actions import Discard, DrawBook, DrawDecoration
from wordshelf.games.nook.cards import Book
from wordshelf.games.nook.drafting import swapped
from wordshelf.games.nook.view import View
from wordshelf.ui.games.nook import places
from wordshelf.ui.games.nook.picture import hand_places
from wordshelf.ui.games.nook.places import CABINET

if TYPE_CHECKING:
    from wordshelf.ui.games.nook.table import NookTable


def click(table: "NookTable", key: Hashable) -> None:
    view: View = table.view
    if book := _in_hand(view, key):
        table.toggle(book)
    elif drawing := _drawing(view, key):
        table.draw(drawing)
    elif decoration := table.decoration_at(key):
        table.chosen = None if decoration == table.chosen else decoration
    match key:
        case ("seat", int(seat)):
            table.inspect(seat)
        case ("change", int(place)):
            table.ask_to_change(place)
        case ("slot", int(shelf)) if table.chosen:
            table.put(table.chosen, shelf)
        case "more":
            table.tray_page += 1
        case "tray" if table.chosen:
            table.put(table.chosen, None)


def drag(table: "NookTable", key: Hashable) -> None:
    """Show where the thing can go."""
    decoration = table.decoration_at(key)
    if decoration and decoration != table.chosen and not _drawing(table.view, key):
        table.chosen = decoration
        table.refresh()
    elif _in_hand(table.view, key) and table.viewer not in (None, table.shown_seat):
        table.inspect(table.view.own_seat)


def drop(table: "NookTable", key: Hashable, point: QPointF) -> None:
    view: View = table.view
    if book := _in_hand(view, key):
        _drop_book(table, book, point)
    elif drawing := _drawing(view, key):
        if not places.MARKETS.contains(point):
            table.draw(drawing)
    elif decoration := table.decoration_at(key):
        table.chosen = None
        for shelf in range(len(view.nooks[view.own_seat].words)):
            if CABINET.shelf(shelf).adjusted(0, 0, 0, 10).contains(point):
                table.put(decoration, shelf)
        if places.TRAY.contains(point):
            table.put(decoration, None)


def _in_hand(view: View, key: Hashable) -> Book | None:
    return next((book for book in view.hand if key == ("book", book.id)), None)


def _drawing(view: View, key: Hashable) -> DrawBook | DrawDecoration | None:
    if (seat := view.seat) is None:
        return None
    drawings: dict[Hashable, DrawBook | DrawDecoration] = {
        "book deck": DrawBook(seat),
        "decoration deck": DrawDecoration(seat),
        **{("book", b.id): DrawBook(seat, b.id) for b in view.book_market if b},
        **{("decoration", d.id): DrawDecoration(seat, d.id) for d in view.decoration_market if d},
    }
    return drawings.get(key)


def _drop_book(table: "NookTable", book: Book, point: QPointF) -> None:
    view: View = table.view
    if view.to_discard and places.MARKETS.contains(point):
        table.attempt(Discard(view.own_seat, (book.id,)))
    elif table.can_draft and CABINET.rect.contains(point):
        _drop_on_shelf(table, book, point.x())
    else:
        if book in table.desk.draft.books:
            table.toggle(book)
        if point.y() > places.STATUS.top():
            rects = hand_places(len(view.hand))
            table.desk.move(view, book, sum(rect.right() < point.x() for rect in rects))


def _drop_on_shelf(table: "NookTable", book: Book, x: float) -> None:
    """On the middle of a book that it can replace it does so; elsewhere it slips in."""
    draft = table.desk.draft
    rects = CABINET.books(0, len(draft.books))
    for place, rect in enumerate(rects):
        on_top = abs(rect.center().x() - x) < rect.width() / 4
        if on_top and book not in draft.books and swapped(draft, place, book) != draft:
            table.swap(place, book)
            return
    others = [(b, r) for b, r in zip(draft.books, rects, strict=True) if b and b != book]
    before = [other for other, rect in others if rect.center().x() < x]
    table.lay([*before, book, *(other for other, _ in others[len(before) :])])
