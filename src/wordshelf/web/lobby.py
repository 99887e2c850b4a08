"""Lets devices in, seats them in the open room, and keeps their pages up to date."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from time import monotonic, time

from wordshelf.engine.actions import Why
from wordshelf.host.scheduler import Scheduler
from wordshelf.present.effects import Announcement, Sound
from wordshelf.present.language import Reader, reading
from wordshelf.storage.disk import Disk
from wordshelf.storage.invitation import InvitationFile
from wordshelf.web import messages
from wordshelf.web.files import Files
from wordshelf.web.guests import Device, GuestList
from wordshelf.web.messages import Goodbye, Hello, Message, Parting, Refused
from wordshelf.web.room import Client, Room, SeatOnOffer
from wordshelf.web.server import Link, Post, Server
from wordshelf.web.texts import page_texts
from wordshelf.words.spelling import Language

_NO_MOMENT = "-"
_TELLING_SECONDS, _SECONDS_A_DEVICE = 0.015, 0.001
"""About what a move takes to reach every page, if no computer competes for Python's lock."""


@dataclass(eq=False)
class _Visit:
    """A device for as long as one socket lasts."""

    device: Device
    link: Link
    browser_language: Language
    chosen_language: Language | None
    client: Client | None = None
    client_for: tuple[Room, str, Language] | None = None
    number: int = 0
    """Of its client."""
    asked: int = 0
    done: int = 0


