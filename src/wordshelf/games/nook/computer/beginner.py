"""Level 1: shelves a short word when it sees one, and draws what it fancies."""

from wordshelf.engine.actions import Action
from wordshelf.engine.mind import Mind
from wordshelf.games.nook.actions import Discard, DrawBook, DrawDecoration, Pass, Shelve
from wordshelf.games.nook.cards import WILD
from wordshelf.games.nook.computer.known_words import known_words
from wordshelf.games.nook.computer.planner import letters_of
from wordshelf.games.nook.computer.styles import Style
from wordshelf.games.nook.drafting import plain_laying
from wordshelf.games.nook.state import HAND_LIMIT
from wordshelf.games.nook.view import View

CONTENT_WITH = {4: 6, 3: 7, 2: HAND_LIMIT}
"""The hand size from which it settles for a word of each length. Longer ones it plays at once."""
FANCIES_A_DECORATION = 0.4


def move(view: View, mind: Mind, style: Style) -> Action:
    seat = view.own_seat
    if view.to_discard:
        awkward = sorted(view.hand, key=lambda book: -book.spine)[: view.to_discard]
        return Discard(seat, tuple(book.id for book in awkward))
    if view.can_shelve and (word := _word(view, mind, style)):
        return word
    return Pass(seat) if view.can_pass else _draw(view, mind)


def _word(view: View, mind: Mind, style: Style) -> Shelve | None:
    known, letters = known_words(mind.judge, view.language, style), letters_of(view.hand)
    spelled = (known.table.lacking(letters) <= letters.count(WILD)).nonzero()[0].tolist()
    now_or_never = view.can_pass or view.turns_left(view.own_seat) == 1
    for row in sorted(
        mind.chance.shuffled(spelled), key=lambda row: -min(4, int(known.table.length[row]))
    ):
        form = known.form(row)
        books = [book.id for book in plain_laying(view.hand, form) if book]
        content = now_or_never or len(view.hand) >= CONTENT_WITH.get(len(form), 0)
        if content and len(books) == len(form) and form not in mind.avoid:
            return Shelve(view.own_seat, form, tuple(books))
    return None


def _draw(view: View, mind: Mind) -> Action:
    seat, nook = view.own_seat, view.nooks[view.own_seat]
    decorations: list[Action] = [DrawDecoration(seat, d.id) for d in view.decoration_market if d]
    books: list[Action] = [DrawBook(seat, b.id) for b in view.book_market if b and b.spine <= 0]
    if view.has_book_to_draw:
        books.append(DrawBook(seat))
    books = books or [DrawBook(seat, book.id) for book in view.book_market if book]
    fancies = (
        len(nook.decorations) < len(nook.words) and mind.chance.fraction() < FANCIES_A_DECORATION
    )
    if fancies or view.turns_left(seat) == 1:
        return mind.chance.choice(decorations or books)
    return mind.chance.choice(books or decorations)
