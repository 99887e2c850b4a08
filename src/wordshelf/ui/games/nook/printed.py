"""The books, for printing."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from wordshelf.games.nook.decks import load_books
from wordshelf.ui.games.nook.faces import CLOTH, draw_symbol, signed
from wordshelf.ui.games.nook.sentences import genre_name
from wordshelf.ui.printing.cards import PrintedLetter
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language


@dataclass(frozen=True)
class BareSign:
    genre: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_symbol(painter, rect.center(), rect.width() / 2, self.genre, CLOTH[self.genre])


def printed_books(language: Language, library: Library) -> list[PrintedLetter]:
    return [
        PrintedLetter(
            book.letter,
            genre_name(book.genre) if book.genre else "",
            signed(book.spine) if book.spine else "",
            BareSign(book.genre) if book.genre else None,
        )
        for book in load_books(library, language)
    ]
