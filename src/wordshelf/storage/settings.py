"""What the user has chosen, for the whole application."""

from msgspec import Struct

from wordshelf.engine.setup import Setup
from wordshelf.storage.formats import Format
from wordshelf.words.spelling import Language


class Settings(Struct, frozen=True):
    language: Language | None = None
    """Of the interface. None follows the system."""
    family_filter: bool = True
    sound: bool = True
    reduced_motion: bool = False
    last_tables: dict[str, Setup] = {}
    """By game."""


SETTINGS = Format("settings", Settings)
