"""Verdicts, votes and challenges, laid over the rules of any game."""

from dataclasses import dataclass, replace
from typing import Any

from wordshelf.engine.actions import (
    Action,
    Challenge,
    Cue,
    EndNow,
    Handover,
    Played,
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

    action: Action
    ruling: Ruling
    """For an answer that was said aloud it has no form and no spelling."""
    before: Any
    """The game's state before the word."""
    by_person: bool
    challenged: bool = False


@dataclass(frozen=True, slots=True)
class Position:
    """A game's state with what the referee has to remember."""

    state: Any
    levels: tuple[int, ...]
    ballot: Ballot | None = None
    votes_used: frozenset[tuple[int, int]] = frozenset()
    """Turn and seat of each vote so far."""
    open_words: tuple[Ballot, ...] = ()
    """Open to a challenge until a person moves in a later turn."""
    struck: frozenset[str] = frozenset()
    """Forms that a challenge has struck out, which computers avoid."""
    barred: frozenset[tuple[int, str]] = frozenset()
    """Those of them that were a person's, with the seat that may not play them again."""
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
            closed = replace(position, ballot=None, open_words=())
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
            return _weigh_word(game, position, action, ruling)
        case _ if isinstance(action, WordAction) or not isinstance(action, game.actions):
            return Refusal(Why.NOT_NOW)
    step = game.apply(position.state, action)
    if isinstance(step, Refusal):
        return step
    after = _after(game, position, action)
    for event in step.events:
        if isinstance(event, Played) and event.aloud:
            unheard = Ruling(Verdict.YES, Ground.UNKNOWN, event.language, "", "")
            after = replace(
                after, open_words=(*after.open_words, _ballot(position, action, unheard))
            )
    return _moved(after, step)


def _ballot(position: Position, action: Action, ruling: Ruling) -> Ballot:
    return Ballot(action, ruling, position.state, position.levels[action.seat] == PERSON)


def _moved(position: Position, step: Step[Any]) -> Step[Position]:
    return Step(replace(position, state=step.state), step.events, step.reveals)


def _after(game: AnyGame, position: Position, action: Action) -> Position:
    """Once a person has moved, the words of earlier turns stand."""
    if position.levels[action.seat] != PERSON or action.minor:
        return position
    turn = game.turn(position.state)
    words = tuple(word for word in position.open_words if game.turn(word.before) == turn)
    return replace(position, open_words=words)


def _weigh_word(
    game: AnyGame, position: Position, action: WordAction, ruling: Ruling
) -> Step[Position] | Refusal:
    if (action.seat, ruling.form) in position.barred:
        return Refusal(Why.VOTED_DOWN, {"word": ruling.spelling})
    word = _ballot(position, action, ruling)
    step = game.apply(position.state, action)
    # A blocked word is refused as such, so that no message about its cards repeats it.
    if isinstance(step, Refusal) and ruling.ground not in (Ground.BLOCKED, Ground.NOT_A_WORD):
        return _refuse(game, position, action, step) or step
    if ruling.verdict is Verdict.YES and isinstance(step, Step):
        position = _after(game, position, action)
        position = replace(position, open_words=(*position.open_words, word))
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
    for word in reversed(position.open_words):
        if word.ruling.form == form:
            return Step(replace(position, ballot=replace(word, challenged=True)))
    return Refusal(Why.NOT_NOW)


def _count_vote(
    game: AnyGame, position: Position, ballot: Ballot, accepted: bool
) -> Step[Position] | Refusal:
    if ballot.challenged:
        return _settle_challenge(position, ballot, accepted)
    assert isinstance(ballot.action, WordAction)
    if not accepted:
        refusal = Refusal(Why.VOTED_DOWN, {"word": ballot.ruling.spelling})
        unpunished = Step(position, (WordRefused(ballot.action.seat, refusal),))
        return _refuse(game, position, ballot.action, refusal) or unpunished
    step = game.apply(position.state, ballot.action)
    if isinstance(step, Refusal):
        return step
    return _moved(replace(_after(game, position, ballot.action), has_house_words=True), step)


def _settle_challenge(position: Position, ballot: Ballot, accepted: bool) -> Step[Position]:
    words = position.open_words
    place = words.index(replace(ballot, challenged=False))
    if accepted:
        return Step(replace(position, open_words=words[:place] + words[place + 1 :]))
    own = {(ballot.action.seat, ballot.ruling.form)} if ballot.by_person else set()
    taken_back = replace(
        position,
        state=ballot.before,
        open_words=words[:place],
        struck=position.struck | {ballot.ruling.form},
        barred=position.barred | own,
    )
    return Step(taken_back, (WordStruck(ballot.action.seat, ballot.ruling.spelling),))
