"""Verba's table: turns typing, clicks and drags into a draft, and the draft into a move."""

from collections.abc import Callable, Hashable
from functools import partial

from msgspec import structs
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent

from wordshelf.engine.actions import Event, Played, Refusal
from wordshelf.games.verba.actions import Cleared, Discard, Pass, Passed, Play, Why
from wordshelf.games.verba.cards import ANAGRAM, JOKER, WHITE, Card
from wordshelf.games.verba.legality import declarable
from wordshelf.games.verba.plan import plan_typed
from wordshelf.ui.games.verba.draft import Draft
from wordshelf.ui.games.verba.picture import Picture, Target, target_at
from wordshelf.ui.games.verba.sentences import card_name
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.audio import Sound
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.table.letter_choice import LetterChoice
from wordshelf.ui.table.refusals import explain
from wordshelf.ui.table.session import Session
from wordshelf.ui.table.sprites import Sprite
from wordshelf.ui.table.table import Table, Tone

_STATUS = QRectF(190, 422, 900, 42)
_ENTRY = QRectF(236, 478, 404, 52)
_PLAY, _PASS, _HINT = (QRectF(x, 477, w, 54) for x, w in ((650, 140), (794, 130), (928, 130)))


class VerbaTable(Table):
    countdown_box = QRectF(1128, 260, 96, 96)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.draft = Draft.untouched(self.view)
        self.chosen: int | None = None
        """The card, from the hand or on top of a pile, that waits for a click on its place."""
        self.target: Target | None = None
        self._dragging: int | None = None
        self._unplayable: Refusal | None = None
        """Why the typed word cannot be laid."""
        self._mirroring = False
        self._play = Button("play", "", self.confirm, Kind.MAIN)
        self._pass = Button("pass", "", self._pass_or_clear)

    @property
    def in_hand_now(self) -> int | None:
        return self.chosen if self._dragging is None else self._dragging

    @property
    def offers_gaps(self) -> bool:
        held = self._held(self.in_hand_now)
        return self.in_hand_now is not None and (held is None or held.is_letter)

    @property
    def last_player(self) -> int | None:
        return next((e.seat for e in reversed(self.recent) if isinstance(e, Played)), None)

    def lay_out(self) -> list[Sprite]:
        live, mine = self.session.occasion.is_live and not self.match.outcome, self.can_move
        prompt = tr("verba", "Type your word") if mine else ""
        self.place_entry(_ENTRY if live else None, prompt, open_=mine)
        self._play.set_label(tr("verba", "Play"))
        self._pass.set_label(tr("verba", "Clear") if self._has_begun else tr("verba", "Pass"))
        for button, rect in ((self._play, _PLAY), (self._pass, _PASS)):
            button.setEnabled(mine)
            self.place(button, rect if live else None)
        self.place_hint(_HINT if live else None)
        return [*self.status(_STATUS, self._preview()), *Picture(self).sprites()]

    def describe(self, event: Event) -> str:
        match event:
            case Played(seat, ""):
                text = tr("verba", "{name} had no letter and discarded a card.")
            case Played(seat, word, cards):
                text = tr("verba", "{name} played {word} with %n card(s).", None, len(cards))
                told = text.format(name=self.name_of(seat), word=word)
                return "  ·  ".join(filter(None, [told, self.translation(event)]))
            case Passed(seat, True):
                text = tr("verba", "{name} ran out of time.")
            case Passed(seat):
                text = tr("verba", "{name} passed.")
            case Cleared(_, seat):
                text = tr("verba", "Everyone passed. {name} opens a new word.")
            case _:
                return ""
        return text.format(name=self.name_of(seat))

    def translation_of(self, form: str) -> str:
        plays = (e for e in self.match.events() if isinstance(e, Played) and e.word == form)
        return next(map(self.translation, plays), "")

    def card_name(self, face: str) -> str:
        return card_name(face)

    def hides_hands(self) -> bool:
        return not self.draft.view.rules.open_hands

    def no_hint(self) -> str:
        if self.draft.view.can_discard:
            return tr("verba", "You have no letter to open with. Click a card to discard it.")
        return tr("verba", "No word is possible with these cards. You can only pass.")

    def game_changed(self, events: tuple[Event, ...]) -> None:
        view = self.view
        if view != self.draft.view:
            self.draft = Draft.untouched(view)
            self._show_draft()

    def typed(self) -> None:
        if self._mirroring:
            return
        view, text = self.draft.view, self.entry.text()
        plan = plan_typed(view, text, self.session.judge) if text.strip() else None
        self.draft = Draft.of(view, plan) if isinstance(plan, Play) else Draft.untouched(view)
        self._unplayable = plan if isinstance(plan, Refusal) else None
        self.chosen = None

    def confirm(self) -> None:
        if not self.can_move:
            return
        if self._unplayable:
            self.shell.audio.play(Sound.REFUSED)
            self._offer_claim()
            self.say(explain(self._unplayable, self.presenter), Tone.BAD)
        elif not self.draft.is_touched:
            self.say(explain(Refusal(Why.NO_WORD), self.presenter))
        elif not self.attempt(self.draft.play()):
            self._offer_claim()
            self.refresh()

    def clicked(self, key: Hashable) -> None:
        self.forget_message()
        match key:
            case ("gap", int(gap)) if self.chosen is not None:
                self._put(self.chosen, Target(gap, is_gap=True))
            case ("declare", int(card)):
                self._declare_anew(card)
            case ("card", int(card)):
                self._card_clicked(card)
        self.refresh()

    def dragged(self, key: Hashable, point: QPointF) -> None:
        match key:
            case ("card", int(card)):
                target = self._target_for(card, point)
                if (card, target) != (self._dragging, self.target):
                    self._dragging, self.target, self.chosen = card, target, None
                    self.refresh()

    def dropped(self, key: Hashable, point: QPointF) -> None:
        card, self._dragging, self.target = self._dragging, None, None
        self.forget_message()
        if card is None:
            return
        if target := self._target_for(card, point):
            self._put(card, target)
        elif card in self.draft.cards:
            self._edit(partial(self.draft.take_back, card))
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        if control and event.key() == Qt.Key.Key_P and self.can_move:
            self.attempt(Pass(self.draft.view.player))
        elif event.key() == Qt.Key.Key_Escape and self._has_begun:
            self._pass_or_clear()
        else:
            super().keyPressEvent(event)

    @property
    def _has_begun(self) -> bool:
        return self.draft.is_touched or self.chosen is not None

    def _pass_or_clear(self) -> None:
        if self._has_begun:
            self.draft = Draft.untouched(self.draft.view)
            self._show_draft()
            self.refresh()
        else:
            self.attempt(Pass(self.draft.view.player))

    def _preview(self) -> tuple[str, Tone] | None:
        if not self.can_move:
            return None
        if self.in_hand_now is not None:
            return self._where_to_put(), Tone.UNSURE
        if self._unplayable:
            return explain(self._unplayable, self.presenter), Tone.UNSURE
        if not self.draft.is_touched:
            return (self.no_hint(), Tone.UNSURE) if self.draft.view.can_discard else None
        play = self.draft.play()
        result = self.session.preview(play)
        if isinstance(result, Refusal):
            return explain(result, self.presenter), Tone.UNSURE
        if result.state.ballot:
            unknown = tr(
                "verba", "Wordshelf does not know {word}. If you play it, the table votes."
            )
            return unknown.format(word=play.word), Tone.UNSURE
        plays = tr("verba", "{word} plays %n card(s)", None, len(play.cards))
        return plays.format(word=play.word), Tone.GOOD

    def _where_to_put(self) -> str:
        held = self._held(self.in_hand_now)
        if held is None:
            return tr("verba", "Choose a + to move the letter there.")
        if held.face == WHITE:
            return tr("verba", "Choose the letter to remove.")
        if held.face == ANAGRAM:
            return tr("verba", "Lay it on the table, then move the letters.")
        return tr("verba", "Choose a letter to cover, or a + to slip the card in.")

    def _offer_claim(self) -> None:
        """The same spelling with another meaning can go to a vote."""
        view = self.draft.view
        if self.draft.is_touched:
            claim: Play | Refusal = structs.replace(self.draft.play(), other_meaning=True)
        else:
            claim = plan_typed(view, self.entry.text(), self.session.judge, other_meaning=True)
        if isinstance(claim, Play) and claim.word == view.word:
            self.appealable = None if isinstance(self.session.preview(claim), Refusal) else claim

    def _held(self, card: int | None) -> Card | None:
        return next((each for each in self.draft.view.hand if each.id == card), None)

    def _place_of(self, card: int) -> int | None:
        """The place in the draft of a laid card, or of the pile that it tops."""
        tops = [pile.card.id for pile in self.draft.view.row]
        if card not in tops:
            return self.draft.place_of(card)
        return next(n for n, spot in enumerate(self.draft.spots) if spot.pile == tops.index(card))

    def _target_for(self, card: int, point: QPointF) -> Target | None:
        held, count = self._held(card), len(self.draft.spots)
        gaps = held is None or held.face != WHITE or self.draft.view.can_discard
        return target_at(point, count, gaps=gaps, piles=held is not None and held.face != ANAGRAM)

    def _card_clicked(self, card: int) -> None:
        held, place = self._held(card), self._place_of(card)
        if card == self.chosen:
            self.chosen = None
        elif place is not None and self.chosen is not None and self._held(self.chosen):
            self._put(self.chosen, Target(place, is_gap=False))
        elif card in self.draft.cards:
            self._edit(partial(self.draft.take_back, card))
        elif held and (held.face == ANAGRAM or not self.draft.view.row):
            self._put(card, Target(len(self.draft.spots), is_gap=True))
        elif held or self._anagram_card() is not None:
            self.chosen = card
        else:
            self.say(tr("verba", "First choose a card from your hand."))

    def _anagram_card(self) -> int | None:
        in_hand = (card.id for card in self.draft.view.hand if card.face == ANAGRAM)
        return next(in_hand, None) if self.draft.anagram is None else self.draft.anagram

    def _put(self, card: int, target: Target) -> None:
        draft, held, place = self.draft, self._held(card), self._place_of(card)
        self.chosen = None
        if held is None:
            self._move_pile(place or 0, target.place)
        elif draft.view.can_discard:
            self.attempt(Discard(draft.view.player, card))
        elif not held.is_letter and not draft.view.row:
            self.say(tr("verba", "That card needs a word on the table. Open with letters."))
        elif held.face == ANAGRAM:
            draft.anagram = card
            self._show_draft()
            self.say(tr("verba", "Now move the letters on the table into their new order."))
        elif held.face == WHITE:
            if draft.spots[target.place].pile is not None:
                self._edit(partial(draft.cover, target.place, card, WHITE, deleted=True))
        else:
            lay = partial(draft.insert if target.is_gap else draft.cover, target.place, card)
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
            self.say(explain(Refusal(Why.NEEDS_ANAGRAM), self.presenter), Tone.BAD)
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
        others = (
            x for x in declarable(self.draft.view, held) if x != self.draft.spots[place].letter
        )
        self._edit(partial(self.draft.declare, place, next(others)))

    def _ask_letter(self, joker: Card, lay: Callable[[str], None]) -> None:
        def chosen(letter: str) -> None:
            self._edit(partial(lay, letter))
            self.refresh()

        letters = declarable(self.draft.view, joker)
        self.shell.open_panel(LetterChoice(self.shell, letters, chosen))

    def _edit(self, change: Callable[[], None]) -> None:
        change()
        self.shell.audio.play(Sound.CARD)
        self._show_draft()

    def _show_draft(self) -> None:
        """Put the draft's word into the entry, without planning it anew."""
        self.chosen = self.target = self._dragging = self._unplayable = None
        self._mirroring = True
        self.entry.setText(self.draft.play().word.lower() if self.draft.is_touched else "")
        self._mirroring = False
