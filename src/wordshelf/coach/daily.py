"""The daily deal: the same cards on every machine, from the date alone."""

from collections.abc import Collection, Iterator
from datetime import date, timedelta

from msgspec import structs

from wordshelf.engine.actions import EndNow, Handover
from wordshelf.engine.chance import Chance
from wordshelf.engine.game import AnyGame
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Outcome, Seat, Setup
from wordshelf.words.spelling import Language

KIND = "daily"
_MOST_SHUFFLES = 60
"""About every second one can be won."""


def daily_setup(game: AnyGame, language: Language, day: date) -> Setup:
    """With the day's first shuffle. `shuffles` gives those to try after it."""
    seats = tuple(Seat(level=level) for level in game.daily_levels)
    seed = Chance(KIND, game.id, language, day.isoformat()).seed()
    options = dict(game.daily_options)
    return Setup(game.id, language, seats, seed, options, game.daily_first, mode=f"{KIND}:{day}")


def day_of(setup: Setup) -> str:
    return setup.mode.partition(":")[2]


def shuffles(setup: Setup) -> Iterator[Setup]:
    yield setup
    chance = Chance(setup.seed, KIND)
    for _ in range(_MOST_SHUFFLES):
        yield structs.replace(setup, seed=chance.seed())


def daily_score(game: AnyGame, outcome: Outcome) -> int:
    """The first seat's points when alone, or else its lead over the best of the others."""
    own, *others = (-score if game.lowest_wins else score for score in outcome.scores)
    return own - max(others, default=0)


def was_played_out(match: Match) -> bool:
    """Nobody stopped while ahead, or changed who plays a seat."""
    return not any(isinstance(entry.action, EndNow | Handover) for entry in match.log)


def has_beaten_rivals(match: Match) -> bool:
    return bool(match.outcome and match.outcome.winners == (0,)) and was_played_out(match)


def streak(days: Collection[str], today: date) -> int:
    """Days played in a row. It lives on until today is over."""
    day = today if today.isoformat() in days else today - timedelta(1)
    length = 0
    while (day - timedelta(length)).isoformat() in days:
        length += 1
    return length
