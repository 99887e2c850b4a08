"""How hard each letter card is to get rid of."""

from collections import Counter
from collections.abc import Iterable

from wordshelf.games.buecherwurm.cards import COPIES, initial_of, letters_of
from wordshelf.words.categories.cards import Answer as Listed
from wordshelf.words.categories.deck import load_deck
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language

_EVERY_NTH_CARD = 3
_RARE = 3


def hardness(library: Library, language: Language) -> dict[str, float]:
    """By face, from 0 to 1: the fewer answers a sample of categories has for it, the higher."""

    def measure() -> dict[str, float]:
        initials: dict[str, list[str]] = {}
        for file in load_deck(library).files[::_EVERY_NTH_CARD]:
            for line in file.lines:
                if line.grade < _RARE and (words := line.words(language)):
                    initial = initial_of(words[0].upper())
                    for category in line.categories:
                        initials.setdefault(category, []).append(initial)
        lists = [_by_face(initials[category]) for category in sorted(initials)]
        return {
            face: sum(1 / (1 + counts[face]) for counts in lists) / max(len(lists), 1)
            for face in COPIES
        }

    return library.once(("buecherwurm hardness", language), measure)


def ease(answers: Iterable[Listed]) -> float:
    """The share of all letter cards that an ordinary player could play with these answers."""
    counts = _by_face(answer.initial for answer in answers if answer.grade < _RARE)
    playable = (copies * counts[face] / (1 + counts[face]) for face, copies in COPIES.items())
    return sum(playable) / sum(COPIES.values())


def _by_face(initials: Iterable[str]) -> dict[str, int]:
    counts = Counter(initials)
    return {face: sum(counts[letter] for letter in letters_of(face)) for face in COPIES}
