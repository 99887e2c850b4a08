"""What a word would score and draw, before it is shelved."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from wordshelf.games.nook.arranging import best_placement, best_points
from wordshelf.games.nook.cards import Book
from wordshelf.games.nook.conditions import Worth
from wordshelf.games.nook.scoring import worths
from wordshelf.games.nook.state import WORDS_TO_END, Nook, Placement, Word
from wordshelf.games.nook.view import View


class Preview(Struct, frozen=True):
    ambience: int
    spines: int
    decorations: int
    """What the seat's Decorations gain or lose by the word, arranged in the best way."""
    draws: int
    placement: Placement
    """The best placement once the word is shelved."""
    beside: Worth | None
    """The Decoration that this placement puts beside the word."""
    starts_last_rounds: bool

    @property
    def points(self) -> int:
        return self.ambience + self.spines + self.decorations


def preview(view: View, form: str, books: Sequence[Book]) -> Preview:
    """For 2 to 10 books that spell the form."""
    seat, ambience = view.own_seat, view.box.ambience_for(len(books))
    after = with_word(view, form, books)
    placement = best_placement(after, seat)
    decoration = replace(after[seat], placement=placement).beside(-1)
    drawable = view.book_deck + (0 if view.is_solo else len(view.discards))
    return Preview(
        ambience.points,
        sum(book.spine for book in books),
        best_points(after, seat) - best_points(view.nooks, seat),
        min(ambience.draws, drawable),
        placement,
        worths(after, seat, decoration)[-1] if decoration else None,
        len(after[seat].words) == WORDS_TO_END and not view.last_rounds,
    )


def with_word(view: View, form: str, books: Sequence[Book]) -> list[Nook]:
    """The nooks as they would be with this word on the seat's next shelf."""
    nooks, nook = list(view.nooks), view.nooks[view.own_seat]
    word = Word(form, form, tuple(books), view.box.ambience_for(len(books)).points)
    nooks[view.own_seat] = replace(
        nook, words=(*nook.words, word), placement=(*nook.placement, None)
    )
    return nooks
