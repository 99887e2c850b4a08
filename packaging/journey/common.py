"""What the three finders share."""

import numpy as np

from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language

_COMMONNESS = range(36, 56)
"""Rarer words are no everyday ones, and commoner ones are mostly grammar."""


def plain_words(judge: Judge, language: Language, tier: Tier) -> list[str]:
    """The playing forms that a solution may use. In German only nouns, which make plain goals."""
    lexicon = judge.library.lexicon(language)
    usual = (lexicon.commonness >= _COMMONNESS.start) & (lexicon.commonness < _COMMONNESS.stop)
    words = np.flatnonzero((lexicon.tier <= tier) & usual & (lexicon.length >= 3)).tolist()
    if language is Language.DE:
        words = [word for word in words if lexicon.spellings(word)[0].istitle()]
    forms = {lexicon.form(word) for word in words}
    endings = ("S", "ES", "ED", "D", "ING") if language is Language.EN else ("S", "ES", "N", "EN")
    return sorted(
        form
        for form in forms
        if not any(form.endswith(end) and form.removesuffix(end) in forms for end in endings)
    )


def shedding_goals(cards: int) -> tuple[int, int, int]:
    """The cards that may be left for one, two and three stars."""
    return (cards + 1) // 2 if cards > 1 else 0, (cards + 1) // 4, 0
