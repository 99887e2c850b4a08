"""Keeps what a player of My Book Nook is in the middle of, and makes moves of it."""

from collections.abc import Iterator, Sequence
from functools import partial

from wordshelf.engine.actions import Event, Played
from wordshelf.engine.mind import Suggestion
from wordshelf.games.nook import actions
from wordshelf.games.nook.actions import Arrange, Confirm, Discard, DrawBook, DrawDecoration, Pass
from wordshelf.games.nook.arranging import best_placement, best_points, moved
from wordshelf.games.nook.cards import WILD, WORD_LENGTHS, Book, Decoration
from wordshelf.games.nook.drafting import swapped
from wordshelf.games.nook.preview import Preview
from wordshelf.games.nook.rack import declarable
from wordshelf.games.nook.rules import length_refusal
from wordshelf.games.nook.state import HAND_LIMIT, MOST_WORDS, Phase
from wordshelf.games.nook.view import View
from wordshelf.present import dialogs
from wordshelf.present.commands import PLAY, Offer
from wordshelf.present.composer import Composer
from wordshelf.present.display import Dialog, Key, Line, Tone, Zone
from wordshelf.present.effects import Effect, Sound
from wordshelf.present.language import signed, tr
from wordshelf.present.nook import aid, commands, prompts, sentences, zones
from wordshelf.present.nook.attention import Attention
from wordshelf.present.viewpoint import Viewpoint

_WORTH_A_SHELF = 5


