"""Writes the sections of a report as PDF, XLSX or CSV."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF

from wordshelf.classroom.sheets import Cell, Tinted, write_csv, write_xlsx
from wordshelf.ui.classroom.reports.paper import Pages, pdf_pages
from wordshelf.ui.classroom.reports.section import Section, short_text
from wordshelf.ui.kit.look import BOLD, typeface
from wordshelf.ui.kit.painting import CENTRE, LEFT, RIGHT
from wordshelf.ui.printing.ink import GREY, rule, write

_TYPE, _ROW, _TALLEST_ROW, _UPRIGHT_HEADER, _PADDING = 30, 52, 400, 270, 10
_HEAD, _TITLE, _REMARK = 70, 70, 50
_PER_WINDOW_UNIT = 2
_HEADER_GROUND = "#E3ECE8"

Columns = list[tuple[int, float]]
"""Each is its place in a row and its width."""


def write_report(
    path: Path, kind: str, title: str, about: str, sections: Sequence[Section]
) -> None:
    if kind == "pdf":
        with pdf_pages(path, title, landscape=True) as pages:
            printer = _Printer(pages, f"{title} · {about}")
            for section in sections:
                for columns in _bands(section, pages.room.width()):
                    printer.table(section, columns)
    elif kind == "xlsx":
        write_xlsx(path, {each.title: [each.header, *each.rows] for each in sections})
    else:
        rows: list[Sequence[Cell]] = [[title], [about]]
        for each in sections:
            rows += [[], [each.title], each.header, *each.rows]
        write_csv(path, rows)


def _bands(section: Section, width: float) -> Iterator[Columns]:
    """A grid that is wider than the page goes on in another table, after the same first columns."""
    leading = [(place, share * width) for place, share in enumerate(section.shares)]
    grid, left = range(len(leading), len(section.header)), width * (1 - sum(section.shares))
    if not grid:
        yield leading
        return
    least = section.grid_width * _PER_WINDOW_UNIT
    fit = int(left // least)
    each = min(left / min(len(grid), fit), 2 * least)
    for start in range(0, len(grid), fit):
        yield [*leading, *((place, each) for place in grid[start : start + fit])]


class _Printer:
    def __init__(self, pages: Pages, head: str) -> None:
        self._pages, self._painter, self._room, self._head = pages, pages.painter, pages.room, head
        self._metrics = QFontMetricsF(typeface(_TYPE))
        self._top = self._room.bottom()

    def table(self, section: Section, columns: Columns) -> None:
        """It begins on a new page unless it fits wholly on this one."""
        heights = [self._height(section, row, columns) for row in section.rows]
        header = _UPRIGHT_HEADER if section.has_upright_header else _ROW
        if self._top + _TITLE + _REMARK + header + sum(heights) > self._room.bottom():
            self._turn()
        self._begin(section, columns, header)
        for row, height in zip(section.rows, heights, strict=True):
            if self._top + height > self._room.bottom():
                self._turn()
                self._begin(section, columns, header)
            for place, cell in self._cells(columns, height):
                self._cell(cell, row[place])
        self._top += _ROW

    def _turn(self) -> None:
        self._pages.turn()
        self._top = self._room.top()
        line = self._line(_HEAD)
        write(self._painter, line.adjusted(0, 0, -150, 0), self._head, 36, weight=BOLD, align=LEFT)
        write(self._painter, line, str(self._pages.count), _TYPE, GREY, align=RIGHT)

    def _begin(self, section: Section, columns: Columns, height: float) -> None:
        painter = self._painter
        write(painter, self._line(_TITLE), section.title, 42, weight=BOLD, align=LEFT)
        if section.remark:
            write(painter, self._line(_REMARK), section.remark, 26, GREY, align=LEFT)
        for place, cell in self._cells(columns, height):
            painter.fillRect(cell, QColor(_HEADER_GROUND))
            is_grid, room = place >= len(section.shares), QRectF(cell)
            room.setTop(cell.bottom() - _ROW)
            align = CENTRE if is_grid else LEFT
            painter.save()
            if is_grid and section.has_upright_header:
                painter.translate(cell.bottomLeft())
                painter.rotate(-90)
                room, align = QRectF(0, 0, cell.height(), cell.width()), LEFT
            room.adjust(_PADDING, 0, -_PADDING, 0)
            write(painter, room, section.header[place], _TYPE - 2, align=align)
            painter.restore()

    def _cell(self, rect: QRectF, cell: Cell) -> None:
        painter, text = self._painter, short_text(cell)
        if isinstance(cell, Tinted):
            painter.fillRect(rect.adjusted(1, 1, 0, 0), QColor(cell.colour))
            rule(painter, rect.topLeft(), rect.bottomLeft())
            write(painter, rect, text, _TYPE)
        else:
            write(painter, rect.adjusted(_PADDING, 0, -_PADDING, 0), text, _TYPE, align=LEFT)
        rule(painter, rect.bottomLeft(), rect.bottomRight())

    def _height(self, section: Section, row: Sequence[Cell], columns: Columns) -> float:
        def needed(place: int, width: float) -> float:
            room, wrap = QRectF(0, 0, width - 2 * _PADDING, 0), Qt.TextFlag.TextWordWrap.value
            return self._metrics.boundingRect(room, wrap, str(row[place])).height() + _PADDING

        leading = columns[: len(section.shares)]
        return min(max(_ROW, *(needed(*column) for column in leading)), _TALLEST_ROW)

    def _line(self, height: float) -> QRectF:
        self._top += height
        return QRectF(self._room.left(), self._top - height, self._room.width(), height)

    def _cells(self, columns: Columns, height: float) -> Iterator[tuple[int, QRectF]]:
        line = self._line(height)
        left = line.left()
        for place, width in columns:
            yield place, QRectF(left, line.top(), width, height)
            left += width
