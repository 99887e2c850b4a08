"""Pages of a PDF, drawn in tenths of a millimetre on any thread."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from wordshelf import __version__
from wordshelf.storage.disk import write_atomically
from wordshelf.ui.printing.pages import usual_paper

_DOTS_PER_INCH, _MARGIN = 254, 140


class Pages:
    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self.painter, self.count = writer, painter, 0
        whole = QRectF(0, 0, writer.width(), writer.height())
        self.room = whole - QMarginsF(*[_MARGIN] * 4)

    def turn(self) -> None:
        """Before each page, the first too."""
        if self.count:
            self._writer.newPage()
        self.count += 1


@contextlib.contextmanager
def pdf_pages(path: Path, title: str, *, landscape: bool) -> Iterator[Pages]:
    data, way = QBuffer(), QPageLayout.Orientation
    data.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(data)
    writer.setTitle(title)
    writer.setCreator(f"Wordshelf {__version__}")
    writer.setResolution(_DOTS_PER_INCH)
    size, orientation = QPageSize(usual_paper().value), way.Landscape if landscape else way.Portrait
    writer.setPageLayout(QPageLayout(size, orientation, QMarginsF()))
    with QPainter(writer) as painter:
        yield Pages(writer, painter)
    write_atomically(path, bytes(data.data().data()))
