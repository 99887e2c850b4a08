"""What comes between moves without being asked for: a vote, the curtain, the result."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.audio import Sound
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.layout import Part, label, note
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.table.vote import VotePanel

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table

_LAST_MOVE_MS = 1200
"""The winning move is seen before the result covers it."""


class Interruptions:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._result_due = True
        self._stopped = False
        self._result_timer = QTimer(table, singleShot=True)
        self._result_timer.timeout.connect(self._show_result)

    def stop(self) -> None:
        self._stopped = True
        self._result_timer.stop()

    def follow(self) -> None:
        """Bring the viewer and the panels in line with the match."""
        table, match = self._table, self._table.match
        if not match.outcome:
            self._result_due = True
            self._result_timer.stop()
        if self._stopped or not table.session.occasion.is_live or table.shell.panels:
            return
        if match.position.ballot:
            table.shell.open_panel(VotePanel(table, match.position.ballot))
            return
        self._choose_viewer()
        if match.outcome and self._result_due:
            self._result_timer.start(round(_LAST_MOVE_MS * table.shell.pace))

    def _choose_viewer(self) -> None:
        table, people = self._table, self._table.match.people
        waiting = [seat for seat in table.match.actors if seat in people]
        secret = len(people) > 1 and table.hides_hands() and not table.session.occasion.has_teacher
        if table.viewer in (waiting or people):
            return
        if secret:
            table.show_hand(None)
            if waiting:
                table.shell.open_panel(Curtain(table, waiting[0]))
        else:
            table.show_hand(next(iter(waiting or people), None))

    def _show_result(self) -> None:
        if not self._table.shell.panels:
            self._result_due = False
            self._table.shell.audio.play(Sound.WIN)
            self._table.show_result()


class Curtain(Panel):
    """Behind it lies only what everyone may see."""

    width_units = 520
    veil = 110

    def __init__(self, table: "Table", seat: int) -> None:
        super().__init__(table.shell)
        self._table, self._seat = table, seat

    def heading(self) -> str:
        return tr("table", "Pass the laptop to {name}").format(name=self._table.name_of(self._seat))

    def body(self) -> list[Part]:
        news = [label(text) for text in [self._table.news()] if text]
        return [*news, note(tr("table", "Everyone else, please look away."))]

    def buttons(self) -> list[Part]:
        return [
            Button("pause", tr("table", "Pause"), self.go_back),
            None,
            Button("reveal", tr("table", "Show my cards"), self._reveal, Kind.MAIN),
        ]

    def go_back(self) -> None:
        self.dismiss()
        self._table.pause()

    def _reveal(self) -> None:
        self._table.show_hand(self._seat)
        self.dismiss()
