"""A month of daily deals."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QLocale, QPointF, QRectF
from PySide6.QtGui import QPainter

from wordshelf.ui.kit.look import BOLD, REGULAR, look
from wordshelf.ui.kit.painting import draw_box, draw_star, draw_text, inset

WIDTH, HEIGHT = 378, 294
_HEAD, _WEEKS = 24, 6


@dataclass(frozen=True)
class Month:
    first: date
    today: date
    marks: tuple[tuple[str, tuple[bool | None, ...]], ...]
    """By day, for each game: won, lost, or None if it was not played."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        c, locale, marks = look.colours, QLocale(), dict(self.marks)
        width, height = rect.width() / 7, (rect.height() - _HEAD) / _WEEKS
        days = Calendar(locale.firstDayOfWeek().value - 1).itermonthdates(
            self.first.year, self.first.month
        )
        for place, day in enumerate(days):
            week, weekday = divmod(place, 7)
            left = rect.left() + weekday * width
            if week == 0:
                name = locale.standaloneDayName(day.isoweekday(), QLocale.FormatType.ShortFormat)
                draw_text(painter, QRectF(left, rect.top(), width, _HEAD), name, 14, c.muted)
            if day.month != self.first.month:
                continue
            cell = inset(QRectF(left, rect.top() + _HEAD + week * height, width, height), 2)
            is_today, games = day == self.today, marks.get(day.isoformat(), ())
            draw_box(painter, cell, 8, c.plate, c.gold if is_today else None, 2)
            number = cell.adjusted(0, 2, 0, -16)
            draw_text(painter, number, str(day.day), 15, c.paper, BOLD if is_today else REGULAR)
            for game, won in enumerate(games):
                x = cell.center().x() + 14 * (game - (len(games) - 1) / 2)
                if won:
                    draw_star(painter, QPointF(x, cell.bottom() - 10), 7.5, c.gold)
                elif won is not None:
                    draw_box(painter, QRectF(x - 3.5, cell.bottom() - 13, 7, 7), 3.5, c.muted)
