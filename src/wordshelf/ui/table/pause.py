"""The pause, and who sits in which seat."""

from functools import partial

from wordshelf.engine.actions import EndNow, Handover
from wordshelf.engine.setup import LEVELS, PERSON
from wordshelf.host.household import GameDetails
from wordshelf.host.requests import MoveSeat
from wordshelf.present.language import tr
from wordshelf.present.people import character_name
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part, label, note, row
from wordshelf.ui.kit.notices import Question
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.screens.language import language_button
from wordshelf.ui.screens.rules import RulesPanel, ShortcutsPanel
from wordshelf.ui.screens.settings import SettingsPanel
from wordshelf.ui.table.panels import DialogPanel, Sitting

_ON_A_DEVICE = -1


class PausePanel(DialogPanel):
    width_units = 440
    veil = 245

    def body(self) -> list[Part]:
        shell, game, open_ = self.shell, self.table.presenter, self.shell.open_panel
        seats = tr("table", "Someone leaves or returns")
        return [
            *map(self.button, self.dialog.offers),
            Button("rules", tr("table", "Rules"), lambda: open_(RulesPanel(shell, game))),
            Button(
                "keys", tr("table", "Keys"), lambda: open_(ShortcutsPanel(shell, game.commands))
            ),
            Button("seats", seats, lambda: open_(SeatsPanel(self.sitting))),
            Button("settings", tr("table", "Settings"), lambda: open_(SettingsPanel(shell))),
            Button("end", tr("table", "End and score now"), self._ask_to_end),
        ]

    def buttons(self) -> list[Part]:
        is_saved = isinstance(self.table.snapshot.details, GameDetails)
        leave = tr("table", "Save and leave") if is_saved else tr("table", "Home")
        home = Button("home", leave, self.shell.go_home)
        return [language_button(self.shell), None, home]

    def _ask_to_end(self) -> None:
        heading, verb = tr("table", "End the game?"), tr("table", "End and score now")
        text = tr("table", "It will be scored as it stands.")
        self.shell.open_panel(Question(self.shell, heading, text, verb, self._end))

    def _end(self) -> None:
        self.table.connection.submit(EndNow(next(iter(self.table.snapshot.people), 0)))
        self.go_back()


class SeatsPanel(Panel):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.shell)
        self._table, self._dealer = sitting.client.table, sitting.dealer

    def heading(self) -> str:
        return tr("table", "Someone leaves or returns")

    def body(self) -> list[Part]:
        stand_in = tr("table", "{name} plays instead (level {level})")
        choices = [
            (PERSON, tr("table", "A person plays here")),
            (_ON_A_DEVICE, tr("table", "A person plays on a phone")),
            *((n, stand_in.format(name=character_name(n), level=n)) for n in LEVELS),
        ]
        parts: list[Part] = [note(tr("table", "A computer can keep a seat warm and hand it back."))]
        snapshot = self._table.connection.snapshot
        for seat, own in enumerate(snapshot.levels):
            level = own or (_ON_A_DEVICE if snapshot.setup.seats[seat].device else PERSON)
            name = self._table.names[seat]
            choice = Choice(f"seat-{seat}", name, choices, level, partial(self._hand_over, seat))
            parts.append(row(label(name), choice))
        return parts

    def _hand_over(self, seat: int, level: int) -> None:
        connection = self._table.connection
        if level not in LEVELS:
            connection.submit(MoveSeat(seat, to_device=level == _ON_A_DEVICE))
        if (level := max(level, PERSON)) != connection.snapshot.levels[seat]:
            connection.submit(Handover(seat, level))
        if seat in connection.snapshot.away:
            self.shell.scheduler.later(0, self._dealer.show_invitation)
