"""Decides, family by family, which words are blocked and which count but are never offered."""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

import own_lists
from entries import Tier, playing_form

_SHORTEST = 3
"""The least that a pattern can be, counting the start and the end of a word as letters."""


class Decision(IntEnum):
    """The highest that applies to any part of a word holds for all of it."""

    HARMLESS = 0
    DELICATE = 1
    UNDECIDED = 2
    BLOCKED = 3


_SECTIONS = {
    "stems": Decision.UNDECIDED,
    "harmless": Decision.HARMLESS,
    "delicate": Decision.DELICATE,
    "blocked": Decision.BLOCKED,
}
_TIERS = {Decision.DELICATE: Tier.DELICATE, Decision.BLOCKED: Tier.BLOCKED}


class _Match(NamedTuple):
    start: int
    end: int
    anchors: int
    decision: Decision

    def overrules(self, other: "_Match") -> bool:
        """Marsch explains its arsch, but not a second one beside it."""
        return self.start <= other.start and other.end <= self.end and self._rank > other._rank

    @property
    def _rank(self) -> tuple[int, bool, int]:
        return self.end - self.start, self.decision is not Decision.UNDECIDED, self.anchors


class FamilyFilter:
    """Patterns serve the build alone: the game sees a list of whole words."""

    def __init__(self, language: str, inflect: own_lists.Inflect) -> None:
        sections = own_lists.read(language, "filter")
        self._language, endings = language, sections.pop("endings")
        self._by_start: dict[str, list[tuple[str, int, Decision]]] = defaultdict(list)
        patterns = [(p, decision) for name, decision in _SECTIONS.items() for p in sections[name]]
        own = {name: words for name, words in sections.items() if name not in _SECTIONS}
        self.listed = own_lists.expand(own, inflect)
        """Blocked words that belong in the lexicon whether or not a source has them."""
        patterns += [(word.lower(), Decision.BLOCKED) for word in self.listed]
        for pattern, decision in patterns:
            letters = len(pattern.strip("*+"))
            for fragment in _fragments(pattern, endings):
                self._by_start[fragment[:_SHORTEST]].append((fragment, letters, decision))

    def decide(self, word: str) -> Decision:
        matches = list(self._matches(f"^{word.lower()}$"))
        standing = (m for m in matches if not any(other.overrules(m) for other in matches))
        return max((match.decision for match in standing), default=Decision.HARMLESS)

    def tiers(self, words: set[str], on_cards: set[str]) -> dict[str, Tier]:
        """The tiers that the filter imposes, alike on all spellings that play alike.

        Ends the build if any word, be it only on a card, has a stem that nobody has decided.
        """
        decisions = {word: self.decide(word) for word in words | on_cards}
        if undecided := sorted(w for w, d in decisions.items() if d is Decision.UNDECIDED):
            raise SystemExit(
                f"lists/{self._language}.filter.txt has a stem of these words, but does not say "
                f"whether they are blocked, delicate or harmless: {' '.join(undecided)}"
            )
        by_form: dict[str, Tier] = {}
        for word, decision in decisions.items():
            if decision in _TIERS:
                form = playing_form(word, self._language)
                by_form[form] = max(_TIERS[decision], by_form.get(form, Tier.DELICATE))
        forms = ((word, playing_form(word, self._language)) for word in words)
        return {word: by_form[form] for word, form in forms if form in by_form}

    def _matches(self, text: str) -> Iterator[_Match]:
        for place in range(len(text)):
            candidates = self._by_start.get(text[place : place + _SHORTEST], ())
            for fragment, letters, decision in candidates:
                if text.startswith(fragment, place):
                    first, last = fragment[0] == "^", fragment[-1] == "$"
                    yield _Match(place + first, place + first + letters, first + last, decision)


def _fragments(pattern: str, endings: list[str]) -> list[str]:
    """The texts that a pattern stands for, with ^ and $ for the ends of the word."""
    letters = pattern.strip("*+")
    start = letters if pattern.startswith("*") else f"^{letters}"
    if not letters.isalpha() or not letters.islower() or len(start) < _SHORTEST:
        raise SystemExit(f"{pattern!r} is no pattern of the family filter")
    if pattern.endswith("+"):
        return [f"{start}{ending}$" for ending in ("", *endings)]
    return [start if pattern.endswith("*") else f"{start}$"]
