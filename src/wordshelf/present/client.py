"""One screen at a table: gestures go in, and a display comes out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from msgspec import structs

from wordshelf.coach.hints import HintStep
from wordshelf.engine.actions import Event, Played, Refusal, Why, WordRefused
from wordshelf.host.connection import Connection
from wordshelf.host.hints import Hint
from wordshelf.host.household import DailyDetails
from wordshelf.host.journey import PuzzleDetails
from wordshelf.host.requests import AskHint, Cover, Pause, Undo
from wordshelf.host.review import ReviewDetails
from wordshelf.host.scheduler import Task
from wordshelf.host.tutorial import NextStep, TutorialDetails
from wordshelf.present import commands, daily, dialogs, gestures, journey
from wordshelf.present.commands import Offer
from wordshelf.present.composer import find_composer
from wordshelf.present.display import (
    Dialog,
    Display,
    Piece,
    PieceKind,
    Tone,
    WordField,
    Zone,
    ZoneRole,
)
from wordshelf.present.effects import Announcement, Effect, ReadAloud, Sound
from wordshelf.present.gestures import Gesture
from wordshelf.present.language import Reader, joined, reading, tr, usual_reader
from wordshelf.present.people import seat_names
from wordshelf.present.viewpoint import LONGEST_TEXT, Viewpoint
from wordshelf.present.vote import vote_dialog
from wordshelf.words.pictures import DRAWINGS, picture_for
from wordshelf.words.spelling import Language

_REMEMBERED_EVENTS = 4
_LANDING_SECONDS = 2.0
"""A move lands, and its player sees what they drew, before the curtain falls."""
_LAST_MOVE_SECONDS = 1.2
"""The winning move is seen before the result covers it."""


class TableClient:
    def __init__(
        self,
        connection: Connection,
        changed: Callable[[], object],
        reader: Reader | None = None,
        readers: Callable[[Language], Reader] | None = None,
    ) -> None:
        """`changed` is called when there is a new display that no gesture has caused.

        With `readers`, each turn speaks the language of its player.
        """
        self.connection, self._changed = connection, changed
        self._reader, self._readers = reader, readers
        with reading(self._plain_reader):
            self.table = Viewpoint(connection)
            self.composer = find_composer(self.table.snapshot.setup.game)(self.table)
            self._display: Display | None = None
            self._result: Task | None = None
            self._landing: Task | None = None
            self._followed: tuple[object, int | None] = (None, None)
            self._follow()
        connection.subscribe(self.refresh)

    @property
    def _plain_reader(self) -> Reader:
        reader = self._reader or usual_reader()
        return reader.as_team if self.connection.snapshot.customs.teacher else reader

    @property
    def reader(self) -> Reader:
        table = self.table
        seat = next(iter(table.waiting), None) if table.viewer is None else table.viewer
        if seat is None or not (self._readers and table.is_live) or table.snapshot.outcome:
            return self._plain_reader
        own = table.snapshot.setup.seats[seat]
        language = None if table.snapshot.customs.teacher else own.reads or own.language
        return self._readers(language) if language else self._plain_reader

    @reader.setter
    def reader(self, reader: Reader) -> None:
        self._reader = reader

    def close(self) -> None:
        for task in filter(None, (self._result, self._landing)):
            task.cancel()
        self.connection.close()

    def refresh(self) -> None:
        """Catch up with the host, or with another language."""
        with reading(self.reader):
            self._follow()
        self._changed()

    def handle(
        self, gesture: Gesture, seen: str | None = None, stamp: float | None = None
    ) -> Refusal | None:
        """`seen` is the moment that the screen showed, and `stamp` when the player pressed."""
        table = self.table
        table.seen, table.stamp, table.refusal = seen or table.snapshot.moment, stamp, None
        with reading(self.reader):
            if table.snapshot is not self.connection.snapshot:
                self._follow()
            is_known = self._dispatch(gesture)
            table.seen = table.stamp = None
            self._follow()
        return table.refusal if is_known else Refusal(Why.NOT_NOW)

    def take_effects(self) -> list[Effect]:
        effects, self.table.effects = self.table.effects, []
        return effects

    def display(self) -> Display:
        if self._display is None:
            table = self.table
            with reading(self.reader):
                table.names = seat_names(table.snapshot.setup.seats)
                prompt = self.composer.prompt()
                facts = (
                    self.composer.takes_text,
                    table.revision,
                    table.is_selected,
                    self._is_child,
                )
                field = None if prompt is None else WordField(table.text, prompt, *facts)
                zones, offers = tuple(self._zones()), tuple(self._offers(has_field=bool(field)))
                is_shared_only = table.snapshot.has_devices and not self.connection.seats
                state = (table.viewer, table.is_live, is_shared_only)
                self._display = Display(zones, offers, field, self._dialog(), *state)
        return self._display

    def _dispatch(self, gesture: Gesture) -> bool:
        table, composer, display = self.table, self.composer, self.display()
        if isinstance(gesture, gestures.Point):
            composer.point_at(gesture.key)
            return True
        if isinstance(gesture, gestures.Press):
            if (offer := display.offer(gesture.offer)) and offer.enabled:
                offer.run()
            return bool(offer and offer.enabled)
        if isinstance(gesture, gestures.Back):
            (display.dialog.back or (lambda: None) if display.dialog else self._go_back)()
            return True
        if isinstance(gesture, gestures.Type):
            if not (display.field and display.field.is_open) or len(gesture.text) > LONGEST_TEXT:
                table.revision += 1
                return False
            table.forget_message()
            table.text, table.is_selected = gesture.text, False
            composer.typed()
            return True
        piece, is_tap = display.find(gesture.key), isinstance(gesture, gestures.Tap)
        if display.dialog or not piece or not (piece.usable if is_tap else piece.movable):
            return False
        table.forget_message()
        if isinstance(gesture, gestures.Tap):
            composer.tap(gesture.key)
        elif isinstance(gesture, gestures.Hold):
            composer.hold(gesture.key, gesture.target)
        else:
            composer.drop(gesture.key, gesture.target)
        return True

    def _go_back(self) -> None:
        self.table.forget_message()
        if self.composer.has_begun:
            self.composer.clear()
        elif self.table.is_live:
            self._pause()

    def _pause(self) -> None:
        if self.table.snapshot.outcome:
            self.table.opened = self.composer.result
        else:
            self.table.attempt(Pause())

    # Following the host.

    def _follow(self) -> None:
        table, before = self.table, self.table.snapshot
        if not self.connection.snapshot.outcome and self._result:
            self._result.cancel()
            self._result = table.opened = None
        snapshot = table.snapshot = self.connection.snapshot
        table.names, self._display = seat_names(snapshot.setup.seats), None
        events = self.connection.take_events()
        hints = [event for event in events if isinstance(event, Hint)]
        happened = [event for event in events if not isinstance(event, Hint)]
        if snapshot.moves != before.moves:
            if table.said_at != snapshot.moves:
                table.forget_message()
            if not table.is_live or len(snapshot.plays) < len(before.plays):
                table.recent.clear()
        table.recent = [*table.recent, *happened][-_REMEMBERED_EVENTS:]
        for event in happened if table.is_live else ():
            self._react(event)
        self._choose_viewer(has_moved=bool(happened))
        if table.viewer != self._followed[1]:
            table.write("")
        if happened or self._followed != (table.view, table.viewer):
            self._followed = (table.view, table.viewer)
            if table.opened and table.opened().id == "choice":
                table.close_dialog()  # It was opened for cards that may be gone.
            self.composer.changed(happened)
        if happened and table.can_move and table.viewer is not None:
            turn = tr("present", "{name}, it is your turn.").format(name=table.names[table.viewer])
            table.effects.append(Announcement(turn))
        for hint in hints:
            self._give(hint)
        if (step := self._note()) and snapshot.details != before.details:
            table.effects.append(Announcement(step))
        self._await_result()
        if snapshot is not self.connection.snapshot:
            self._follow()

    def _react(self, event: Event) -> None:
        table = self.table
        if isinstance(event, WordRefused) and event.seat == table.viewer:
            table.say(self.composer.tell(event), Tone.BAD)
        else:
            table.effects.append(Announcement(self.composer.tell(event)))
        if isinstance(event, Played) and event.word:
            sound = Sound.GREAT if table.is_great(event) else Sound.WORD
            table.effects += [sound, ReadAloud(event.spelling or event.word, event.language)]
        table.effects += self.composer.effects_of(event)

    @property
    def _is_shared(self) -> bool:
        """Whether people look at this screen who may not see each other's cards."""
        snapshot = self.table.snapshot
        is_watched = self.connection.runs_table and snapshot.has_devices
        is_shared = is_watched or len(self.connection.seats) > 1
        return is_shared and self.composer.hides_hands() and not snapshot.customs.teacher

    def _choose_viewer(self, *, has_moved: bool) -> None:
        table, snapshot, seats = self.table, self.table.snapshot, self.connection.seats
        if isinstance(review := snapshot.details, ReviewDetails):
            table.viewer = review.moment.seat if review.moment else next(iter(seats), 0)
            return
        if snapshot.vote and table.viewer in seats:
            return
        # While only computers move, the last hand can stay up.
        may_stay = table.waiting or (() if self._is_shared and snapshot.has_devices else seats)
        is_leaving, pace = table.viewer not in may_stay, self.connection.scheduler.pace
        if is_leaving and table.viewer in seats and self._is_shared and has_moved and pace:
            if not self._landing:
                self._landing = self.connection.scheduler.later(
                    _LANDING_SECONDS * pace, self._landed
                )
                self.connection.submit(Cover())  # The next player's clock waits.
        elif is_leaving and not self._landing:
            table.viewer = None if self._is_shared else next(iter(may_stay), None)

    def _landed(self) -> None:
        self._landing = None
        self.connection.submit(Cover(False))
        self.refresh()

    @property
    def _is_child(self) -> bool:
        viewer = self.table.viewer
        return viewer is not None and self.table.snapshot.setup.seats[viewer].child

    def _hint_picture(self) -> str:
        """For a child, what the hinted word means."""
        hint = self.connection.hint(self.table.viewer)
        if not (self._is_child and hint and (word := hint.suggestion)):
            return ""
        picture = picture_for(word.spelling, word.language)
        return f"{DRAWINGS}/{picture}.svg" if picture else ""

    def _reveal(self, seat: int) -> None:
        self.table.viewer = seat

    def _give(self, hint: Hint) -> None:
        table, suggestion = self.table, hint.suggestion
        if hint.seat != table.viewer:
            return
        if suggestion is None:
            table.say(self.composer.no_hint())
        elif hint.step is HintStep.NUDGE:
            letters = len(suggestion.form)
            text = tr(
                "present",
                "There is a word of %n letter(s) that starts with {start}.",
                None,
                letters,
            )
            table.say(text.format(start=suggestion.form[0]))
        elif hint.step is HintStep.CARDS:
            table.say(self.composer.cards_hint(suggestion))
        else:
            self.composer.take_suggestion(suggestion)
            table.say(tr("present", "Try “{word}”.").format(word=suggestion.spelling))

    def _await_result(self) -> None:
        table, scheduler = self.table, self.connection.scheduler
        if table.snapshot.outcome and table.is_live:
            wait = _LAST_MOVE_SECONDS * scheduler.pace
            self._result = self._result or scheduler.later(wait, self._show_result)

    def _show_result(self) -> None:
        self.table.opened = self.table.opened or self.composer.result
        self.table.effects.append(Sound.WIN)
        self.refresh()

    # The display.

    def _dialog(self) -> Dialog | None:
        table, snapshot = self.table, self.table.snapshot
        if not table.is_live:
            return table.opened() if table.opened else None
        if snapshot.paused:
            return dialogs.pause(table)
        if snapshot.vote:
            return vote_dialog(
                table, snapshot.vote, self.composer.vote_context(snapshot.vote.ruling)
            )
        if table.opened:
            return table.opened()
        if table.viewer is None and (waiting := table.waiting):
            reveal = partial(self._reveal, waiting[0])
            return dialogs.curtain(table, waiting[0], self.composer.news(), reveal)
        return None

    def _zones(self) -> Iterator[Zone]:
        table, composer = self.table, self.composer
        text, tone = table.message or composer.status() or (composer.news(), Tone.NEWS)
        status = Piece(
            ("status",), PieceKind.TEXT, name=text, title=text, art=self._hint_picture(), style=tone
        )
        yield Zone("status", ZoneRole.STATUS, (status,) if text else ())
        # At a vote everyone looks at the screen.
        hides_hand = table.snapshot.vote and self._is_shared
        for zone in composer.zones():
            yield _without_secrets(zone) if hides_hand else zone
        if note := self._note():
            style = "alone" if isinstance(table.snapshot.details, PuzzleDetails) else ""
            piece = Piece(("note",), PieceKind.TEXT, name=note, title=note, style=style)
            yield Zone("note", ZoneRole.NOTE, (piece,))
        caption = self._caption()
        heading = Piece(
            ("heading",), PieceKind.TEXT, name=caption, title=table.presenter.title, caption=caption
        )
        yield Zone("heading", ZoneRole.HEADING, (heading,))

    def _note(self) -> str:
        details = self.table.snapshot.details
        if isinstance(details, PuzzleDetails):
            return journey.note(self.table, details)
        return details.step.note() if isinstance(details, TutorialDetails) and details.step else ""

    def _caption(self) -> str:
        setup, details, parts = self.table.snapshot.setup, self.table.snapshot.details, []
        if isinstance(details, TutorialDetails):
            parts.append(tr("present", "Your first game"))
        elif isinstance(details, PuzzleDetails):
            parts.append(journey.caption(details))
        elif isinstance(details, DailyDetails):
            parts.append(daily.caption(details))
        snapshot = self.table.snapshot
        parts += [self.composer.caption(), _words_in(snapshot.languages)]
        if setup.games > 1:
            game = (
                tr("present", "Round {number} of {games}")
                if snapshot.is_short
                else tr("present", "Game {number} of {games}")
            )
            parts.append(game.format(number=len(setup.earlier) + 1, games=setup.games))
        return joined(*parts)

    def _offers(self, *, has_field: bool) -> Iterator[Offer]:
        table, snapshot, connection = self.table, self.table.snapshot, self.connection
        yield from self.composer.offers()
        if has_field and table.appealable:
            appeal = structs.replace(table.appealable, appeal=True)
            yield commands.APPEAL.offer(partial(table.attempt, appeal))
        elif has_field and connection.offers_hints(table.viewer):
            ask = partial(table.attempt, AskHint(table.viewer or 0))
            yield commands.HINT.offer(ask, enabled=self.composer.takes_hints)
        step = snapshot.details.step if isinstance(snapshot.details, TutorialDetails) else None
        if step and not step.expects:
            onward = partial(table.attempt, NextStep())
            yield Offer("guide-next", tr("present", "Next"), onward, is_main=True)
        if snapshot.customs.undo:
            mover = snapshot.last_mover
            may_undo = mover is not None and (connection.runs_table or mover in connection.seats)
            undo = commands.UNDO.offer(self._undo, enabled=may_undo)
            # While there is text, the key belongs to the field. A teacher needs it at all times.
            yield replace(undo, keys=()) if table.text and not snapshot.customs.teacher else undo
        is_open = any(dialogs.can_challenge(table, place) for place in snapshot.open_words)
        words = tr("present", "Words · Challenge") if is_open else None
        yield commands.WORDS.offer(partial(self._open, dialogs.words), words)
        yield commands.RULES.offer(partial(self._open, dialogs.rules))
        if table.is_live and snapshot.outcome:
            yield commands.PAUSE.offer(self._pause, tr("present", "Result"), is_main=True)
        elif table.is_live and (connection.runs_table or connection.seats):
            yield commands.PAUSE.offer(self._pause)

    def _open(self, dialog: Callable[[Viewpoint], Dialog]) -> None:
        self.table.opened = partial(dialog, self.table)

    def _undo(self) -> None:
        if self.table.attempt(Undo()):
            self.table.recent.clear()
            self.composer.clear()


def _without_secrets(zone: Zone) -> Zone:
    """The hand lies face down, and no sign tells what else it could have laid."""
    if zone.role is ZoneRole.HAND:
        pieces = (
            each
            if each.kind is PieceKind.PLACE
            else Piece(("hidden", n), PieceKind.BACK, place=each.place)
            for n, each in enumerate(zone.pieces)
        )
    else:
        pieces = (each for each in zone.pieces if each.kind is not PieceKind.SIGN)
    return structs.replace(zone, pieces=tuple(pieces))


def _words_in(languages: tuple[Language, ...]) -> str:
    if len(languages) > 1:
        return tr("present", "English and German words")
    return (
        tr("present", "German words")
        if Language.DE in languages
        else tr("present", "English words")
    )
