"""The table groups side by side, where pupils are ticked and moved."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLayout, QSizePolicy

from wordshelf.classroom.lessons.line_up import LineUp
from wordshelf.present.language import language_label, tr
from wordshelf.ui.kit.choices import Choice, Switch
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.layout import Part, column, field, row
from wordshelf.ui.kit.look import look, px
from wordshelf.ui.kit.painting import LEFT, centred, draw_box, draw_text, smooth
from wordshelf.words.spelling import Language

_LONGEST_GROUP_NAME = 14
_LINE = 34


def language_choices() -> list[tuple[tuple[Language, ...], str]]:
    singles = [((language,), language_label(language)) for language in Language]
    return [*singles, (tuple(Language), tr("plans", "Both by turns"))]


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


class PupilButton(Button):
    is_absent = False

    def sizeHint(self) -> QSize:
        return QSize(px(60), px(_LINE))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, rect, chosen = look.colours, QRectF(self.rect()), self.kind is Emphasis.MAIN
        fill = c.gold if chosen else c.button if self.underMouse() else None
        with QPainter(self) as painter:
            draw_box(smooth(painter), rect, px(9), fill, c.paper if self.hasFocus() else None, 2)
            painter.setOpacity(0.6 if self.is_absent else 1)
            room, colour = rect.adjusted(px(6), 0, -px(2), 0), c.ink if chosen else c.paper
            draw_text(painter, room, self.label, 17, colour, align=LEFT, scale=look.scale)


class GroupColumns:
    def __init__(
        self,
        line_up: LineUp,
        changed: Callable[[], None],
        edited: Callable[[], None],
        languages: Sequence[tuple[tuple[Language, ...], str]],
    ) -> None:
        """`changed` lays the page out anew, which `edited` need not. `languages` may be none."""
        self._line_up, self._changed, self._edited = line_up, changed, edited
        self._languages, self._moving = languages, ""

    def layout(self) -> QLayout:
        groups = row(gap=14)
        for number in range(len(self._line_up.groups)):
            groups.addLayout(self._group(number), 1)
        return column(groups, None)

    def _group(self, number: int) -> QLayout:
        group = self._line_up.groups[number]
        rename = partial(self._edit, number, "name")
        parts: list[Part] = [
            field(f"group-{number}", tr("plans", "Group"), group.name, rename, _LONGEST_GROUP_NAME)
        ]
        if self._languages:
            text = tr("plans", "Language of {team}").format(team=group.name)
            choose = partial(self._edit, number, "languages")
            parts.append(
                Choice(f"languages-{number}", text, self._languages, group.languages, choose)
            )
        parts += map(self._pupil, group.members)
        if self._moving and self._moving not in group.members:
            here = tr("plans", "Move here")
            parts.append(Button(f"move-{number}", here, partial(self._move, number)))
        return column(*parts, None, gap=2)

    def _pupil(self, pupil: str) -> QLayout:
        place, present = self._line_up.pupils.index(pupil), pupil not in self._line_up.absent
        text = tr("plans", "{name} is here").format(name=pupil)
        tick = Tick(f"present-{place}", text, present, partial(self._tick, pupil))
        tick.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        kind = Emphasis.MAIN if pupil == self._moving else Emphasis.QUIET
        name = PupilButton(f"pupil-{place}", pupil, partial(self._pick, pupil), kind)
        name.is_absent = not present
        return row(tick, name, gap=0)

    def _edit(self, group: int, what: str, value: object) -> None:
        self._line_up.change(group, **{what: value})
        self._edited()

    def _tick(self, pupil: str, present: bool) -> None:
        self._line_up.tick(pupil, present)
        self._moving = ""
        self._changed()

    def _pick(self, pupil: str) -> None:
        self._moving = "" if pupil == self._moving else pupil
        self._changed()

    def _move(self, group: int) -> None:
        self._line_up.move(self._moving, group)
        self._moving = ""
        self._changed()
