"""Turns typing, clicks, drags and buzzers into moves."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordshelf.coach.hints import beginning
from wordshelf.engine.actions import Event, Played, Refusal, WordRefused
from wordshelf.engine.mind import Suggestion
from wordshelf.games.buecherwurm import actions
from wordshelf.games.buecherwurm.actions import Answer, Why
from wordshelf.games.buecherwurm.clocks import TIME_LIMIT
from wordshelf.games.buecherwurm.options import Mode
from wordshelf.games.buecherwurm.preview import move_for
from wordshelf.games.buecherwurm.state import Phase, View
from wordshelf.host.requests import Typing
from wordshelf.present import dialogs
from wordshelf.present.buecherwurm import prompts, sentences, zones
from wordshelf.present.buecherwurm.buzzers import SPACE
from wordshelf.present.buecherwurm.commands import BUZZERS, CHANGE, CHOOSE
from wordshelf.present.buecherwurm.turn import Answering
from wordshelf.present.commands import PLAY, Offer
from wordshelf.present.composer import Composer
from wordshelf.present.display import Dialog, Key, Line, Tone, Zone
from wordshelf.present.effects import Effect, ReadAloud, Sound
from wordshelf.present.language import joined, tr
from wordshelf.present.viewpoint import Viewpoint
from wordshelf.words.categories.deck import deck_of
from wordshelf.words.judge import Ground, Ruling

_MOST_PROBLEMS_SHOWN = 5
_ECHO_SECONDS = 0.4
"""A key so soon after a choice, a vote or a letter belongs to that, and is not a new decision."""


class BuecherwurmComposer(Composer[View]):
    def __init__(self, table: Viewpoint) -> None:
        super().__init__(table)
        self.turn = Answering(table)
        self._moment: tuple[object, ...] = ()
        self._picked_in_race: int | None = None
        self._last_letter = self._last_decision = -math.inf
        if table.is_live and not table.is_device and deck_of(table.connection.judge).problems:
            table.opened = self._faulty_cards

    def hand(self) -> Sequence[str]:
        return [card.face for card in self.view.hand]

    def zones(self) -> Iterator[Zone]:
        turn = self.turn
        yield zones.category(turn)
        if turn.offers_pairs:
            yield zones.pairs(turn)
        if turn.shares_a_race:
            yield from (zones.racer(turn, seat) for seat in self.table.waiting)
        elif self.table.viewer is not None:
            yield zones.hand(turn, self.in_order(self.view.hand, lambda card: card.face))
        yield from (zones.seat(turn, seat) for seat in range(turn.board.rules.seats))
        yield zones.piles(turn)

    def offers(self) -> Iterator[Offer]:
        turn, table = self.turn, self.table
        if super().prompt() is None:
            return
        if self.prompt() is not None:
            label, enabled = prompts.play_button(turn)
            play = PLAY.offer(self.confirm, label, enabled=enabled, is_main=True)
            # Enter is the end of the last word, and must not buzz.
            yield replace(play, races=True, keys=()) if turn.board.phase is Phase.RACE else play
        label, enabled = prompts.change_button(turn)
        yield CHANGE.offer(self._give_way, label, enabled=enabled)
        yield from self.sorting()
        if table.can_move and turn.board.phase is Phase.CHOOSE:
            yield from CHOOSE.by_key(self._choose_by_key)
        # Within a word, digits and spaces are text. A rival's late buzz is not.
        rivals = set(turn.buzzer_keys.values()) - {SPACE}
        in_word = table.text and self.takes_text
        keys = BUZZERS.by_key(self._buzz_by_key)
        yield from (key for key in keys if not in_word or key.keys[0] in rivals)

    def prompt(self) -> str | None:
        if super().prompt() is None or self.turn.shares_a_race or self.turn.offers_pairs:
            return None
        return prompts.field_prompt(self.turn)

    @property
    def takes_text(self) -> bool:
        board = self.turn.board
        prepares = self.table.is_device and board.phase in (Phase.RACE, Phase.ANSWER)
        return self.turn.can_answer or prepares

    @property
    def takes_hints(self) -> bool:
        return self.table.can_move and bool(self.turn.board.chosen)

    def status(self) -> tuple[str, Tone] | None:
        if self.takes_text and self.has_begun and (preview := prompts.preview(self.turn)):
            return preview, Tone.UNSURE
        if not self.table.can_move:
            return None
        return "  ".join(filter(None, [self.news(), prompts.next_step(self.turn)])), Tone.NEWS

    def caption(self) -> str:
        rules, left = self.turn.board.rules, self.table.connection.seconds_left(TIME_LIMIT)
        minutes = math.ceil((left or 0) / 60) if self.table.is_live else 0
        return joined(
            tr("buecherwurm", "Quiz") if rules.mode is Mode.QUIZ else "",
            tr("buecherwurm", "Fast") if rules.mode is Mode.FAST else "",
            tr("buecherwurm", "Challenging") if rules.challenging else "",
            tr("buecherwurm", "%n minute(s) left", None, minutes) if minutes else "",
        )

    def hides_hands(self) -> bool:
        rules = self.turn.board.rules
        return not rules.open_hands and rules.mode is Mode.TURNS

    def describe(self, event: Event) -> str:
        return sentences.describe(event, self.table.names)

    def effects_of(self, event: Event) -> Iterator[Effect]:
        match event:
            case actions.Chosen(_, topics):
                languages = self.turn.board.rules.languages
                people, seats = self.table.snapshot.people, self.table.snapshot.setup.seats
                for language in dict.fromkeys(languages[seat] for seat in people):
                    for_child = any(seats[s].child and languages[s] is language for s in people)
                    titles = ". ".join(topic.title(language) for topic in topics)
                    yield ReadAloud(titles, language, for_child)
            case actions.Changed(_, True) | actions.LockedOut(_, True):
                yield Sound.TIME_UP
            case actions.Changed():
                yield Sound.CARD
            case Played(_, ""):
                yield Sound.WORD
            case actions.Buzzed():
                yield Sound.BUZZ
            case WordRefused():
                yield Sound.REFUSED

    def cards_hint(self, suggestion: Suggestion) -> str:
        # The nudge has given the first letter away already.
        hint = tr("buecherwurm", "Use the card {card}. The word begins “{start}…”")
        start = beginning(suggestion)
        return hint.format(card=sentences.card_name(suggestion.cards[0]), start=start)

    def take_suggestion(self, suggestion: Suggestion) -> None:
        self.turn.picked = None
        if self.takes_text:
            super().take_suggestion(suggestion)

    def no_hint(self) -> str:
        return tr("buecherwurm", "Wordshelf knows no word for your cards in this category.")

    def vote_context(self, ruling: Ruling) -> list[str]:
        line, board = tr("buecherwurm", "Category: {title}"), self.turn.board
        chosen = (e.topics for e in reversed(self.table.recent) if isinstance(e, actions.Chosen))
        topics = {t.id: t for each in (board.book.topics, *chosen) for t in each}
        return [
            line.format(title=f"{topics[each].en} · {topics[each].de}")
            for each in ruling.categories or board.category_ids
            if each in topics
        ]

    def changed(self, events: Sequence[Event]) -> None:
        table, board = self.table, self.turn.board
        moment: tuple[object, ...] = (board.turn, board.phase, board.swappers, table.viewer)
        if table.is_device:
            moment = (board.books_turned, board.swappers, self.view.hand)
        if moment != self._moment:
            self._moment = moment
            self.clear()
        elif any(isinstance(e, WordRefused) and e.seat == table.viewer for e in events):
            table.select_text()
        # A late buzz or the digit of a vote must not choose the next category.
        if board.phase is Phase.CHOOSE and (
            self.turn.buzzer_keys or table.snapshot.has_house_words
        ):
            self._last_decision = table.connection.scheduler.now()
        self.turn.meant = ""
        if self._picked_in_race is not None and board.phase is not Phase.RACE:
            card, self._picked_in_race = self._picked_in_race, None
            if self.turn.can_answer and any(each.id == card for each in self.view.hand):
                self._pick(card)
        self._begin()

    @property
    def has_begun(self) -> bool:
        turn = self.turn
        return super().has_begun or turn.picked is not None or bool(turn.marked_rows)

    def clear(self) -> None:
        turn, connection = self.turn, self.table.connection
        turn.picked, turn.marked_rows, turn.meant = None, (), ""
        self.table.write("")
        for seat in self.table.snapshot.typing.intersection(connection.seats):
            connection.submit(Typing(seat, typing=False))

    def typed(self) -> None:
        self.turn.meant, self._last_letter = "", self.table.connection.scheduler.now()
        if self.turn.lifted is None:
            self.turn.picked = None
        self._follow_answer()

    def confirm(self) -> None:
        turn, table, seat = self.turn, self.table, self.table.viewer
        if seat is None:
            return
        if turn.board.phase is Phase.RACE:
            self._buzz(seat)
        elif turn.board.phase is Phase.SWAP:
            table.attempt(actions.Swap(seat, turn.picked))
        elif turn.meant:
            table.attempt(Answer(seat, turn.meant, turn.picked))
        else:
            self._answer()

    def tap(self, key: Key) -> None:
        match key:
            case ("row", int(row)) if self.turn.offers_pairs:
                self._mark(row)
            case ("row" | "pair", int(number)):
                self._choose(number)
            case ("buzzer" | "desk", int(seat)):
                self._buzz(seat)
            case ("card", int(card)):
                self._pick(None if card == self.turn.picked else card)
            case ("stack",):
                self._give_way()

    def drop(self, key: Key, target: Key | None) -> None:
        if target:
            self._pick(int(key[1]))
            if isinstance(move_for(self.view, self.table.text, self.turn.picked), Answer):
                self.confirm()

    def _is_echo(self, moment: float) -> bool:
        scheduler = self.table.connection.scheduler
        return scheduler.now() - moment < _ECHO_SECONDS * scheduler.pace

    def _choose_by_key(self, number: int) -> None:
        if not self._is_echo(self._last_decision):
            self._choose(number)

    def _buzz_by_key(self, number: int) -> None:
        key = BUZZERS.keys[number]
        if self._is_echo(self._last_decision) or (
            key == SPACE and self._is_echo(self._last_letter)
        ):
            return
        for seat, own in self.turn.buzzer_keys.items():
            if own == key:
                self._buzz(seat)

    def _choose(self, number: int) -> None:
        table, choices = self.table, self.turn.board.choices
        if table.viewer is not None and number < len(choices):
            self._last_decision = table.connection.scheduler.now()
            table.attempt(actions.Choose(table.viewer, choices[number]))

    def _buzz(self, seat: int) -> None:
        if not self.turn.may_buzz(seat):
            return
        if self.turn.board.phase is Phase.RACE:
            self.table.attempt(actions.Buzz(seat))
        else:
            self.table.effects.append(Sound.BUZZ)
            self.table.viewer = seat

    def _give_way(self) -> None:
        """Change the category; in Quiz leave the race; in a swap keep all cards."""
        table, board, changer = self.table, self.turn.board, self.turn.changer
        if board.phase is Phase.SWAP and table.viewer is not None:
            table.attempt(actions.Swap(table.viewer))
        elif board.rules.mode is Mode.QUIZ:
            for seat in table.waiting:
                table.attempt(actions.GiveUp(seat))
        elif changer is not None:
            table.attempt(actions.Change(changer))

    def _answer(self) -> None:
        table = self.table
        if (move := move_for(self.view, table.text, self.turn.picked)) is None:
            table.say(tr("buecherwurm", "Type a word, or choose a card first."))
            return
        verdict = table.connection.preview(move)
        if (
            isinstance(move, Answer)
            and isinstance(verdict, Refusal)
            and verdict.reason is Ground.SLIP
        ):
            self.turn.meant, table.appealable = str(verdict.details["word"]), move
            offer = tr("buecherwurm", "Did you mean {word}? Enter takes it.")
            table.say(
                table.explain(verdict) if table.is_device else offer.format(word=self.turn.meant)
            )
        elif not table.attempt(move):
            table.select_text()

    def _mark(self, row: int) -> None:
        rows = tuple(sorted({row} ^ set(self.turn.marked_rows)))
        if len(rows) < 2:
            self.turn.marked_rows = rows
        elif self.table.viewer is not None:
            self.table.attempt(actions.Choose(self.table.viewer, rows))

    def _pick(self, card: int | None) -> None:
        table, turn = self.table, self.turn
        if turn.board.phase is Phase.CHOOSE:
            table.say(sentences.explain(Refusal(Why.CHOOSE_FIRST)))
            return
        if turn.board.phase is Phase.RACE and not table.is_device:
            # Two seconds are short for two clicks, so a card is a buzzer too.
            for seat in table.waiting:
                if any(each.id == card for each in table.connection.view(seat).hand):
                    self._buzz(seat)
                    self._picked_in_race = card
            return
        if table.is_selected:
            table.write("")  # A refused word must not stand in the way of a spoken one.
        turn.picked, turn.meant = card, ""
        table.effects.append(Sound.CARD)
        self._follow_answer()

    def _follow_answer(self) -> None:
        """Computers and a neighbour at the same keyboard wait while a word is being typed."""
        if (seat := self.table.viewer) is not None and self.turn.can_answer:
            self.table.connection.submit(Typing(seat, self.turn.is_answering))
        self._begin()

    def _begin(self) -> None:
        """The first key of an answer earns extra time."""
        seat = self.table.viewer
        if self.turn.is_answering and seat is not None and seat not in self.turn.board.begun:
            self.table.connection.submit(actions.Begin(seat))

    def _faulty_cards(self) -> Dialog:
        problems = deck_of(self.table.connection.judge).problems
        heading = tr("buecherwurm", "%n category card(s) cannot be read", None, len(problems))
        comfort = tr("buecherwurm", "The game goes on with the other cards.")
        lines = [*map(str, problems[:_MOST_PROBLEMS_SHOWN]), comfort]
        return dialogs.sheet(self.table, "notice", heading, [*map(Line, lines)])


COMPOSER = BuecherwurmComposer
