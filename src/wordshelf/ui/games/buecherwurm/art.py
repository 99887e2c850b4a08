"""Bücherwurm's pictures away from its table."""

from typing import TYPE_CHECKING

from wordshelf.ui.games.art import CardToPrint, GameArt
from wordshelf.ui.games.buecherwurm.faces import BoxLid
from wordshelf.ui.kit.faces import Face
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from wordshelf.words.library import Library


class BuecherwurmArt(GameArt):
    has_letter_cards = True

    def cover(self, title: str) -> Face:
        return BoxLid()

    def letter_cards(self, language: Language, library: "Library") -> list[CardToPrint]:
        from wordshelf.games.buecherwurm.cards import COPIES

        return [CardToPrint(face) for face, copies in COPIES.items() for _ in range(copies)]


ART = BuecherwurmArt()
