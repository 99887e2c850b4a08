"""Turns typing, clicks and drags into a row, and the row into a move."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import structs

from wordshelf.engine.actions import Event, Played, Refusal
from wordshelf.games.verba.actions import Discard, Pass, Play, Why
from wordshelf.games.verba.cards import ANAGRAM, JOKER, WHITE, Card
from wordshelf.games.verba.draft import RowDraft
from wordshelf.games.verba.legality import declarable
from wordshelf.games.verba.plan import plan_typed
from wordshelf.games.verba.state import View
from wordshelf.present import dialogs
from wordshelf.present.commands import PLAY, Offer
from wordshelf.present.composer import Composer
from wordshelf.present.display import Key, Line, Tone, Zone
from wordshelf.present.effects import Sound
from wordshelf.present.language import tr
from wordshelf.present.verba import sentences, zones
from wordshelf.present.verba.commands import PASS
from wordshelf.present.viewpoint import Viewpoint
from wordshelf.words.judge import Verdict


class VerbaComposer(Composer[View]):
    """A card's target is ("gap", n) or ("pile", n)."""

    def __init__(self, table: Viewpoint) -> None:
        super().__init__(table)
        self.draft = RowDraft.untouched(self.view)
        self._handling = zones.Handling()
        self._unplayable: Refusal | None = None
        """Why the typed word cannot be laid."""

    def hand(self) -> Sequence[str]:
        return [card.face for card in self.view.hand]

    def zones(self) -> Iterator[Zone]:
        table, view, snapshot = self.table, self.view, self.table.snapshot
        usable = self.takes_text and self.prompt() is not None
        yield zones.row(table, self.draft, self._handling, usable=usable)
        if (viewer := table.viewer) is not None:
            cards = self.in_order(view.hand, lambda card: card.face)
            yield zones.hand(table, cards, self.draft.cards, self._handling.chosen, usable=usable)
            yield zones.stock(view.stock_counts[viewer])
        seats = len(view.hands)
        for seat in ((step + (viewer or 0)) % seats for step in range(seats)):
            facts = (view.hands[seat], view.cards_left[seat], seat == viewer, snapshot.levels[seat])
            facts_now = (*facts, table.mood(seat), seat in snapshot.actors, seat in snapshot.away)
            yield self.kept(seat, facts_now, partial(zones.seat, table, view, seat))
        yield self.kept("history", (view.used,), partial(zones.history, table, view))

    def offers(self) -> Iterator[Offer]:
        if self.prompt() is None:
            return
        mine, pass_turn = self.table.can_move, partial(self.table.attempt, Pass(self.view.player))
        yield PLAY.offer(self.confirm, tr("verba", "Play"), enabled=mine, is_main=True)
        if self.draft.is_touched or self._handling.card is not None:
            yield Offer("clear", tr("verba", "Clear"), self.clear)
            yield PASS.offer(pass_turn, "", enabled=mine)
        else:
            yield PASS.offer(pass_turn, enabled=mine)
        yield from self.sorting()

    def status(self) -> tuple[str, Tone] | None:
        table, draft = self.table, self.draft
        if not self.takes_text or self.prompt() is None:
            return None
        if self._handling.card is not None:
            held = self._held(self._handling.card)
            return sentences.where_to_put(held.face if held else None), Tone.UNSURE
        if self._unplayable:
            return table.explain(self._unplayable), Tone.UNSURE
        if not draft.is_touched:
            return (
                (self.no_hint(), Tone.UNSURE) if table.can_move and draft.view.can_discard else None
            )
        play = draft.play()
        if not table.can_move:
            ready = tr("verba", "{word} is ready for your turn, if the word on the table stays.")
            return ready.format(word=play.word), Tone.NEWS
        verdict = table.connection.preview(play)
        if isinstance(verdict, Refusal):
            return table.explain(verdict), Tone.UNSURE
        if verdict is Verdict.ASK:
            unknown = tr(
                "verba", "Wordshelf does not know {word}. If you play it, the table votes."
            )
            return unknown.format(word=play.word), Tone.UNSURE
        plays = tr("verba", "{word} plays %n card(s)", None, len(play.cards))
        return plays.format(word=play.word), Tone.GOOD

    def describe(self, event: Event) -> str:
        translation = (
            self.table.translation(event) if isinstance(event, Played) and event.word else ""
        )
        return sentences.describe(event, self.table.names, translation)

    def hides_hands(self) -> bool:
        return not self.view.rules.open_hands

    def no_hint(self) -> str:
        if self.view.can_discard:
            return tr("verba", "You have no letter to open with. Click a card to discard it.")
        return tr("verba", "No word is possible with these cards. You can only pass.")

    def changed(self, events: Sequence[Event]) -> None:
        before, view = self.draft.view, self.view
        if view == before:
            return
        was_own_turn = before.to_move == before.seat
        if was_own_turn or view.seat != before.seat or not self.table.is_device:
            self.clear()
        elif (view.row, view.hand) == (before.row, before.hand):
            self.draft.view = view
        else:
            self.typed()

    @property
    def has_begun(self) -> bool:
        return super().has_begun or self.draft.is_touched or self._handling.card is not None

    def clear(self) -> None:
        self.draft = RowDraft.untouched(self.view)
        self._show_draft()

    def typed(self) -> None:
        view, text = self.view, self.table.text
        plan = plan_typed(view, text, self.table.connection.judge) if text.strip() else None
        self.draft = RowDraft.of(view, plan) if isinstance(plan, Play) else RowDraft.untouched(view)
        self._unplayable = plan if isinstance(plan, Refusal) else None
        self._handling = zones.Handling()

    def confirm(self) -> None:
        if self._unplayable:
            self.table.refuse(self._unplayable)
            self._offer_claim()
        elif not self.draft.is_touched:
            self.table.say(self.table.explain(Refusal(Why.NO_WORD)))
        elif not self.table.attempt(self.draft.play()):
            self._offer_claim()

    def tap(self, key: Key) -> None:
        match key:
            case ("gap", int(gap)) if self._handling.card is not None:
                self._put(self._handling.card, gap, is_gap=True)
            case ("declare", int(card)):
                self._declare_anew(card)
            case ("card", int(card)):
                self._tap_card(card)

    def hold(self, key: Key, target: Key | None) -> None:
        self._handling = zones.Handling(int(key[1]), True, target)

    def drop(self, key: Key, target: Key | None) -> None:
        card, self._handling = int(key[1]), zones.Handling()
        match target:
            case ("gap", int(gap)) if gap in range(len(self.draft.spots) + 1):
                self._put(card, gap, is_gap=True)
            case ("pile", int(place)) if place in range(len(self.draft.spots)):
                self._put(card, place, is_gap=False)
            case _ if card in self.draft.cards:
                self._edit(partial(self.draft.take_back, card))

    def _offer_claim(self) -> None:
        """The same spelling with another meaning can go to a vote."""
        table, view = self.table, self.view
        if self.draft.is_touched:
            claim: Play | Refusal = structs.replace(self.draft.play(), other_meaning=True)
        else:
            claim = plan_typed(view, table.text, table.connection.judge, other_meaning=True)
        if isinstance(claim, Play) and claim.word == view.word:
            table.appealable = (
                None if isinstance(table.connection.preview(claim), Refusal) else claim
            )

    def _held(self, card: int | None) -> Card | None:
        return next((each for each in self.view.hand if each.id == card), None)

    def _place_of(self, card: int) -> int | None:
        """The place in the draft of a laid card, or of the pile that it tops."""
        tops = [pile.card.id for pile in self.view.row]
        if card not in tops:
            return self.draft.place_of(card)
        return next(n for n, spot in enumerate(self.draft.spots) if spot.pile == tops.index(card))

    def _tap_card(self, card: int) -> None:
        held, place, chosen = self._held(card), self._place_of(card), self._handling.card
        if card == chosen:
            self._handling = zones.Handling()
        elif place is not None and chosen is not None and self._held(chosen):
            self._put(chosen, place, is_gap=False)
        elif card in self.draft.cards:
            self._edit(partial(self.draft.take_back, card))
        elif held and (held.face == ANAGRAM or not self.view.row):
            self._put(card, len(self.draft.spots), is_gap=True)
        elif held or self._anagram_card() is not None:
            self._handling = zones.Handling(card)
        else:
            self.table.say(tr("verba", "First choose a card from your hand."))

    def _anagram_card(self) -> int | None:
        in_hand = (card.id for card in self.view.hand if card.face == ANAGRAM)
        return next(in_hand, None) if self.draft.anagram is None else self.draft.anagram

    def _put(self, card: int, target: int, *, is_gap: bool) -> None:
        table, draft, held, place = self.table, self.draft, self._held(card), self._place_of(card)
        self._handling = zones.Handling()
        if held is None:
            self._move_pile(place or 0, target)
        elif draft.view.can_discard:
            table.attempt(Discard(draft.view.player, card))
        elif not held.is_letter and not draft.view.row:
            table.say(tr("verba", "That card needs a word on the table. Open with letters."))
        elif held.face == ANAGRAM:
            draft.anagram = card
            self._show_draft()
            table.say(tr("verba", "Now move the letters on the table into their new order."))
        elif held.face == WHITE:
            if not is_gap and draft.spots[target].pile is not None:
                self._edit(partial(draft.cover, target, card, WHITE, deleted=True))
        else:
            lay = partial(draft.insert if is_gap else draft.cover, target, card)
            if place is not None:
                self._edit(partial(lay, draft.spots[place].letter))
            elif held.face == JOKER:
                self._ask_letter(held, lay)
            else:
                self._edit(partial(lay, held.face))

    def _move_pile(self, place: int, gap: int) -> None:
        anagram = self._anagram_card()
        if gap in (place, place + 1):
            return
        if anagram is None:
            self.table.refuse(Refusal(Why.NEEDS_ANAGRAM))
            return
        self.draft.anagram = anagram
        self._edit(partial(self.draft.move, place, gap))

    def _declare_anew(self, card: int) -> None:
        held, place = self._held(card), self.draft.place_of(card)
        if held is None or place is None:
            return
        if held.face == JOKER:
            self._ask_letter(held, partial(self.draft.declare, place))
            return
        others = (x for x in declarable(self.view, held) if x != self.draft.spots[place].letter)
        self._edit(partial(self.draft.declare, place, next(others)))

    def _ask_letter(self, joker: Card, lay: Callable[[str], None]) -> None:
        table, letters = self.table, declarable(self.view, joker)
        offers = dialogs.letters(table, letters, lambda letter: self._edit(partial(lay, letter)))
        table.opened = lambda: dialogs.choice(
            table, tr("verba", "Which letter is it?"), [Line(offers=offers)]
        )

    def _edit(self, change: Callable[[], None]) -> None:
        change()
        self.table.effects.append(Sound.CARD)
        self._show_draft()

    def _show_draft(self) -> None:
        self._handling, self._unplayable = zones.Handling(), None
        self.table.write(self.draft.play().word.lower() if self.draft.is_touched else "")


COMPOSER = VerbaComposer
