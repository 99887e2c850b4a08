"""The pause, and who sits in which seat."""

from functools import partial
from typing import TYPE_CHECKING

from wordshelf.engine.actions import EndNow, Handover
from wordshelf.engine.setup import LEVELS, PERSON
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.layout import Part, label, note, row
from wordshelf.ui.kit.notices import Question
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.people import character_name
from wordshelf.ui.screens.language import language_button
from wordshelf.ui.screens.rules import RulesPanel, ShortcutsPanel
from wordshelf.ui.screens.settings import SettingsPanel

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table


class PausePanel(Panel):
    width_units = 440
    veil = 245

    def __init__(self, table: "Table") -> None:
        super().__init__(table.shell)
        self._table = table

    def heading(self) -> str:
        return tr("table", "Paused")

    def body(self) -> list[Part]:
        shell, table, open_ = self.shell, self._table, self.shell.open_panel
        return [
            Button("resume", tr("table", "Play on"), self.dismiss, Kind.MAIN),
            Button(
                "rules", tr("table", "Rules"), lambda: open_(RulesPanel(shell, table.presenter))
            ),
            Button(
                "keys", tr("table", "Keys"), lambda: open_(ShortcutsPanel(shell, table.presenter))
            ),
            Button(
                "seats", tr("table", "Someone leaves or returns"), lambda: open_(SeatsPanel(table))
            ),
            Button("settings", tr("table", "Settings"), lambda: open_(SettingsPanel(shell))),
            Button("end", tr("table", "End and score now"), self._ask_to_end),
        ]

    def buttons(self) -> list[Part]:
        home = Button("home", tr("table", "Save and leave"), self.shell.go_home)
        return [language_button(self.shell), None, home]

    def _ask_to_end(self) -> None:
        heading, verb = tr("table", "End the game?"), tr("table", "End and score now")
        text = tr("table", "It will be scored as it stands.")
        self.shell.open_panel(Question(self.shell, heading, text, verb, self._end))

    def _end(self) -> None:
        self.dismiss()
        self._table.attempt(EndNow(next(iter(self._table.match.people), 0)))


class SeatsPanel(Panel):
    def __init__(self, table: "Table") -> None:
        super().__init__(table.shell)
        self._table = table

    def heading(self) -> str:
        return tr("table", "Someone leaves or returns")

    def body(self) -> list[Part]:
        stand_in = tr("table", "{name} plays instead (level {level})")
        choices = [
            (PERSON, tr("table", "A person plays")),
            *((n, stand_in.format(name=character_name(n), level=n)) for n in LEVELS),
        ]
        parts: list[Part] = [note(tr("table", "A computer can keep a seat warm and hand it back."))]
        for seat, level in enumerate(self._table.match.position.levels):
            name = self._table.name_of(seat)
            choice = Choice(f"seat-{seat}", name, choices, level, partial(self._hand_over, seat))
            parts.append(row(label(name), choice))
        return parts

    def _hand_over(self, seat: int, level: int) -> None:
        self._table.session.submit(Handover(seat, level))
