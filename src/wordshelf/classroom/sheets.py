"""Writes tables for spreadsheets. Text stays text, whatever it begins with."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import count
from pathlib import Path

from wordshelf.storage.disk import write_atomically
from wordshelf.words.spelling import tidy


class Tinted(str):
    """Text on a coloured ground."""

    colour: str

    def __new__(cls, text: str, colour: str) -> "Tinted":
        tinted = super().__new__(cls, text)
        tinted.colour = colour
        return tinted


Cell = str | int | float
Rows = Iterable[Sequence[Cell]]

_LIKE_A_FORMULA = re.compile(r"['\s]*[=+\-@]")
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff\u202a-\u202e\u2066-\u2069]')
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_NOT_IN_SHEET_NAMES = re.compile(r"[\[\]:*?/\\\x00-\x1f]")
_LONGEST_FILE_NAME_BYTES, _LONGEST_SHEET_NAME = 120, 31
_NARROWEST_COLUMN, _WIDEST_COLUMN = 8, 60


def write_csv(path: Path, rows: Rows) -> None:
    """UTF-16 with tabs: the one form that Excel splits and decodes rightly in every locale.

    Give whole numbers only, since no decimal sign suits both German and English Excel.
    """
    text = io.StringIO()
    csv.writer(text, dialect="excel-tab").writerows(map(_guarded, row) for row in rows)
    write_atomically(path, ("\ufeff" + text.getvalue()).encode("utf-16-le", "replace"))


def _guarded(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    """A cell without the apostrophe that `write_csv` puts before what looks like a formula."""
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell


def write_xlsx(path: Path, sheets: Mapping[str, Rows]) -> None:
    """The first row of each sheet is its header. Names are made fit for Excel."""
    from xlsxwriter import Workbook

    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        # The text format keeps a cell text even after it is edited.
        header = book.add_format({"bold": True, "num_format": "@"})
        text = book.add_format({"num_format": "@"})
        tinted = cache(lambda colour: book.add_format({"num_format": "@", "bg_color": colour}))
        taken: set[str] = set()
        for name, rows in sheets.items():
            sheet = book.add_worksheet(_sheet_name(name, taken))
            widths: dict[int, int] = {}
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    widths[x] = max(widths.get(x, _NARROWEST_COLUMN), len(str(cell)))
                    style = text if y else header
                    style = tinted(cell.colour) if isinstance(cell, Tinted) else style
                    if not isinstance(cell, str):
                        sheet.write_number(y, x, cell)
                    elif cell.startswith("<r>") and cell.endswith("</r>"):
                        # XlsxWriter would take this for its own markup and not escape it.
                        sheet.write_rich_string(y, x, cell[0], cell[1], cell[2:], style)
                    elif cell:
                        sheet.write_string(y, x, cell, style)
            for x, width in widths.items():
                sheet.set_column(x, x, min(width, _WIDEST_COLUMN) + 2)
            sheet.freeze_panes(1, 1)
    write_atomically(path, data.getvalue())


def _sheet_name(wanted: str, taken: set[str]) -> str:
    base = tidy(_NOT_IN_SHEET_NAMES.sub(" ", wanted)).strip("' ") or "Wordshelf"
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (base[: _LONGEST_SHEET_NAME - len(end)].rstrip("' ") + end for end in endings)
    name = next(name for name in names if name.lower() not in taken)
    taken.add(name.lower())
    return name


def safe_file_name(text: str) -> str:
    """A name, without an extension, that every system takes and that stays in its folder."""
    name = tidy(_NOT_IN_FILE_NAMES.sub(" ", text))
    name = name.encode()[:_LONGEST_FILE_NAME_BYTES].decode(errors="ignore").strip(". ")
    return f"_{name}" if _DEVICES.match(name) else name or "Wordshelf"
