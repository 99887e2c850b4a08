"""Between the games of an evening: how things stand, and what to play next."""

from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QLayout

from wordshelf.engine.setup import Setup, fresh_seed
from wordshelf.engine.tournament import fair_lengths
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.present.language import tr
from wordshelf.present.people import seat_names
from wordshelf.present.presenter import find_presenter
from wordshelf.storage.evening import Evening
from wordshelf.storage.store import Store
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.evening.ceremony import Ceremony, standing
from wordshelf.ui.evening.roster import RosterPanel
from wordshelf.ui.games.art import COVER_HEIGHT, COVER_WIDTH, find_art
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.faces import Picture
from wordshelf.ui.kit.layout import Part, column, heading, label, note, row, scrolling
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.screens.setup import last_table, seat_at


def show_evening(shell: Shell, dealer: Dealing) -> None:
    if evening := shell.store.evenings.current():
        shell.show_screen(EveningScreen(shell, dealer, evening))
    else:
        shell.open_panel(RosterPanel(shell, dealer, partial(show_evening, shell, dealer)))


def next_table(store: Store, evening: Evening, game_id: str) -> Setup:
    """With the house rules of last time, unless they do not suit this many players."""
    game, seats = find_game(game_id), tuple(seat_at(store, game_id, seat) for seat in evening.seats)
    games = fair_lengths(len(seats))[0] if game.is_short else 1
    plain = Setup(
        game_id,
        evening.language,
        seats,
        fresh_seed(),
        {},
        evening.starter,
        games,
        mode=evening.mode,
    )
    usual = structs.replace(plain, options=last_table(store, game_id).options)
    return plain if game.check(usual) else usual


class EveningScreen(Screen):
    def __init__(self, shell: Shell, dealer: Dealing, evening: Evening) -> None:
        super().__init__(shell)
        self._dealer, self._evening = dealer, evening
        self._begun = [
            s for s in self.store.saves.unfinished() if s.record.setup.mode == evening.mode
        ]

    def build(self) -> QLayout:
        evening, name = self._evening, tr("evening", "Game evening")
        self.setAccessibleName(name)
        played = tr("evening", "After %n game(s)", None, len(evening.decided))
        title = played if evening.decided else tr("evening", "Tonight’s players")
        seats = sorted(range(len(evening.seats)), key=lambda seat: -evening.totals[seat])
        scores = scrolling(column(*(standing(evening, seat) for seat in seats), None), title)
        starts = tr("evening", "{name} starts the next game.")
        starts = starts.format(name=seat_names(evening.seats)[evening.starter])
        games = scrolling(column(*map(self._game, GAME_IDS), None), starts)
        halves = row(column(heading(title), scores), column(heading(starts), games), gap=48)
        for half in (0, 1):
            halves.setStretch(half, 1)
        layout = column(
            self.top_bar(name, Button("end", tr("evening", "End the evening"), self._end)), gap=14
        )
        layout.addLayout(halves, 1)
        return layout

    def _game(self, game_id: str) -> Part:
        evening, game, setup = (
            self._evening,
            find_presenter(game_id),
            next_table(self.store, self._evening, game_id),
        )
        begun = next((save for save in self._begun if save.record.setup.game == game_id), None)
        times = sum(each.game == game_id for each in evening.decided)
        kind = Emphasis.MAIN if begun or not (times or self._begun) else Emphasis.PLAIN
        if begun:
            play = Button(
                f"play-{game_id}",
                tr("evening", "Continue"),
                partial(self._dealer.resume, begun),
                kind,
            )
        else:
            play = Button(
                f"play-{game_id}", tr("evening", "Play"), partial(self._dealer.deal, setup), kind
            )
        play.setAccessibleName(f"{game.title}: {play.label}")
        play.setEnabled(find_game(game_id).check(setup) is None)
        state = tr("evening", "Played %n time(s)", None, times) if times else game.facts()
        cover = Picture(find_art(game_id).cover(game.title), COVER_WIDTH, COVER_HEIGHT, zoom=0.8)
        return row(
            cover,
            column(
                None, label(game.title, 28, BOLD, serif=True), note(state), row(play, None), None
            ),
            gap=18,
        )

    def _end(self) -> None:
        if self._evening.decided:
            self.shell.show_screen(Ceremony(self.shell, self._evening))
        else:
            self.store.evenings.end()
            self.shell.go_home()
