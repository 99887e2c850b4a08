"""One game being played: its log, from which resume, undo, replay and review all come."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from msgspec import structs

from wordshelf.engine.actions import (
    Action,
    Event,
    Handover,
    Played,
    Refusal,
    WordAction,
    WordStruck,
)
from wordshelf.engine.chance import Chance
from wordshelf.engine.checkpoint import Checkpoint, carry_on
from wordshelf.engine.game import AnyGame, Step
from wordshelf.engine.mind import Mind
from wordshelf.engine.referee import Position, advance
from wordshelf.engine.setup import LEVELS, PERSON, Outcome, Setup
from wordshelf.engine.timers import Timers
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import playing_form


@dataclass(frozen=True, slots=True)
class LogEntry:
    action: Action
    before: Position
    step: Step[Position]


class Match:
    def __init__(self, game: AnyGame, setup: Setup, deal: Any) -> None:
        self.game, self.setup, self.deal = game, setup, deal
        self.log: list[LogEntry] = []
        self.opening = Position(game.start(setup, deal), tuple(s.level for s in setup.seats))
        self.timers = Timers()
        self.assisted = False
        """Someone went back past a hidden draw."""
        self.hints = [0] * len(setup.seats)
        self.hinted: set[tuple[int, str]] = set()
        """The seats and playing forms that hints have led to."""
        self._follow_timers()

    @classmethod
    def dealt(cls, game: AnyGame, setup: Setup, judge: Judge) -> "Match":
        return cls(game, setup, game.deal(setup, judge))

    @property
    def position(self) -> Position:
        return self.log[-1].step.state if self.log else self.opening

    @property
    def state(self) -> Any:
        return self.position.state

    @property
    def outcome(self) -> Outcome | None:
        return None if self.position.ballot else self.game.outcome(self.state)

    @property
    def actors(self) -> tuple[int, ...]:
        """The seats that may move; none while the table votes."""
        return () if self.position.ballot or self.outcome else self.game.actors(self.state)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(s for s, level in enumerate(self.position.levels) if level == PERSON)

    def view(self, seat: int | None) -> Any:
        return self.game.view(self.state, seat)

    def mind(
        self, seat: int, judge: Judge, check: Checkpoint = carry_on, favoured: Iterable[str] = ()
    ) -> Mind:
        """What the seat thinks with now. Its seeds are hashed, so they tell nothing of the deal."""
        level, own = self.position.levels[seat], self.setup.seats[seat]
        if own.boost and level == own.level and level + 1 in LEVELS:
            luck = Chance(self.setup.seed, "boost", self.game.turn(self.state), seat)
            level += luck.fraction() < own.boost
        # A person's first keystroke or tidying is no move, and must not change a computer's.
        moves = sum(
            not entry.action.minor or entry.before.levels[entry.action.seat] != PERSON
            for entry in self.log
        )
        return Mind(
            level,
            judge,
            Chance(self.setup.seed, "move", moves, seat),
            Chance(self.setup.seed, "character", seat).seed(),
            self.position.struck,
            check,
            frozenset(favoured),
        )

    def judged(self, action: Action, judge: Judge) -> Action:
        """The action with the judge's ruling on its word."""
        if isinstance(action, WordAction) and isinstance(action, self.game.actions):
            if action.seat not in range(len(self.setup.seats)):
                return action
            return structs.replace(action, ruling=self.game.rule_on(self.state, action, judge))
        return action

    def preview(self, action: Action, judge: Judge) -> Step[Position] | Refusal:
        """What `submit` would give, with nothing changed."""
        return advance(self.game, self.position, self.judged(action, judge))

    def submit(self, action: Action, judge: Judge) -> Step[Position] | Refusal:
        return self.replay(self.judged(action, judge))

    def replay(self, action: Action) -> Step[Position] | Refusal:
        """Make an action whose word, if it has one, is already ruled on."""
        step = advance(self.game, self.position, action)
        if isinstance(step, Step):
            self.log.append(LogEntry(action, self.position, step))
            self._follow_timers()
        return step

    def branch(self, length: int) -> "Match":
        """A new match on the same deal, after the first `length` actions."""
        other = Match(self.game, self.setup, self.deal)
        other.log = self.log[:length]
        other._follow_timers()
        return other

    @property
    def last_mover(self) -> int | None:
        """The person whose move `undo` would take back."""
        point = self._undo_point()
        return None if point is None else self.log[point].action.seat

    @property
    def caller(self) -> int | None:
        """The seat that has called the open vote, with its own word or with a challenge."""
        return self.log[self._vote_point()].action.seat if self.position.ballot else None

    def call_off_vote(self) -> None:
        """As if the word had not been tried, or not challenged."""
        self._rewind(self._vote_point())

    def undo(self) -> None:
        """Take back the last move of a person, with all that followed it."""
        point = self._undo_point()
        if point is None:
            return
        self._rewind(point)
        # The turn begins afresh, while a limit on the whole game runs on.
        for timer in self.timers.running:
            if timer.shown:
                self.timers.elapsed[timer.key] = 0.0

    def events(self) -> Iterator[Event]:
        for entry in self.log:
            yield from entry.step.events

    def standing_entries(self) -> list[LogEntry]:
        """The log without what a challenge took back."""
        entries: list[LogEntry] = []
        for entry in self.log:
            if any(isinstance(event, WordStruck) for event in entry.step.events):
                restored = entry.step.state.state
                starts = (n for n, e in enumerate(entries) if e.before.state is restored)
                del entries[next(starts, len(entries)) :]
            else:
                entries.append(entry)
        return entries

    def plays(self) -> list[Played]:
        events = (event for entry in self.standing_entries() for event in entry.step.events)
        return [event for event in events if isinstance(event, Played)]

    def was_hinted(self, play: Played) -> bool:
        return (play.seat, playing_form(play.spelling or play.word, play.language)) in self.hinted

    def _rewind(self, point: int) -> None:
        undone, self.log = self.log[point:], self.log[:point]
        self.assisted |= any(entry.step.reveals for entry in undone)
        self._follow_timers()
        for entry in undone:
            if isinstance(entry.action, Handover):
                self.replay(entry.action)

    def _vote_point(self) -> int:
        return max(place for place, entry in enumerate(self.log) if not entry.before.ballot)

    def _undo_point(self) -> int | None:
        for place in reversed(range(len(self.log))):
            entry = self.log[place]
            if entry.before.levels[entry.action.seat] == PERSON and not entry.action.minor:
                return place
        return None

    def _follow_timers(self) -> None:
        over = self.game.outcome(self.state) is not None
        self.timers.follow(() if over else self.game.timers(self.state))
