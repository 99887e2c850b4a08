"""Measures an XLSX or ODS file before it is read.

The reader builds each sheet as a full rectangle in memory, so a small file with a far-away cell
or a row repeated a million times has to be refused first. Its own limit is 100 million cells,
some gigabytes, and cannot be lowered. It also cannot tell which cells of an ODS file are merged,
so the extent of those is noted here.
"""

import re
from collections.abc import Mapping
from xml.parsers import expat

from wordshelf.classroom.lists.findings import (
    MOST_BYTES,
    MOST_CELLS,
    MOST_ROWS,
    FileFault,
    ListRefused,
)
from wordshelf.classroom.lists.grid import Progress, column_letter

_CHUNK = 1 << 18
_ADDRESS = re.compile(r"\$?([A-Za-z]{1,6})\$?(\d{1,12})")
_ODS_CELLS = ("table-cell", "covered-table-cell")
_ODS_VALUES = {"value-type", "value", "string-value", "date-value", "time-value", "boolean-value"}
_MOST_SHEETS = 1000

# The row and column of a merged cell's top left and bottom right, from 0.
MergedCell = tuple[tuple[int, int], tuple[int, int]]


def measure(members: Mapping[str, bytes], progress: Progress) -> dict[str, list[MergedCell]]:
    """The merged cells of each ODS sheet, by its name. Empty for XLSX.

    Raises ListRefused past a limit, and the errors of expat for a damaged file.
    """
    tally, done, total = _Tally(), 0, sum(map(len, members.values()))
    # The shared texts first, since cells refer to them.
    for name in sorted(members, key=lambda each: "sharedstrings" not in each.lower()):
        data = members[name]
        if name == "content.xml" or name.lower().startswith("xl"):
            parser = tally.parser()
            for start in range(0, len(data), _CHUNK):
                progress((done + start) / total)
                parser.Parse(data[start : start + _CHUNK], start + _CHUNK >= len(data))
        done += len(data)
    return tally.ods_merged


class _Tally:
    """Follows the cells of both formats, whose element names do not collide."""

    def __init__(self) -> None:
        self.ods_merged: dict[str, list[MergedCell]] = {}
        self._merged: list[MergedCell] = []
        self._shared_lengths: list[int] = []
        self._rows = self._bytes = self._sheets = self._earlier_cells = 0
        self._row = self._column = self._height = self._width = 0
        self._row_repeats = self._cell_repeats = 1
        self._counted_row = -1
        self._text: list[str] = []
        self._spaces = 0
        self._is_shared = self._has_value = self._is_in_cells = False

    def parser(self) -> expat.XMLParserType:
        self._is_in_cells = False
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text.append
        parser.StartDoctypeDeclHandler = self._refuse_entities
        return parser

    def _refuse_entities(self, *declaration: object) -> None:
        raise ListRefused(FileFault.DAMAGED)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if name == "c" and self._is_in_cells:
            self._start_cell(1)
            self._is_shared = attributes.get("t") == "s"
            if "r" in attributes:
                self._row, self._column = _position(attributes["r"])
        elif name == "row" and self._is_in_cells:
            self._row, self._column = int(attributes.get("r", self._row + 1)) - 1, 0
        elif name in ("v", "is", "si"):
            self._text.clear()
        elif name in ("sheetData", "sheet") or tag == "table:table":
            self._start_sheet()
            self._is_in_cells |= name == "sheetData"
            if tag == "table:table":
                self._merged = self.ods_merged.setdefault(attributes.get("table:name", ""), [])
        elif name == "sst" and int(attributes.get("uniqueCount", 0)) > MOST_BYTES:
            raise ListRefused(FileFault.DAMAGED)
        elif name != tag:
            self._start_ods(name, {key.rpartition(":")[2]: v for key, v in attributes.items()})

    def _start_ods(self, name: str, attributes: dict[str, str]) -> None:
        if name in _ODS_CELLS:
            self._start_cell(_count(attributes, "number-columns-repeated"))
            self._has_value = "formula" in attributes or not _ODS_VALUES.isdisjoint(attributes)
            self._spaces = len(attributes.get("string-value", "") + attributes.get("formula", ""))
            if self._has_value and "number-rows-spanned" in attributes:
                bottom = self._row + _count(attributes, "number-rows-spanned") - 1
                right = self._column + _count(attributes, "number-columns-spanned") - 1
                self._merged.append(((self._row, self._column), (bottom, right)))
        elif name == "table-row":
            self._row_repeats, self._column = _count(attributes, "number-rows-repeated"), 0
        elif name == "s":
            self._spaces += _count(attributes, "c")

    def _end(self, tag: str) -> None:
        name = tag.rpartition(":")[2]
        # A chart and a drawing have elements of the same names as a sheet's.
        if name in ("v", "is") and self._is_in_cells:
            if text := "".join(self._text):
                self._fill(self._shared_lengths[int(text)] if self._is_shared else len(text))
        elif name == "c":
            self._column += 1
        elif name in _ODS_CELLS:
            if self._has_value:
                self._fill(sum(map(len, self._text)) + self._spaces)
            self._column += self._cell_repeats
        elif name in ("row", "table-row"):
            self._row += self._row_repeats
        elif name == "si":
            self._shared_lengths.append(sum(map(len, self._text)))

    def _start_sheet(self) -> None:
        self._sheets += 1
        if self._sheets > 2 * _MOST_SHEETS:
            raise ListRefused(FileFault.DAMAGED)
        self._earlier_cells += self._height * self._width
        self._row = self._height = self._width = 0
        self._counted_row = -1

    def _start_cell(self, repeats: int) -> None:
        self._text.clear()
        self._cell_repeats, self._spaces = repeats, 0

    def _fill(self, length: int) -> None:
        if length and self._row != self._counted_row:
            self._counted_row = self._row
            self._rows += self._row_repeats
            if self._rows > MOST_ROWS + 1:
                raise ListRefused(FileFault.TOO_MANY_ROWS)
        self._bytes += length * self._row_repeats * self._cell_repeats
        if self._bytes > MOST_BYTES:
            raise ListRefused(FileFault.TOO_BIG_UNPACKED)
        self._height = max(self._height, self._row + self._row_repeats)
        self._width = max(self._width, self._column + self._cell_repeats)
        too_far_down = self._height > 4 * MOST_ROWS
        if too_far_down or self._earlier_cells + self._height * self._width > MOST_CELLS:
            raise ListRefused(FileFault.FAR_CELL, f"{column_letter(self._width - 1)}{self._height}")


def _count(attributes: dict[str, str], key: str) -> int:
    count = int(attributes.get(key, "1")[:20])
    if count < 1:
        raise ValueError(f"{key} must be positive")
    return count


def _position(address: str) -> tuple[int, int]:
    found = _ADDRESS.fullmatch(address)
    if not found:
        raise ValueError(f"no cell's address: {address}")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1
