"""Asks which letter a joker stands for."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell

_COLUMNS = 9


class LetterChoice(Panel):
    veil = 90

    def __init__(self, shell: Shell, letters: Sequence[str], chosen: Callable[[str], None]) -> None:
        super().__init__(shell)
        self._letters, self._chosen = tuple(letters), chosen

    def heading(self) -> str:
        return tr("table", "Which letter is it?")

    def body(self) -> list[Part]:
        grid = QGridLayout()
        grid.setSpacing(0)
        for place, letter in enumerate(self._letters):
            button = Button(f"letter-{letter}", letter, partial(self._choose, letter))
            grid.addWidget(button, *divmod(place, _COLUMNS))
        return [grid]

    def buttons(self) -> list[Part]:
        return [None, Button("cancel", tr("table", "Cancel"), self.dismiss)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().upper() in self._letters:
            self._choose(event.text().upper())
        else:
            super().keyPressEvent(event)

    def _choose(self, letter: str) -> None:
        self.dismiss()
        self._chosen(letter)
