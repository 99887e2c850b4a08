"""Keeps the devices in step with the window: from the wait for a game to its table, and on."""

from collections.abc import Callable

from msgspec import structs

from wordshelf.engine.setup import Setup
from wordshelf.host.connection import Connection
from wordshelf.host.host import Host
from wordshelf.host.requests import MoveSeat
from wordshelf.present.language import tr
from wordshelf.ui.devices.invitation import InvitationPanel
from wordshelf.ui.devices.reception import Reception
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part
from wordshelf.ui.kit.shell import Shell
from wordshelf.web.lobby import Lobby
from wordshelf.web.seating import seat_keys
from wordshelf.web.table_room import TableRoom
from wordshelf.web.waiting_room import WaitingRoom


def gather(shell: Shell, reception: Reception, setup: Setup, deal: Callable[[Setup], None]) -> None:
    """Deal once every seat that is played on a device has one."""

    def wait(lobby: Lobby) -> None:
        lobby.open_room(room := WaitingRoom(setup))
        if room.missing:
            shell.open_panel(Gathering(shell, reception, lobby, room, deal))
        else:
            deal(setup)

    reception.invite(wait)


class Gathering(InvitationPanel):
    def __init__(
        self,
        shell: Shell,
        reception: Reception,
        lobby: Lobby,
        room: WaitingRoom,
        deal: Callable[[Setup], None],
    ) -> None:
        super().__init__(shell, reception, lobby, room, self._seat_at_laptop)
        self._waiting, self._deal = room, deal

    def buttons(self) -> list[Part]:
        back = Button("close", tr("devices", "Back"), self.go_back)
        return [
            back,
            self.help_button(),
            None,
            Button("deal", tr("devices", "Deal without waiting"), self._begin),
        ]

    def follow(self) -> None:
        if self._waiting.missing or self.shell.top is not self:
            super().follow()
        else:
            self._begin()

    def uncovered(self) -> None:
        super().uncovered()
        self.shell.scheduler.later(0, self.follow)

    def go_back(self) -> None:
        self.dismiss()
        self._reception.close()

    def _begin(self) -> None:
        self.dismiss()
        self._deal(self._waiting.setup)

    def _seat_at_laptop(self, key: str) -> None:
        setup = self._waiting.setup
        pairs = zip(setup.seats, seat_keys(setup), strict=True)
        seats = tuple(
            structs.replace(seat, device=False) if own == key else seat for seat, own in pairs
        )
        self._room = self._waiting = WaitingRoom(structs.replace(setup, seats=seats))
        self._lobby.open_room(self._room)


class TableGuests:
    """The devices at one table."""

    def __init__(
        self, shell: Shell, reception: Reception, host: Host, connection: Connection
    ) -> None:
        self._shell, self._reception, self._connection = shell, reception, connection
        self._room = TableRoom(host)
        shell.current.destroyed.connect(lambda: self._part())

    def invite(self, then: Callable[[Lobby], object] = lambda _: None) -> None:
        def seat_them(lobby: Lobby) -> None:
            lobby.open_room(self._room)
            then(lobby)

        self._reception.invite(seat_them)

    def show_invitation(self) -> None:
        def show(lobby: Lobby) -> None:
            self._shell.open_panel(
                InvitationPanel(self._shell, self._reception, lobby, self._room, self._take_over)
            )

        self.invite(show)

    def _part(self) -> None:
        """The table has closed. Its devices stay for the next one."""
        if self._reception.lobby and self._reception.lobby.room is self._room:
            self._reception.lobby.open_room(None)

    def _take_over(self, key: str) -> None:
        seat = seat_keys(self._connection.snapshot.setup).index(key)
        self._connection.submit(MoveSeat(seat, to_device=False))
