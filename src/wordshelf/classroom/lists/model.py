"""A word list: what the teacher wrote, and the words in it that can be played."""

from typing import Any

from msgspec import Struct

from wordshelf.words.spelling import Language


class Wording(Struct, frozen=True, omit_defaults=True):
    """What an entry says in one language."""

    text: str = ""
    """As it was written. Left empty where that is just the playable words, with commas."""
    article: str = ""
    plural: str = ""
    forms: str = ""
    """Of a verb: "went, gone"."""
    example: str = ""


class Entry(Struct, frozen=True, omit_defaults=True):
    """Made by `entries.make_entry`, which derives `en` and `de` from the text as written.

    They are the playable words, without article or "to", and are stored so that a lesson
    counts the same words in every release. One language may have none. A list may hold what no
    card can spell ("MP3 player"): ask `is_playable` before dealing.
    """

    en: tuple[str, ...]
    de: tuple[str, ...]
    topic: str = ""
    english: Wording = Wording()
    german: Wording = Wording()
    cue: str = ""
    """The meaning in any language and script, or a definition."""
    picture: str = ""
    """An OpenMoji code."""

    def words(self, language: Language) -> tuple[str, ...]:
        """To judge and deal by. A reader gets `shown`."""
        return self.en if language is Language.EN else self.de

    def wording(self, language: Language) -> Wording:
        return self.english if language is Language.EN else self.german

    def written(self, language: Language) -> str:
        return self.wording(language).text or ", ".join(self.words(language))

    def shown(self, language: Language) -> str:
        """The text as it was written, after its article if that was given apart."""
        article, text = self.wording(language).article, self.written(language)
        return f"{article} {text}" if article and not text.startswith(f"{article} ") else text

    def inflections(self, language: Language) -> str:
        """The plural and a verb's forms, where they were given apart."""
        wording = self.wording(language)
        return ", ".join(filter(None, (wording.plural, wording.forms)))

    def meaning(self, language: Language) -> str:
        """What asks for the word in `language`: its translation and its cue. May be empty."""
        return " · ".join(filter(None, (self.shown(language.other), self.cue)))

    def can_be_asked(self, language: Language) -> bool:
        """Whether it has a word in `language`, and a meaning or a picture to ask for it with."""
        return bool(self.words(language) and (self.meaning(language) or self.picture))


class WordList(Struct, frozen=True):
    id: str
    name: str
    entries: tuple[Entry, ...]

    def topics(self) -> list[str]:
        """In the order in which they first appear."""
        return list(dict.fromkeys(entry.topic for entry in self.entries if entry.topic))

    def sections(self) -> dict[str, list[Entry]]:
        """By topic, in the order of the list. Entries without one are under the empty name."""
        found: dict[str, list[Entry]] = {}
        for entry in self.entries:
            found.setdefault(entry.topic, []).append(entry)
        return found

    def languages(self) -> list[Language]:
        """Those in which it has words."""
        return [each for each in Language if any(entry.words(each) for entry in self.entries)]


def with_wordings(content: Any) -> Any:
    """The migration to version 2 of lessons and own cards, which hold entries.

    An entry of version 1 has only playable words, which stand as its text, so nothing changes.
    The new version keeps an older release from dropping the wordings when it saves.
    """
    return content
