"""The daily deal: the same cards on every machine, from the date alone."""

from collections.abc import Collection
from datetime import date, timedelta

from wordshelf.engine.chance import Chance
from wordshelf.engine.game import AnyGame
from wordshelf.engine.setup import Outcome, Seat, Setup
from wordshelf.words.spelling import Language

KIND = "daily"


def daily_setup(game: AnyGame, language: Language, day: date) -> Setup:
    seats = tuple(Seat(level=level) for level in game.daily_levels)
    seed = Chance(KIND, game.id, language, day.isoformat()).seed()
    return Setup(game.id, language, seats, seed, dict(game.daily_options), mode=f"{KIND}:{day}")


def daily_score(game: AnyGame, outcome: Outcome) -> int:
    """The first seat's points when alone, or else its lead over the best of the others."""
    own, *others = (-score if game.lowest_wins else score for score in outcome.scores)
    return own - max(others, default=0)


def streak(days: Collection[str], today: date) -> int:
    """Days played in a row. It lives on until today is over."""
    day = today if today.isoformat() in days else today - timedelta(1)
    length = 0
    while (day - timedelta(length)).isoformat() in days:
        length += 1
    return length