class Lobby:
    """All methods are for the host's thread. `scheduler` is the one that the rooms run on."""

    def __init__(
        self,
        post: Post,
        readers: Callable[[Language], Reader],
        disk: Disk,
        file: InvitationFile,
        scheduler: Scheduler,
    ) -> None:
        self._post, self._readers, self._disk, self._scheduler = post, readers, disk, scheduler
        self._guests = GuestList(file, scheduler.now)
        self.has_been_reached = False
        """Whether any device has got through, if only to load the page."""
        self._server: Server | None = None
        self._room: Room | None = None
        self._visits: dict[Link, _Visit] = {}
        self._stale: dict[_Visit, None] = {}
        self._numbers = count(1)
        self._subscribers: list[Callable[[], object]] = []

    def listen(self, host: str, port: int | None = None, names: Collection[str] = ()) -> int:
        """Open the port, or raise OSError. None is the last one, or any if that is taken.

        Pages may use a number, `localhost` or one of `names` to get here.
        """
        if port is None:
            try:
                return self.listen(host, self._guests.port, names)
            except OSError:
                return self.listen(host, 0, names)
        self._hang_up()
        files, names = Files(page_texts(self._readers)), {"localhost", host.lower(), *names}
        self._server = Server((host, port), self._post, self, files, names)
        self._guests.port = self._server.port
        self._guests.save()
        return self._server.port

    def close(self) -> None:
        """Devices keep their seats for the next `listen`."""
        self._subscribers = []
        self._hang_up()
        self.open_room(None)

    @property
    def room(self) -> Room | None:
        return self._room

    @property
    def code(self) -> str:
        return self._guests.code

    @property
    def port(self) -> int:
        return self._guests.port

    def join_url(self, address: str) -> str:
        host = f"[{address}]" if ":" in address else address
        return f"http://{host}:{self.port}/?code={self.code}"

    @property
    def locked(self) -> bool:
        """No new device gets in. Those that have a token still do."""
        return self._guests.locked

    @locked.setter
    def locked(self, locked: bool) -> None:
        self._guests.locked = locked
        self._guests.save()
        self._tell_subscribers()

    @property
    def devices(self) -> list[Device]:
        """Those that are connected, or for which a seat of the open room waits."""
        return [d for d in self._guests.devices if d.connected or (d.name and d.holds_seat)]

    def subscribe(self, changed: Callable[[], object]) -> Callable[[], None]:
        """It is called when devices or their seats change. The result ends that."""

        def unsubscribe() -> None:
            self._subscribers = [each for each in self._subscribers if each is not changed]

        self._subscribers.append(changed)
        return unsubscribe

    def free(self, device: Device) -> None:
        """Take its seat away, for any device to take."""
        self._guests.seat(device, None)
        self._reseat()

    def remove(self, device: Device) -> None:
        """Free its seat and forget its token. Unless the table is locked, the code still works."""
        self._guests.devices = [each for each in self._guests.devices if each is not device]
        for visit in [each for each in self._visits.values() if each.device is device]:
            self._send((visit.link, Goodbye(Parting.REMOVED)))
            self._end(visit)
        self.free(device)

    def open_room(self, room: Room | None) -> None:
        """Devices move to their seats in it. With None they wait."""
        before, self._room = self._room, room
        if room and room is not before:
            room.open(self._reseat)
        self._reseat()
        if before and before is not room:
            before.close()

    # What the server reports.

    def visited(self) -> None:
        if not self.has_been_reached:
            self.has_been_reached = True
            self._tell_subscribers()

    def greeted(self, link: Link, hello: Hello) -> None:
        if not (self._server and self._server.is_source_of(link)):
            return
        self.visited()
        admitted = self._guests.admit(hello, link.address)
        if isinstance(admitted, Parting):
            self._send((link, Goodbye(admitted)))
            return
        device, token = admitted
        visit = _Visit(device, link, hello.language, hello.chosen)
        for earlier in [each for each in self._visits.values() if each.device is device]:
            # Its client is closed only when the new one is in, so the seat is never away.
            visit.client = self._visits.pop(earlier.link).client
            self._send((earlier.link, Goodbye(Parting.ELSEWHERE)))
        was_held, device.connected = device.holds_seat, True
        if device.seat and not was_held:
            self._guests.save()
        self._visits[link] = visit
        self._send((link, messages.Welcome(token)))
        self._reseat()

    def asked(self, link: Link, request: messages.Request) -> None:
        if not (visit := self._visits.get(link)):
            return
        if request.id <= visit.asked:
            self._send((link, Refused("repeated", request.id)))
            return
        visit.asked = request.id
        self._scheduler.hold_work(_TELLING_SECONDS + len(self._visits) * _SECONDS_A_DEVICE)
        if reason := self._handle(visit, request):
            self._send((link, Refused(reason, request.id)))
        # A room saves once at the end of a burst, and the disk writes on a thread of its own.
        confirm = partial(self._post, partial(self._confirm, visit, request.id))
        self._scheduler.later(0, partial(self._disk.then, confirm))

    def lost(self, link: Link) -> None:
        if visit := self._visits.get(link):
            self._end(visit)
            self._reseat()

    # Seats.

    def _handle(self, visit: _Visit, request: messages.Request) -> str | None:
        """Gives the reason of a refusal."""
        match request:
            case messages.Act(_, gesture, seen, stamp) if visit.client:
                if stamp is not None:
                    stamp += self._scheduler.now() - monotonic()
                refusal = visit.client.handle(gesture, seen, stamp)
                return str(refusal.reason) if refusal else None
            case messages.Speak(_, language):
                visit.chosen_language = language
            case messages.Sit(_, None) if visit.device.seat is not None:
                self._guests.seat(visit.device, None)
            case messages.Sit(_, str(key)) if self._room and not visit.client:
                if not any(seat.key == key and self._is_free(seat) for seat in self._seats()):
                    return Why.NOT_YOUR_SEAT
                self._guests.seat(visit.device, self._room.claim(key))
            case _:
                return Why.NOT_NOW
        self._reseat()
        return None

    def _seats(self) -> list[SeatOnOffer]:
        return list(self._room.seats()) if self._room else []

    def _is_free(self, seat: SeatOnOffer) -> bool:
        return len(self._guests.holders(seat.key)) < seat.devices

    def _reseat(self) -> None:
        """Give each connected device the client that its seat and its language call for."""
        seats, room = {seat.key: seat for seat in self._seats()}, self._room
        for device in self._guests.devices:
            device.name = seats[device.seat].name if device.seat in seats else ""
        for visit in list(self._visits.values()):
            seat, before = seats.get(visit.device.seat or ""), visit.client
            language = visit.chosen_language or (seat and seat.language) or visit.browser_language
            wanted = (room, seat.key, language) if room and seat else None
            if wanted is None or wanted != visit.client_for:
                visit.client, visit.client_for, visit.number = None, wanted, next(self._numbers)
                if room and seat:
                    changed = partial(self._touch, visit)
                    visit.client = room.enter(seat.key, self._readers(language), changed)
                if before:
                    before.close()
                self._touch(visit)
        self._tell_subscribers()

    def _end(self, visit: _Visit) -> None:
        del self._visits[visit.link]
        visit.device.connected, visit.device.last_seen = False, time()
        if visit.client:
            visit.client.close()

    def _hang_up(self) -> None:
        if server := self._server:
            self._server = None
            server.close()
            for visit in list(self._visits.values()):
                self._end(visit)
            self._guests.save()

    def _tell_subscribers(self) -> None:
        # Posted, since a subscriber may well open another room.
        self._post(lambda: [changed() for changed in self._subscribers])

    # Pages.

    def _touch(self, visit: _Visit) -> None:
        if not self._stale:
            self._post(self._show_stale)
        self._stale[visit] = None

    def _show_stale(self) -> None:
        stale, self._stale = self._stale, {}
        # One that waits for the disk gets its view with the confirmation.
        self._send(*(mail for v in stale if v.done == v.asked for mail in self._mail_for(v)))

    def _confirm(self, visit: _Visit, request_id: int) -> None:
        visit.done = max(visit.done, request_id)
        self._stale.pop(visit, None)
        self._send(*self._mail_for(visit))

    def _mail_for(self, visit: _Visit) -> Iterator[tuple[Link, Message]]:
        if self._visits.get(visit.link) is not visit:
            return
        if not ((client := visit.client) and visit.client_for):
            language = visit.chosen_language or visit.browser_language
            with reading(self._readers(language)):
                seats = self._seats()
            free = [seat for seat in seats if self._is_free(seat)]
            taken = [seat.name for seat in seats if seat not in free]
            yield visit.link, messages.Seats(language, visit.done, free, taken)
            return
        effects = client.take_effects()
        said = [each.text for each in effects if isinstance(each, Announcement) and each.text]
        sounds = [str(each) for each in effects if isinstance(each, Sound)]
        if said or sounds:
            yield visit.link, messages.Effects(said, sounds)
        facts = (visit.client_for[2], visit.done, visit.number, client.moment or _NO_MOMENT)
        scene = messages.Scene.of(client.display())
        yield visit.link, messages.View(*facts, client.task, scene, client.countdown())

    def _send(self, *mail: tuple[Link, Message]) -> None:
        if self._server:
            self._server.send(mail)
