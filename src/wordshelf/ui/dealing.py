"""How a page has a table opened, without knowing any table."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from wordshelf.classroom.lessons.model import Lesson, SchoolClass
    from wordshelf.classroom.plans import Plan
    from wordshelf.coach.journey import Stop
    from wordshelf.engine.record import Record
    from wordshelf.engine.setup import Seat, Setup
    from wordshelf.storage.saves import Save
    from wordshelf.words.spelling import Language


class Dealing(Protocol):
    def prepare(self, setup: "Setup") -> None:
        """Load for a table that is likely to be dealt soon."""

    def deal(self, setup: "Setup", then: Callable[[], None] | None = None) -> None: ...

    def resume(self, save: "Save") -> None: ...

    def deal_again(self, record: "Record", length: int = 0) -> None:
        """A new game on the same cards, after the first `length` actions of the old one."""

    def review(self, record: "Record") -> None: ...

    def show_daily(self, language: "Language") -> None: ...

    def show_journey(self, game_id: str, language: "Language") -> None: ...

    def set_puzzle(self, stop: "Stop", player: "Seat") -> None: ...

    def teach(self, game_id: str) -> None:
        """The guided first game."""

    def show_evening(self) -> None:
        """The one that is going on, or the roster for a new one."""

    def show_invitation(self) -> None:
        """For the table that is open."""

    def run_lesson(self, lesson: "Lesson") -> None:
        """From where it stands: its unfinished game, or else a new one."""

    def run_plan(
        self, plan: "Plan", school_class: "SchoolClass | None", present: Sequence[str]
    ) -> None:
        """Without a class it is a quick lesson."""

    def resume_plan(self, class_id: str | None) -> None:
        """The class's unfinished live lesson."""
