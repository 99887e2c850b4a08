"""What the class sees, in the units of a 1024×768 projector and in type for the back row."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from wordshelf.ui.kit.faces import ClockFace, Face
from wordshelf.ui.kit.look import BOLD, look
from wordshelf.ui.kit.painting import LEFT, RIGHT, draw_box, draw_star, draw_text, inset, text_width
from wordshelf.ui.table.pieces import in_a_grid, in_a_row

WIDTH, HEIGHT = 1024, 768
_WHITE = "#FFFFFF"
_CARD_ASPECT = 0.74
_CLOCK = QRectF(872, 12, 136, 136)
_MIDDLE = QRectF(16, 160, 992, 186)
_LINE = QRectF(16, 354, 992, 70)
_HAND = QRectF(16, 434, 992, 138)
_ABOVE_SHELVES = QRectF(16, 152, 992, 140), QRectF(16, 298, 992, 62), QRectF(16, 368, 992, 110)
_SHELVES = QRectF(16, 490, 992, 270)
_TEAMS = QRectF(16, 584, 992, 176)


class TeamStanding(NamedTuple):
    name: str
    colour: str
    points: int
    place: int
    hand: tuple[str | Face, ...] = ()
    """Letters as text, which stays large, and other cards as pictures."""
    points_text: str = ""
    lines: tuple[str, ...] = ()
    """Its members, or the words on its shelf."""


@dataclass(frozen=True)
class TurnSlide:
    teams: tuple[TeamStanding, ...]
    active: int | None
    headline: str
    subline: str
    titles: tuple[str, ...]
    row: tuple[Face | None, ...]
    row_caption: str
    hand: tuple[Face, ...]
    line: str
    starred: bool
    countdown: ClockFace | None
    has_shelves: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        middle, line, hand = _ABOVE_SHELVES if self.has_shelves else (_MIDDLE, _LINE, _HAND)
        self._header(painter)
        if self.titles:
            self._titles(painter)
        else:
            caption = QRectF(middle.left(), middle.top() - 4, middle.width(), 38)
            draw_text(painter, caption, self.row_caption, 30, look.colours.muted)
            _cards(painter, self.row, middle.adjusted(0, 42, 0, -4))
        self._line(painter, line)
        _cards(painter, self.hand, hand)
        if self.has_shelves:
            _columns(painter, self.teams, _SHELVES, 5, self.active)
        else:
            self._teams(painter)

    def _header(self, painter: QPainter) -> None:
        band = QRectF(16, 12, 844 if self.countdown else 992, 136)
        colour = look.colours.plate if self.active is None else self.teams[self.active].colour
        draw_box(painter, band, 20, colour)
        room = band.adjusted(24, 4, -24, -6)
        draw_text(painter, room.adjusted(0, 0, 0, -50), self.headline, 60, _WHITE, BOLD, LEFT)
        draw_text(painter, room.adjusted(0, 74, 0, 0), self.subline, 40, _WHITE, align=LEFT)
        if self.countdown:
            self.countdown.paint(painter, _CLOCK)

    def _titles(self, painter: QPainter) -> None:
        c, height = look.colours, _MIDDLE.height() / len(self.titles)
        draw_box(painter, _MIDDLE, 20, c.paper)
        for number, text in enumerate(self.titles):
            room = QRectF(40, _MIDDLE.top() + number * height, WIDTH - 80, height)
            if len(self.titles) > 1:
                draw_text(painter, room, text, 46, c.ink, BOLD, LEFT)
            else:
                draw_text(painter, room, text, 72, c.ink, BOLD, wrap=True)

    def _line(self, painter: QPainter, line: QRectF) -> None:
        c, room = look.colours, line.adjusted(16, 0, -16, 0)
        if self.starred:
            spare = max(0.0, line.width() - text_width(self.line, 46, BOLD) - 116) / 2
            pill = line.adjusted(spare, 0, -spare, 0)
            draw_box(painter, pill, 35, c.gold)
            draw_star(painter, QPointF(pill.left() + 44, pill.center().y() + 1), 26, c.ink)
            room = pill.adjusted(80, 0, -24, 0)
        if self.starred or text_width(self.line, 34, BOLD) < room.width():
            draw_text(painter, room, self.line, 46, c.ink if self.starred else c.paper, BOLD)
        else:
            draw_text(painter, room.adjusted(0, -5, 0, 5), self.line, 32, c.paper, wrap=True)

    def _teams(self, painter: QPainter) -> None:
        columns = 2 if len(self.teams) in (2, 4) else 3
        area = _TEAMS.translated(0, 46 * (len(self.teams) <= columns))
        plates = in_a_grid(len(self.teams), area, columns, 491, 83)
        for number, (team, plate) in enumerate(zip(self.teams, plates, strict=True)):
            rim = look.colours.paper if number == self.active else None
            draw_box(painter, plate, 14, team.colour, rim, 4)
            top = QRectF(plate.left() + 14, plate.top() + 4, plate.width() - 28, 38)
            draw_text(painter, top.adjusted(0, 0, -66, 0), team.name, 30, _WHITE, BOLD, LEFT)
            draw_text(painter, top, str(team.points), 34, _WHITE, BOLD, RIGHT)
            _small_hand(painter, team.hand, top.translated(0, 38).adjusted(-4, 0, 4, -3))


def _columns(
    painter: QPainter, teams: tuple[TeamStanding, ...], area: QRectF, rows: int, active: int | None
) -> None:
    """Each team with its lines beneath it. Where they are more than `rows`, they are smaller."""
    plates = in_a_grid(len(teams), area, len(teams), 400, area.height())
    height = min((area.height() - 58) / max(rows, *(len(team.lines) for team in teams)), 52)
    for number, (team, plate) in enumerate(zip(teams, plates, strict=True)):
        draw_box(
            painter, plate, 14, team.colour, look.colours.paper if number == active else None, 4
        )
        top = QRectF(plate.left() + 10, plate.top() + 6, plate.width() - 20, 42)
        draw_text(painter, top.adjusted(0, 0, -46, 0), team.name, 30, _WHITE, BOLD, LEFT)
        draw_text(painter, top, str(team.points), 32, _WHITE, BOLD, RIGHT)
        for place, text in enumerate(team.lines):
            line = QRectF(top.left(), top.bottom() + 4 + place * height, top.width(), height - 4)
            draw_box(painter, line, 6, look.colours.paper)
            draw_text(
                painter, line.adjusted(4, 0, -4, 0), text, min(32, height - 6), look.colours.ink
            )


def _small_hand(painter: QPainter, hand: tuple[str | Face, ...], area: QRectF) -> None:
    widths = [16 + 18 * (len(card) if isinstance(card, str) else 1) for card in hand]
    squeeze, left = min(1, area.width() / max(sum(widths), 1)), area.left()
    for card, width in zip(hand, widths, strict=True):
        tile = QRectF(left, area.top(), width * squeeze - 3, area.height())
        left += width * squeeze
        if isinstance(card, str):
            draw_box(painter, tile, 4, look.colours.paper)
            draw_text(painter, tile, card, 28, look.colours.ink, BOLD)
        else:
            card.paint(painter, tile)


def _cards(painter: QPainter, faces: tuple[Face | None, ...], area: QRectF) -> None:
    for face, rect in zip(faces, in_a_row(len(faces), area, _CARD_ASPECT, 10), strict=True):
        if face:
            face.paint(painter, rect)


@dataclass(frozen=True)
class Ranking:
    heading: str
    teams: tuple[TeamStanding, ...]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        _heading(painter, self.heading)
        for number, team in enumerate(self.teams):
            _rank(painter, team, QRectF(112, 146 + 101 * number, 800, 90), 54)


@dataclass(frozen=True)
class Teams:
    """Who plays with whom."""

    heading: str
    teams: tuple[TeamStanding, ...]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        _heading(painter, self.heading)
        across = len(self.teams) if len(self.teams) <= 3 else -(-len(self.teams) // 2)
        rows = [self.teams[start : start + across] for start in range(0, len(self.teams), across)]
        height, most = 630 / len(rows), max(len(team.lines) for team in self.teams)
        for number, teams in enumerate(rows):
            width = 992 * len(teams) / across
            area = QRectF((WIDTH - width) / 2, 134 + number * height, width, height - 10)
            _columns(painter, teams, area, max(most, 1), None)


@dataclass(frozen=True)
class Dispute:
    heading: str
    word: str
    context: str
    team: TeamStanding

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, band = look.colours, QRectF(16, 12, 992, 136)
        draw_box(painter, band, 20, self.team.colour)
        draw_text(painter, band.adjusted(24, 0, -24, 0), self.heading, 60, _WHITE, BOLD)
        draw_box(painter, sheet := QRectF(16, 200, 992, 300), 20, c.paper)
        draw_text(painter, inset(sheet, 24), self.word, 130, c.ink, BOLD, wrap=True)
        draw_text(painter, QRectF(40, 530, 944, 200), self.context, 52, c.paper, wrap=True)


@dataclass(frozen=True)
class Podium:
    heading: str
    teams: tuple[TeamStanding, ...]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, others = look.colours, self.teams[3:]
        _heading(painter, self.heading)
        floor, shift = 660 if others else 720, 162 * (len(self.teams) == 2)
        for team, left in zip(self.teams, (354, 30, 678), strict=False):
            top = 210 + 100 * team.place
            step = QRectF(left + shift, top, 316, floor - top)
            draw_box(painter, step, 18, team.colour)
            name = QRectF(step.left(), top - 76, step.width(), 72)
            draw_text(painter, name, team.name, 54, c.paper, BOLD)
            medal = QRectF(step.center().x() - 38, top + 8, 76, 76)
            draw_box(painter, medal, 38, c.gold if team.place == 1 else c.paper)
            draw_text(painter, medal, str(team.place), 54, c.ink, BOLD)
            draw_text(painter, name.translated(0, 156), team.points_text, 48, _WHITE, BOLD)
            if team.place == 1:
                draw_star(painter, QPointF(step.center().x(), top - 122), 48, c.gold)
        plates = in_a_grid(len(others), QRectF(30, 676, 964, 76), 3, 477, 76)
        for team, plate in zip(others, plates, strict=True):
            _rank(painter, team, plate, 38)


def _heading(painter: QPainter, text: str) -> None:
    draw_text(painter, QRectF(24, 20, 976, 104), text, 72, look.colours.paper, BOLD, serif=True)


def _rank(painter: QPainter, team: TeamStanding, plate: QRectF, size: float) -> None:
    draw_box(painter, plate, 16, team.colour)
    room, name = plate.adjusted(18, 0, -18, 0), f"{team.place}. {team.name}"
    draw_text(painter, room.adjusted(0, 0, -2 * size, 0), name, size, _WHITE, BOLD, LEFT)
    draw_text(painter, room, str(team.points), size, _WHITE, BOLD, RIGHT)
