"""The house rules."""

from wordshelf.engine.setup import Option

AS_PRINTED = Option("as_printed")
"""The 155 cards that the rulebook lists. The German deck is not printed there, and stays whole."""
CHALLENGE = Option("challenge", choices=(0, 8, 12, 16, 20), table_seats=(1,))
"""The turns that a solo game may last; 0 is no limit. Ignored with several seats."""
BONUS = Option("bonus", choices=(0, 5, 10, 15, 20, 25, 30, 40, 50), per_seat=True, table_seats=())
"""A handicap: points that a seat starts with."""

OPEN_HANDS = Option("open_hands", table_seats=(2, 3, 4, 5))

OPTIONS = (AS_PRINTED, OPEN_HANDS, CHALLENGE, BONUS)
