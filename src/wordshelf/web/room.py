"""A room is what devices can sit in: a table, the wait for one, or a lesson."""

from collections.abc import Callable, Sequence
from typing import Protocol

from msgspec import Struct

from wordshelf.engine.actions import Refusal
from wordshelf.host.snapshot import Countdown
from wordshelf.present.display import Display
from wordshelf.present.effects import Effect
from wordshelf.present.gestures import Gesture
from wordshelf.present.language import Reader
from wordshelf.present.people import Portrait
from wordshelf.words.spelling import Language

NEWCOMER = "newcomer"
"""The key of an offer that is no seat yet: `claim` makes one for whoever taps it."""


class SeatOnOffer(Struct, frozen=True):
    key: str
    """The same for the same player in every room, so that a device stays seated."""
    name: str
    portrait: Portrait
    language: Language | None = None
    """None leaves it to the device."""
    devices: int = 1
    """How many can sit in it at once, as the members of a team do."""


class Client(Protocol):
    """One connected device in its seat."""

    @property
    def moment(self) -> str:
        """It goes out with each display, and comes back as the `seen` of a gesture."""

    @property
    def task(self) -> str:
        """What a word is being written for. A page that returns to another task drops its word."""

    def display(self) -> Display: ...

    def countdown(self) -> Countdown | None: ...

    def take_effects(self) -> list[Effect]: ...

    def handle(
        self, gesture: Gesture, seen: str | None = None, stamp: float | None = None
    ) -> Refusal | None:
        """`stamp` is on the scheduler's clock. What it changes is saved by `later(0, ...)`."""

    def close(self) -> None:
        """The device has gone, or has got a new client a moment ago."""


class Room(Protocol):
    """A room that inherits from this needs only `seats` and `enter`."""

    def seats(self) -> Sequence[SeatOnOffer]:
        """Taken or not, named for the current reader. A page lists those that have room."""

    def enter(self, key: str, reader: Reader, changed: Callable[[], object]) -> Client:
        """The client calls `changed` when it has a display that no gesture has caused."""

    def claim(self, key: str) -> str:
        """The key of the seat that a tap on this one gives. A room may make a new seat for it."""
        return key

    def open(self, seats_changed: Callable[[], object]) -> None:
        """The lobby begins to seat devices here."""
        return

    def close(self) -> None:
        """The lobby has turned to another room, and has closed all clients."""
        return
