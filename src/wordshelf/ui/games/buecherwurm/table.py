"""Bücherwurm's table: turns typing, clicks, drags and buzzers into moves."""

import math
from collections.abc import Hashable

from PySide6.QtCore import QPointF

from wordshelf.coach.hints import beginning
from wordshelf.engine.actions import Event, Refusal, WordRefused
from wordshelf.engine.mind import Suggestion
from wordshelf.games.buecherwurm.actions import (
    Answer,
    Begin,
    Buzz,
    Change,
    Choose,
    GiveUp,
    SayAloud,
    Swap,
    Why,
)
from wordshelf.games.buecherwurm.cards import Card
from wordshelf.games.buecherwurm.clocks import TIME_LIMIT
from wordshelf.games.buecherwurm.options import Mode
from wordshelf.games.buecherwurm.preview import card_in_use, move_for
from wordshelf.games.buecherwurm.state import Phase, View
from wordshelf.ui.games.buecherwurm import places, prompts, sentences
from wordshelf.ui.games.buecherwurm.buzzers import buzzer_keys
from wordshelf.ui.games.buecherwurm.keys import Keys
from wordshelf.ui.games.buecherwurm.picture import Picture
from wordshelf.ui.games.buecherwurm.sounds import sound_for
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.audio import Sound
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.notices import Notice, breakable
from wordshelf.ui.table.session import Session
from wordshelf.ui.table.sprites import Sprite
from wordshelf.ui.table.table import Table
from wordshelf.words.categories.deck import deck_of
from wordshelf.words.judge import Ground, Ruling

_MOST_PROBLEMS_SHOWN = 5


