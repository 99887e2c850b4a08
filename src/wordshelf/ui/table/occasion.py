"""Why a match is played. An ordinary game is the plain case; a guide or a lesson changes parts."""

from collections.abc import Collection
from importlib import import_module
from typing import TYPE_CHECKING

from wordshelf.engine.actions import Action, Played
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Setup
from wordshelf.storage.snapshot import snapshot
from wordshelf.storage.store import Store
from wordshelf.ui.kit.pages import Panel
from wordshelf.words.judge import Judge

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table

OCCASIONS = {"daily": "wordshelf.ui.coach.daily", "lesson": "wordshelf.ui.classroom.occasion"}
"""For each kind of `Setup.occasion`, the module whose `resume(store, setup)` gives it back."""


class Occasion:
    allows_undo = True
    allows_hints = True
    has_teacher = False
    is_live = True
    """False for a table that is only looked at: no moves, clocks, computers, votes or result."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def caption(self) -> str:
        """Shown at the top of the table."""
        return ""

    def judge(self) -> Judge:
        return self.store.judge()

    def deal(self, match: Match) -> Match:
        """The freshly dealt match, or one with other cards. Runs off the GUI thread."""
        return match

    def favoured(self) -> Collection[str]:
        """Playing forms that hints prefer."""
        return ()

    def translation(self, play: Played) -> str:
        """Shown in place of the usual translation of a played word, unless it is empty."""
        return ""

    def objection(self, action: Action) -> str:
        """Why a person should not make this move although the rules allow it."""
        return ""

    def keep(self, match: Match, save_id: str) -> None:
        """Called after every action."""
        self.store.progress.rate(match, save_id)
        self.store.saves.store(snapshot(match, save_id))

    def attach(self, table: "Table") -> None:
        """Add to a new table, for instance with `table.place` and `table.refreshed`."""

    def pause_panel(self, table: "Table") -> Panel:
        from wordshelf.ui.table.pause import PausePanel

        return PausePanel(table)

    def result_panel(self, table: "Table") -> Panel:
        from wordshelf.ui.table.result import ResultPanel

        return ResultPanel(table)


def occasion_of(store: Store, setup: Setup) -> Occasion:
    module = OCCASIONS.get(setup.occasion.partition(":")[0])
    occasion: Occasion = import_module(module).resume(store, setup) if module else Occasion(store)
    return occasion
