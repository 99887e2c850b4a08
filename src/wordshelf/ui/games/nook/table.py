"""The table of My Book Nook: keeps what the player is in the middle of, and makes moves of it."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import partial

from PySide6.QtCore import QPointF

from wordshelf.engine.actions import Event, Played, Refusal
from wordshelf.engine.mind import Suggestion
from wordshelf.games.nook import actions
from wordshelf.games.nook.actions import Arrange, Confirm, Discard, DrawBook, DrawDecoration, Pass
from wordshelf.games.nook.arranging import best_placement, best_points, moved
from wordshelf.games.nook.cards import WILD, WORD_LENGTHS, Book, Decoration
from wordshelf.games.nook.drafting import alternatives, swapped
from wordshelf.games.nook.preview import Preview
from wordshelf.games.nook.rules import length_refusal
from wordshelf.games.nook.scoring import score_lines
from wordshelf.games.nook.state import HAND_LIMIT, MOST_WORDS, Phase
from wordshelf.games.nook.view import View
from wordshelf.ui.games.nook import places, pointing, prompts, sentences
from wordshelf.ui.games.nook.book_choice import BookChoice
from wordshelf.ui.games.nook.controls import Controls
from wordshelf.ui.games.nook.counting import Counting
from wordshelf.ui.games.nook.desk import Desk, declarable
from wordshelf.ui.games.nook.picture import Picture
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.audio import Sound
from wordshelf.ui.kit.notices import Question
from wordshelf.ui.people import seat_names
from wordshelf.ui.table.refusals import explain
from wordshelf.ui.table.session import Session
from wordshelf.ui.table.sprites import Sprite
from wordshelf.ui.table.table import Table, Tone

_WORTH_A_SHELF = 5


class NookTable(Table):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.chosen: Decoration | None = None
        """The Decoration that waits for its place."""
        self.preview: Preview | None = None
        self.tray_page = 0
        self._desks: defaultdict[int | None, Desk] = defaultdict(Desk)
        self._inspected: int | None = None
        self._pointed_at: Hashable = None
        self._seen: View = self.view
        self._mirroring = self._counted = False
        self._surroundings: list[Sprite] = []
        self._only_typed = False
        self._controls = Controls(self)
        self.scene_view.pointed_at.connect(self._point_at)
        self.reader.moved.connect(self._follow_focus)

    @property
    def desk(self) -> Desk:
        return self._desks[self.viewer]

    @property
    def shown_seat(self) -> int:
        """Whose nook stands in the cabinet."""
        seats = (self._inspected, self.viewer, self.view.current)
        return next(seat for seat in seats if seat is not None)

    @property
    def can_draft(self) -> bool:
        """A word can be tried out while others are playing, too."""
        view: View = self.view
        if view.seat is None or view.to_discard or not self.session.occasion.is_live:
            return False
        return view.turns_left(view.seat) != 0 and len(view.nooks[view.seat].words) < MOST_WORDS

    @property
    def has_begun(self) -> bool:
        return bool(self.entry.text() or self.chosen)

    @property
    def offers_arranging(self) -> bool:
        nook = self.view.nooks[self.shown_seat]
        own = self.session.occasion.is_live and self.shown_seat == self.viewer
        return bool(own and self.view.can_arrange and nook.words and nook.decorations)

    @property
    def arranging_gain(self) -> int:
        if self.viewer is None:
            return 0
        lines = score_lines(nooks := self.view.nooks, self.viewer)
        return best_points(nooks, self.viewer) - sum(line.points for line in lines if line.worth)

    @property
    def studied(self) -> Decoration | None:
        """The Decoration that is being explained."""
        return self.chosen or self.decoration_at(self._pointed_at)

    def decoration_at(self, key: Hashable) -> Decoration | None:
        view: View = self.view
        on_show = (*view.nooks[self.shown_seat].decorations, *view.decoration_market)
        return next((d for d in on_show if d and key == ("decoration", d.id)), None)

    def seat_for(self, decoration: Decoration) -> int:
        """Whose words a Decoration is measured against."""
        for_sale = decoration in self.view.decoration_market
        return self.viewer if for_sale and self.viewer is not None else self.shown_seat

    # What the shared table asks for.

    def lay_out(self) -> list[Sprite]:
        self.preview = self.desk.draft.preview(self.view) if self.can_draft else None
        self._controls.lay_out()
        picture = Picture(self)
        if not self._only_typed:
            self._surroundings = picture.surroundings()
        self._only_typed = False
        status = self.status(places.STATUS, prompts.status(self))
        return [*status, *picture.word_in_the_making(), *self._surroundings, *picture.ambience()]

    def describe(self, event: Event) -> str:
        told = sentences.happening(event, seat_names(self.match.setup.seats))
        translation = self.translation(event) if isinstance(event, Played) else ""
        return f"{told} ({translation})" if translation else told

    def news(self) -> str:
        """A turn is often two things: both draws, or a word and the last rounds."""
        told = [event for event in self.recent if self.tell(event)][-2:]
        one_seat = len({getattr(event, "seat", None) for event in told}) == 1
        together = one_seat and not self.view.is_solo and self.view.phase is not Phase.SECOND_DRAW
        return " ".join(map(self.tell, told if together else told[-1:]))

    def caption(self) -> str:
        return prompts.caption(self.view)

    def card_name(self, face: str) -> str:
        return sentences.letter_name(face)

    def cards_hint(self, suggestion: Suggestion) -> str:
        hint = super().cards_hint(suggestion)
        can_wait = self.view.can_draw and self.view.turns_left(self.view.current) != 1
        if can_wait and len(suggestion.form) < _WORTH_A_SHELF and len(self.view.hand) < HAND_LIMIT:
            hint += " " + tr("nook", "But the word is short: drawing first may pay more.")
        return hint

    def hides_hands(self) -> bool:
        return bool(self.view.in_play)

    def no_hint(self) -> str:
        if self.view.to_discard:
            return tr("nook", "Discard books that are hard to use, or that you hold twice.")
        if self.view.can_shelve and not self.view.can_draw:
            return tr("nook", "These books spell no word. You can only pass.")
        if self.view.can_confirm:
            return tr("nook", "“Arrange for me” finds the best places.")
        return tr("nook", "Take a book that helps you towards a long word.")

    def show_result(self) -> None:
        if self._counted:
            super().show_result()
        else:
            self._counted = True
            self.shell.open_panel(Counting(self))

    def game_changed(self, events: tuple[Event, ...]) -> None:
        before, view = self._seen, self.view
        self._seen, self._counted = view, self._counted and view.phase is Phase.OVER
        if self.chosen and not self.decoration_at(("decoration", self.chosen.id)):
            self.chosen = None
        if any(isinstance(e, actions.BookDrawn | actions.DecorationDrawn) for e in events):
            self.shell.audio.play(Sound.CARD)
        if view.seat != before.seat or view.can_confirm != before.can_confirm:
            self._inspected = self.chosen = None
        kept = view.seat == before.seat and set(before.hand) <= set(view.hand)
        if not kept or view.to_discard != before.to_discard or not view.in_play:
            self.desk.clear()
            self._mirror()
        elif view.hand != before.hand and self.desk.draft.missing:
            self._pick_books()

    def typed(self) -> None:
        if not self._mirroring:
            self._only_typed = self._inspected is None and self.studied is None
            self._pick_books()

    def _pick_books(self) -> None:
        if self.viewer is not None:
            self._inspected = self.chosen = self._pointed_at = None
            self.desk.type(self.view, self.entry.text(), self.session.judge)

    def confirm(self) -> None:
        view, draft = self.view, self.desk.draft
        if view.phase is Phase.OVER:
            self.shell.open_panel(Counting(self))
        elif (seat := self.viewer) is None:
            return
        elif view.can_confirm:
            self._finish(seat)
        elif view.to_discard:
            self.attempt(Discard(seat, tuple(book.id for book in self.desk.discards)))
        elif view.can_pass and not draft.form:
            self.attempt(Pass(seat))
        elif view.can_shelve and WILD in draft.form and not draft.missing:
            self.ask_to_change(draft.form.index(WILD))
        elif view.can_shelve and (refusal := draft.refusal):
            self._refuse(refusal)
        else:
            self.attempt(draft.action(seat))

    def clicked(self, key: Hashable) -> None:
        self.forget_message()
        self._pointed_at = None
        pointing.click(self, key)
        self.refresh()

    def dragged(self, key: Hashable, point: QPointF) -> None:
        pointing.drag(self, key)

    def dropped(self, key: Hashable, point: QPointF) -> None:
        self.forget_message()
        self._pointed_at = None
        pointing.drop(self, key, point)
        self.refresh()

    def go_back(self) -> None:
        if self.has_begun or self._inspected not in (None, self.viewer):
            self.clear()
        else:
            super().go_back()

    # What a player does.

    def inspect(self, seat: int) -> None:
        self.forget_message()
        self._inspected, self.chosen = seat, None
        self.refresh()

    def clear(self) -> None:
        self._inspected = self.chosen = None
        self.desk.clear()
        self._mirror()
        self.refresh()

    def sort_hand(self) -> None:
        self.desk.sort(self.view)
        self.refresh()

    def shuffle_hand(self) -> None:
        self.desk.shuffle(self.view)
        self.refresh()

    def draw(self, action: DrawBook | DrawDecoration) -> None:
        if self.session.occasion.is_live:
            self._inspected = self.chosen = None
            self.attempt(action)

    def toggle(self, book: Book) -> None:
        """Move a book from the hand to the word or the discards, or back."""
        desk, laid = self.desk, self.desk.draft.laid
        if excess := self.view.to_discard:
            others = [other for other in desk.discards if other != book]
            desk.discards = others if book in desk.discards else [*others, book][-excess:]
            self._mirror()
        elif self.can_draft:
            self.lay([other for other in laid if other != book] if book in laid else [*laid, book])

    def lay(self, books: Sequence[Book]) -> None:
        if len(books) > WORD_LENGTHS[-1] and (refusal := length_refusal(len(books))):
            self._refuse(refusal)
            return
        self._inspected = self.chosen = None
        self.desk.lay(self.view, books, self.session.judge)
        self.shell.audio.play(Sound.CARD)
        self._mirror()

    def can_change(self, place: int) -> bool:
        draft = self.desk.draft
        book = draft.books[place]
        return bool((book and len(declarable(book, self.view.language)) > 1) or self._swaps(place))

    def ask_to_change(self, place: int) -> None:
        if book := self.desk.draft.books[place]:
            name = sentences.book_name(book, self.desk.draft.form[place])
            letters, declare = declarable(book, self.view.language), partial(self._declare, place)
            swap = partial(self.swap, place)
            panel = BookChoice(self.shell, name, letters, declare, self._swaps(place), swap)
            self.shell.open_panel(panel)

    def swap(self, place: int, book: Book) -> None:
        self.desk.adopt(swapped(self.desk.draft, place, book))
        self.refresh()

    def put(self, decoration: Decoration, shelf: int | None) -> None:
        self.chosen, seat = None, self.view.own_seat
        placement = moved(self.view.nooks[seat], decoration.id, shelf)
        if placement != self.view.nooks[seat].placement:
            self.shell.audio.play(Sound.CARD)
            self.attempt(Arrange(seat, placement))

    def arrange_best(self) -> None:
        if not self.offers_arranging:
            return
        seat, nooks, self.chosen = self.shown_seat, self.view.nooks, None
        placement = best_placement(nooks, seat)
        if placement == nooks[seat].placement or self.attempt(Arrange(seat, placement)):
            text = tr("nook", "Your Decorations stand in the best way and score {points}.")
            points = sentences.points_label(best_points(nooks, seat))
            self.say(text.format(points=points), Tone.GOOD)

    def _swaps(self, place: int) -> list[Book]:
        """The other books for a place, without those that look the same."""
        draft = self.desk.draft
        looks = {
            (book.letter, book.genre): book
            for book in (*alternatives(self.view, draft, place), draft.books[place])
            if book
        }
        return [book for book in looks.values() if book != draft.books[place]]

    def _declare(self, place: int, letter: str) -> None:
        self.desk.declare(place, letter)
        self._mirror()
        self.refresh()

    def _finish(self, seat: int) -> None:
        finish = partial(self.attempt, Confirm(seat))
        if not (gain := self.arranging_gain):
            finish()
            return
        heading, verb = tr("nook", "Leave points behind?"), tr("nook", "Score it as it is")
        text = tr("nook", "“Arrange for me” would give you %n more point(s).", None, gain)
        self.shell.open_panel(Question(self.shell, heading, text, verb, finish))

    def _refuse(self, refusal: Refusal) -> None:
        self.shell.audio.play(Sound.REFUSED)
        self.say(explain(refusal, self.presenter), Tone.BAD)

    def _mirror(self) -> None:
        """Write the books into the entry, without picking them anew."""
        self._mirroring = True
        letters = self.desk.draft.form or "".join(book.letter for book in self.desk.discards)
        self.entry.setText(letters.lower())
        self._mirroring = False

    def _follow_focus(self) -> None:
        current = self.reader.current if self.reader.hasFocus() else None
        self._point_at(current and current.key)

    def _point_at(self, key: Hashable) -> None:
        before, self._pointed_at = self.studied, key
        if self.studied != before:
            self.refresh()
