"""Reads the tables and paragraphs of a DOCX file."""

from collections.abc import Iterator, Mapping
from itertools import groupby

import docx
from docx.oxml.ns import qn
from docx.table import Table
from docx.text.paragraph import Paragraph
from lxml import etree

from wordshelf.classroom.lists.findings import MOST_COLUMNS, MOST_ROWS, FileFault, ListRefused
from wordshelf.classroom.lists.grid import REPORT_EVERY, Progress, Row, Sheet, trimmed
from wordshelf.classroom.lists.splitting import Splitter
from wordshelf.classroom.lists.text_lists import check_row_count
from wordshelf.classroom.lists.zip_members import repacked

_WRAPPERS = ("w:ins", "w:moveTo", "w:sdt", "w:sdtContent", "w:smartTag")
"""python-docx passes over the text inside these: tracked changes and fields of a form."""
_HEADING_STYLES = ("heading", "title")


def read_document(
    members: Mapping[str, bytes], splitter: Splitter, progress: Progress
) -> list[Sheet]:
    """A sheet for each run of tables of one width, with the paragraphs above them."""
    document = docx.Document(repacked(members))
    body = document.element.body
    if body.xpath(f"count(.//w:tr[.//w:t]) > {MOST_ROWS + 1}"):
        raise ListRefused(FileFault.TOO_MANY_ROWS)
    if body.xpath(f".//w:gridSpan[@w:val > {MOST_COLUMNS}] | .//w:tr/w:tc[{MOST_COLUMNS + 1}]"):
        raise ListRefused(FileFault.TOO_MANY_COLUMNS)
    etree.strip_tags(body, *map(qn, _WRAPPERS))
    # A cell merged downwards is then read once, at its first row, as a topic is often typed.
    etree.strip_elements(body, qn("w:vMerge"))
    headings = {
        s.style_id for s in document.styles if (s.name or "").lower().startswith(_HEADING_STYLES)
    }
    rows: list[Row] = []
    widths: list[int] = []
    expected = body.xpath("count(.//w:tr | ./w:p)") + 1
    for number, cells in enumerate(_lines(document.iter_inner_content(), headings), 1):
        if number % REPORT_EVERY == 0:
            progress(min(number / expected, 1))
        if filled := trimmed(cells):
            rows.append(Row(number, filled))
            widths.append(len(cells))
            check_row_count(len(rows), " ".join(rows[0].cells))
    if max(widths, default=1) == 1:
        return [Sheet("", rows)]
    for at, row in enumerate(rows):
        if widths[at] == 1:
            rows[at] = Row(row.number, splitter.split_if_a_pair(row.cells[0]))
            widths[at] = len(rows[at].cells)
    below = next(width for width in reversed(widths) if width > 1)
    for at in reversed(range(len(rows))):
        widths[at] = below = widths[at] if widths[at] > 1 else below
    runs = groupby(zip(widths, rows, strict=True), key=lambda each: each[0])
    return [Sheet("", [row for _, row in run]) for _, run in runs]


def _lines(blocks: Iterator[Paragraph | Table], headings: set[str]) -> Iterator[list[str]]:
    for block in blocks:
        if isinstance(block, Paragraph):
            text = block.text
            is_heading = bool(text.strip()) and block.paragraph_format.element.style in headings
            yield from ([line] for line in (f"# {text}" if is_heading else text).split("\n"))
            continue
        for row in block.rows:
            cells = row.cells
            if any(cell.tables for cell in cells):  # The outer table only arranges the page.
                for cell in dict.fromkeys(cells):
                    yield from _lines(cell.iter_inner_content(), headings)
            else:
                # A cell merged across comes once for each of its columns.
                yield [
                    c.text if at == 0 or c is not cells[at - 1] else ""
                    for at, c in enumerate(cells)
                ]
        yield []
