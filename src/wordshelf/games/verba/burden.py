"""What it costs to hold cards, in hundredths of a card."""

from collections.abc import Mapping

from wordshelf.games.verba.cards import ANAGRAM, JOKER, WHITE
from wordshelf.words.library import Library
from wordshelf.words.spelling import LETTERS, VOWELS, Language

CARD = 100

_SPECIAL = {JOKER: -50, WHITE: -20, ANAGRAM: -20}
_HEAVIEST = 300
_HALF_AT = 25
"""A letter that is in so many of a thousand words weighs half of the most."""
_TWIN = 20
_LOPSIDED = 20


def burdens(library: Library, language: Language) -> Mapping[str, int]:
    """By face. The fewer words have a letter, the longer its card clogs the hand."""

    def weigh() -> dict[str, int]:
        lexicon = library.lexicon(language)
        weights = dict(_SPECIAL)
        for card, words in lexicon.words_by_card().items():
            share = 1000 * words // max(len(lexicon), 1)
            weights[card] = _HEAVIEST * _HALF_AT // (share + _HALF_AT)
        return weights

    return library.once(("verba burdens", language), weigh)


def burden_of(hand: str, weights: Mapping[str, int]) -> int:
    """Hard letters, letters held twice, and too many vowels or consonants."""
    letters = [face for face in hand if face in LETTERS]
    vowels = sum(face in VOWELS for face in letters)
    consonants = len(letters) - vowels
    lopsided = max(0, vowels - consonants - 1, consonants - 2 * vowels - 2)
    twins = len(letters) - len(set(letters))
    return sum(weights[face] for face in hand) + _TWIN * twins + _LOPSIDED * lopsided
