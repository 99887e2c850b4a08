"""Books and Decorations as pieces."""

from collections.abc import Collection
from typing import Any

from wordshelf.games.nook.cards import Book, Decoration
from wordshelf.games.nook.scoring import Nooks, word_points
from wordshelf.present.display import Piece, PieceKind
from wordshelf.present.language import signed
from wordshelf.present.nook.colours import CLOTH


def book_piece(book: Book, letter: str = "", prefix: str = "book", **more: Any) -> Piece:
    """`letter` is what the book stands for in a word."""
    return Piece(
        (prefix, book.id),
        PieceKind.BOOK,
        letter or book.letter,
        badge=signed(book.spine) if book.spine else "",
        colour=CLOTH[book.genre or ""],
        symbols=(book.genre,) if book.genre else (),
        **more,
    )


def decoration_piece(decoration: Decoration, prefix: str = "decoration", **more: Any) -> Piece:
    return Piece(
        (prefix, decoration.id), PieceKind.DECORATION, art=f"nook/art/{decoration.key}.svg", **more
    )


def shelved(nooks: Nooks, seat: int, marked: Collection[int] = ()) -> list[Piece]:
    """A whole nook, only to be looked at. `marked` has the ids of cards."""
    nook, pieces = nooks[seat], []
    for place, (word, points) in enumerate(zip(nook.words, word_points(nooks, seat), strict=True)):
        for book, letter in zip(word.books, word.form, strict=True):
            pieces.append(
                book_piece(book, letter, "small book", place=place, marked=book.id in marked)
            )
        if beside := nook.beside(place):
            pieces.append(
                decoration_piece(
                    beside, "small decoration", place=place, marked=beside.id in marked
                )
            )
        face = str(points).replace("-", "−")
        pieces.append(
            Piece(("small coin", seat, place), PieceKind.COIN, face, place=place, marked=True)
        )
    return pieces
