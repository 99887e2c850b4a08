"""Drives a match in real time: the clock, the computers, and a save after every action."""

from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from wordshelf.engine.actions import Action, Event, Refusal, Vote
from wordshelf.engine.game import Step, Timer
from wordshelf.engine.match import Match
from wordshelf.engine.mind import Decision
from wordshelf.engine.referee import Position
from wordshelf.engine.simulation import Stuck
from wordshelf.storage.saves import new_save_id
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.table.occasion import Occasion
from wordshelf.words.house_words import HouseWord
from wordshelf.words.judge import Judge

if TYPE_CHECKING:
    from wordshelf.ui.kit.shell import Shell

_TICK_MS = 100
_LONGEST_TICK = 0.5
"""A longer gap is the machine asleep or busy, and costs nobody their turn."""


class Session(QObject):
    changed = Signal(object)
    """With the events of the change; there are none after an undo."""
    ticked = Signal()

    def __init__(self, shell: "Shell", match: Match, occasion: Occasion, save_id: str = "") -> None:
        super().__init__()
        self.shell, self.match, self.occasion = shell, match, occasion
        self.save_id = save_id or new_save_id()
        self.computers_wait = False
        """Set while a person types: the clock runs on, but no computer moves."""
        self._holds: set[str] = {"start"}
        self._thought: Job | None = None
        self._decision: Decision | None = None
        self._waited = self._last_tick = 0.0
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self._tick)

    @property
    def judge(self) -> Judge:
        return self.occasion.judge()

    @property
    def is_held(self) -> bool:
        return bool(self._holds) or not self.occasion.is_live

    def hold(self, reason: str, held: bool) -> None:
        """While any reason holds, the clock stands and no computer thinks."""
        was_held = self.is_held
        self._holds = self._holds | {reason} if held else self._holds - {reason}
        if self.is_held != was_held:
            self._carry_on()

    def preview(self, action: Action) -> Step[Position] | Refusal:
        return self.match.preview(action, self.judge)

    def submit(self, action: Action) -> Refusal | None:
        result = self.match.submit(action, self.judge)
        if isinstance(result, Refusal):
            return result
        self._after_change(result.events)
        return None

    def vote(self, accepted: bool, *, remember: bool = False) -> None:
        if not (ballot := self.match.position.ballot):
            return
        if remember:
            ruling = ballot.ruling
            words = (
                HouseWord(ruling.language, ruling.spelling, c) for c in ruling.categories or [""]
            )
            self.shell.store.remember(words)
        self.submit(Vote(ballot.action.seat, accepted))

    def undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self._after_change(())

    def show(self, match: Match) -> None:
        """Turn to another point of the game, as a review does."""
        self.match = match
        self._after_change(match.log[-1].step.events if match.log else ())

    def save(self) -> None:
        if self.occasion.is_live:
            self.occasion.keep(self.match, self.save_id)

    def countdown(self) -> Timer | None:
        """The timer to show: the soonest that a person is up against."""
        racing = set(self.match.actors) & set(self.match.people)
        running = racing and self.shell.store.settings.clocks and self.occasion.is_live
        return self.match.timers.soonest(shown_only=True) if running else None

    def advance(self, seconds: float) -> None:
        """Let play time pass."""
        if self.is_held or self.match.position.ballot:
            return
        timers = self.match.timers
        timers.advance(seconds, except_shown=not self._clock_runs())
        self._waited += 0 if self.computers_wait else seconds
        decision = self._decision
        if (
            decision
            and not self.computers_wait
            and self._waited >= decision.delay * self.shell.pace
        ):
            self._make(decision.action)
        elif due := next((t for t in timers.running if not timers.remaining(t)), None):
            self._make(due.action)
        else:
            self.ticked.emit()

    def _clock_runs(self) -> bool:
        """Against people it runs unless they switched it off, and never on a thinking computer."""
        if set(self.match.actors) & set(self.match.people):
            return self.shell.store.settings.clocks
        return self._thought is None

    def _make(self, action: Action) -> None:
        self._decision = None
        if refusal := self.submit(action):
            self.hold("fault", True)
            raise Stuck(f"{action} was refused: {refusal}")

    def _after_change(self, events: tuple[Event, ...]) -> None:
        self._decision, self._waited = None, 0.0
        self.save()
        self._carry_on()
        self.changed.emit(events)

    def _carry_on(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought = None
        self._ticks.stop()
        if self.is_held:
            return
        match = self.match
        computers = [seat for seat in match.actors if seat not in match.people]
        if computers and not self._decision:
            self._think(computers)
        if match.actors and (computers or match.timers.running):
            self._last_tick = monotonic()
            self._ticks.start()

    def _think(self, seats: list[int]) -> None:
        # A copy, since the match itself may move on while the thread is reading it.
        match, judge = self.match.branch(len(self.match.log)), self.judge

        def work(job: Job) -> Decision | None:
            minds = ((match.view(seat), match.mind(seat, judge, job.check)) for seat in seats)
            decisions = (match.game.think(view, mind) for view, mind in minds)
            first = min(filter(None, decisions), key=lambda d: d.delay, default=None)
            judge.library.release_pages()
            return first

        self._thought = Job(self, work, self._decided)

    def _decided(self, decision: Decision | None) -> None:
        self._thought, self._decision = None, decision
        self.advance(0)

    def _tick(self) -> None:
        last, self._last_tick = self._last_tick, monotonic()
        self.advance(min(self._last_tick - last, _LONGEST_TICK))
