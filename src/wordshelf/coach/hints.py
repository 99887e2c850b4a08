"""Which word a hint leads to, and in which steps."""

from collections.abc import Collection, Sequence
from enum import IntEnum

from wordshelf.engine.mind import Suggestion
from wordshelf.engine.setup import PERSON
from wordshelf.words.lexicon import Tier

_VERY_COMMON = 45
"""To an adult, an everyday word of this commonness is as plain as a child's word."""
_GOOD_SHARE = 0.75


class HintStep(IntEnum):
    NUDGE = 1
    """The word's length and first letter."""
    CARDS = 2
    """The cards for it, and its `beginning` where they tell nothing new."""
    WORD = 3


def likely_tier(levels: Sequence[int]) -> Tier:
    """Someone who plays against the easiest computer alone is probably a child."""
    return Tier.CHILD if set(levels) - {PERSON} == {1} else Tier.EVERYDAY


def choose_hint(
    suggestions: Sequence[Suggestion], known: Tier, favoured: Collection[str] = ()
) -> Suggestion | None:
    """Of the plainest kind of word that can be played, the commonest that is nearly the best.

    Favoured forms come before all others, and then known words that win the game.
    """

    def kind(word: Suggestion) -> tuple[bool, bool, bool, int]:
        is_known = word.tier <= known
        tier = Tier.CHILD if is_known and word.commonness >= _VERY_COMMON else word.tier
        return word.form in favoured, is_known and word.wins, len(word.form) > 1, -tier

    if not suggestions:
        return None
    plainest = max(map(kind, suggestions))
    words = [word for word in suggestions if kind(word) == plainest]
    best = max(word.value for word in words)
    good = (word for word in words if word.value >= min(_GOOD_SHARE * best, best - 1))
    return max(good, key=lambda word: (word.commonness, word.value))


def next_step(word: Suggestion, given: int) -> HintStep:
    """The step after the one given (0 for none). One that would spell the word out is left out."""
    letters = sum(map(str.isalnum, word.spelling))
    steps = (*(HintStep.NUDGE, HintStep.CARDS)[: letters - 1], HintStep.WORD)
    return next((step for step in steps if step > given), HintStep.WORD)


def cards_tell_more(word: Suggestion) -> bool:
    """Whether the cards name a letter that the nudge has not."""
    return any(card.isalpha() and card != word.form[0] for card in word.cards)


def beginning(word: Suggestion) -> str:
    """Half of the word's letters, and at least two."""
    ends = [place + 1 for place, sign in enumerate(word.spelling) if sign.isalnum()]
    return word.spelling[: ends[min(max(len(ends) // 2, 2), len(ends)) - 1]]
