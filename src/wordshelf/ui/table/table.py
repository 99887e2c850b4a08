"""The table screen: what every game does the same way."""

import math
from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from msgspec import structs
from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from wordshelf.coach.hints import beginning, cards_tell_more
from wordshelf.engine.actions import Action, Event, Played, WordAction, WordRefused, WordStruck
from wordshelf.engine.match import Match
from wordshelf.engine.mind import Suggestion
from wordshelf.ui.games.presenter import find_presenter
from wordshelf.ui.glosses import gloss
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.audio import Sound
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.faces import Countdown, Pill
from wordshelf.ui.kit.look import BOLD, REGULAR, look, widget_font
from wordshelf.ui.people import seat_avatar, seat_names
from wordshelf.ui.table.entry import LetterPad, WordEntry
from wordshelf.ui.table.hinter import Hinter, name_the_cards
from wordshelf.ui.table.interruptions import Interruptions
from wordshelf.ui.table.pieces import SeatPlate
from wordshelf.ui.table.refusals import explain
from wordshelf.ui.table.session import Session
from wordshelf.ui.table.sprites import Sprite
from wordshelf.ui.table.stage import Stage
from wordshelf.ui.table.top_bar import TopBar
from wordshelf.words.judge import Ruling

_URGENT_SECONDS = 5
_RING_STEPS = 120
_REMEMBERED_EVENTS = 4


class Tone(Enum):
    NEWS = auto()
    GOOD = auto()
    UNSURE = auto()
    BAD = auto()


