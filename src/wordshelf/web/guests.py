"""Who may come in, and whose seat is whose. It outlasts a restart."""

import hashlib
import secrets
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import count
from time import time

from wordshelf.storage.invitation import Guest, Invitation, InvitationFile
from wordshelf.web.limits import MOST_DEVICES, Guesses
from wordshelf.web.messages import Hello, Parting

USUAL_PORT = 8642
_CODE_DIGITS = 6
_HELD_SECONDS = 12 * 3600
"""A seat waits this long for its device. After that it is free, until the device returns."""


@dataclass(eq=False)
class Device:
    id: int
    digest: str
    seat: str | None = None
    """The key of its seat."""
    last_seen: float = 0
    name: str = ""
    """That of its seat in the open room, or empty if it has none there."""
    connected: bool = False

    @property
    def holds_seat(self) -> bool:
        return self.connected or time() - self.last_seen < _HELD_SECONDS


class GuestList:
    def __init__(self, file: InvitationFile, now: Callable[[], float]) -> None:
        self._file, self._guesses, self._ids = file, Guesses(now), count(1)
        code = f"{secrets.randbelow(10**_CODE_DIGITS):0{_CODE_DIGITS}}"
        kept = file.read() or Invitation(code, USUAL_PORT)
        self.code, self.locked = kept.code or code, kept.locked
        self.port = kept.port if 0 < kept.port < 2**16 else USUAL_PORT
        self.devices = [Device(next(self._ids), g.digest, g.seat, g.last_seen) for g in kept.guests]

    def admit(self, hello: Hello, address: str) -> tuple[Device, str] | Parting:
        """The device with its token, or why it stays out."""
        digest = _digest(hello.token)
        if known := next((each for each in self.devices if each.digest == digest), None):
            return known, hello.token
        if self._guesses.are_used_up(address):
            return Parting.TOO_MANY_GUESSES
        if not secrets.compare_digest(hello.code.encode(), self.code.encode()):
            if hello.code:
                self._guesses.count(address)
            return Parting.WRONG_CODE
        if self.locked:
            return Parting.LOCKED
        if len(self.devices) >= MOST_DEVICES:
            gone = (d for d in self.devices if not (d.connected or (d.name and d.holds_seat)))
            if not (oldest := min(gone, key=lambda d: (bool(d.seat), d.last_seen), default=None)):
                return Parting.FULL
            self.devices.remove(oldest)
        token = secrets.token_urlsafe(24)
        self.devices.append(Device(next(self._ids), _digest(token)))
        return self.devices[-1], token

    def holders(self, seat: str) -> Collection[Device]:
        return [each for each in self.devices if each.seat == seat and each.holds_seat]

    def seat(self, device: Device, seat: str | None) -> None:
        for other in self.devices:
            if other.seat == seat and not other.holds_seat:
                other.seat = None
        device.seat = seat
        self.save()

    def save(self) -> None:
        guests = tuple(
            Guest(each.digest, each.seat, int(time() if each.connected else each.last_seen))
            for each in self.devices
            if each.seat is not None
        )
        self._file.write(Invitation(self.code, self.port, self.locked, guests))


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
