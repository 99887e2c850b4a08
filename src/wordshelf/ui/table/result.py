"""Who has won, and what to do next."""

from functools import partial

from msgspec import structs

from wordshelf.engine.setup import fresh_seed
from wordshelf.engine.tournament import next_game
from wordshelf.host.household import DailyDetails, GameDetails
from wordshelf.host.journey import DoorDetails
from wordshelf.present.language import tr
from wordshelf.ui.kit.celebration import Celebration
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.layout import Part, row
from wordshelf.ui.screens.setup import SetupPanel
from wordshelf.ui.table.panels import DialogPanel, Sitting, portrait_of


class ResultPanel(DialogPanel):
    width_units = 720
    veil = 150

    def body(self) -> list[Part]:
        dealer, record = self.sitting.dealer, self.table.connection.record()
        assert record
        further = row(
            Button("review", tr("table", "Review"), partial(dealer.review, record)),
            *map(self.button, self.dialog.offers),
            Button("same-deal", tr("table", "Same deal again"), partial(dealer.deal_again, record)),
            None,
        )
        snapshot = self.table.snapshot
        winners = [
            portrait_of(line.piece) for line in self.dialog.lines if line.piece and line.marked
        ]
        is_final = snapshot.outcome and not next_game(snapshot.setup, snapshot.outcome)
        return [*([Celebration(winners)] if is_final else []), *super().body(), further]

    def buttons(self) -> list[Part]:
        setup, outcome = self.table.snapshot.setup, self.table.snapshot.outcome
        following = outcome and next_game(setup, outcome)
        afresh = structs.replace(setup, seed=fresh_seed(), earlier=(), mode="")
        text = (
            tr("table", "Next round") if self.table.snapshot.is_short else tr("table", "Next game")
        )
        text = text if following else tr("table", "Play again")
        play_on = partial(self.sitting.dealer.deal, following or afresh, self._put_away)
        home = Button("home", tr("table", "Home"), self.shell.go_home)
        again = Button("again", text, play_on, Emphasis.MAIN)
        if isinstance(self.table.snapshot.details, DailyDetails):
            calendar = partial(self.sitting.dealer.show_daily, setup.language)
            again = Button("calendar", tr("table", "Calendar and sharing"), calendar, Emphasis.MAIN)
        elif isinstance(self.table.snapshot.details, DoorDetails):
            back = partial(self.sitting.dealer.show_journey, setup.game, setup.language)
            again = Button("journey", tr("table", "To the library"), back, Emphasis.MAIN)
        evening = self.store.evenings.current()
        if evening and evening.mode == setup.mode and not following:
            onward = tr("table", "On with the evening")
            again = Button("again", onward, self.sitting.dealer.show_evening, Emphasis.MAIN)
        return [home, None, again]

    def _put_away(self) -> None:
        if isinstance(details := self.table.snapshot.details, GameDetails):
            self.store.saves.discard(details.save_id)


class TutorialDone(DialogPanel):
    def buttons(self) -> list[Part]:
        real = partial(leave_for_setup, self.sitting)
        home = Button("home", tr("table", "Home"), self.shell.go_home)
        return [home, None, Button("again", tr("table", "Play a real game"), real, Emphasis.MAIN)]


def leave_for_setup(sitting: Sitting) -> None:
    sitting.shell.go_home()
    sitting.shell.open_panel(
        SetupPanel(sitting.shell, sitting.dealer, sitting.client.table.presenter)
    )
