"""A game's pictures away from its table. The home screen loads them, so they know no rules."""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from wordshelf.ui.kit.faces import Face, LetterCard
from wordshelf.ui.kit.painting import centred
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from wordshelf.words.library import Library

COVER_WIDTH, COVER_HEIGHT = 330, 190


class CardToPrint(NamedTuple):
    letter: str
    caption: str = ""
    points: str = ""
    sign: Face | None = None


class InitialCover(Struct, frozen=True):
    letter: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        LetterCard(self.letter).paint(
            painter, centred(rect.center().x(), rect.center().y(), 100, 140)
        )


class GameArt:
    has_letter_cards: ClassVar[bool] = False

    def cover(self, title: str) -> Face:
        """For the home screen, COVER_WIDTH by COVER_HEIGHT."""
        return InitialCover(title[0])

    def card_face(self, face: str) -> Face:
        """A card of the hand, as plain as it can be."""
        return LetterCard(face)

    def keepsake(self, view: Any, seat: int, name: str) -> Face | None:
        """A picture of what a seat has built, 480 by 400, for the family's bookshelf."""
        return None

    def letter_cards(self, language: Language, library: "Library") -> Sequence[CardToPrint]:
        """The whole deck, if it `has_letter_cards`. Runs off the GUI thread."""
        return []


def find_art(game_id: str) -> GameArt:
    package = f"wordshelf.ui.games.{game_id}"
    art: GameArt = import_module(f"{package}.art").ART if find_spec(package) else GameArt()
    return art
