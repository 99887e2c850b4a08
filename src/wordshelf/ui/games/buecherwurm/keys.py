"""The keys that are not letters: buzzers, the choice of a category, and changing it."""

from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from wordshelf.games.buecherwurm.state import Phase
from wordshelf.ui.games.buecherwurm.buzzers import SPACE

if TYPE_CHECKING:
    from wordshelf.ui.games.buecherwurm.table import BuecherwurmTable

_ECHO_SECONDS = 0.4
"""A key so soon after a choice, a vote or a letter belongs to that, and is not a new decision."""


class Keys(QObject):
    """Sees the keys of the table, and those of the entry before they become text."""

    def __init__(self, table: "BuecherwurmTable") -> None:
        super().__init__(table)
        self._table = table
        self._last_letter = self._last_decision = float("-inf")
        table.installEventFilter(self)
        table.entry.installEventFilter(self)

    def decided(self) -> None:
        self._last_decision = monotonic()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        table, key = self._table, event.text()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if event.key() == Qt.Key.Key_P and not event.isAutoRepeat():
                table.give_way()
            return event.key() == Qt.Key.Key_P
        if key.isalpha():
            self._last_letter = monotonic()
        is_ours = key.isdecimal() or key == SPACE
        if not is_ours or (table.entry.text() and table.can_answer and not self._buzzes(key)):
            return False
        stray = self._is_echo(self._last_decision) or (
            key == SPACE and self._is_echo(self._last_letter)
        )
        if not (stray or event.isAutoRepeat()):
            self._use(key)
        return True

    def _buzzes(self, key: str) -> bool:
        """A rival's late buzz must not end up in the word."""
        return key != SPACE and key in self._table.buzzer_keys.values()

    def _is_echo(self, moment: float) -> bool:
        return monotonic() - moment < _ECHO_SECONDS * self._table.shell.pace

    def _use(self, key: str) -> None:
        table = self._table
        if table.seen.board.phase is Phase.CHOOSE and key != SPACE:
            table.choose(int(key) - 1)
            return
        for seat, own in table.buzzer_keys.items():
            if own == key:
                table.buzz(seat)
