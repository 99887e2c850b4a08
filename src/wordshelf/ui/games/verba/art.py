"""Verba's pictures away from its table."""

from typing import TYPE_CHECKING

from wordshelf.ui.games.art import CardToPrint, GameArt
from wordshelf.ui.games.verba.faces import BoxLid
from wordshelf.ui.kit.faces import Face
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from wordshelf.words.library import Library


class VerbaArt(GameArt):
    has_letter_cards = True

    def cover(self, title: str) -> Face:
        return BoxLid()

    def letter_cards(self, language: Language, library: "Library") -> list[CardToPrint]:
        from wordshelf.games.verba.deck import load_deck
        from wordshelf.present.verba.sentences import card_caption

        faces = load_deck(library, language)
        return [
            CardToPrint("", card_caption(x)) if card_caption(x) else CardToPrint(x) for x in faces
        ]

    def card_face(self, face: str) -> Face:
        from wordshelf.present.display import Piece, PieceKind
        from wordshelf.present.verba.sentences import card_caption
        from wordshelf.ui.games.verba.layout import card_face

        return card_face(Piece((), PieceKind.LETTER, face, caption=card_caption(face)))


ART = VerbaArt()
