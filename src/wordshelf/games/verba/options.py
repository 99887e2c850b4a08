"""The house rules."""

from wordshelf.engine.setup import Option, Setup
from wordshelf.words.spelling import Language

SECONDS = Option("seconds", 60, (0, 15, 20, 30, 45, 60, 90, 120, 180, 300), per_seat=True)
STOCK = Option("stock", 0, (0, 10, 12, 15, 20, 25, 30, 40, 50), per_seat=True)
"""A seat's cards, its first hand included. 0, or more than there are, is the full share."""
OPEN_HANDS = Option("open_hands", 1)
KEEP_ONE = Option("keep_one")
BOTH_LANGUAGES = Option("both_languages")

OPTIONS = (SECONDS, STOCK, OPEN_HANDS, KEEP_ONE, BOTH_LANGUAGES)


def languages_of(setup: Setup) -> tuple[Language, ...]:
    """The languages whose words count, the table's own first."""
    own = setup.language
    return (own, own.other) if setup.value(BOTH_LANGUAGES) else (own,)
