"""The countdown with its lengths and its keys."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QLayout

from wordshelf.present.commands import Command, Offer
from wordshelf.present.effects import Sound
from wordshelf.present.language import tr
from wordshelf.present.presenter import seconds_label
from wordshelf.ui.kit.choices import Switch
from wordshelf.ui.kit.controls import Button, Emphasis, button_for
from wordshelf.ui.kit.keys import with_keys
from wordshelf.ui.kit.layout import boxed, column, field, heading, note, row, title
from wordshelf.ui.kit.look import px
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.timer.clock import LONGEST, EggTimer, on_the_dial, read_length
from wordshelf.ui.timer.dial import URGENT_SECONDS, Dial

LENGTHS = (10, 15, 20, 30, 45, 60, 120, 300)
_FIRST_LENGTH = 15
_FRAME_MS = 33
_SIDE_WIDTH = 380
_RESTART = Command("start", lambda: tr("timer", "Start"), ("Return",))
_PAUSE = Command("pause", lambda: tr("timer", "Pause"), ("P",))
_RESET = Command("reset", lambda: tr("timer", "Reset"), ("R",))
_ALONE = Command("full-screen", lambda: tr("timer", "Full screen"), ("F",))


class TimerScreen(Screen):
    """Unlike a table, it goes on while it is covered or another application has the focus."""

    def __init__(self, shell: Shell, back: Callable[[], object]) -> None:
        super().__init__(shell)
        self.clock, self._back = EggTimer(_FIRST_LENGTH), back
        self._typed, self._mistyped = "", False
        self._alone, self._was_full_screen = False, False
        self._counted = _FIRST_LENGTH
        self._frames = QTimer(self, interval=_FRAME_MS)
        self._frames.timeout.connect(self._tick)

    def margin(self) -> float:
        return 12 if self._alone else 24

    def build(self) -> QLayout:
        self.setAccessibleName(tr("timer", "Countdown"))
        self.dial = Dial(self.clock)
        # On the way down: at the end of a turn every moment counts.
        self.dial.pressed.connect(self._restart)
        self._start = Button("start", "", self._restart, Emphasis.MAIN)
        self._pause = Button("pause", "", self._pause_or_continue)
        self._label_buttons()
        return self._dial_alone() if self._alone else self._dial_with_controls()

    def take_focus(self, name: str = "") -> None:
        super().take_focus(name or "dial")

    def go_back(self) -> None:
        if self._alone:
            self._toggle_alone()
        else:
            self._back()

    def leaving(self) -> None:
        self._frames.stop()

    def offers(self) -> list[Offer]:
        if self._is_typing():
            return [_RESTART.offer(self._enter_length)]
        return [
            _RESTART.offer(self._restart),
            _PAUSE.offer(self._pause_or_continue),
            _RESET.offer(self._reset),
            _ALONE.offer(self._toggle_alone),
        ]

    def _is_typing(self) -> bool:
        focus = self.focusWidget()
        return focus is not None and focus.objectName() == "other-length"

    def _dial_alone(self) -> QLayout:
        leave = Button("full-screen", tr("timer", "Leave full screen"), self._toggle_alone)
        corner = column(leave, None, self._pause, self._start)
        grid = QGridLayout()
        grid.addWidget(self.dial, 0, 0, 1, 2)
        grid.addWidget(boxed(corner), 0, 1)
        grid.setColumnStretch(0, 1)
        return grid

    def _dial_with_controls(self) -> QLayout:
        sound = Switch(
            "sound",
            tr("timer", "Sound for the last seconds"),
            self.store.settings.sound,
            lambda on: self.shell.change_settings(sound=on),
        )
        keys = tr("timer", "Space or a click on the ring starts it afresh for each turn.")
        keys += " " + ", ".join(with_keys(offer) for offer in self.offers()[1:]) + "."
        side = boxed(
            column(
                row(
                    title(tr("timer", "Countdown")), Button("back", tr("timer", "Back"), self._back)
                ),
                None,
                self._lengths(),
                sound,
                None,
                self._start,
                row(self._pause, button_for(_RESET.offer(self._reset))),
                button_for(_ALONE.offer(self._toggle_alone)),
                note(keys),
                gap=4,
            )
        )
        side.setFixedWidth(px(_SIDE_WIDTH))
        return row(self.dial, side, gap=24)

    def _lengths(self) -> QLayout:
        grid = QGridLayout()
        grid.setSpacing(px(2))
        for place, length in enumerate(LENGTHS):
            button = Button(f"length-{length}", seconds_label(length), partial(self._set, length))
            button.setCheckable(True)
            button.setChecked(length == self.clock.length)
            grid.addWidget(button, *divmod(place, 2))
        other = field(
            "other-length", tr("timer", "Other, such as 1:30"), self._typed, self._type, 8
        )
        entry = row(other, Button("set", tr("timer", "Set"), self._enter_length))
        lengths = column(heading(tr("timer", "Length")), grid, entry, gap=4)
        if self._mistyped:
            advice = tr("timer", "Type seconds, such as 90, or a time from 0:01 to {longest}.")
            lengths.addWidget(note(advice.format(longest=on_the_dial(LONGEST))))
        return lengths

    def _type(self, text: str) -> None:
        self._typed = text

    def _enter_length(self) -> None:
        if length := read_length(self._typed):
            self._set(length)
        else:
            self._mistyped = True
            self.rebuild()
            self.take_focus("other-length")

    def _set(self, length: int) -> None:
        self._frames.stop()
        self.clock, self._typed, self._mistyped = EggTimer(length), "", False
        self.rebuild()
        self.take_focus()

    def _reset(self) -> None:
        self._set(self.clock.length)

    def _restart(self) -> None:
        if self._is_typing():
            self.dial.setFocus()
        self.clock.restart()
        self._counted = self.clock.length + 1
        self._frames.start()
        self._tick()

    def _pause_or_continue(self) -> None:
        self.clock.pause_or_continue()
        if self.clock.is_running:
            self._frames.start()
        self._tick()

    def _toggle_alone(self) -> None:
        self._alone = not self._alone
        if self._alone:
            self._was_full_screen = self.shell.isFullScreen()
        if self.shell.isFullScreen() != (self._alone or self._was_full_screen):
            self.shell.toggle_full_screen()
        self.rebuild()
        self.take_focus()

    def _tick(self) -> None:
        # Asked first: if time runs out between the two questions, one more tick follows.
        if not self.clock.is_running:
            self._frames.stop()
        seconds = math.ceil(self.clock.left)
        if seconds != self._counted and seconds <= URGENT_SECONDS and not self.clock.is_fresh:
            self.shell.audio.play(Sound.TICK if seconds else Sound.TIME_UP)
            self.shell.announcer.say(str(seconds) if seconds else self.dial.caption())
        self._counted = seconds
        self._label_buttons()
        self.dial.update()

    def _label_buttons(self) -> None:
        clock = self.clock
        self._start.set_label(tr("timer", "Start") if clock.is_fresh else tr("timer", "Restart"))
        self._pause.set_label(tr("timer", "Continue") if clock.is_paused else tr("timer", "Pause"))
        can_pause = clock.is_running or clock.is_paused
        if self._pause.hasFocus() and not can_pause:
            self.dial.setFocus()
        self._pause.setEnabled(can_pause)
