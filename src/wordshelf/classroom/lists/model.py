"""A bilingual word list."""

from msgspec import Struct

from wordshelf.words.spelling import Language


class Entry(Struct, frozen=True):
    """Each side has at least one word or phrase, in real spelling, without article or "to".

    A list may hold what no card can spell ("MP3 player"): ask `is_playable` before dealing.
    """

    en: tuple[str, ...]
    de: tuple[str, ...]
    topic: str = ""

    def words(self, language: Language) -> tuple[str, ...]:
        return self.en if language is Language.EN else self.de


class WordList(Struct, frozen=True):
    id: str
    name: str
    entries: tuple[Entry, ...]

    def topics(self) -> list[str]:
        """In the order in which they first appear."""
        return list(dict.fromkeys(entry.topic for entry in self.entries if entry.topic))
