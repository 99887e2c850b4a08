"""Plays a match among computers, on the host's clock but with no waiting."""

from msgspec import structs

from wordshelf.coach.daily import daily_score, shuffles
from wordshelf.engine.checkpoint import Checkpoint, carry_on
from wordshelf.engine.game import AnyGame
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Seat, Setup
from wordshelf.host.host import Host, Stuck
from wordshelf.host.modes import TableMode
from wordshelf.host.scheduler import Scheduler
from wordshelf.words.judge import Judge

MOST_ACTIONS = 20_000
PAR_LEVEL = 3


def play_out(match: Match, judge: Judge, check: Checkpoint = carry_on) -> float:
    """Play to the end, and give the seconds that it would have taken at a real table."""
    seconds = _play(match, judge, check, MOST_ACTIONS)
    if match.outcome is None:
        raise Stuck(f"no end after {MOST_ACTIONS} actions")
    return seconds


def play_next(match: Match, judge: Judge) -> float:
    """Make the soonest action, be it a computer's or a timer's, and give the wait for it."""
    return _play(match, judge, carry_on, len(match.log) + 1)


def par(game: AnyGame, setup: Setup, judge: Judge, check: Checkpoint = carry_on) -> int:
    """What a computer scores in the player's seat, on the same cards."""
    stand_in = structs.replace(setup, seats=(Seat(level=PAR_LEVEL), *setup.seats[1:]))
    match = Match.dealt(game, stand_in, judge)
    play_out(match, judge, check)
    assert match.outcome
    return daily_score(game, match.outcome)


def winnable(game: AnyGame, setup: Setup, judge: Judge) -> Setup:
    """The day's first shuffle that a computer wins from the player's seat. Par always can be."""
    if len(setup.seats) == 1:
        return setup
    return next((each for each in shuffles(setup) if par(game, each, judge) > 0), setup)


def _play(match: Match, judge: Judge, check: Checkpoint, actions: int) -> float:
    scheduler = Scheduler(check)
    host = Host(match, TableMode(judge), scheduler)
    while match.outcome is None and len(match.log) < actions:
        if not scheduler.run_next():
            raise Stuck("nobody moves and no timer runs")
    host.close()
    return scheduler.now()
