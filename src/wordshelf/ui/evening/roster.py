"""Who is there tonight."""

from collections.abc import Callable

from msgspec import structs

from wordshelf.engine.setup import Seat
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.present.language import tr
from wordshelf.present.presenter import find_presenter
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.layout import Part, label
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.screens.setup import SetupPanel, last_table, seat_at


class RosterPanel(SetupPanel):
    """It opens on the people who played last, with room for as many as any game takes."""

    def __init__(self, shell: Shell, dealer: Dealing, begun: Callable[[], None]) -> None:
        roomiest = max(GAME_IDS, key=lambda game: find_game(game).seat_counts[-1])
        super().__init__(shell, dealer, find_presenter(roomiest))
        played = [game for game in self.store.settings.last_tables if game in GAME_IDS]
        last = last_table(self.store, played[-1]) if played else None
        known = last.seats if last and len(last.seats) > 1 else (Seat(), Seat())
        seats = tuple(seat_at(self.store, roomiest, seat) for seat in known)
        language = last.language if last else self.setup.language
        self.setup = structs.replace(
            self.setup, seats=seats, language=language, first=0, options={}
        )
        self._begun = begun

    def heading(self) -> str:
        return tr("evening", "Game evening")

    def house_rules(self) -> list[Part]:
        about = tr(
            "evening",
            "Play any games you like, and take turns at starting. Each game gives you one point, "
            "and one more for everyone whom you leave behind. "
            "The house rules are those of last time.",
        )
        return [super().house_rules()[0], label(about)]

    def buttons(self) -> list[Part]:
        begin = Button("begin", tr("evening", "Begin the evening"), self._begin, Emphasis.MAIN)
        return [Button("close", tr("evening", "Back"), self.go_back), None, begin]

    def _begin(self) -> None:
        setup, enrol = self.setup, self.store.profiles.enrol
        with_language = find_game(setup.game).has_seat_languages
        seats = (enrol(seat, setup.game, with_language=with_language) for seat in setup.seats)
        self.store.evenings.begin(setup.language, tuple(seats))
        self._begun()
