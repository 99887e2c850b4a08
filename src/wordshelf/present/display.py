"""All that one screen shows of a table. It says what is there, and nothing of where."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from msgspec import Struct

from wordshelf.present.commands import Offer

Key = tuple[str | int, ...]


class PieceKind(StrEnum):
    LETTER = "letter"
    BOOK = "book"
    DECORATION = "decoration"
    CATEGORY = "category"
    BACK = "back"
    """A card or a deck that lies face down."""
    SEAT = "seat"
    SIGN = "sign"
    """A small button among the cards."""
    PLACE = "place"
    """Where something can go."""
    COIN = "coin"
    WORD = "word"
    TEXT = "text"


class Tone(StrEnum):
    NEWS = "news"
    GOOD = "good"
    UNSURE = "unsure"
    BAD = "bad"


class Mood(StrEnum):
    THINKING = "thinking"
    CHEERING = "cheering"
    SULKING = "sulking"


class Piece(Struct, frozen=True, omit_defaults=True):
    key: Key
    """A piece that keeps its key travels to its new place."""
    kind: PieceKind
    face: str = ""
    """The letter or sign on it; for a card, as `--hand` writes it."""
    name: str = ""
    """What a screen reader says. Pieces without a name are ornament."""
    title: str = ""
    caption: str = ""
    badge: str = ""
    tip: str = ""
    art: str = ""
    """A drawing under `resources`."""
    colour: str = ""
    """As #RRGGBB."""
    symbols: tuple[str, ...] = ()
    """Genres, or "star" on a joker that stands for a letter."""
    style: str = ""
    """A `Tone`, a seat's `Mood`, or how a card lies: "laid" in the move in the making, say."""
    place: int = 0
    """Pieces of a zone that share it belong together, as a pile or a shelf."""
    count: int = 0
    marked: bool = False
    usable: bool = False
    """It can be clicked or tapped."""
    movable: bool = False
    source: int | None = None
    """The seat that it comes from."""


class ZoneRole(StrEnum):
    """What a zone is to a player, which is all that a page needs to place it."""

    HEADING = "heading"
    STATUS = "status"
    NOTE = "note"
    TABLE = "table"
    """In the middle, for all."""
    MARKET = "market"
    SHELF = "shelf"
    MOVE = "move"
    HAND = "hand"
    SEAT = "seat"
    ASIDE = "aside"
    """Good to know, and not needed to move."""


class Zone(Struct, frozen=True, omit_defaults=True):
    name: str
    role: ZoneRole
    pieces: tuple[Piece, ...]
    title: str = ""
    seat: int | None = None
    number: int = 0
    marked: bool = False
    """It is the one to look at."""

    @property
    def id(self) -> tuple[str, int | None, int]:
        return self.name, self.seat, self.number


class WordField(Struct, frozen=True):
    text: str
    prompt: str
    is_open: bool
    revision: int
    """Grows when the text is written for the player, and not by them."""
    is_selected: bool = False
    """The next key replaces it."""
    needs_keys: bool = False
    """Letters on the screen should be shown unasked."""


@dataclass(frozen=True)
class Line:
    """Part of a dialog: a paragraph, a row of a table, or a thing with its buttons."""

    text: str = ""
    title: str = ""
    is_quiet: bool = False
    cells: tuple[str, ...] = ()
    piece: Piece | None = None
    marked: bool = False
    offers: tuple[Offer, ...] = ()


@dataclass(frozen=True)
class Dialog:
    id: str
    heading: str
    lines: tuple[Line, ...] = ()
    offers: tuple[Offer, ...] = ()
    back: Callable[[], object] | None = field(default=None, compare=False)
    """What Escape does."""


@dataclass(frozen=True)
class Display:
    zones: tuple[Zone, ...]
    """In the order in which they are read aloud."""
    offers: tuple[Offer, ...]
    field: WordField | None
    dialog: Dialog | None
    viewer: int | None
    """The seat whose hand is shown."""
    is_live: bool
    is_shared_only: bool
    """Nobody plays at this screen, and everyone looks at it."""

    def find(self, key: Key) -> Piece | None:
        return next((p for zone in self.zones for p in zone.pieces if p.key == key), None)

    def zone(self, name: str) -> Zone | None:
        return next((zone for zone in self.zones if zone.name == name), None)

    def offer(self, offer_id: str) -> Offer | None:
        """A dialog hides the table's own."""
        offers = self.offers
        if self.dialog:
            offers = (*self.dialog.offers, *(o for line in self.dialog.lines for o in line.offers))
        return next((offer for offer in offers if offer.id == offer_id), None)
