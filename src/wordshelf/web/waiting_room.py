"""The seats are known and the cards are not yet dealt."""

from collections.abc import Callable, Iterator, Sequence

from wordshelf.engine.actions import Refusal, Why
from wordshelf.engine.setup import PERSON, Setup
from wordshelf.present.display import Display, Piece, PieceKind, Tone, Zone, ZoneRole
from wordshelf.present.effects import Effect
from wordshelf.present.gestures import Gesture
from wordshelf.present.language import Reader, listed, reading, tr
from wordshelf.present.people import seat_names, seat_portrait
from wordshelf.present.presenter import find_presenter
from wordshelf.web.room import Client, Room, SeatOnOffer
from wordshelf.web.seating import device_seats, seat_keys


class WaitingRoom(Room):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._people = [n for n, seat in enumerate(setup.seats) if seat.level == PERSON]
        self._present: list[_Waiting] = []

    @property
    def missing(self) -> list[int]:
        """The seats whose device is not here."""
        here = {each.seat for each in self._present}
        return [n for n in self._people if self.setup.seats[n].device and n not in here]

    def seats(self) -> Sequence[SeatOnOffer]:
        return device_seats(self.setup, self._people)

    def enter(self, key: str, reader: Reader, changed: Callable[[], object]) -> Client:
        client = _Waiting(self, seat_keys(self.setup).index(key), reader, changed)
        self._seat([*self._present, client])
        return client

    def leave(self, client: "_Waiting") -> None:
        self._seat([each for each in self._present if each is not client])

    def zones(self, own: int) -> Iterator[Zone]:
        names, missing = seat_names(self.setup.seats), self.missing
        title = find_presenter(self.setup.game).title
        yield Zone("heading", ZoneRole.HEADING, (Piece(("heading",), PieceKind.TEXT, title=title),))
        welcome = tr("web", "Welcome, {name}!").format(name=names[own])
        hint = tr("web", "Your cards will appear here.")
        note = Piece(
            ("welcome",), PieceKind.TEXT, name=f"{welcome} {hint}", title=welcome, caption=hint
        )
        yield Zone("welcome", ZoneRole.TABLE, (note,))
        for number, seat in enumerate(self.setup.seats):
            look, name = seat_portrait(seat, number), names[number]
            state = tr("web", "Not here yet") if number in missing else tr("web", "Ready")
            plate = Piece(
                ("seat", number),
                PieceKind.SEAT,
                look.initial,
                f"{name}, {state}",
                title=name,
                caption=state,
                art=look.art,
                colour=look.colour,
                marked=number == own,
            )
            yield Zone("seat", ZoneRole.SEAT, (plate,), seat=number)
        text = tr("web", "Everyone is here. The game begins at the laptop.")
        if missing:
            text = tr("web", "Waiting for {names}.").format(
                names=listed([names[n] for n in missing])
            )
        status = Piece(("status",), PieceKind.TEXT, name=text, title=text, style=Tone.NEWS)
        yield Zone("status", ZoneRole.STATUS, (status,))

    def _seat(self, present: list["_Waiting"]) -> None:
        self._present = present
        for each in present:
            each.changed()


class _Waiting:
    moment = task = ""

    def __init__(
        self, room: WaitingRoom, seat: int, reader: Reader, changed: Callable[[], object]
    ) -> None:
        self._room, self.seat, self._reader, self.changed = room, seat, reader, changed

    def display(self) -> Display:
        with reading(self._reader):
            return Display(
                tuple(self._room.zones(self.seat)), (), None, None, self.seat, True, False
            )

    def countdown(self) -> None:
        return None

    def take_effects(self) -> list[Effect]:
        return []

    def handle(
        self, gesture: Gesture, seen: str | None = None, stamp: float | None = None
    ) -> Refusal:
        return Refusal(Why.NOT_NOW)

    def close(self) -> None:
        self._room.leave(self)
