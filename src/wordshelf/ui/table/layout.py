"""Where the pieces of a display lie in the window, and how they look."""

from collections.abc import Hashable, Iterable, Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import ClassVar

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from wordshelf.present.commands import Offer
from wordshelf.present.display import Dialog, Display, Key, Piece, PieceKind, Tone, Zone, ZoneRole
from wordshelf.ui.kit.faces import Box, CardBack, ClockFace, Face, LetterCard, Pill, Text
from wordshelf.ui.kit.look import BOLD, REGULAR, look
from wordshelf.ui.kit.painting import LEFT, RIGHT, TOP_LEFT
from wordshelf.ui.table.delights import HintPicture
from wordshelf.ui.table.panels import DialogPanel, Sitting
from wordshelf.ui.table.pieces import SeatPlate, in_a_fan, in_a_grid, in_a_row

BAR = QRectF(24, 10, 1242, 42)
RING_STEPS = 120
_TITLE_WIDTH = 210
_ASPECT = 0.72


class Sprite(Struct, frozen=True):
    key: Hashable
    """With the key of a piece it is that piece, for the pointer too. Any other is ornament."""
    face: Face
    rect: QRectF
    angle: float = 0
    z: float = 0
    origin: QRectF | None = None
    """Where it comes from when it first appears."""
    exit: QRectF | None = None
    """Where it goes when it is taken away."""
    opacity: float = 1


