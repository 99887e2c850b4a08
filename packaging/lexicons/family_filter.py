"""Which words the family filter blocks, and which are merely kept from weak computers."""

import fnmatch
import re
from collections.abc import Iterable

import own_lists
from entries import Tier, playing_form


def _any_of(patterns: list[str]) -> re.Pattern[str]:
    return re.compile("|".join(fnmatch.translate(pattern) for pattern in patterns))


class FamilyFilter:
    """Patterns serve the build alone: the game sees a list of whole words."""

    def __init__(self, language: str, inflect: own_lists.Inflect) -> None:
        sections = own_lists.read(language, "blocked")
        self._language = language
        self._blocked = _any_of(sections.pop("patterns"))
        self._harmless = _any_of(sections.pop("harmless"))
        self._delicate = _any_of(sections.pop("delicate"))
        self._grim = _any_of(sections.pop("grim"))
        self.listed = own_lists.expand(sections, inflect)

    def matches(self, word: str) -> bool:
        lower = word.lower()
        return bool(self._blocked.match(lower)) and not self._harmless.match(lower)

    def is_grim(self, word: str) -> bool:
        return bool(self._grim.match(word.lower()))

    def tiers(self, words: Iterable[str]) -> dict[str, Tier]:
        """The tiers that the filter imposes; spellings that play alike are blocked alike."""
        forms = {word: playing_form(word, self._language) for word in words}
        blocked = {
            form
            for word, form in forms.items()
            if self.matches(word)
            or (word in self.listed and not self._harmless.match(word.lower()))
        }
        return {
            word: Tier.BLOCKED if form in blocked else Tier.RARE
            for word, form in forms.items()
            if form in blocked or self._delicate.match(word.lower())
        }
