"""From a match to its record, and back."""

from functools import reduce
from operator import or_
from typing import Any

import msgspec

from wordshelf.engine.actions import REFEREE_ACTIONS, Action, Refusal
from wordshelf.engine.game import AnyGame
from wordshelf.engine.match import Match
from wordshelf.engine.record import Record


class RecordError(ValueError):
    """A record that does not replay."""


def record_of(match: Match) -> Record:
    return Record(
        match.setup,
        match.deal,
        [entry.action for entry in match.log],
        match.assisted,
        tuple(match.hints),
        dict(match.timers.elapsed),
        tuple(sorted(match.hinted)),
    )


def restore(game: AnyGame, record: Record) -> Match:
    """Replay a record, whether it was just made or read from JSON."""
    if refusal := game.check(record.setup):
        raise RecordError(f"the set-up is not allowed ({refusal.reason})")
    any_action: Any = reduce(or_, (*REFEREE_ACTIONS, *game.actions))
    try:
        deal = msgspec.convert(msgspec.to_builtins(record.deal), game.deal_type)
        match = Match(game, record.setup, deal)
        for number, stored in enumerate(msgspec.to_builtins(record.actions), start=1):
            action: Action = msgspec.convert(stored, any_action)
            if isinstance(result := match.replay(action), Refusal):
                raise RecordError(f"action {number} is not allowed ({result.reason})")
        for seat in range(len(record.setup.seats)):
            match.view(seat)
    except RecordError:
        raise
    except (msgspec.ValidationError, LookupError, ValueError, ArithmeticError) as error:
        raise RecordError(f"the deal or an action is faulty ({error})") from error
    match.assisted, match.hinted = record.assisted, set(record.hinted)
    if len(record.hints) == len(match.hints):
        match.hints = list(record.hints)
    match.timers.elapsed |= {k: v for k, v in record.elapsed.items() if k in match.timers.elapsed}
    return match
