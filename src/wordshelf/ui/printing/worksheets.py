"""A vocabulary test with its key, and a sheet for learning the words at home."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from wordshelf.classroom.lists.model import Entry
from wordshelf.present.language import tr
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.kit.painting import LEFT, RIGHT, draw_box
from wordshelf.ui.printing.ink import GREY, PALE, draw_blank, draw_picture, rule, write
from wordshelf.ui.printing.pages import Printout, in_batches, printed_area
from wordshelf.words.spelling import Language

_HEAD = 320
_TEST_ROWS, _HOMEWORK_ROWS = 20, 15


def _head(painter: QPainter, area: QRectF, title: str, task: str, mark: str = "") -> None:
    top = QRectF(area.left(), area.top(), area.width(), 90)
    write(painter, top.adjusted(0, 0, -130, 0), title, 60, weight=BOLD, align=LEFT)
    if mark:
        box = QRectF(top.right() - 100, top.top(), 100, 100)
        draw_box(painter, box, 16, None, GREY, 3)
        write(painter, box, mark, 70, weight=BOLD)
    write(painter, QRectF(area.left(), area.top() + 230, area.width(), 60), task, 36, align=LEFT)


def _blanks(painter: QPainter, area: QRectF, last: str) -> None:
    captions = (tr("printing", "Name"), tr("printing", "Date"), last)
    for caption, start, length in zip(captions, (0, 830, 1270), (780, 390, 490), strict=True):
        draw_blank(painter, QRectF(area.left() + start, area.top() + 110, length, 90), caption)


def _rows(area: QRectF, count: int) -> list[QRectF]:
    height = (area.height() - _HEAD) / count
    top = area.top() + _HEAD
    return [QRectF(area.left(), top + n * height, area.width(), height) for n in range(count)]


def _cell(line: QRectF, start: float, width: float) -> QRectF:
    return QRectF(line.left() + start, line.top() + 6, width, line.height() - 12)


def _writing_line(painter: QPainter, cell: QRectF) -> None:
    rule(painter, cell.bottomLeft() - QPointF(0, 10), cell.bottomRight() - QPointF(0, 10), GREY)


def _prompt(
    painter: QPainter, cell: QRectF, entry: Entry, language: Language, indent: bool
) -> None:
    """With `indent`, entries without a picture leave its room, so that all texts line up."""
    draw_picture(painter, QRectF(cell.left(), cell.center().y() - 48, 96, 96), entry.picture)
    write(painter, cell.adjusted(112 * indent, 0, 0, 0), entry.meaning(language), 38, align=LEFT)


@dataclass(frozen=True)
class VocabularyTestPage:
    title: str
    version: str
    entries: Sequence[Entry]
    first_number: int
    total: int
    language: Language
    is_key: bool

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        area = printed_area(rect)
        if self.is_key:
            title, task = tr("printing", "Key: {title}").format(title=self.title), ""
        else:
            title, task = self.title, self._task()
            _blanks(painter, area, tr("printing", "Points (of {total})").format(total=self.total))
        _head(painter, area, title, task, self.version)
        indent = any(entry.picture for entry in self.entries)
        rows = zip(self.entries, _rows(area, _TEST_ROWS), strict=False)
        for number, (entry, line) in enumerate(rows, self.first_number):
            write(painter, _cell(line, 0, 80), f"{number}.", 34, GREY, align=RIGHT)
            _prompt(painter, _cell(line, 105, 760), entry, self.language, indent)
            answer = _cell(line, 900, 860)
            _writing_line(painter, answer)
            if self.is_key:
                text = entry.shown(self.language)
                write(painter, answer.adjusted(0, 0, 0, -12), text, 38, weight=BOLD, align=LEFT)

    def _task(self) -> str:
        if self.language is Language.EN:
            return tr("printing", "Write the words in English.")
        texts = (entry.shown(Language.DE) for entry in self.entries)
        if any(text.startswith(("der ", "die ", "das ")) for text in texts):
            return tr("printing", "Write the words in German, nouns with their article.")
        return tr("printing", "Write the words in German.")


def vocabulary_test(
    title: str, entries: Sequence[Entry], language: Language, length: int, seed: int
) -> Printout:
    """A and B ask the same words, so they are equally hard, and never one at the same number."""
    chance = random.Random(seed)
    a = chance.sample(entries, min(length, len(entries)))
    b = list(a)
    for place in reversed(range(1, len(b))):  # Sattolo's shuffle leaves nothing in its place.
        other = chance.randrange(place)
        b[place], b[other] = b[other], b[place]
    pages = [
        VocabularyTestPage(title, version, batch, 1 + n * _TEST_ROWS, len(a), language, is_key)
        for is_key in (False, True)
        for version, asked in (("A", a), ("B", b))
        for n, batch in enumerate(in_batches(asked, _TEST_ROWS))
    ]
    return Printout(title, pages, len(a), any(entry.picture for entry in a))


@dataclass(frozen=True)
class HomeworkPage:
    title: str
    entries: Sequence[Entry]
    language: Language

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        area = printed_area(rect)
        task = tr(
            "printing",
            "Copy each word. Then fold the left side away at the line, and write it from memory.",
        )
        _head(painter, area, self.title, task)
        _blanks(painter, area, tr("printing", "Checked by"))
        indent = any(entry.picture for entry in self.entries)
        rows = _rows(area, _HOMEWORK_ROWS)[: len(self.entries)]
        for entry, line in zip(self.entries, rows, strict=True):
            self._word(painter, _cell(line, 0, 480), entry)
            _writing_line(painter, _cell(line, 500, 360))
            _prompt(painter, _cell(line, 905, 475), entry, self.language, indent)
            _writing_line(painter, _cell(line, 1400, 360))
        for y in range(round(rows[0].top()), round(rows[-1].bottom()), 30):
            rule(painter, QPointF(area.center().x(), y), QPointF(area.center().x(), y + 15), PALE)

    def _word(self, painter: QPainter, cell: QRectF, entry: Entry) -> None:
        small = (entry.inflections(self.language), entry.wording(self.language).example)
        if more := " · ".join(filter(None, small)):
            below = cell.adjusted(0, cell.height() / 2, 0, 0)
            write(painter, below, more, 26, GREY, align=LEFT)
            cell = cell.adjusted(0, 0, 0, -below.height())
        write(painter, cell, entry.shown(self.language), 40, weight=BOLD, align=LEFT)


def homework(title: str, entries: Sequence[Entry], language: Language) -> Printout:
    pages = [HomeworkPage(title, batch, language) for batch in in_batches(entries, _HOMEWORK_ROWS)]
    return Printout(title, pages, len(entries), any(entry.picture for entry in entries))
