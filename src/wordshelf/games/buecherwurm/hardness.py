"""How hard each letter card is to get rid of."""

from collections import Counter
from collections.abc import Iterable

from wordshelf.games.buecherwurm.cards import COPIES, letters_of
from wordshelf.words.categories.cards import Answer as Listed
from wordshelf.words.categories.deck import load_deck
from wordshelf.words.categories.judge import answers_for
from wordshelf.words.judge import Judge
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language

_EVERY_NTH_CARD = 5


def hardness(library: Library, language: Language) -> dict[str, float]:
    """By face, from 0 to 1: the fewer answers a sample of categories has for it, the higher."""

    def measure() -> dict[str, float]:
        cards = load_deck(library).cards[::_EVERY_NTH_CARD]
        ids = [(category.id,) for card in cards for category in card.categories]
        lists = [_by_face(answers_for(Judge(library), language, each)) for each in ids]
        return {
            face: sum(1 / (1 + counts[face]) for counts in lists) / max(len(lists), 1)
            for face in COPIES
        }

    return library.once(("buecherwurm hardness", language), measure)


def ease(answers: Iterable[Listed]) -> float:
    """The share of all letter cards that an ordinary player could play with these answers."""
    counts = _by_face(answer for answer in answers if answer.grade < 3)
    playable = (copies * counts[face] / (1 + counts[face]) for face, copies in COPIES.items())
    return sum(playable) / sum(COPIES.values())


def _by_face(answers: Iterable[Listed]) -> dict[str, int]:
    initials = Counter(answer.initial for answer in answers)
    return {face: sum(initials[letter] for letter in letters_of(face)) for face in COPIES}
