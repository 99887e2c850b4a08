"""A page for each pupil with the words to practise, and their solutions behind a fold."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from wordshelf.classroom.reports import MOST_TO_PRACTISE, ClassReport, Item
from wordshelf.present.language import tr
from wordshelf.ui.classroom.reports.paper import pdf_pages
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.kit.painting import LEFT
from wordshelf.ui.printing.ink import GREY, rule, write

_HEAD, _GAP = 300, 36


def write_practice_sheets(path: Path, report: ClassReport, about: str) -> None:
    """A pupil who has nothing to practise gets none."""
    with pdf_pages(path, tr("reports", "Practice sheets"), landscape=False) as pages:
        for record in report.records:
            if items := report.to_practise(record):
                pages.turn()
                _sheet(pages.painter, pages.room, record.pupil, about, items)


def _sheet(painter: QPainter, room: QRectF, pupil: str, about: str, items: Sequence[Item]) -> None:
    left, top, width = room.left(), room.top(), room.width() / 4
    fold = left + 3 * width

    def head(down: float, height: float) -> QRectF:
        return QRectF(left, top + down, fold - left - _GAP, height)

    title = tr("reports", "Words to practise: {name}").format(name=pupil)
    write(painter, head(0, 90), title, 58, weight=BOLD, align=LEFT)
    write(painter, head(90, 50), about, 30, GREY, align=LEFT)
    task = tr(
        "reports",
        "Fold the solutions back and write each word. Unfold, compare, and write it once more.",
    )
    write(painter, head(160, 110), task, 36, align=LEFT)
    solutions = QRectF(fold + _GAP, top + 160, width - _GAP, 110)
    write(painter, solutions, tr("reports", "Solutions"), 36, weight=BOLD, align=LEFT)
    height = (room.height() - _HEAD) / MOST_TO_PRACTISE
    for number, item in enumerate(items):
        cell = QRectF(left, top + _HEAD + number * height, width - _GAP, height)
        write(painter, cell, item.meaning, 38, align=LEFT)
        for blank in (cell.translated(n * width, -height / 4) for n in (1, 2)):
            rule(painter, blank.bottomLeft(), blank.bottomRight(), GREY)
        write(painter, cell.translated(3 * width + _GAP, 0), item.text, 38, align=LEFT)
    painter.setPen(QPen(QColor(GREY), 3, Qt.PenStyle.DashLine))
    painter.drawLine(QPointF(fold, top), QPointF(fold, room.bottom()))
