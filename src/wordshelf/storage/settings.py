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
    read_aloud: bool = False
    hints: bool = True
    clocks: bool = True
    """Off stops every countdown, whatever a table's house rules say."""
    large_type: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False
    on_screen_letters: bool = False
    last_tables: dict[str, Setup] = {}
    """By game."""
    last_folders: dict[str, str] = {}
    """Of the file dialogs, by the kind of file."""


SETTINGS = Format("settings", Settings)
