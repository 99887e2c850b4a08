"""Cards as they are printed: dark lines on bare paper."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from wordshelf.ui.kit.faces import STAR, Face
from wordshelf.ui.kit.look import BOLD, USUAL
from wordshelf.ui.kit.painting import LEFT, RIGHT, centred, draw_box, draw_star, inset
from wordshelf.ui.printing.ink import BLACK, GREY, PALE, rule, write
from wordshelf.words.spelling import VOWELS

LETTER_CARD = QSizeF(440, 620)
CATEGORY_CARD = QSizeF(880, 620)
_ROWS = 3


@dataclass(frozen=True)
class PrintedLetter:
    """What a game's presenter gives for each card of its deck."""

    letter: str
    """One letter, several such as C/K, STAR, or none where the caption says it all."""
    caption: str = ""
    points: str = ""
    sign: Face | None = None
    """A small picture over the caption. It is painted off the GUI thread."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        room, x = inset(rect, 36), rect.center().x()
        middle = centred(x, rect.center().y() - 25, room.width(), 310)
        # The corner shows when the cards are fanned in a hand.
        corner = QRectF(room.left(), room.top(), 220, 80)
        if self.letter == STAR:
            draw_star(painter, middle.center(), 110, GREY)
            draw_star(painter, corner.topLeft() + QPointF(30, 40), 30, GREY)
        elif self.letter:
            colour = USUAL.vowel if self.letter in VOWELS else BLACK
            size = {1: 230, 3: 150}.get(len(self.letter), 105)
            write(painter, middle, self.letter, size, colour)
            write(painter, corner, self.letter, 58, colour, align=LEFT)
        else:
            draw_box(painter, inset(middle, 20), 30, None, PALE, 4, dashed=True)
            write(painter, inset(middle, 40), self.caption, 56)
            write(painter, corner, self.caption, 36, align=LEFT)
            return
        points = QRectF(room.right() - 140, room.top(), 140, 80)
        write(painter, points, self.points, 50, weight=BOLD, align=RIGHT)
        if self.sign:
            self.sign.paint(painter, centred(x, room.bottom() - 100, 70, 70))
        write(painter, centred(x, room.bottom() - 28, room.width(), 56), self.caption, 38, GREY)


@dataclass(frozen=True)
class PrintedCategories:
    titles: tuple[tuple[str, str], ...]
    """English and German, the easiest first."""
    source: str
    pairs: str = ""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        room = inset(rect, 36)
        foot = QRectF(room.left(), room.bottom() - 38, room.width(), 38)
        height = (room.height() - foot.height()) / _ROWS
        for place, titles in enumerate(self.titles):
            line = QRectF(room.left(), room.top() + place * height, room.width(), height)
            for dot in range(place + 1):
                x = line.left() + 45 + (dot - place / 2) * 30
                draw_box(painter, centred(x, line.center().y(), 20, 20), 10, GREY)
            text = line.adjusted(120, 12, 0, -12)
            different = list(dict.fromkeys(titles))
            text.setHeight(text.height() / len(different))
            for title in different:
                write(painter, text, title, 48, align=LEFT)
                text.translate(0, text.height())
            rule(painter, line.bottomLeft(), line.bottomRight())
        write(painter, foot, self.pairs, 26, GREY, align=LEFT)
        write(painter, foot, self.source, 26, GREY, align=RIGHT)
