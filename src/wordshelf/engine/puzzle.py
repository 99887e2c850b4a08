"""A puzzle is a few turns on chosen cards. Its game supplies the staging."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec import Struct

from wordshelf.engine.actions import Action
from wordshelf.engine.setup import Setup
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

SOLVER, KEEPER = 0, 1
"""The seats of the player, and of the animal that sets the puzzle where a game needs two."""


class Puzzle(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    idea: str
    turns: int
    goals: tuple[int, int, int]
    """The scores that earn one, two and three stars."""
    hand: tuple[str, ...]
    table: tuple[str, ...]
    """What lies ready: a word, the categories in their order, or the markets."""
    solution: tuple[str, ...]
    """The words that earn three stars."""
    takes: tuple[str, ...] = ()
    """The cards that the solution takes from the table first."""


class Staging(ABC):
    has_keeper: ClassVar[bool] = True

    @abstractmethod
    def options(self, puzzle: Puzzle) -> Mapping[str, int]: ...

    @abstractmethod
    def deal(self, puzzle: Puzzle, setup: Setup, judge: Judge) -> Any: ...

    def reply(self, puzzle: Puzzle, state: Any) -> Action | None:
        """The keeper's move, if one is due. It only prepares the next turn, or ends the game."""
        return None

    def to_come(self, puzzle: Puzzle, state: Any) -> tuple[Mapping[Language, str], ...]:
        """The titles of hidden cards that the player is told in advance."""
        return ()

    @abstractmethod
    def word_due(self, puzzle: Puzzle, state: Any) -> str | None:
        """The solution's word for this turn, if it has one."""

    @abstractmethod
    def solve(self, puzzle: Puzzle, state: Any, judge: Judge) -> Action | None:
        """The solution's next action, as typing its word would make it."""
