"""From the bytes of any file to its sheets. The content tells the format, whatever the name."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from wordshelf.classroom.lists.findings import MOST_BYTES, FileFault, ListRefused
from wordshelf.classroom.lists.grid import Progress, Row, Sheet, part
from wordshelf.classroom.lists.headers import header_rows, name_of, names_a_language
from wordshelf.classroom.lists.languages import Recogniser
from wordshelf.classroom.lists.splitting import Splitter
from wordshelf.classroom.lists.text_lists import read_text
from wordshelf.classroom.lists.zip_members import unpacked

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_REFUSED_BY_START = {b"\xd0\xcf\x11\xe0": FileFault.OLD_OR_LOCKED, b"%PDF": FileFault.PDF}
_ODS_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"
_ANKI_SUFFIXES = (".apkg", ".colpkg")


def bytes_of(path: Path) -> bytes:
    """At most one past the limit."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ListRefused(FileFault.UNREADABLE, error.strerror or str(error)) from error
    # With its sounds a package is often past the limit, which is not what its owner needs to hear.
    if path.suffix.lower() in _ANKI_SUFFIXES and data.startswith(_ZIP):
        raise ListRefused(FileFault.ANKI_PACKAGE)
    return data


def read_sheets(data: bytes, recogniser: Recogniser, progress: Progress) -> list[Sheet]:
    for start, refusal in _REFUSED_BY_START.items():
        if data.startswith(start):
            raise ListRefused(refusal)
    if len(data) > MOST_BYTES:
        raise ListRefused(FileFault.TOO_BIG)
    if data.startswith(_ZIP):
        splitter, rest = Splitter(recogniser), part(progress, 0.9, 1)
        read = _read_office(data, splitter, part(progress, 0, 0.9))
        sheets = [_with_typed_lines_split(sheet, splitter, rest) for sheet in read]
    else:
        sheets = [read_text(data, recogniser, progress)]
    return [table for sheet in sheets for table in _tables(sheet)]


def _read_office(data: bytes, splitter: Splitter, progress: Progress) -> list[Sheet]:
    try:
        members = unpacked(data)
        if "word/document.xml" in members:
            from wordshelf.classroom.lists.word_documents import read_document

            return read_document(members, splitter, progress)
        _check_is_workbook(members)
        from wordshelf.classroom.lists.workbooks import read_workbook

        return list(read_workbook(members, progress))
    except (ListRefused, InterruptedError):
        raise
    except BaseException as error:
        # Damage shows as any error of several libraries, or as a panic of the reader's Rust code.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise ListRefused(FileFault.DAMAGED) from error


def _check_is_workbook(members: Mapping[str, bytes]) -> None:
    if any(name.startswith("collection.anki2") for name in members):
        raise ListRefused(FileFault.ANKI_PACKAGE)
    if "xl/workbook.xml" not in members and not members.get("mimetype", b"").startswith(_ODS_TYPE):
        raise ListRefused(FileFault.OTHER_FORMAT)
    if b"encryption-data" in members.get("META-INF/manifest.xml", b""):
        raise ListRefused(FileFault.OLD_OR_LOCKED)


def _with_typed_lines_split(sheet: Sheet, splitter: Splitter, progress: Progress) -> Sheet:
    """Paragraphs are whole lines, and so is a CSV file that was opened with the wrong separator."""
    if not sheet.rows or any(len(row.filled()) > 1 for row in sheet.rows):
        return sheet
    lines = [(row.number, row.cells[-1]) for row in sheet.rows]
    return Sheet(sheet.name, splitter.rows(lines, progress), is_text=True)


def _tables(sheet: Sheet) -> Iterator[Sheet]:
    """A header with other columns than the one before begins a table of its own."""
    rows, start, pairs = sheet.rows, 0, 0
    header: Row | None = None
    headers = {row.number for row in header_rows(sheet) if _is_sure(row)} | sheet.marked_headers
    for at, row in enumerate(rows):
        if len(row.filled()) < 2:
            continue
        if row.number not in headers:
            pairs += 1
            continue
        is_new = header and _titles(header) != _titles(row)
        if is_new and pairs:
            cut = at
            while len(rows[cut - 1].filled()) < 2:
                cut -= 1
            yield replace(sheet, rows=rows[start:cut])
            start = cut
        header, pairs = row, 0
    yield replace(sheet, rows=rows[start:])


def _is_sure(header: Row) -> bool:
    """In the middle of a list, "front, back, Unit 3" is an entry."""
    names = [cell for cell in header.cells if name_of(cell) and not cell[-1].isdigit()]
    return len(names) > 2 or any(map(names_a_language, names))


def _titles(header: Row) -> list[object]:
    return [name_of(cell) or cell for cell in header.cells]
