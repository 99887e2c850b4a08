"""Names that a player would sooner type by accident than mean."""

from collections.abc import Iterator

import sources
from entries import Tier

WITHOUT_UMLAUTS = str.maketrans("äöü", "aou")
LETTERS = "abcdefghijklmnopqrstuvwxyzäöü"
OBSCURE = 22
CLEAR_LEAD = 4


def _one_slip_from(word: str) -> Iterator[str]:
    for cut in range(len(word) + 1):
        start, rest = word[:cut], word[cut:]
        yield start + rest[1:]
        yield start + rest[1:2] + rest[:1] + rest[2:]
        for letter in LETTERS:
            yield start + letter + rest
            yield start + letter + rest[1:]


class Slips:
    """A slip should go to the table's vote, and not be refused as a name."""

    def __init__(self, language: str, tiers: dict[str, Tier], vouched: set[str]) -> None:
        self._language, self._vouched = language, vouched
        self._easy = {word.lower() for word, tier in tiers.items() if tier is Tier.CHILD}
        known = (word.lower() for word, tier in tiers.items() if tier <= Tier.WELL_READ)
        self._with_umlaut = {
            word.translate(WITHOUT_UMLAUTS): word
            for word in sorted(known, key=self._commonness)
            if not word.isascii()
        }

    def _commonness(self, word: str) -> int:
        return sources.commonness(word, self._language)

    def _is_slip(self, name: str) -> bool:
        if name in self._vouched:
            return False
        common = self._commonness(name)
        meant = self._with_umlaut.get(name.lower())
        if meant and self._commonness(meant) >= common + CLEAR_LEAD:
            return True
        if common >= OBSCURE:
            return False
        return not self._easy.isdisjoint(_one_slip_from(name.lower()))

    def removed_from(self, names: set[str]) -> set[str]:
        return {name for name in names if not self._is_slip(name)}
