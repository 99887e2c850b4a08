"""All that crosses the socket, as JSON. `page/types.d.ts` is the page's side of it."""

from enum import StrEnum
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from wordshelf.host.snapshot import Countdown
from wordshelf.present import commands
from wordshelf.present.commands import Offer
from wordshelf.present.display import Dialog, Display, Line, Piece, WordField, Zone
from wordshelf.present.gestures import Gesture
from wordshelf.web.room import SeatOnOffer
from wordshelf.words.spelling import Language

_Short = Annotated[str, Meta(max_length=200)]
_Id = Annotated[int, Meta(gt=0, le=2**53)]
_IN_THE_MENU = {each.id for each in (commands.UNDO, commands.WORDS, commands.RULES, commands.PAUSE)}


class Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True, omit_defaults=True):
    pass


# From the page.


class Hello(Message, frozen=True):
    """The first message. A known token needs no code."""

    code: _Short = ""
    token: _Short = ""
    language: Language = Language.EN
    """The browser's."""
    chosen: Language | None = None
    """On the page. It goes before the seat's, which goes before the browser's."""


class Ping(Message, frozen=True):
    sent: float


class Request(Message, frozen=True):
    id: _Id
    """Grows with each request on a socket."""


class Sit(Request, frozen=True):
    seat: str | None
    """None gives the seat up."""


class Speak(Request, frozen=True):
    language: Language


class Act(Request, frozen=True):
    gesture: Gesture
    seen: Annotated[str, Meta(min_length=1, max_length=200)]
    stamp: float | None = None
    """When the player pressed, on the clock of the pongs."""


decode = msgspec.json.Decoder(Hello | Ping | Sit | Speak | Act).decode
encode = msgspec.json.Encoder().encode

# To the page.


class Pong(Message, frozen=True):
    sent: float
    at: float


class Welcome(Message, frozen=True):
    token: str


class Refused(Message, frozen=True):
    reason: str
    id: int = 0


class Parting(StrEnum):
    WRONG_CODE = "wrong_code"
    TOO_MANY_GUESSES = "too_many_guesses"
    LOCKED = "locked"
    FULL = "full"
    REMOVED = "removed"
    ELSEWHERE = "elsewhere"
    """The same token has connected again, as from a second tab."""
    TOO_FAST = "too_fast"
    MALFORMED = "malformed"


class Goodbye(Message, frozen=True):
    reason: Parting


class Effects(Message, frozen=True):
    said: list[str]
    sounds: list[str]


class Button(Struct, frozen=True, omit_defaults=True):
    id: str
    label: str
    keys: tuple[str, ...]
    enabled: bool
    is_main: bool = False
    races: bool = False
    in_menu: bool = False

    @classmethod
    def each_of(cls, offers: tuple[Offer, ...]) -> list["Button"]:
        return [
            cls(o.id, o.label, o.keys, o.enabled, o.is_main, o.races, o.id in _IN_THE_MENU)
            for o in offers
        ]


class SheetLine(Struct, frozen=True):
    text: str
    title: str
    is_quiet: bool
    cells: tuple[str, ...]
    piece: Piece | None
    marked: bool
    offers: list[Button]

    @classmethod
    def of(cls, line: Line) -> "SheetLine":
        facts = (line.text, line.title, line.is_quiet, line.cells, line.piece, line.marked)
        return cls(*facts, Button.each_of(line.offers))


class Sheet(Struct, frozen=True):
    id: str
    heading: str
    lines: list[SheetLine]
    offers: list[Button]

    @classmethod
    def of(cls, dialog: Dialog) -> "Sheet":
        lines = [*map(SheetLine.of, dialog.lines)]
        return cls(dialog.id, dialog.heading, lines, Button.each_of(dialog.offers))


class Scene(Struct, frozen=True):
    """A `Display` without its callbacks."""

    zones: tuple[Zone, ...]
    offers: list[Button]
    field: WordField | None
    dialog: Sheet | None
    viewer: int | None

    @classmethod
    def of(cls, display: Display) -> "Scene":
        dialog = Sheet.of(display.dialog) if display.dialog else None
        offers = Button.each_of(display.offers)
        return cls(display.zones, offers, display.field, dialog, display.viewer)


class Seats(Message, frozen=True):
    """All that a device without a seat is shown."""

    language: Language
    done: int
    free: list[SeatOnOffer]
    taken: list[str]


class View(Message, frozen=True):
    """All that a device in its seat is shown. Each replaces the one before."""

    language: Language
    done: int
    """The last request that has been handled, with all that it changed saved."""
    visit: int
    """Changes when the seat begins afresh, without the word in the making."""
    moment: str
    task: str
    scene: Scene
    countdown: Countdown | None
