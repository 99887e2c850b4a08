"""A finished game that is only looked at, move by move."""

from dataclasses import dataclass

from wordshelf.coach.review import Moment
from wordshelf.engine.actions import Refusal
from wordshelf.engine.match import Match
from wordshelf.host.household import HouseholdMode
from wordshelf.host.requests import Request, RunnersRequest
from wordshelf.host.snapshot import Customs
from wordshelf.storage.store import Store


class GoTo(RunnersRequest, frozen=True):
    step: int


@dataclass(frozen=True)
class ReviewDetails:
    moments: list[Moment]
    step: int
    """There is one for each moment, and a last one for the end of the game."""
    final_scores: tuple[int, ...]

    @property
    def moment(self) -> Moment | None:
        return self.moments[self.step] if self.step < len(self.moments) else None


class ReviewMode(HouseholdMode):
    def __init__(self, store: Store, match: Match, moments: list[Moment]) -> None:
        super().__init__(store)
        self._whole, self._moments, self._step = match, moments, len(moments)

    @property
    def customs(self) -> Customs:
        return Customs(undo=False, hints=False, live=False)

    def details(self) -> ReviewDetails:
        return ReviewDetails(self._moments, self._step, self._whole.game.scores(self._whole.state))

    def handle(self, request: Request) -> Refusal | None:
        if not isinstance(request, GoTo):
            return super().handle(request)
        self._step = min(max(request.step, 0), len(self._moments))
        moment = self.details().moment
        self.table.show(self._whole.branch(moment.length) if moment else self._whole)
        return None
