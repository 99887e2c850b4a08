"""Why a match is played. The plain mode stores nothing; a game or a lesson adds parts."""

from collections.abc import Collection
from typing import Protocol

from wordshelf.engine.actions import Action, Played, Refusal, Why
from wordshelf.engine.match import Match
from wordshelf.host.requests import Request
from wordshelf.host.scheduler import Scheduler, Task
from wordshelf.host.snapshot import Customs
from wordshelf.words.judge import Judge, Ruling


class Controls(Protocol):
    """What a mode may do to its table."""

    scheduler: Scheduler

    @property
    def match(self) -> Match: ...

    @property
    def is_paused(self) -> bool: ...

    def make(self, action: Action) -> None: ...

    def show(self, match: Match) -> None: ...

    def changed(self, *, save: bool = False) -> None: ...


class TableMode:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._task: Task | None = None
        """What the mode is waiting for. It ends with the table."""

    @property
    def customs(self) -> Customs:
        return Customs()

    @property
    def has_clocks(self) -> bool:
        """Whether people play against a countdown."""
        return True

    @property
    def holds_play(self) -> bool:
        """Whether timers and computers stand still."""
        return False

    def judge(self) -> Judge:
        return self._judge

    def begin(self, table: Controls) -> None:
        self.table = table

    def end(self) -> None:
        if self._task:
            self._task.cancel()

    def follow(self) -> None:
        """The match has changed."""

    def details(self) -> object:
        return None

    def handle(self, request: Request) -> Refusal | None:
        """A request that only this mode knows."""
        return Refusal(Why.NOT_NOW)

    def objection(self, action: Action) -> Refusal | None:
        """Why a person should not make this move although the rules allow it."""
        return None

    def favoured(self) -> Collection[str]:
        """Playing forms that hints prefer."""
        return ()

    def translation(self, play: Played) -> str:
        return play.translation

    def remember(self, ruling: Ruling) -> None:
        """The table wants this word to count from now on."""

    def save(self) -> None:
        """Once for each burst of changes. It changes nothing in the match."""
