"""Verdicts, votes and challenges, laid over the rules of any game."""

from dataclasses import dataclass, replace
from typing import Any

from wordshelf.engine.actions import (
    Action,
    Challenge,
    Cue,
    EndNow,
    Handover,
    Refusal,
    Vote,
    Why,
    WordAction,
    WordRefused,
    WordStruck,
)
from wordshelf.engine.game import AnyGame, Step
from wordshelf.engine.setup import LEVELS, PERSON
from wordshelf.words.judge import Ground, Ruling, Verdict


@dataclass(frozen=True, slots=True)
class Ballot:
    """A word that the table votes on, or could."""

    action: WordAction
    ruling: Ruling
    before: Any
    """The game's state before the word."""
    challenged: bool = False


@dataclass(frozen=True, slots=True)
class Position:
    """A game's state with what the referee has to remember."""

    state: Any
    levels: tuple[int, ...]
    ballot: Ballot | None = None
    votes_used: frozenset[tuple[int, int]] = frozenset()
    """Turn and seat of each vote so far."""
    computer_words: tuple[Ballot, ...] = ()
    """Played since a person last moved, and so still open to a challenge."""
    struck: frozenset[str] = frozenset()
    has_house_words: bool = False


def advance(game: AnyGame, position: Position, action: Action) -> Step[Position] | Refusal:
    if game.outcome(position.state) is not None and not isinstance(action, Challenge | Vote):
        return Refusal(Why.GAME_OVER)
    if action.seat not in range(len(position.levels)):
        return Refusal(Why.NOT_YOUR_TURN)
    match action:
        case Handover(seat, level) if level in (PERSON, *LEVELS):
            levels = (*position.levels[:seat], level, *position.levels[seat + 1 :])
            return Step(replace(position, levels=levels))
        case EndNow():
            closed = replace(position, ballot=None, computer_words=())
            return _moved(closed, game.finish(position.state))
        case Vote(accepted=accepted) if position.ballot:
            return _count_vote(game, replace(position, ballot=None), position.ballot, accepted)
        case _ if position.ballot:
            return Refusal(Why.VOTE_OPEN)
        case Cue():
            return Step(replace(position, state=game.teaching.cue(position.state, action)))
        case Challenge(form=form):
            return _challenge(position, form)
        case WordAction(ruling=Ruling() as ruling):
            return _weigh_word(game, position, Ballot(action, ruling, position.state))
        case _ if isinstance(action, WordAction) or not isinstance(action, game.actions):
            return Refusal(Why.NOT_NOW)
    step = game.apply(position.state, action)
    return step if isinstance(step, Refusal) else _moved(_after(position, action), step)


def _moved(position: Position, step: Step[Any]) -> Step[Position]:
    return Step(replace(position, state=step.state), step.events, step.reveals)


def _after(position: Position, action: Action) -> Position:
    """Once a person has moved, the computers' words stand."""
    if position.levels[action.seat] == PERSON and not action.minor:
        return replace(position, computer_words=())
    return position


def _weigh_word(game: AnyGame, position: Position, word: Ballot) -> Step[Position] | Refusal:
    action, ruling = word.action, word.ruling
    step = game.apply(position.state, action)
    # A blocked word is refused as such, so that no message about its cards repeats it.
    if isinstance(step, Refusal) and ruling.ground not in (Ground.BLOCKED, Ground.NOT_A_WORD):
        return _refuse(game, position, action, step) or step
    if ruling.verdict is Verdict.YES and isinstance(step, Step):
        position = _after(position, action)
        if position.levels[action.seat] != PERSON:
            position = replace(position, computer_words=(*position.computer_words, word))
        if ruling.ground is Ground.HOUSE_WORD:
            position = replace(position, has_house_words=True)
        return _moved(position, step)
    if ruling.verdict is Verdict.ASK or (action.appeal and ruling.can_appeal):
        vote = (game.turn(position.state), action.seat)
        if vote not in position.votes_used:
            return Step(replace(position, ballot=word, votes_used=position.votes_used | {vote}))
        refusal = Refusal(Why.VOTE_USED, {"word": ruling.spelling})
    else:
        refusal = Refusal(ruling.ground, {"word": ruling.spelling}, ruling)
        if ruling.can_appeal:
            return refusal
    return _refuse(game, position, action, refusal) or refusal


def _refuse(
    game: AnyGame, position: Position, action: WordAction, refusal: Refusal
) -> Step[Position] | None:
    """Where the game punishes a refused word, the attempt is a step of its own."""
    penalty = game.penalty(position.state, action)
    if penalty is None:
        return None
    events = (WordRefused(action.seat, refusal), *penalty.events)
    return _moved(position, replace(penalty, events=events))


def _challenge(position: Position, form: str) -> Step[Position] | Refusal:
    for word in reversed(position.computer_words):
        if word.ruling.form == form:
            return Step(replace(position, ballot=replace(word, challenged=True)))
    return Refusal(Why.NOT_NOW)


def _count_vote(
    game: AnyGame, position: Position, ballot: Ballot, accepted: bool
) -> Step[Position] | Refusal:
    if ballot.challenged:
        return _settle_challenge(position, ballot, accepted)
    if not accepted:
        refusal = Refusal(Why.VOTED_DOWN, {"word": ballot.ruling.spelling})
        unpunished = Step(position, (WordRefused(ballot.action.seat, refusal),))
        return _refuse(game, position, ballot.action, refusal) or unpunished
    step = game.apply(position.state, ballot.action)
    if isinstance(step, Refusal):
        return step
    return _moved(replace(_after(position, ballot.action), has_house_words=True), step)


def _settle_challenge(position: Position, ballot: Ballot, accepted: bool) -> Step[Position]:
    words = position.computer_words
    place = words.index(replace(ballot, challenged=False))
    if accepted:
        return Step(replace(position, computer_words=words[:place] + words[place + 1 :]))
    taken_back = replace(
        position,
        state=ballot.before,
        computer_words=words[:place],
        struck=position.struck | {ballot.ruling.form},
    )
    return Step(taken_back, (WordStruck(ballot.action.seat, ballot.ruling.spelling),))
