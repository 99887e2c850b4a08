"""Reads XLSX and ODS."""

from collections.abc import Iterator, Mapping

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from wordshelf.classroom.lists.findings import MOST_COLUMNS, FileFault, ListRefused
from wordshelf.classroom.lists.grid import Progress, Row, Sheet, part, trimmed
from wordshelf.classroom.lists.text_lists import check_row_count
from wordshelf.classroom.lists.workbook_size import check_size
from wordshelf.classroom.lists.zip_members import repacked

_MOST_MERGED_ROWS = 1000


def read_workbook(members: Mapping[str, bytes], progress: Progress) -> Iterator[Sheet]:
    check_size(members, part(progress, 0, 0.8))
    count, first_row = 0, ""
    with CalamineWorkbook.from_filelike(repacked(members)) as book:
        for index, about in enumerate(book.sheets_metadata):
            progress(0.8 + 0.2 * index / len(book.sheets_metadata))
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            if about.visible != SheetVisibleEnum.Visible:
                yield Sheet(about.name, [], is_hidden=True)
            elif rows := _rows(book.get_sheet_by_index(index)):
                count, first_row = count + len(rows), first_row or " ".join(rows[0].cells)
                check_row_count(count, first_row)
                yield Sheet(about.name, rows)


def _rows(sheet: CalamineSheet) -> list[Row]:
    grid = sheet.to_python(skip_empty_area=False)
    # A topic in a merged cell belongs to every row beside it.
    for (top, left), (bottom, right) in (sheet.merged_cell_ranges or ())[:_MOST_MERGED_ROWS]:
        if left == right and top < len(grid) and left < len(grid[top]):
            for below in grid[top + 1 : min(bottom + 1, top + _MOST_MERGED_ROWS)]:
                below[left] = grid[top][left]
    rows = []
    for number, values in enumerate(grid, 1):
        if cells := trimmed([_text(value) for value in values]):
            if any(cells[MOST_COLUMNS:]):
                raise ListRefused(FileFault.TOO_MANY_COLUMNS)
            rows.append(Row(number, cells))
    return rows


def _text(value: object) -> str:
    if isinstance(value, bool):
        # A spreadsheet turns the words "true" and "false" into values.
        return str(value).lower()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
