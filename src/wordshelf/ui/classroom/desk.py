"""The teacher's side of a lesson: her keys, its clock, and what the projector shows."""

from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from wordshelf.classroom.lessons.conductor import Conductor
from wordshelf.ui.classroom.answers import Answers, Offer
from wordshelf.ui.classroom.controls import Controls
from wordshelf.ui.classroom.panels import LessonPanel, PodiumPanel, ScoresPanel
from wordshelf.ui.classroom.projector import Projector
from wordshelf.ui.classroom.staging import turn_slide
from wordshelf.ui.classroom.writing import WritingPanel
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.audio import Sound
from wordshelf.ui.table.table import Tone

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table

MORE_SECONDS, MORE_MINUTES = 15, 5
_TICK_MS = 200
_LONGEST_TICK = 2
"""A longer gap is the laptop asleep."""


class Desk(QObject):
    def __init__(self, table: "Table", conductor: Conductor) -> None:
        super().__init__(table)
        self.table, self.shell = table, table.shell
        self.conductor, self.lesson = conductor, conductor.lesson
        self.projector = Projector.borrow(self.shell, self)
        self.has_projector = self.projector.follow_screens()
        self.shows_answers = self.has_projector
        """With one screen the class sees what the teacher sees."""
        self.switched = False
        """With one screen the laptop shows the slide; with two the projector shows the table."""
        self.answers = Answers(table, conductor, self.refresh)
        self.controls = Controls(self)
        self._last_tick = monotonic()
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self._tick)
        self._ticks.start()
        table.refreshed.connect(self.refresh)
        for widget in (table, table.entry, table.reader, self.controls.note):
            widget.installEventFilter(self)

    @property
    def offers(self) -> list[Offer]:
        return self.answers.offers(with_words=self.shows_answers)

    def refresh(self) -> None:
        self.answers.follow()
        self.controls.refresh()
        self._project()

    def accept(self, number: int) -> None:
        for offer in self.offers[number : number + 1]:
            self.table.attempt(offer.action)

    def reject(self) -> None:
        self.shell.audio.play(Sound.REFUSED)
        self.table.say(tr("classroom", "Not quite. Try another word!"), Tone.BAD)

    def note(self, text: str) -> None:
        if self.conductor.note(self.table.match, text):
            self.table.session.save()
        self.table.refresh()

    def add_seconds(self) -> None:
        if timer := self.table.session.countdown():
            self.table.match.timers.elapsed[timer.key] -= MORE_SECONDS
            self.table.refresh()

    def add_minutes(self) -> None:
        self.lesson.seconds_left += 60 * MORE_MINUTES
        self.table.session.save()
        self.refresh()

    def switch_view(self) -> None:
        self.switched = not self.switched
        self.refresh()

    def show_answers(self, shown: bool) -> None:
        self.shows_answers = shown
        self.refresh()

    def all_write(self) -> None:
        self.shell.open_panel(WritingPanel(self))

    def correct_scores(self) -> None:
        self.shell.open_panel(ScoresPanel(self))

    def finish(self) -> None:
        self.shell.audio.play(Sound.WIN)
        self.shell.open_panel(PodiumPanel(self))

    def advance(self, seconds: float) -> None:
        """Let the lesson's time pass. The podium waits for a vote or a round of writing."""
        panels = [panel for panel in self.shell.panels if isinstance(panel, LessonPanel)]
        if not any(panel.stops_clock for panel in panels):
            self.lesson.seconds_left = max(0.0, self.lesson.seconds_left - seconds)
            for panel in panels:
                panel.advance(seconds)
        if not self.lesson.seconds_left and not self.shell.panels:
            self.finish()
        self.controls.show_clock()
        self._project()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        action = self._action_for(event, noting=watched is self.controls.note)
        if action and not event.isAutoRepeat():
            action()
        return action is not None

    def _action_for(self, event: QKeyEvent, *, noting: bool) -> Callable[[], None] | None:
        key, modifier, text = Qt.Key, Qt.KeyboardModifier, event.text()
        if event.modifiers() == modifier.ControlModifier:
            with_control: dict[int, Callable[[], None]] = {
                key.Key_B: self.switch_view,
                key.Key_E: self.all_write,
                key.Key_N: self.controls.begin_note,
                key.Key_S: self.correct_scores,
                key.Key_T: self.add_minutes,
            }
            return with_control.get(event.key())
        if noting:
            if event.key() in (key.Key_Return, key.Key_Enter, key.Key_Escape):
                return lambda: self.controls.end_note(keep=event.key() != key.Key_Escape)
            return None
        if event.modifiers() & (modifier.ControlModifier | modifier.AltModifier):
            return None
        if text == "+":
            return self.add_seconds
        if self.table.entry.text() or not text.isdecimal():
            return None
        if text == "0":
            return self.reject
        return (lambda: self.accept(int(text) - 1)) if self.offers else None

    def _tick(self) -> None:
        if self.shell.current is not self.table:
            return
        if (has_projector := self.projector.follow_screens()) != self.has_projector:
            self.has_projector = self.shows_answers = has_projector
            self.switched = False
            self.refresh()
        last, self._last_tick = self._last_tick, monotonic()
        self.advance(min(self._last_tick - last, _LONGEST_TICK))

    def _project(self) -> None:
        panels = [panel for panel in self.shell.panels if isinstance(panel, LessonPanel)]
        slide = panels[-1].slide() if panels else turn_slide(self.table, self.conductor)
        mirrors = self.has_projector and self.switched and not panels
        self.projector.mirror(self.table.model if mirrors else None)
        self.projector.show_slide(slide)
        self.controls.board.show_slide(slide)
