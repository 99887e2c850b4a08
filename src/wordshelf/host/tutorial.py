"""The guided first game: a small fixed deal on the real table, taken step by step."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wordshelf.engine.actions import Action, Refusal, Why
from wordshelf.engine.mind import Mind
from wordshelf.engine.setup import Setup
from wordshelf.host.household import HouseholdMode
from wordshelf.host.requests import Request, RunnersRequest
from wordshelf.host.snapshot import Customs
from wordshelf.storage.store import Store
from wordshelf.words.judge import Judge

OPPONENT = 1
_REPLY_SECONDS = 1.4

Reply = Callable[[Any, Mind], Action]
"""A move of the opponent, from its view."""


class NextStep(RunnersRequest, frozen=True):
    pass


@dataclass(frozen=True)
class TutorialStep:
    note: Callable[[], str]
    """Called when shown, so that it is in the reader's language."""
    expects: Callable[[Action], bool] | None = None
    """The move that ends the step. Without one, the player presses Next."""
    replies: tuple[Reply, ...] = ()
    points_at: tuple[tuple[str | int, ...], ...] = ()
    """The keys of the pieces to take."""


@dataclass(frozen=True)
class Script:
    setup: Setup
    deal: Any
    steps: tuple[TutorialStep, ...]
    """They lead to the end of the game, or leave the player to finish it freely."""


@dataclass(frozen=True)
class TutorialDetails:
    number: int
    step: TutorialStep | None
    """None while the opponent replies, and after the last one."""


class TutorialMode(HouseholdMode):
    """It is not saved: it is quickly repeated, and should not count as a game."""

    def __init__(self, store: Store, script: Script) -> None:
        super().__init__(store)
        self._steps, self._number = script.steps, 0
        self._replies: list[Reply] = []

    @property
    def customs(self) -> Customs:
        # A hint would lead away from the notes.
        return Customs(undo=False, hints=super().customs.hints and not self.holds_play)

    @property
    def holds_play(self) -> bool:
        return bool(self._replies or self._step)

    @property
    def _step(self) -> TutorialStep | None:
        is_due = not self._replies and self._number < len(self._steps)
        return self._steps[self._number] if is_due else None

    def judge(self) -> Judge:
        return Judge(self.store.library)

    def details(self) -> TutorialDetails:
        return TutorialDetails(self._number, None if self.table.match.outcome else self._step)

    def objection(self, action: Action) -> Refusal | None:
        is_free = not self.holds_play or action.minor or self._is_expected(action)
        return None if is_free else Refusal(Why.FOLLOW_NOTE)

    def follow(self) -> None:
        match = self.table.match
        if match.log and not match.position.ballot and self._is_expected(match.log[-1].action):
            self._finish_step()

    def handle(self, request: Request) -> Refusal | None:
        if not (isinstance(request, NextStep) and self._step and not self._step.expects):
            return super().handle(request)
        self._finish_step()
        return None

    def _is_expected(self, action: Action) -> bool:
        return bool(self._step and self._step.expects and self._step.expects(action))

    def _finish_step(self) -> None:
        self._replies = list(self._steps[self._number].replies)
        self._number += 1
        self._go_on()

    def _go_on(self) -> None:
        if self._replies:
            scheduler = self.table.scheduler
            self._task = scheduler.later(_REPLY_SECONDS * scheduler.pace, self._reply)
        self.table.changed()

    def _reply(self) -> None:
        match = self.table.match
        if not match.outcome:
            reply = self._replies[0]
            self.table.make(reply(match.view(OPPONENT), match.mind(OPPONENT, self.judge())))
        del self._replies[0]
        self._go_on()