class BuecherwurmTable(Table):
    letters_box = places.LETTER_PAD

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.picked: int | None = None
        """The card that was clicked, for an answer or a swap."""
        self.marked_rows: tuple[int, ...] = ()
        """The first half of a pair that is being clicked together."""
        self.meant = ""
        """The correction on offer."""
        self._moment: tuple[object, ...] = ()
        self._shown_minutes = 0
        self._play = Button("play", "", self._play_pressed, Kind.MAIN)
        self._change = Button("change", "", self.give_way)
        self._keys = Keys(self)
        session.ticked.connect(self._follow_time_limit)

    # What the pictures ask.

    @property
    def seen(self) -> View:
        view: View = self.view
        return view

    @property
    def can_answer(self) -> bool:
        return self.can_move and self.seen.board.may_answer(self.viewer)

    @property
    def is_answering(self) -> bool:
        return self.can_answer and (self.picked is not None or bool(self.entry.text().strip()))

    @property
    def lifted(self) -> Card | None:
        card = card_in_use(self.seen, self.entry.text(), self.picked)
        return card if isinstance(card, Card) else None

    @property
    def waiting_people(self) -> list[int]:
        live = self.session.occasion.is_live
        return [seat for seat in self.match.actors if live and seat in self.match.people]

    @property
    def buzzer_keys(self) -> dict[int, str]:
        mode, people = self.seen.board.rules.mode, self.match.people
        needed = mode is Mode.QUIZ or (mode is Mode.FAST and len(people) > 1)
        return buzzer_keys(people) if needed and self.session.occasion.is_live else {}

    @property
    def shows_desks(self) -> bool:
        racing = self.seen.board.phase is Phase.RACE and bool(self.waiting_people)
        return racing and len(self.match.people) > 1

    @property
    def offers_pairs(self) -> bool:
        board = self.seen.board
        return self.can_move and board.phase is Phase.CHOOSE and len(board.choices[0]) > 1

    @property
    def changer(self) -> int | None:
        """The person who may change the category."""
        seat = self.seen.board.changer
        return seat if self.can_move and seat in self.waiting_people else None

    def may_buzz(self, seat: int) -> bool:
        """In Fast a buzzer takes the keyboard, though not in the middle of another's word."""
        board = self.seen.board
        free = board.may_answer(seat) and seat != self.viewer and not self.is_answering
        return seat in self.waiting_people and (board.phase is Phase.RACE or free)

    # What every table supplies.

    def lay_out(self) -> list[Sprite]:
        picture, live = Picture(self), self.session.occasion.is_live
        self.countdown_box = places.countdown_place(picture.book)
        has_entry = live and not (self.shows_desks or self.offers_pairs or self.match.outcome)
        prompt = prompts.entry_prompt(self)
        self.place_entry(places.ENTRY if has_entry else None, prompt, open_=self.can_answer)
        self.place_hint(places.HINT if has_entry else None)
        self.hint_button.setEnabled(self.can_move and bool(self.seen.board.chosen))
        for button, (label, usable) in (
            (self._play, prompts.play_button(self)),
            (self._change, prompts.change_button(self)),
        ):
            button.set_label(label)
            button.setEnabled(usable)
        self.place(self._play, places.PLAY if has_entry else None)
        playing = live and not self.match.outcome
        self.place(self._change, places.change_place(picture.book) if playing else None)
        return [*self.status(places.STATUS, prompts.status_line(self)), *picture.sprites()]

    def describe(self, event: Event) -> str:
        return sentences.describe(event, self.name_of)

    def caption(self) -> str:
        rules, minutes = self.seen.board.rules, self._minutes_left()
        parts = (
            tr("buecherwurm", "Quiz") if rules.mode is Mode.QUIZ else "",
            tr("buecherwurm", "Fast") if rules.mode is Mode.FAST else "",
            tr("buecherwurm", "Challenging") if rules.challenging else "",
            tr("buecherwurm", "%n minute(s) left", None, minutes) if minutes else "",
        )
        return "  ·  ".join(filter(None, parts))

    def hides_hands(self) -> bool:
        return not self.seen.board.rules.open_hands

    def card_name(self, face: str) -> str:
        return sentences.card_name(face)

    def cards_hint(self, suggestion: Suggestion) -> str:
        # The nudge has given the first letter away already.
        hint = tr("buecherwurm", "Use the card {card}. The word begins “{start}…”")
        return hint.format(card=self.card_name(suggestion.cards[0]), start=beginning(suggestion))

    def take_suggestion(self, suggestion: Suggestion) -> None:
        self.picked = None
        if self.can_answer:
            super().take_suggestion(suggestion)

    def no_hint(self) -> str:
        if not self.seen.board.chosen:
            return sentences.explain(Refusal(Why.CHOOSE_FIRST))
        return tr("buecherwurm", "Wordshelf knows no word for your cards in this category.")

    def vote_context(self, ruling: Ruling) -> list[str]:
        topics = [t for book in self.match.deal.books for t in book.topics]
        line = tr("buecherwurm", "Category: {title}")
        return [line.format(title=f"{t.en} · {t.de}") for t in topics if t.id in ruling.categories]

    def begin(self) -> None:
        super().begin()
        problems = deck_of(self.session.judge).problems
        if problems and self.session.occasion.is_live:
            heading = tr("buecherwurm", "%n category card(s) cannot be read", None, len(problems))
            lines = map(breakable, problems[:_MOST_PROBLEMS_SHOWN])
            comfort = tr("buecherwurm", "The game goes on with the other cards.")
            self.shell.open_panel(Notice(self.shell, heading, *lines, comfort))

    def take_focus(self, name: str = "") -> None:
        """Never a button or a card, which a buzzer or a second Enter would press."""
        (self.entry if self.entry.isVisibleTo(self) else self).setFocus()

    def refresh(self) -> None:
        focus = self.shell.focusWidget()
        super().refresh()
        lost = focus is self or focus is not self.shell.focusWidget()
        if lost and not self.shell.panels:
            self.take_focus()

    def covered(self, covered: bool) -> None:
        super().covered(covered)
        self._keys.decided()

    def go_back(self) -> None:
        if self.picked is None and not self.marked_rows:
            super().go_back()
        else:
            self._put_down()
            self.refresh()

    def game_changed(self, events: tuple[Event, ...]) -> None:
        board = self.seen.board
        moment = (board.turn, board.phase, board.swappers, self.viewer)
        if moment != self._moment:
            self._moment = moment
            self._put_down()
            if board.phase is Phase.CHOOSE and self.buzzer_keys:
                self._keys.decided()  # A late buzz must not choose the next category.
            if not self.shell.panels:
                self.take_focus()
        elif any(isinstance(event, WordRefused) for event in events):
            self.entry.selectAll()
        self.meant = ""
        self.session.computers_wait = self.is_answering
        if self.session.occasion.is_live:
            for event in events:
                sound_for(self, event)

    def typed(self) -> None:
        self.meant = ""
        if self.lifted is None:
            self.picked = None
        self._follow_answer()

    def confirm(self) -> None:
        seat, phase = self.viewer, self.seen.board.phase
        if seat is None or not self.can_move:
            return
        if phase is Phase.SWAP and self.picked is not None:
            self.attempt(Swap(seat, self.picked))
        elif self.meant:
            self.attempt(Answer(seat, self.meant, self.picked))
        elif self.can_answer:
            self._answer(move_for(self.seen, self.entry.text(), self.picked))

    def clicked(self, key: Hashable) -> None:
        self.forget_message()
        match key:
            case ("row", int(row)) if self.offers_pairs:
                self._mark(row)
            case ("row" | "pair", int(number)):
                self.choose(number)
            case ("buzzer" | "desk", int(seat)):
                self.buzz(seat)
            case ("card", int(card)):
                self._pick(None if card == self.picked else card)
            case "stack":
                self.give_way()

    def dropped(self, key: Hashable, point: QPointF) -> None:
        match key:
            case ("card", int(card)) if point.y() < places.HAND.top():
                self.forget_message()
                self._pick(card)
                if isinstance(move_for(self.seen, self.entry.text(), card), Answer):
                    self.confirm()

    # Moves.

    def choose(self, number: int) -> None:
        choices = self.seen.board.choices
        if self.can_move and self.viewer is not None and number in range(len(choices)):
            self._keys.decided()
            self.attempt(Choose(self.viewer, choices[number]))

    def buzz(self, seat: int) -> None:
        if not self.may_buzz(seat):
            return
        if self.seen.board.phase is Phase.RACE:
            self.attempt(Buzz(seat))
        else:
            self.shell.audio.play(Sound.BUZZ)
            self.show_hand(seat)

    def give_way(self) -> None:
        """Change the category; in Quiz leave the race; in a swap keep all cards."""
        board = self.seen.board
        if self.viewer is None or not self.can_move:
            return
        if board.phase is Phase.SWAP:
            self.attempt(Swap(self.viewer))
        elif board.rules.mode is Mode.QUIZ and board.chosen:
            for seat in self.waiting_people:
                self.attempt(GiveUp(seat))
        else:
            self.attempt(Change(self.viewer if self.changer is None else self.changer))

    def _play_pressed(self) -> None:
        if self.seen.board.phase is Phase.RACE and self.viewer is not None:
            self.buzz(self.viewer)
        else:
            self.confirm()

    def _answer(self, move: Answer | SayAloud | None) -> None:
        if move is None:
            self.say(tr("buecherwurm", "Type a word, or choose a card first."))
            return
        result = self.session.preview(move)
        if (
            isinstance(move, Answer)
            and isinstance(result, Refusal)
            and result.reason is Ground.SLIP
        ):
            self.meant, self.appealable = str(result.details["word"]), move
            offer = tr("buecherwurm", "Did you mean {word}? Enter takes it.")
            self.say(offer.format(word=self.meant))
        elif not self.attempt(move):
            self.entry.selectAll()

    def _mark(self, row: int) -> None:
        rows = tuple(sorted({row} ^ set(self.marked_rows)))
        if len(rows) < 2:
            self.marked_rows = rows
            self.refresh()
        elif self.viewer is not None:
            self.attempt(Choose(self.viewer, rows))

    def _pick(self, card: int | None) -> None:
        view = self.seen
        if view.board.phase is Phase.CHOOSE:
            self.say(sentences.explain(Refusal(Why.CHOOSE_FIRST)))
            return
        if view.board.phase is Phase.RACE:
            # Two seconds are short for two clicks, so a card is a buzzer too.
            self.buzz(
                next(s for s, hand in enumerate(view.hands) for c in hand or () if c.id == card)
            )
        if self.entry.selectedText() == self.entry.text():
            self.entry.clear()  # A refused word must not stand in the way of a spoken one.
        self.picked, self.meant = card, ""
        self.shell.audio.play(Sound.CARD)
        self._follow_answer()
        self.refresh()
        self.take_focus()

    def _put_down(self) -> None:
        self.picked, self.marked_rows, self.meant = None, (), ""
        self.entry.clear()
        self.session.computers_wait = False

    def _follow_answer(self) -> None:
        """The first keystroke earns extra time, and computers wait until the word is done."""
        seat = self.viewer
        self.session.computers_wait = self.is_answering
        if self.is_answering and seat is not None and seat not in self.seen.board.begun:
            self.session.submit(Begin(seat))

    # The time limit.

    def _minutes_left(self) -> int:
        timers = self.match.timers
        limits = (timers.remaining(timer) for timer in timers.running if timer.key == TIME_LIMIT)
        return math.ceil(next(limits, 0) / 60) if self.session.occasion.is_live else 0

    def _follow_time_limit(self) -> None:
        if (minutes := self._minutes_left()) != self._shown_minutes:
            self._shown_minutes = minutes
            self.refresh()