class Table(Stage):
    """A game's table supplies `lay_out`, `describe` and `confirm`, and calls `attempt`."""

    refreshed = Signal()
    countdown_box = QRectF(1100, 270, 96, 96)
    letters_box = QRectF(330, 56, 620, 140)

    def __init__(self, session: Session) -> None:
        super().__init__(session.shell)
        self.session = session
        session.setParent(self)
        self.presenter = find_presenter(session.match.setup.game)
        self.viewer: int | None = None
        """The person whose hand is shown."""
        self._last_view: tuple[object, int | None, Any] = (None, None, None)
        self.message: tuple[str, Tone] | None = None
        self.recent: list[Event] = list(session.match.events())[-1:]
        self.extra_sprites: Callable[[], list[Sprite]] = list
        """For an occasion to add to the table."""
        self.entry = WordEntry(self)
        self.hinter = Hinter(self)
        self.hint_button = Button("hint", "", self.hinter.ask)
        self.appeal_button = Button("appeal", "", self.appeal)
        self.appealable: WordAction | None = None
        """The last refused word, while it can still be taken to a vote."""
        self._letters = LetterPad(self.entry, self)
        self._letters_button = Button("letters", "ABC", self._toggle_letters)
        self._top_bar, self._interruptions = TopBar(self), Interruptions(self)
        self._laid_out: list[Sprite] = []
        self._countdown: Countdown | None = None
        self.setAccessibleName(self.presenter.title)
        self.reader.pressed_sprite.connect(lambda _: self._read_prompt())
        self.entry.textChanged.connect(self._typed)
        self.entry.returnPressed.connect(self._confirmed)
        session.changed.connect(self._changed)
        session.ticked.connect(self._ticked)

    # For a game's table to supply.

    def lay_out(self) -> list[Sprite]:
        """Place and label the controls, and give all sprites, in the order to be read aloud."""
        raise NotImplementedError

    def describe(self, event: Event) -> str:
        """A sentence on what happened; empty for what needs no telling."""
        raise NotImplementedError

    def confirm(self) -> None:
        """Enter was pressed in the entry."""
        raise NotImplementedError

    def typed(self) -> None:
        """The text of the entry has changed. A refresh follows."""

    def game_changed(self, events: tuple[Event, ...]) -> None:
        """An action was made or undone, or the viewer has changed. A refresh follows."""

    def hides_hands(self) -> bool:
        """Whether people at one screen need the curtain between their turns."""
        return False

    def caption(self) -> str:
        return ""

    def cards_hint(self, suggestion: Suggestion) -> str:
        hint = name_the_cards([self.card_name(face) for face in suggestion.cards])
        if cards_tell_more(suggestion):
            return hint
        start = tr("table", "The word begins “{start}…”").format(start=beginning(suggestion))
        return f"{hint} {start}"

    def card_name(self, face: str) -> str:
        return face

    def no_hint(self) -> str:
        return tr("table", "There is no word to be made with these cards.")

    def vote_context(self, ruling: Ruling) -> list[str]:
        """Lines that voters need besides the word, such as its category."""
        return []

    def take_suggestion(self, suggestion: Suggestion) -> None:
        self.entry.setText(suggestion.spelling)

    def show_result(self) -> None:
        self.shell.open_panel(self.session.occasion.result_panel(self))

    # For a game's table to use.

    @property
    def match(self) -> Match:
        return self.session.match

    @property
    def view(self) -> Any:
        """Laying out asks for it dozens of times."""
        state, viewer, _ = self._last_view
        if state is not self.match.state or viewer != self.viewer:
            self._last_view = (self.match.state, self.viewer, self.match.view(self.viewer))
        return self._last_view[-1]

    @property
    def can_move(self) -> bool:
        return self.session.occasion.is_live and self.viewer in self.match.actors

    def name_of(self, seat: int) -> str:
        return seat_names(self.match.setup.seats)[seat]

    def translation(self, play: Played) -> str:
        given = self.session.occasion.translation(play) or play.translation
        return given or gloss(self.store, play.spelling or play.word, play.language)

    def plate(self, seat: int, status: str, text_width: float | None = None) -> SeatPlate:
        avatar = seat_avatar(self.match.setup.seats[seat], seat, self.match.position.levels[seat])
        return SeatPlate(avatar, self.name_of(seat), status, seat in self.match.actors, text_width)

    def attempt(self, action: Action) -> bool:
        """Make a person's move, or say why not and leave everything where it is."""
        if objection := self.session.occasion.objection(action):
            self.say(objection, Tone.UNSURE)
            return False
        refusal = self.session.submit(action)
        if refusal:
            if isinstance(action, WordAction) and refusal.ruling and refusal.ruling.can_appeal:
                self.appealable = action
            self.shell.audio.play(Sound.REFUSED)
            self.say(explain(refusal, self.presenter), Tone.BAD)
        return refusal is None

    def appeal(self) -> None:
        if self.appealable:
            self.attempt(structs.replace(self.appealable, appeal=True))

    def say(self, text: str, tone: Tone = Tone.UNSURE) -> None:
        """Show a message until the next key, click or move."""
        self.message = (text, tone)
        self.announce(text)
        self.refresh()

    def forget_message(self) -> None:
        self.message = self.appealable = None

    def status(self, rect: QRectF, preview: tuple[str, Tone] | None = None) -> list[Sprite]:
        """The message if there is one, or else the preview, or else what just happened."""
        text, tone = self.message or preview or (self.news(), Tone.NEWS)
        c = look.colours
        fill, colour, weight = {
            Tone.NEWS: (c.plate, c.paper, REGULAR),
            Tone.GOOD: (c.good, c.paper, BOLD),
            Tone.UNSURE: (c.paper, c.ink, REGULAR),
            Tone.BAD: (c.bad, c.paper, BOLD),
        }[tone]
        pill = Pill(text, fill, colour, 17, weight)
        return [Sprite("status", pill, rect, text, z=300)] if text else []

    def news(self) -> str:
        return next(filter(None, map(self.tell, reversed(self.recent))), "")

    def tell(self, event: Event) -> str:
        if isinstance(event, WordRefused):
            return f"{self.name_of(event.seat)}: {explain(event.refusal, self.presenter)}"
        if isinstance(event, WordStruck):
            struck = tr("table", "“{word}” does not count, so {name} plays again.")
            return struck.format(word=event.spelling, name=self.name_of(event.seat))
        return self.describe(event)

    def place_entry(self, rect: QRectF | None, prompt: str, *, open_: bool) -> None:
        """Lay out the entry, with the switch for the on-screen letters at its left."""
        self.entry.setFont(widget_font(22, BOLD))
        self.entry.setPlaceholderText(prompt)
        self.entry.setAccessibleName(tr("table", "Your word"))
        if self.entry.isReadOnly() == open_:
            self.entry.setReadOnly(not open_)
            self.entry.style().polish(self.entry)
        self.place(self.entry, rect and rect.adjusted(62, 0, 0, 0))
        self.place(
            self._letters_button, rect and QRectF(rect.left(), rect.top(), 58, rect.height())
        )
        self._letters_button.setAccessibleName(tr("table", "Letters on the screen"))
        self._letters.retranslate()
        wanted = rect and open_ and self.store.settings.on_screen_letters
        self.place(self._letters, self.letters_box if wanted else None)

    def place_hint(self, rect: QRectF | None) -> None:
        """Lay out the hint button, or the appeal button while a refusal can go to a vote."""
        self.hint_button.set_label(tr("table", "Hint"))
        self.hint_button.setEnabled(self.can_move)
        self.appeal_button.set_label(tr("table", "Vote"))
        self.place(
            self.hint_button, rect if self.hinter.is_offered and not self.appealable else None
        )
        self.place(self.appeal_button, rect if self.appealable else None)

    # The life of the table.

    def begin(self) -> None:
        """Called once the table is in the window."""
        self.session.occasion.attach(self)
        self.session.hold("start", False)
        self._changed(())
        self.take_focus()
        self._read_prompt()
        self.announce(tr("table", "F4 reads out the whole table."))

    def show_hand(self, seat: int | None) -> None:
        if seat != self.viewer:
            self.viewer = seat
            self.hinter.reset()
            self.entry.clear()
            self.game_changed(())
            self.refresh()

    def refresh(self) -> None:
        self._laid_out = [*self.lay_out(), *self.extra_sprites(), *self._top_bar.lay_out()]
        self._countdown = self._countdown_face()
        self._show()
        self.refreshed.emit()

    def pause(self) -> None:
        if self.match.outcome:
            self.show_result()
        else:
            self.shell.open_panel(self.session.occasion.pause_panel(self))

    def undo(self) -> None:
        if self.session.occasion.allows_undo and self.session.occasion.is_live:
            self.recent.clear()
            self.hinter.reset()
            self.entry.clear()
            self.session.undo()

    def take_focus(self, name: str = "") -> None:
        (self.entry if self.entry.isVisibleTo(self) else self.reader).setFocus()

    def covered(self, covered: bool) -> None:
        self.session.hold("panel", covered)
        if not covered:
            QTimer.singleShot(0, self, self._interruptions.follow)

    def lost_focus(self) -> None:
        if self.session.occasion.is_live and not self.match.outcome:
            self.pause()

    def leaving(self) -> None:
        self.session.hold("left", True)
        self.hinter.reset()
        self._interruptions.stop()
        self.session.save()

    def go_back(self) -> None:
        if self.entry.text():
            self.entry.clear()
        elif self.session.occasion.is_live:
            self.pause()
        else:
            self.shell.go_home()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Escape: self.go_back,
            Qt.Key.Key_F1: self._top_bar.show_rules,
            Qt.Key.Key_F2: self.hinter.ask,
            Qt.Key.Key_F3: self._top_bar.show_words,
            Qt.Key.Key_F4: self._read_out,
        }
        if event.key() in keys:
            keys[event.key()]()
        elif (
            event.key() == Qt.Key.Key_Z and event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            self.undo()
        elif event.text().isalpha() and self.entry.isVisible() and not self._entry_has_keys:
            self.entry.setFocus()
            if self._entry_has_keys:
                QApplication.sendEvent(self.entry, event)

    @property
    def _entry_has_keys(self) -> bool:
        """Unlike `hasFocus`, true in an inactive window too. A key that it ignores comes back."""
        return self.shell.focusWidget() is self.entry

    def _read_prompt(self) -> None:
        """The status line, unless it holds what was announced already."""
        status = self.model.find("status")
        if status and not self.message and status.name != self.news():
            self.announce(status.name)

    def _read_out(self) -> None:
        self.announce("\n".join(sprite.name for sprite in self.model.sprites if sprite.name))

    def _toggle_letters(self) -> None:
        self.store.change_settings(on_screen_letters=not self.store.settings.on_screen_letters)
        self.refresh()
        self._letters.raise_()

    def _typed(self) -> None:
        self.forget_message()
        actions = len(self.match.log)
        self.typed()
        if len(self.match.log) == actions:  # An action has refreshed the table already.
            self.refresh()

    def _confirmed(self) -> None:
        if self.session.occasion.is_live:
            self.confirm()

    def _changed(self, events: tuple[Event, ...]) -> None:
        self.forget_message()
        # A hint outlives a first keystroke or a moved ornament.
        if events or not (self.match.log and self.match.log[-1].action.minor):
            self.hinter.reset()
        self.recent = [*self.recent, *events][-_REMEMBERED_EVENTS:]
        for event in events:
            self.announce(self.tell(event))
            if isinstance(event, WordRefused) and event.seat == self.viewer:
                self.message = (self.tell(event), Tone.BAD)
            if isinstance(event, Played) and event.word:
                self.shell.audio.play(Sound.WORD)
                self.shell.audio.speak(event.spelling or event.word, event.language)
        self.game_changed(events)
        self._interruptions.follow()
        self.refresh()
        if self.can_move and self.viewer is not None and events:
            self.announce(
                tr("table", "{name}, it is your turn.").format(name=self.name_of(self.viewer))
            )

    def _countdown_face(self) -> Countdown | None:
        if not (timer := self.session.countdown()):
            return None
        left = self.match.timers.remaining(timer)
        share = round(left / timer.seconds * _RING_STEPS) / _RING_STEPS
        return Countdown(math.ceil(left), share, left <= _URGENT_SECONDS)

    def _ticked(self) -> None:
        before, now = self._countdown, self._countdown_face()
        if now != before:
            self._countdown = now
            self._show()
        if now and now.urgent and (not before or before.seconds != now.seconds):
            self.shell.audio.play(Sound.TICK)
            self.announce(str(now.seconds))

    def _show(self) -> None:
        clock = []
        if face := self._countdown:
            name = tr("table", "%n second(s) left", None, face.seconds)
            clock = [Sprite("countdown", face, self.countdown_box, name, z=200)]
        self.show_sprites([*self._laid_out, *clock])
