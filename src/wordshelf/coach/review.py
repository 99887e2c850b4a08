"""Looks back on a game: at each turn, what was played beside what could have been."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from wordshelf.engine.actions import Played, Refusal, Vote
from wordshelf.engine.checkpoint import Checkpoint, carry_on
from wordshelf.engine.match import LogEntry, Match
from wordshelf.engine.mind import Suggestion
from wordshelf.engine.setup import PERSON
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language

_BIGGEST = 3


@dataclass(frozen=True)
class WordChoice:
    """A word, and what it gains: cards shed or points scored."""

    spelling: str
    """Empty for an answer that was said aloud."""
    language: Language
    gain: int


@dataclass(frozen=True)
class Moment:
    length: int
    """How many actions of the log lead to the position before the move."""
    seat: int
    by_person: bool
    scores: tuple[int, ...]
    played: WordChoice | None
    best_common: WordChoice | None
    best: WordChoice | None
    missed: int
    """How much more the best common word would have gained."""


def review(
    match: Match,
    judge: Judge,
    check: Checkpoint = carry_on,
    progress: Callable[[float], object] | None = None,
) -> list[Moment]:
    """Every turn in which a word was played or could have been."""
    lengths = {id(entry): length for length, entry in enumerate(match.log)}
    entries = match.standing_entries()
    moments = []
    for done, entry in enumerate(entries):
        if progress:
            progress(done / len(entries))
        is_vote = isinstance(entry.action, Vote)
        is_move = isinstance(entry.action, match.game.actions) and not entry.action.minor
        if (is_move or is_vote) and entry.step.state.state is not entry.before.state:
            # A word that went to a vote was chosen before the ballot opened.
            before = match.branch(lengths[id(entry)] - is_vote)
            if moment := _moment(before, entry, judge, check):
                moments.append(moment)
    return moments


def missed_chances(moments: Sequence[Moment]) -> list[Moment]:
    """The biggest that people missed, biggest first."""
    missed = [moment for moment in moments if moment.by_person and moment.missed > 0]
    return sorted(missed, key=lambda moment: -moment.missed)[:_BIGGEST]


def _moment(before: Match, entry: LogEntry, judge: Judge, check: Checkpoint) -> Moment | None:
    game, seat = before.game, entry.action.seat
    scores = game.scores(before.state)
    mind = before.mind(seat, judge, check)
    mind.check()

    def gain(state: Any) -> int:
        return (game.scores(state)[seat] - scores[seat]) * (-1 if game.lowest_wins else 1)

    def best_of(suggestions: list[Suggestion]) -> WordChoice | None:
        if not suggestions:
            return None
        best = max(suggestions, key=lambda s: (s.value, -s.tier, s.commonness))
        step = game.apply(before.state, before.judged(best.action, judge))
        if isinstance(step, Refusal):
            return None
        return WordChoice(best.spelling, best.language, gain(step.state))

    plays = [e for e in entry.step.events if isinstance(e, Played) and (e.word or e.aloud)]
    after = gain(entry.step.state.state)
    played = (
        WordChoice(plays[0].spelling or plays[0].word, plays[0].language, after) if plays else None
    )
    suggestions = list(game.suggest(before.view(seat), mind)) if seat in before.actors else []
    common = best_of([s for s in suggestions if s.tier <= Tier.EVERYDAY])
    best = best_of(suggestions)
    if played is None and best is None:
        return None
    missed = 0
    if common and (played or not game.waiting_pays):
        missed = max(0, common.gain - (played.gain if played else 0))
    by_person = before.position.levels[seat] == PERSON
    return Moment(len(before.log), seat, by_person, scores, played, common, best, missed)
