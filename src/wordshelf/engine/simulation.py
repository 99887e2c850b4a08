"""Plays a match among computers in simulated time."""

from wordshelf.engine.actions import Action, Refusal
from wordshelf.engine.checkpoint import Checkpoint, carry_on
from wordshelf.engine.match import Match
from wordshelf.engine.mind import Decision
from wordshelf.engine.setup import PERSON
from wordshelf.words.judge import Judge

MOST_ACTIONS = 20_000


class Stuck(RuntimeError):
    """A game among computers that cannot go on, which is a fault in the game."""


def play_out(match: Match, judge: Judge, check: Checkpoint = carry_on) -> float:
    """Play to the end, and give the seconds that it would have taken at a real table."""
    seconds = 0.0
    while match.outcome is None:
        if len(match.log) >= MOST_ACTIONS:
            raise Stuck(f"no end after {MOST_ACTIONS} actions")
        seconds += play_next(match, judge, check)
    return seconds


def play_next(match: Match, judge: Judge, check: Checkpoint = carry_on) -> float:
    """Make the soonest action, be it a computer's or a timer's, and give the wait for it."""
    action, wait = _soonest(match, judge, check)
    match.timers.advance(wait)
    if isinstance(result := match.submit(action, judge), Refusal):
        raise Stuck(f"{action} was refused: {result}")
    return wait


def _soonest(match: Match, judge: Judge, check: Checkpoint) -> tuple[Action, float]:
    computers = [seat for seat in match.actors if match.position.levels[seat] != PERSON]
    thoughts = (match.game.think(match.view(s), match.mind(s, judge, check)) for s in computers)
    decisions = [decision for decision in thoughts if decision]
    if timer := match.timers.soonest():
        decisions.append(Decision(timer.action, match.timers.remaining(timer)))
    if not decisions:
        raise Stuck("nobody moves and no timer runs")
    first = min(decisions, key=lambda decision: decision.delay)
    return first.action, first.delay
