"""Reads XLSX and ODS."""

from collections.abc import Iterator, Mapping, Sequence

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from wordshelf.classroom.lists.findings import MOST_BYTES, MOST_COLUMNS, FileFault, ListRefused
from wordshelf.classroom.lists.grid import Progress, Row, Sheet, part, trimmed
from wordshelf.classroom.lists.text_lists import check_row_count
from wordshelf.classroom.lists.workbook_size import MergedCell, measure
from wordshelf.classroom.lists.zip_members import repacked


def read_workbook(members: Mapping[str, bytes], progress: Progress) -> Iterator[Sheet]:
    ods_merged = measure(members, part(progress, 0, 0.8))
    count, copied, first_row = 0, 0, ""
    with CalamineWorkbook.from_filelike(repacked(members)) as book:
        for index, about in enumerate(book.sheets_metadata):
            progress(0.8 + 0.2 * index / len(book.sheets_metadata))
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            if about.visible != SheetVisibleEnum.Visible:
                yield Sheet(about.name, [], is_hidden=True)
                continue
            sheet = book.get_sheet_by_index(index, load_merged_cells=not ods_merged)
            grid = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            merged = ods_merged.get(about.name, []) if ods_merged else sheet.merged_cell_ranges
            copied += _fill_down(grid, merged, MOST_BYTES - copied)
            if rows := _rows(grid):
                count, first_row = count + len(rows), first_row or " ".join(rows[0].cells)
                check_row_count(count, first_row)
                yield Sheet(about.name, rows)


def _fill_down(grid: list[list[str]], merged: Sequence[MergedCell], room: int) -> int:
    """A topic in a merged cell belongs to every row beside it. Returns the letters copied."""
    copied = 0
    for (top, left), (bottom, right) in merged:
        if left == right and top < len(grid) and left < len(grid[top]) and grid[top][left]:
            for below in grid[top + 1 : bottom + 1]:
                below[left] = grid[top][left]
                copied += len(below[left])
            if copied > room:
                raise ListRefused(FileFault.TOO_BIG_UNPACKED)
    return copied


def _rows(grid: list[list[str]]) -> list[Row]:
    rows = []
    for number, values in enumerate(grid, 1):
        if cells := trimmed(values):
            if any(cells[MOST_COLUMNS:]):
                raise ListRefused(FileFault.TOO_MANY_COLUMNS)
            rows.append(Row(number, cells))
    return rows


def _text(value: object) -> str:
    if isinstance(value, bool):
        # A spreadsheet turns the words "true" and "false" into values.
        return str(value).lower()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
