"""What a player of My Book Nook is looking at, and has in the making."""

from collections import defaultdict

from wordshelf.games.nook.arranging import best_points
from wordshelf.games.nook.cards import Book, Decoration
from wordshelf.games.nook.drafting import alternatives
from wordshelf.games.nook.rack import Rack, declarable
from wordshelf.games.nook.scoring import score_lines
from wordshelf.games.nook.state import MOST_WORDS
from wordshelf.games.nook.view import View
from wordshelf.present.display import Key
from wordshelf.present.viewpoint import Viewpoint


class Attention:
    def __init__(self, table: Viewpoint) -> None:
        self.table = table
        self.chosen: Decoration | None = None
        """The Decoration that waits for its place."""
        self.inspected: int | None = None
        self.pointed_at: Key | None = None
        self.tray_page = 0
        self._racks: defaultdict[int | None, Rack] = defaultdict(Rack)
        """One for each seat, so that a hand keeps its order behind the curtain."""

    @property
    def view(self) -> View:
        view: View = self.table.view
        return view

    @property
    def rack(self) -> Rack:
        return self._racks[self.table.viewer]

    @property
    def shown_seat(self) -> int:
        """Whose nook stands in the cabinet. A screen without a hand shows the latest mover's."""
        table = self.table
        movers = (getattr(event, "seat", None) for event in reversed(table.recent))
        latest = next(movers, None) if table.snapshot.has_devices else None
        seats = (self.inspected, table.viewer, latest, self.view.current)
        return next(seat for seat in seats if seat is not None)

    @property
    def is_own_nook(self) -> bool:
        return self.shown_seat == self.table.viewer

    @property
    def can_draft(self) -> bool:
        """A word can be tried out while others are playing, too."""
        view = self.view
        if view.seat is None or view.to_discard or not self.table.is_live:
            return False
        return view.turns_left(view.seat) != 0 and len(view.nooks[view.seat].words) < MOST_WORDS

    @property
    def can_arrange(self) -> bool:
        return self.table.is_live and self.is_own_nook and self.view.can_arrange

    @property
    def offers_arranging(self) -> bool:
        nook = self.view.nooks[self.shown_seat]
        return bool(self.can_arrange and nook.words and nook.decorations)

    @property
    def studied(self) -> Decoration | None:
        """The Decoration that is being explained."""
        return self.chosen or self.decoration_at(self.pointed_at)

    def arranging_gain(self) -> int:
        if (seat := self.table.viewer) is None:
            return 0
        lines = score_lines(nooks := self.view.nooks, seat)
        return best_points(nooks, seat) - sum(line.points for line in lines if line.worth)

    def decoration_at(self, key: Key | None) -> Decoration | None:
        on_show = (*self.view.nooks[self.shown_seat].decorations, *self.view.decoration_market)
        return next((d for d in on_show if d and key == ("decoration", d.id)), None)

    def seat_for(self, decoration: Decoration) -> int:
        """Whose words a Decoration is measured against."""
        viewer, for_sale = self.table.viewer, decoration in self.view.decoration_market
        return viewer if for_sale and viewer is not None else self.shown_seat

    def swaps(self, place: int) -> list[Book]:
        """The other books for a place in the word, without those that look the same."""
        draft = self.rack.draft
        books = (*alternatives(self.view, draft, place), draft.books[place])
        looks = {(book.letter, book.genre): book for book in books if book}
        return [book for book in looks.values() if book != draft.books[place]]

    def can_change(self, place: int) -> bool:
        book = self.rack.draft.books[place]
        return bool((book and len(declarable(book, self.view.language)) > 1) or self.swaps(place))

    def look_at_own(self) -> None:
        self.inspected = self.chosen = None
