"""A card for each entry: what asks for the word in front, and the word behind."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from wordshelf.classroom.lists.model import Entry
from wordshelf.present.language import tr
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.kit.painting import centred, inset
from wordshelf.ui.printing.ink import GREY, PALE, draw_picture, write
from wordshelf.ui.printing.pages import CardPage, Printout, in_batches
from wordshelf.words.spelling import Language

FLASHCARD = QSizeF(880, 496)
_TO_A_PAGE = 10
_MARGIN = 50
"""Wide, since few printers lay the two sides of a sheet within two millimetres of each other."""


@dataclass(frozen=True)
class Front:
    entry: Entry
    language: Language

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        room, meaning = inset(rect, _MARGIN), self.entry.meaning(self.language)
        foot = QRectF(room.left(), room.bottom() - 30, room.width(), 36)
        room.setBottom(foot.top())
        size, middle = 210 if meaning else 330, room.center()
        place = centred(middle.x(), room.top() + size / 2, size, size)
        if draw_picture(painter, place, self.entry.picture):
            room.setTop(place.bottom())
        elif not meaning:
            write(painter, foot, tr("printing", "Draw or write the meaning."), 26, PALE)
            return
        write(painter, room, meaning, 64)
        write(painter, foot, self.entry.topic, 24, GREY)


@dataclass(frozen=True)
class FlashcardBack:
    entry: Entry
    language: Language

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        room = inset(rect, _MARGIN)
        small = (self.entry.inflections(self.language), self.entry.wording(self.language).example)
        for text, height in zip(reversed(small), (110, 60), strict=True):
            if text:
                line = QRectF(room.left(), room.bottom() - height, room.width(), height)
                write(painter, line, text, 38, GREY)
                room.setBottom(line.top())
        write(painter, room, self.entry.shown(self.language), 72, weight=BOLD)


def flashcards(title: str, entries: Sequence[Entry], language: Language) -> Printout:
    """For printing on both sides, turned on the long edge."""
    pages = []
    for batch in in_batches(entries, _TO_A_PAGE):
        pages.append(CardPage(tuple(Front(entry, language) for entry in batch), FLASHCARD))
        pages.append(
            CardPage(tuple(FlashcardBack(e, language) for e in batch), FLASHCARD, is_back=True)
        )
    return Printout(title, pages, len(entries), any(entry.picture for entry in entries))
