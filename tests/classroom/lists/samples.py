"""A clean list, and spreadsheets that are made without the product's own writer."""

import io
from itertools import accumulate, pairwise
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import openpyxl

from wordshelf.classroom.lists.entries import make_entry, with_picture

PAIRS = [
    ("dog", "Hund"),
    ("T-shirt", "T-Shirt"),
    ("he, she", "er, sie"),
    ("go", "gehen"),
    ("door", "Tür"),
    ("ice cream", "Eis"),
    ("foot", "Fuß"),
    ("mother-in-law", "Schwiegermutter"),
]


def entry(en, de, topic=""):
    return with_picture(make_entry(en, de, topic))


def pairs_of(entries):
    return [(", ".join(each.en), ", ".join(each.de)) for each in entries]


CLEAN = [entry(*pair) for pair in PAIRS]


def lines(pattern):
    return "".join(pattern.format(en=en, de=de, n=n) + "\n" for n, (en, de) in enumerate(PAIRS, 1))


def xlsx(sheets, change=lambda sheet: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        change(sheet)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def ods_cell(text, repeats=1):
    start = f'<table:table-cell table:number-columns-repeated="{repeats}"'
    if not text:
        return start + "/>"
    return f'{start} office:value-type="string"><text:p>{escape(text)}</text:p></table:table-cell>'


def ods_row(*cells, repeats=1):
    content = "".join(cell if cell.startswith("<") else ods_cell(cell) for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{repeats}">{content}</table:table-row>'


def ods(sheets):
    """Rows are cells, or XML from `ods_row`. Sheets end in empty repeats, as LibreOffice's do."""
    tables = "".join(
        f"<table:table table:name={quoteattr(name)}>"
        + "".join(r if isinstance(r, str) else ods_row(*r, ods_cell("", 16000)) for r in rows)
        + ods_row(ods_cell("", 16384), repeats=1_000_000)
        + "</table:table>"
        for name, rows in sheets.items()
    )
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{urn}:{name}:1.0"' for name in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{urn}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f"{tables}</office:spreadsheet></office:body></office:document-content>",
        }
    )


def merged_xlsx(groups):
    """Each group is a topic, and the number of rows that its cell in the second column spans."""
    rows = [("dog", None if n else topic, "Hund") for topic, span in groups for n in range(span)]

    def merge(sheet):
        for top, end in pairwise(accumulate((span for _, span in groups), initial=1)):
            sheet.merge_cells(f"B{top}:B{end - 1}")

    return xlsx({"A": rows}, merge)


def merged_ods(groups):
    """The same as `merged_xlsx`, as LibreOffice saves it."""
    rows = []
    for topic, span in groups:
        spans = f' table:number-columns-spanned="1" table:number-rows-spanned="{span}">'
        rows.append(ods_row("dog", ods_cell(topic).replace(">", spans, 1), "Hund"))
        rows += [ods_row("dog", "<table:covered-table-cell/>", "Hund")] * (span - 1)
    return ods({"A": rows})


def word_file(*blocks, change=lambda document: None):
    """A block is a paragraph, a heading that begins with "# ", or a table's rows."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, str):
            style = "Heading 1" if block.startswith("# ") else None
            document.add_paragraph(block.removeprefix("# "), style)
            continue
        table = document.add_table(0, len(block[0]))
        for texts in block:
            for cell, text in zip(table.add_row().cells, texts, strict=True):
                cell.text = text
    change(document)
    data = io.BytesIO()
    document.save(data)
    return data.getvalue()


def zipped(members):
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
