"""My Book Nook's pictures away from its table."""

from typing import TYPE_CHECKING, Any

from wordshelf.present.language import signed
from wordshelf.ui.games.art import CardToPrint, GameArt
from wordshelf.ui.games.nook.cabinet import BoxLid
from wordshelf.ui.games.nook.faces import BareSign
from wordshelf.ui.kit.faces import Face
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from wordshelf.words.library import Library


class NookArt(GameArt):
    has_letter_cards = True

    def cover(self, title: str) -> Face:
        return BoxLid()

    def letter_cards(self, language: Language, library: "Library") -> list[CardToPrint]:
        from wordshelf.games.nook.decks import load_books
        from wordshelf.present.nook.sentences import genre_name

        return [
            CardToPrint(
                book.letter,
                genre_name(book.genre) if book.genre else "",
                signed(book.spine) if book.spine else "",
                BareSign(book.genre) if book.genre else None,
            )
            for book in load_books(library, language)
        ]

    def keepsake(self, view: Any, seat: int, name: str) -> Face | None:
        from wordshelf.ui.games.nook.keepsake import keepsake

        return keepsake(view.nooks, seat, name) if view.nooks[seat].words else None


ART = NookArt()
