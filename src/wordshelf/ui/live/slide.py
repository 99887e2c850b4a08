"""A live lesson's slide, in the units of a 1024×768 projector."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from wordshelf.present.display import Piece
from wordshelf.present.language import tr
from wordshelf.present.live.projector import BOOKS_TO_A_SHELF, InvitationSize, Slide
from wordshelf.ui.classroom.staging import countdown
from wordshelf.ui.kit.faces import Face
from wordshelf.ui.kit.look import BOLD, look
from wordshelf.ui.kit.painting import LEFT, RIGHT, draw_box, draw_text
from wordshelf.ui.live.placed import READABLE
from wordshelf.ui.live.zones import lay_out
from wordshelf.ui.table.pieces import in_a_grid

_HEADING = QRectF(24, 8, 976, 84)
_BODY = QRectF(16, 104, 992, 652)
_WOOD, _DARK_WOOD, _WHITE = "#B5824A", "#3A2619", "#FFFFFF"
_PLATE_HEIGHT, _SHELF_HEIGHT = 58, 130


@dataclass(frozen=True)
class WayIn:
    """How a pupil gets in."""

    qr_code: Face
    address: str
    code: str


@dataclass(frozen=True)
class SlideFace:
    slide: Slide
    door: WayIn | None

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        slide, body = self.slide, QRectF(_BODY)
        self._header(painter)
        if self.door and slide.invitation is InvitationSize.LARGE:
            body.setTop(self._large_door(painter, self.door))
        elif slide.invitation is InvitationSize.LARGE:
            text = tr("live", "No device can join yet. Is this laptop in the Wi-Fi?")
            draw_text(
                painter, QRectF(24, 110, 976, 200), text, 52, look.colours.gold_text, wrap=True
            )
            body.setTop(320)
        elif slide.invitation is InvitationSize.SMALL:
            foot = QRectF(body.left(), body.bottom() - 112, body.width(), 112)
            self._tall_shelves(painter, body.adjusted(0, 0, 0, -124))
            body = self._small_door(painter, self.door, foot) if self.door else foot
        elif slide.shelves:
            body.setBottom(self._plates(painter))
        for _, face, place in lay_out(slide.zones, body):
            face.paint(painter, place)

    def _header(self, painter: QPainter) -> None:
        slide, c = self.slide, look.colours
        room = _HEADING.adjusted(0, 0, -270 * bool(slide.time_left or slide.seconds), 0)
        draw_text(painter, room, slide.heading, 58, c.paper, BOLD, LEFT, serif=True)
        time = _HEADING.adjusted(0, 0, -104 * bool(slide.seconds), 0)
        draw_text(painter, time, slide.time_left, READABLE, c.muted, align=RIGHT)
        if slide.seconds:
            countdown(*slide.seconds).paint(painter, QRectF(916, 6, 92, 92))

    def _large_door(self, painter: QPainter, door: WayIn) -> float:
        c, code = look.colours, QRectF(24, 100, 300, 300)
        door.qr_code.paint(painter, code)
        lines = (
            (tr("live", "Scan the code, or open"), READABLE, c.muted),
            (door.address, 48, c.paper),
            (tr("live", "and type"), READABLE, c.muted),
            (door.code, 72, c.gold_text),
        )
        top = code.top() + 6
        for text, size, colour in lines:
            draw_text(painter, QRectF(352, top, 656, size * 1.5), text, size, colour, BOLD, LEFT)
            top += size * 1.5
        return code.bottom() + 10

    def _small_door(self, painter: QPainter, door: WayIn, foot: QRectF) -> QRectF:
        """For whoever comes late. Gives the room beside it."""
        door.qr_code.paint(painter, QRectF(foot.left(), foot.top(), foot.height(), foot.height()))
        for line, text in enumerate((door.address, door.code)):
            room = QRectF(foot.left() + 126, foot.top() + 8 + 48 * line, 440, 48)
            draw_text(painter, room, text, READABLE, look.colours.muted, align=LEFT)
        return foot.adjusted(580, 0, 0, 0)

    def _tall_shelves(self, painter: QPainter, area: QRectF) -> None:
        shelves = self.slide.shelves
        height = min(area.height() / max(len(shelves), 1), _SHELF_HEIGHT)
        top = area.center().y() - height * len(shelves) / 2
        for number, team in enumerate(shelves):
            line = QRectF(area.left(), top + number * height, area.width(), height - 10)
            draw_box(painter, line, 14, team.colour)
            name = QRectF(line.left() + 14, line.top(), 256, line.height())
            draw_text(painter, name, _title(team), 38, _WHITE, BOLD, LEFT, wrap=True)
            _books(painter, team, line.adjusted(280, 7, -8, -7))

    def _plates(self, painter: QPainter) -> float:
        """The teams in small, at the foot. Gives where the room above them ends."""
        shelves = self.slide.shelves
        columns = 2 if len(shelves) == 4 else 3
        rows = -(-len(shelves) // columns)
        top = _BODY.bottom() - rows * (_PLATE_HEIGHT + 10) + 10
        area = QRectF(_BODY.left(), top, _BODY.width(), _BODY.bottom() - top)
        plates = in_a_grid(len(shelves), area, columns, 491, _PLATE_HEIGHT)
        for team, plate in zip(shelves, plates, strict=True):
            draw_box(painter, plate, 10, team.colour)
            name = plate.adjusted(10, 0, -10, -16)
            draw_text(painter, name, _title(team), READABLE, _WHITE, BOLD, LEFT)
            bar = QRectF(plate.left() + 8, plate.bottom() - 17, plate.width() - 16, 11)
            draw_box(painter, bar, 5, _DARK_WOOD)
            bar.setWidth(bar.width() * min(team.count / BOOKS_TO_A_SHELF, 1))
            draw_box(painter, bar, 5, look.colours.gold)
        return top - 14


def _title(team: Piece) -> str:
    return f"{team.title} {team.badge}".strip()


def _books(painter: QPainter, team: Piece, shelf: QRectF) -> None:
    """Once the shelf is full, its books turn to gold one by one."""
    draw_box(painter, shelf, 6, _DARK_WOOD)
    draw_box(painter, QRectF(shelf.left(), shelf.bottom() - 6, shelf.width(), 6), 2, _WOOD)
    width, tallest = (shelf.width() - 10) / BOOKS_TO_A_SHELF, shelf.height() - 12
    laps, further = divmod(team.count, BOOKS_TO_A_SHELF)
    for book in range(min(team.count, BOOKS_TO_A_SHELF)):
        height = tallest * (1 - 0.07 * (book * 7 % 5))
        spine = QRectF(
            shelf.left() + 5 + book * width, shelf.bottom() - 6 - height, width - 1.5, height
        )
        colour = look.colours.gold if laps and book < further else team.colour
        draw_box(painter, spine, 2, QColor(colour).lighter(105 + 14 * (book * 5 % 4)).name())
        painter.fillRect(spine.adjusted(0, 7, 0, 10 - height), QColor(look.colours.paper))
