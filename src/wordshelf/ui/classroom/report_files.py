"""Writes a report as PDF, XLSX or CSV."""

import html
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QEventLoop, QIODevice, QLocale, QMarginsF, QSizeF
from PySide6.QtGui import QFont, QPageLayout, QPageSize, QPdfWriter, QTextDocument

from wordshelf.classroom.sheets import Cell, write_csv, write_xlsx
from wordshelf.storage.disk import write_atomically
from wordshelf.ui.classroom.report_tables import Section

_DOTS_PER_INCH, _MARGIN_MM = 96, 16
_LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada)


def write_report(
    path: Path, kind: str, title: str, about: str, sections: Sequence[Section], font: QFont
) -> None:
    if kind == "pdf":
        write_atomically(path, _pdf(title, about, sections, font))
    elif kind == "xlsx":
        write_xlsx(path, {each.title: [each.header, *each.rows] for each in sections})
    else:
        rows: list[Sequence[Cell]] = [[title], [about]]
        for each in sections:
            rows += [[], [each.title], each.header, *each.rows]
        write_csv(path, rows)


def _pdf(title: str, about: str, sections: Sequence[Section], font: QFont) -> bytes:
    data = QBuffer()
    data.open(QIODevice.OpenModeFlag.WriteOnly)
    writer, size = QPdfWriter(data), QPageSize.PageSizeId
    writer.setTitle(title)
    writer.setCreator("Wordshelf")
    writer.setResolution(_DOTS_PER_INCH)
    uses_letter = QLocale.system().territory() in _LETTER_COUNTRIES
    writer.setPageSize(size.Letter if uses_letter else size.A4)
    writer.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    # A long document starts timers, and Qt warns of those on a thread without an event loop.
    loop = QEventLoop()
    document = QTextDocument(loop)
    document.documentLayout().setPaintDevice(writer)
    document.setDefaultFont(font)
    document.setPageSize(QSizeF(writer.width(), writer.height()))
    head = f"<p style='font-size:26px'>{html.escape(title)}</p><p>{html.escape(about)}</p>"
    document.setHtml(head + "".join(map(_table, sections)))
    document.print_(writer)
    return bytes(data.data().data())


def _table(section: Section) -> str:
    def line(cells: Sequence[Cell], style: str) -> str:
        texts = (f"<td style='{style}'>{html.escape(str(cell))}</td>" for cell in cells)
        return f"<tr>{''.join(texts)}</tr>"

    header = line(section.header, "background-color:#E3ECE8; white-space:nowrap")
    rows = (line(cells, "border-bottom:1px solid #B5C4BF") for cells in section.rows)
    return (
        f"<p style='font-size:18px; margin-top:22px'>{html.escape(section.title)}</p>"
        "<table width='100%' cellspacing='0' cellpadding='4' style='border-collapse:collapse'>"
        f"<thead>{header}</thead>{''.join(rows)}</table>"
    )
