"""Which word a hint leads to."""

from collections.abc import Collection, Sequence

from wordshelf.engine.mind import Suggestion
from wordshelf.engine.setup import PERSON
from wordshelf.words.lexicon import Tier


def likely_tier(levels: Sequence[int]) -> Tier:
    """Someone who plays against the easiest computer alone is probably a child."""
    return Tier.CHILD if set(levels) - {PERSON} == {1} else Tier.EVERYDAY


def choose_hint(
    suggestions: Sequence[Suggestion], known: Tier, favoured: Collection[str] = ()
) -> Suggestion | None:
    """The best of the favoured forms, or else of the best known words that there are."""
    return max(
        suggestions,
        key=lambda s: (
            s.form in favoured,
            len(s.form) > 1,
            -max(s.tier, known),
            s.value,
            s.commonness,
        ),
        default=None,
    )
