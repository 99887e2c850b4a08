"""The teams side by side, where pupils are ticked and moved."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy

from wordshelf.classroom.lessons.line_up import LineUp
from wordshelf.present.language import tr
from wordshelf.ui.classroom.wording import language_label
from wordshelf.ui.kit.choices import Choice, Switch
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.layout import Part, column, field, heading, row
from wordshelf.ui.kit.look import look, px
from wordshelf.ui.kit.painting import LEFT, centred, draw_box, draw_text, smooth
from wordshelf.words.spelling import Language

_LONGEST_TEAM_NAME = 14
_LINE = 34


def language_choices() -> list[tuple[tuple[Language, ...], str]]:
    singles = [((language,), language_label(language)) for language in Language]
    return [*singles, (tuple(Language), tr("classroom", "Both by turns"))]


class Tick(Switch):
    def sizeHint(self) -> QSize:
        return QSize(px(_LINE), px(_LINE))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, middle = look.colours, QRectF(self.rect()).center()
        with QPainter(self) as painter:
            box = centred(middle.x(), middle.y(), px(24), px(24))
            draw_box(smooth(painter), box, px(6), c.paper if self.isChecked() else None, c.paper)
            if self.hasFocus():
                draw_box(painter, QRectF(self.rect()), px(9), None, c.gold, px(2))
            if self.isChecked():
                painter.setPen(QPen(QColor(c.ink), px(3), c=Qt.PenCapStyle.RoundCap))
                corners = ((-6, 0), (-2, 5), (6, -5))
                painter.drawPolyline([middle + QPointF(px(x), px(y)) for x, y in corners])


class Name(Button):
    def sizeHint(self) -> QSize:
        return QSize(px(60), px(_LINE))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, rect, chosen = look.colours, QRectF(self.rect()), self.kind is Kind.MAIN
        fill = c.gold if chosen else c.button if self.underMouse() else None
        with QPainter(self) as painter:
            draw_box(smooth(painter), rect, px(9), fill, c.paper if self.hasFocus() else None, 2)
            room, colour = rect.adjusted(px(6), 0, -px(2), 0), c.ink if chosen else c.paper
            draw_text(painter, room, self.label, 17, colour, align=LEFT, scale=look.scale)


class TeamColumns:
    def __init__(self, line_up: LineUp, changed: Callable[[], None]) -> None:
        self._line_up, self._changed = line_up, changed
        self._moving = ""

    def layout(self) -> QLayout:
        teams = row(gap=14)
        for number in range(len(self._line_up.teams)):
            teams.addLayout(self._team(number), 1)
        absent, count = QGridLayout(), len(self._line_up.teams)
        absent.setHorizontalSpacing(px(14))
        for place, pupil in enumerate(self._line_up.absent):
            absent.addLayout(self._pupil(pupil, present=False), *divmod(place, count))
        for place in range(count):
            absent.setColumnStretch(place, 1)
        below: list[Part] = [heading(tr("classroom", "Absent")), absent] if absent.count() else []
        return column(teams, *below, None)

    def _team(self, number: int) -> QLayout:
        team, change = self._line_up.teams[number], partial(self._line_up.change, number)
        name = field(
            f"team-{number}",
            tr("classroom", "Team"),
            team.name,
            lambda text: change(name=text),
            _LONGEST_TEAM_NAME,
        )
        language = Choice(
            f"languages-{number}",
            tr("classroom", "Language of {team}").format(team=team.name),
            language_choices(),
            team.languages,
            lambda languages: change(languages=languages),
        )
        parts: list[Part] = [name, language, *map(self._pupil, team.members)]
        if self._moving and self._moving not in team.members:
            here = tr("classroom", "Move here")
            parts.append(Button(f"move-{number}", here, partial(self._move, number)))
        return column(*parts, None, gap=2)

    def _pupil(self, pupil: str, *, present: bool = True) -> QLayout:
        place = self._line_up.pupils.index(pupil)
        text = tr("classroom", "{name} is here").format(name=pupil)
        tick = Tick(f"present-{place}", text, present, partial(self._tick, pupil))
        tick.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        kind = Kind.MAIN if pupil == self._moving else Kind.QUIET
        return row(tick, Name(f"pupil-{place}", pupil, partial(self._pick, pupil), kind), gap=0)

    def _tick(self, pupil: str, present: bool) -> None:
        self._line_up.tick(pupil, present)
        self._moving = ""
        self._changed()

    def _pick(self, pupil: str) -> None:
        self._moving = "" if pupil == self._moving else pupil
        self._changed()

    def _move(self, team: int) -> None:
        self._line_up.move(self._moving, team)
        self._moving = ""
        self._changed()