class NookComposer(Composer[View]):
    """Targets are ("markets",), ("tray",), ("shelf", n), ("hand", n) and ("word", gap, book)."""

    def __init__(self, table: Viewpoint) -> None:
        super().__init__(table)
        self.eye = Attention(table)
        self._seen = self.view

    def hand(self) -> Sequence[str]:
        return [book.letter for book in self.view.hand]

    def zones(self) -> Iterator[Zone]:
        eye, view, table, snapshot = self.eye, self.view, self.table, self.table.snapshot
        if view.open_hands and table.viewer is not None and not eye.is_own_nook:
            yield zones.open_hand(eye)
        elif table.viewer is not None:
            yield zones.hand(eye)
        if eye.is_own_nook and eye.can_draft:
            yield zones.word(eye, self._preview())
        shown = eye.shown_seat
        yield self.kept("books", (view,), partial(zones.book_market, eye))
        for_sale = (
            view.decoration_market,
            view.decoration_deck,
            view.seat,
            view.can_draw,
            view.in_play,
        )
        facts = (*for_sale, view.nooks, shown if view.seat is None else 0, eye.chosen)
        yield self.kept("decorations", facts, partial(zones.decoration_market, eye))
        looking = (
            view.nooks,
            view.seat,
            view.phase is Phase.OVER,
            shown,
            eye.chosen,
            eye.studied,
            eye.tray_page,
        )
        yield from self.kept("cabinet", looking, lambda: tuple(zones.cabinet(eye)))
        for seat, nook in enumerate(view.nooks):
            own = (
                nook,
                view.hand_sizes[seat],
                table.mood(seat),
                snapshot.scores[seat],
                snapshot.levels[seat],
            )
            now = (*own, seat in snapshot.actors, seat in snapshot.away, seat == shown)
            yield self.kept(seat, now, partial(zones.seat, eye, seat))
        # A phone has them in the Player Aid.
        if view.in_play and len(view.nooks[shown].words) < MOST_WORDS - 1 and not table.is_device:
            length = len(eye.rack.draft.form)
            yield self.kept("ambience", (length,), partial(zones.ambience, view, length))

    def offers(self) -> Iterator[Offer]:
        eye, view, table = self.eye, self.view, self.table
        yield commands.NEXT_NOOK.offer(
            partial(self._inspect, (eye.shown_seat + 1) % len(view.nooks)), ""
        )
        if not table.is_live:
            return
        is_over = view.phase is Phase.OVER
        gain = self.kept("gain", (view.nooks, view.seat), eye.arranging_gain)
        if table.connection.seats or is_over:
            label, ready = prompts.main_button(eye, gain)
            yield PLAY.offer(self.confirm, label, enabled=table.can_move or is_over, is_main=ready)
        if self.prompt() is not None:
            yield Offer(
                "clear", tr("nook", "Put back"), self.clear, enabled=bool(table.text or eye.chosen)
            )
            yield commands.SORT.offer(partial(eye.rack.sort, view), enabled=bool(view.hand))
            yield commands.SHUFFLE.offer(partial(eye.rack.shuffle, view), enabled=bool(view.hand))
            yield from commands.TAKE_BOOK.by_key(partial(self._take, "book"))
            yield from commands.TAKE_DECORATION.by_key(partial(self._take, "decoration"))
        if eye.offers_arranging:
            label = (
                f"{commands.ARRANGE.label()} {signed(gain)}" if gain else commands.ARRANGE.label()
            )
            yield commands.ARRANGE.offer(self._arrange_best, label, is_main=gain > 0)
        yield commands.AID.offer(self._show_aid)

    def prompt(self) -> str | None:
        if super().prompt() is None or not self.view.in_play:
            return None
        if self.view.to_discard:
            return tr("nook", "Letters to discard")
        return tr("nook", "Type a word") if self.takes_text else ""

    @property
    def takes_text(self) -> bool:
        return self.eye.can_draft or bool(self.view.to_discard)

    def status(self) -> tuple[str, Tone] | None:
        return prompts.status(self.eye, self._preview(), self.news())

    def caption(self) -> str:
        return prompts.caption(self.view)

    def hides_hands(self) -> bool:
        return self.view.in_play and not self.view.open_hands

    def result(self) -> Dialog:
        return aid.counting(self.table)

    def describe(self, event: Event) -> str:
        told = sentences.happening(event, self.table.names)
        translation = self.table.translation(event) if isinstance(event, Played) else ""
        return f"{told} ({translation})" if translation else told

    def effects_of(self, event: Event) -> Iterator[Effect]:
        if isinstance(event, actions.BookDrawn | actions.DecorationDrawn):
            yield Sound.CARD

    def news(self) -> str:
        """A turn is often two things: both draws, or a word and the last rounds."""
        told = [event for event in self.table.recent if self.tell(event)][-2:]
        one_seat = len({getattr(event, "seat", None) for event in told}) == 1
        together = one_seat and not self.view.is_solo and self.view.phase is not Phase.SECOND_DRAW
        return " ".join(dict.fromkeys(map(self.tell, told if together else told[-1:])))

    def cards_hint(self, suggestion: Suggestion) -> str:
        hint, view = super().cards_hint(suggestion), self.view
        can_wait = view.can_draw and view.turns_left(view.current) != 1
        if can_wait and len(suggestion.form) < _WORTH_A_SHELF and len(view.hand) < HAND_LIMIT:
            hint += " " + tr("nook", "But the word is short: drawing first may pay more.")
        return hint

    def no_hint(self) -> str:
        return prompts.no_hint(self.view)

    def changed(self, events: Sequence[Event]) -> None:
        eye, before, view = self.eye, self._seen, self.view
        self._seen = view
        if eye.chosen and not eye.decoration_at(("decoration", eye.chosen.id)):
            eye.chosen = None
        if view.seat != before.seat or view.can_confirm != before.can_confirm:
            eye.look_at_own()
        kept = view.seat == before.seat and set(before.hand) <= set(view.hand)
        if not kept or view.to_discard != before.to_discard or not view.in_play:
            eye.rack.clear()
            self._show_books()
        elif view.hand != before.hand and eye.rack.draft.missing:
            self.typed()

    @property
    def has_begun(self) -> bool:
        looks_elsewhere = self.eye.inspected not in (None, self.table.viewer)
        return super().has_begun or bool(self.eye.chosen) or looks_elsewhere

    def clear(self) -> None:
        self.eye.look_at_own()
        self.eye.rack.clear()
        self._show_books()

    def typed(self) -> None:
        self.eye.look_at_own()
        self.eye.pointed_at = None
        self.eye.rack.type(self.view, self.table.text, self.table.connection.judge)

    def confirm(self) -> None:
        table, view, draft = self.table, self.view, self.eye.rack.draft
        if view.phase is Phase.OVER:
            table.opened = self.result
        elif (seat := table.viewer) is None:
            return
        elif view.can_confirm:
            self._finish(seat)
        elif view.to_discard:
            table.attempt(Discard(seat, tuple(book.id for book in self.eye.rack.discards)))
        elif view.can_pass and not draft.form:
            table.attempt(Pass(seat))
        elif view.can_shelve and WILD in draft.form and not draft.missing:
            self._ask_to_change(draft.form.index(WILD))
        elif view.can_shelve and (refusal := draft.refusal):
            table.refuse(refusal)
        else:
            table.attempt(draft.action(seat))

    def point_at(self, key: Key | None) -> None:
        self.eye.pointed_at = key

    def tap(self, key: Key) -> None:
        eye, decoration = self.eye, self.eye.decoration_at(key)
        eye.pointed_at = None
        # A finger cannot point, so its first tap explains a Decoration and its second takes it.
        explains = decoration and self.table.is_device and decoration != eye.chosen
        if book := self._in_hand(key):
            self._toggle(book)
        elif (drawing := self._drawing(key)) and not explains:
            self._draw(drawing)
        elif decoration:
            eye.chosen = None if decoration == eye.chosen else decoration
        match key:
            case ("seat", int(seat)):
                self._inspect(seat)
            case ("change", int(place)):
                self._ask_to_change(place)
            case ("slot", int(shelf)) if eye.chosen:
                self._put(eye.chosen, shelf)
            case ("more",):
                eye.tray_page += 1
            case ("tray",) if eye.chosen:
                self._put(eye.chosen, None)

    def hold(self, key: Key, target: Key | None) -> None:
        """Show where the thing can go."""
        if self._in_hand(key):
            self.eye.look_at_own()
        elif not self._drawing(key):
            self.eye.chosen = self.eye.decoration_at(key)

    def drop(self, key: Key, target: Key | None) -> None:
        self.eye.pointed_at = None
        if book := self._in_hand(key):
            self._drop_book(book, target)
        elif drawing := self._drawing(key):
            if target != ("markets",):
                self._draw(drawing)
        elif decoration := self.eye.decoration_at(key):
            self.eye.chosen, words = None, self.view.nooks[self.view.own_seat].words
            match target:
                case ("shelf", int(shelf)) if shelf in range(len(words)):
                    self._put(decoration, shelf)
                case ("tray",):
                    self._put(decoration, None)

    def _preview(self) -> Preview | None:
        view, draft = self.view, self.eye.rack.draft
        if not self.eye.can_draft:
            return None
        return self.kept("preview", (view, draft), partial(draft.preview, view))

    def _in_hand(self, key: Key) -> Book | None:
        return next((book for book in self.view.hand if key == ("book", book.id)), None)

    def _drawing(self, key: Key) -> DrawBook | DrawDecoration | None:
        view = self.view
        if (seat := view.seat) is None:
            return None
        drawings: dict[Key, DrawBook | DrawDecoration] = {
            ("book deck",): DrawBook(seat),
            ("decoration deck",): DrawDecoration(seat),
            **{("book", b.id): DrawBook(seat, b.id) for b in view.book_market if b},
            **{
                ("decoration", d.id): DrawDecoration(seat, d.id)
                for d in view.decoration_market
                if d
            },
        }
        return drawings.get(key)

    def _take(self, kind: str, number: int) -> None:
        market = self.view.book_market if kind == "book" else self.view.decoration_market
        card = market[number - 1]
        key: Key = (kind, card.id if card else -1) if number else (f"{kind} deck",)
        if drawing := self._drawing(key):
            self._draw(drawing)

    def _draw(self, action: DrawBook | DrawDecoration) -> None:
        self.eye.look_at_own()
        self.table.attempt(action)

    def _inspect(self, seat: int) -> None:
        self.table.forget_message()
        self.eye.inspected, self.eye.chosen = seat, None

    def _show_aid(self) -> None:
        self.table.opened = partial(aid.player_aid, self.table, self.eye.shown_seat)

    def _toggle(self, book: Book) -> None:
        """Move a book from the hand to the word or the discards, or back."""
        rack, laid = self.eye.rack, self.eye.rack.draft.laid
        if excess := self.view.to_discard:
            others = [other for other in rack.discards if other != book]
            rack.discards = others if book in rack.discards else [*others, book][-excess:]
            self._show_books()
        elif self.eye.can_draft:
            self._lay([other for other in laid if other != book] if book in laid else [*laid, book])

    def _lay(self, books: Sequence[Book]) -> None:
        if len(books) > WORD_LENGTHS[-1] and (refusal := length_refusal(len(books))):
            self.table.refuse(refusal)
            return
        self.eye.look_at_own()
        self.eye.rack.lay(self.view, books, self.table.connection.judge)
        self.table.effects.append(Sound.CARD)
        self._show_books()

    def _drop_book(self, book: Book, target: Key | None) -> None:
        view, rack, draft = self.view, self.eye.rack, self.eye.rack.draft
        match target:
            case ("markets",) if view.to_discard:
                self.table.attempt(Discard(view.own_seat, (book.id,)))
            case ("word", int(gap), int(over)) if self.eye.can_draft:
                # On the middle of a book that it can replace it does so; elsewhere it slips in.
                is_over = over in range(len(draft.books)) and book not in draft.books
                if is_over and swapped(draft, over, book) != draft:
                    self._swap(over, book)
                    return
                before, after = (
                    [b for b in part if b and b != book]
                    for part in (draft.books[:gap], draft.books[gap:])
                )
                self._lay([*before, book, *after])
            case _:
                if book in draft.books:
                    self._toggle(book)
                match target:
                    case ("hand", int(place)):
                        rack.move(view, book, place)

    def _ask_to_change(self, place: int) -> None:
        table, draft = self.table, self.eye.rack.draft
        if (book := draft.books[place]) is None:
            return
        lines = [Line(sentences.book_name(book, draft.form[place]))]
        if len(letters := declarable(book, self.view.language)) > 1:
            offers = dialogs.letters(table, letters, partial(self._declare, place))
            lines.append(Line(title=tr("nook", "Let it stand for"), offers=offers))
        if swaps := self.eye.swaps(place):
            offers = tuple(
                Offer(
                    f"book-{b.id}",
                    sentences.book_name(b),
                    dialogs.closing(table, partial(self._swap, place, b)),
                )
                for b in swaps
            )
            lines.append(Line(title=tr("nook", "Use this book instead"), offers=offers))
        table.opened = lambda: dialogs.choice(table, tr("nook", "Change this book"), lines)

    def _swap(self, place: int, book: Book) -> None:
        self.eye.rack.adopt(swapped(self.eye.rack.draft, place, book))

    def _declare(self, place: int, letter: str) -> None:
        self.eye.rack.declare(place, letter)
        self._show_books()

    def _put(self, decoration: Decoration, shelf: int | None) -> None:
        self.eye.chosen, seat = None, self.view.own_seat
        placement = moved(self.view.nooks[seat], decoration.id, shelf)
        if placement != self.view.nooks[seat].placement:
            self.table.effects.append(Sound.CARD)
            self.table.attempt(Arrange(seat, placement))

    def _arrange_best(self) -> None:
        seat, nooks, self.eye.chosen = self.view.own_seat, self.view.nooks, None
        placement = best_placement(nooks, seat)
        if placement == nooks[seat].placement or self.table.attempt(Arrange(seat, placement)):
            text = tr("nook", "Your Decorations stand in the best way and score {points}.")
            points = sentences.points_label(best_points(nooks, seat))
            self.table.say(text.format(points=points), Tone.GOOD)

    def _finish(self, seat: int) -> None:
        table, finish = self.table, partial(self.table.attempt, Confirm(seat))
        if not (gain := self.eye.arranging_gain()):
            finish()
            return
        table.opened = lambda: dialogs.question(
            table,
            tr("nook", "Leave points behind?"),
            tr("nook", "“Arrange for me” would give you %n more point(s).", None, gain),
            tr("nook", "Score it as it is"),
            finish,
        )

    def _show_books(self) -> None:
        rack = self.eye.rack
        letters = rack.draft.form or "".join(book.letter for book in rack.discards)
        self.table.write(letters.lower())


COMPOSER = NookComposer
