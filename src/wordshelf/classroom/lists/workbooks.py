"""Reads XLSX and ODS."""

import io
from collections.abc import Iterator
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum

from wordshelf.classroom.lists.findings import MOST_COLUMNS, Refusal, Refused
from wordshelf.classroom.lists.grid import Progress, Row, Sheet, part, trimmed
from wordshelf.classroom.lists.languages import Recogniser
from wordshelf.classroom.lists.splitting import Splitter
from wordshelf.classroom.lists.text_lists import check_row_count
from wordshelf.classroom.lists.workbook_size import check_size

_ODS_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"
_MOST_MERGED_ROWS = 1000


def read_workbook(data: bytes, recogniser: Recogniser, progress: Progress) -> list[Sheet]:
    try:
        sheets = list(_sheets(data, part(progress, 0, 0.9)))
    except (Refused, InterruptedError):
        raise
    except BaseException as error:
        # Damage shows as any error of three libraries, or as a panic of the reader's Rust code.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise Refused(Refusal.DAMAGED) from error
    return [_with_typed_lines_split(sheet, recogniser, part(progress, 0.9, 1)) for sheet in sheets]


def _sheets(data: bytes, progress: Progress) -> Iterator[Sheet]:
    with ZipFile(io.BytesIO(data)) as archive:
        _check_kind(archive)
        check_size(archive, part(progress, 0, 0.8))
    count, first_row = 0, ""
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        for index, about in enumerate(book.sheets_metadata):
            progress(0.8 + 0.2 * index / len(book.sheets_metadata))
            if about.typ == SheetTypeEnum.WorkSheet and (
                rows := _rows(book.get_sheet_by_index(index))
            ):
                count, first_row = count + len(rows), first_row or " ".join(rows[0].cells)
                check_row_count(count, first_row)
                yield Sheet(about.name, rows)


def _check_kind(archive: ZipFile) -> None:
    names = archive.namelist()
    if "mimetype" in names:
        with archive.open("mimetype") as file:
            if file.read(len(_ODS_TYPE)) != _ODS_TYPE:
                raise Refused(Refusal.OTHER_FORMAT)
        with archive.open("META-INF/manifest.xml") as file:
            if b"encryption-data" in file.read(100_000):
                raise Refused(Refusal.OLD_OR_LOCKED)
    elif "xl/workbook.xml" not in names:
        raise Refused(Refusal.OTHER_FORMAT)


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
                raise Refused(Refusal.TOO_MANY_COLUMNS)
            rows.append(Row(number, cells))
    return rows


def _text(value: object) -> str:
    if isinstance(value, bool):
        # A spreadsheet turns the words "true" and "false" into values.
        return str(value).lower()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _with_typed_lines_split(sheet: Sheet, recogniser: Recogniser, progress: Progress) -> Sheet:
    """A CSV file that was opened with the wrong separator has whole lines in one column."""
    if any(len(row.filled()) > 1 for row in sheet.rows):
        return sheet
    lines = [(row.number, row.cells[-1]) for row in sheet.rows]
    return Sheet(sheet.name, Splitter(recogniser).rows(lines, progress), is_text=True)
