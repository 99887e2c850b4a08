"""A game in progress, as a room."""

from collections.abc import Callable, Sequence

from wordshelf.host.connection import Connection
from wordshelf.host.host import Host
from wordshelf.host.household import GameDetails
from wordshelf.host.snapshot import Countdown
from wordshelf.present.client import TableClient
from wordshelf.present.language import Reader
from wordshelf.web.room import Client, Room, SeatOnOffer
from wordshelf.web.seating import device_seats, seat_keys


class TableRoom(Room):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._watcher: Connection | None = None

    def seats(self) -> Sequence[SeatOnOffer]:
        snapshot = self._host.snapshot()
        return device_seats(snapshot.setup, snapshot.people)

    def enter(self, key: str, reader: Reader, changed: Callable[[], object]) -> Client:
        seat = seat_keys(self._host.snapshot().setup).index(key)
        return _Seated(Connection(self._host, device_seats=[seat]), changed, reader)

    def open(self, seats_changed: Callable[[], object]) -> None:
        watcher = self._watcher = Connection(self._host)
        known = (watcher.snapshot.setup, watcher.snapshot.people)

        def follow() -> None:
            nonlocal known
            watcher.take_events()
            if known != (now := (watcher.snapshot.setup, watcher.snapshot.people)):
                known = now
                seats_changed()

        watcher.subscribe(follow)

    def close(self) -> None:
        if self._watcher:
            self._watcher.close()


class _Seated(TableClient):
    @property
    def moment(self) -> str:
        return self.table.snapshot.moment

    @property
    def task(self) -> str:
        snapshot, seats = self.table.snapshot, self.connection.seats
        own_words = sum(play.seat in seats for play in snapshot.plays)
        save_id = snapshot.details.save_id if isinstance(snapshot.details, GameDetails) else ""
        return f"{snapshot.setup.game}/{save_id}/{own_words}"

    def countdown(self) -> Countdown | None:
        return self.connection.countdown()
