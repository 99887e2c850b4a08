"""What the journey's stars bring into a player's reading room."""

from msgspec import Struct

from wordshelf.coach.journey import read_file
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language


class Furnishing(Struct, frozen=True):
    key: str
    stars: int
    en: str
    de: str

    def name(self, language: Language) -> str:
        return self.de if language is Language.DE else self.en


class _File(Struct):
    furnishings: tuple[Furnishing, ...]


def furnishings(library: Library) -> tuple[Furnishing, ...]:
    """In the order in which they are earned."""
    return read_file(library, "journey/furnishings.toml", _File).furnishings