class Layout:
    """As it stands here it suits a game with a hand, seats and a row of cards in the middle."""

    places: ClassVar[Mapping[str, QRectF]] = {
        "status": QRectF(190, 422, 900, 42),
        "field": QRectF(236, 478, 404, 52),
        "play": QRectF(650, 477, 140, 54),
        "hint": QRectF(928, 477, 130, 54),
        "letters": QRectF(330, 56, 620, 140),
        "clock": QRectF(1128, 260, 96, 96),
        "note": QRectF(24, 56, 396, 160),
    }
    """For the controls, by their offers' ids. A button without a place goes into the top bar."""
    sofa_status = QRectF(90, 600, 1100, 72)
    hint_picture = QRectF(1080, 376, 130, 130)
    stage = QPointF(640, 310)
    """Where words land, and a great one sparkles."""
    cards_take_focus = True
    """False where a stray Enter or Space must press nothing."""

    def __init__(self, display: Display) -> None:
        self.display = display

    @property
    def is_for_the_sofa(self) -> bool:
        """Everyone plays on a device, so there is room for what they all look at."""
        return self.display.is_shared_only

    @property
    def seats(self) -> list[int]:
        return [
            z.seat for z in self.display.zones if z.role is ZoneRole.SEAT and z.seat is not None
        ]

    def frame(self) -> Hashable:
        """All that places depend on besides their own zone. When it changes, all is laid anew."""
        return self.display.viewer, self.is_for_the_sofa

    def place(self, name: str) -> QRectF | None:
        if name == "status" and self.is_for_the_sofa:
            return self.sofa_status
        if name in ("guide-skip", "guide-next") and (note := self.place("note")):
            width = min((note.width() - 20) / 2, 150)
            left = note.left() + 10 if name == "guide-skip" else note.right() - 10 - width
            return QRectF(left, note.bottom() - 50, width, 42)
        return self.places.get("hint" if name == "appeal" else name)

    def sprites(self, zone: Zone) -> Iterable[Sprite]:
        shared = {
            "status": self._status,
            "heading": self._heading,
            "note": self._note,
            "clock": self._clock,
        }
        if zone.name not in shared:
            return self.lay_out(zone)
        rect = self.place(zone.name) or BAR
        return [sprite for piece in zone.pieces for sprite in shared[zone.name](piece, rect)]

    def lay_out(self, zone: Zone) -> Iterable[Sprite]:
        """One of the game's own zones."""
        if zone.role is ZoneRole.SEAT:
            seats = self.seats
            plates = in_a_grid(len(seats), QRectF(24, 64, 1232, 130), 5, 300, 62)
            return [
                Sprite(
                    zone.pieces[0].key,
                    SeatPlate.of(zone.pieces[0]),
                    plates[seats.index(zone.seat or 0)],
                )
            ]
        count = len(zone.pieces)
        if zone.role is ZoneRole.HAND:
            places = in_a_fan(count, QRectF(282, 564, 716, 128), _ASPECT)
        else:
            places = [(rect, 0) for rect in in_a_row(count, QRectF(186, 232, 908, 150), _ASPECT)]
        return [
            Sprite(piece.key, plain_card(piece), rect.translated(0, -20 * piece.marked), angle)
            for piece, (rect, angle) in zip(zone.pieces, places, strict=True)
        ]

    def paint_setting(self, painter: QPainter, rect: QRectF) -> None:
        """The game's own place, over the green table. `rect` holds the table and all around it."""

    def target_at(self, piece: Piece, point: QPointF) -> Key | None:
        """What it means to let a piece go there."""
        return None

    def offers(self, sitting: Sitting) -> Iterable[Offer]:
        """What only the window can do at this game's table."""
        return ()

    def panel(self, sitting: Sitting, dialog: Dialog) -> DialogPanel | None:
        """For a dialog that this game shows in a way of its own."""
        return None

    def _status(self, piece: Piece, rect: QRectF) -> Iterable[Sprite]:
        c = look.colours
        fill, colour, weight = {
            Tone.NEWS: (c.plate, c.paper, REGULAR),
            Tone.GOOD: (c.good, c.paper, BOLD),
            Tone.UNSURE: (c.paper, c.ink, REGULAR),
            Tone.BAD: (c.bad, c.paper, BOLD),
        }[Tone(piece.style)]
        size = 30 if self.is_for_the_sofa else 17
        yield Sprite(piece.key, Pill(piece.title, fill, colour, size, weight), rect, z=300)
        if piece.art:
            yield Sprite(
                "hint picture",
                HintPicture(piece.art),
                self.hint_picture,
                -4,
                310,
                rect.adjusted(400, 0, -400, 0),
            )

    def _heading(self, piece: Piece, rect: QRectF) -> Iterable[Sprite]:
        """Its `place` is where the buttons of the top bar begin."""
        title = Text(piece.title, 28, look.colours.paper, BOLD, LEFT, serif=True)
        left = BAR.left() + _TITLE_WIDTH
        room = QRectF(left, BAR.top(), piece.place - left - 16, BAR.height())
        yield Sprite("title", title, QRectF(BAR.left(), BAR.top(), _TITLE_WIDTH, BAR.height()))
        if piece.caption:
            yield Sprite(("caption", piece.place), Text(piece.caption, 16, align=RIGHT), room)

    def _note(self, piece: Piece, rect: QRectF) -> Iterable[Sprite]:
        c = look.colours
        words = Text(piece.title, 19, c.ink, align=TOP_LEFT, wrap=True)
        buttons = 10 if piece.style == "alone" else 52
        yield Sprite("bubble", Box(c.paper, c.gold, 16, 4), rect, z=350)
        yield Sprite(piece.key, words, rect.adjusted(16, 12, -14, -buttons), z=351)

    def _clock(self, piece: Piece, rect: QRectF) -> Iterable[Sprite]:
        face = ClockFace(int(piece.face), piece.count / RING_STEPS, piece.marked)
        yield Sprite(piece.key, face, rect, z=200)


def plain_card(piece: Piece) -> Face:
    if piece.kind is PieceKind.BACK:
        return CardBack()
    return LetterCard(piece.face, piece.caption, piece.marked, "star" in piece.symbols)


def find_layout(game_id: str) -> type[Layout]:
    package = f"wordshelf.ui.games.{game_id}"
    layout: type[Layout] = (
        import_module(f"{package}.layout").LAYOUT if find_spec(package) else Layout
    )
    return layout
