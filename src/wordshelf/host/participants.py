"""Who is at a table, and for which seats."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from wordshelf.engine.actions import Event
from wordshelf.engine.match import Match


@dataclass(eq=False)
class Participant:
    """A screen. The one that runs the table plays every person who has no device."""

    runs_table: bool
    device_seats: frozenset[int] = frozenset()
    notify: Callable[[], object] = lambda: None
    covered: bool = False
    inbox: list[Event] = field(default_factory=list)

    def seats(self, match: Match) -> tuple[int, ...]:
        return tuple(
            seat
            for seat in match.people
            if (seat in self.device_seats if match.setup.seats[seat].device else self.runs_table)
        )


class Participants:
    def __init__(self) -> None:
        self.present: list[Participant] = []
        self.expected_back: list[Participant] = []
        """Devices that have only just lost their connection."""

    def __iter__(self) -> Iterator[Participant]:
        return iter(self.present[:])

    def away(self, match: Match) -> frozenset[int]:
        """The people whose screen is not connected."""
        return frozenset(match.people).difference(*(each.seats(match) for each in self))

    def gone(self, match: Match) -> frozenset[int]:
        """Those who are away, and for whom no vote waits any more."""
        return self.away(match).difference(*(each.seats(match) for each in self.expected_back))

    def watching(self, match: Match) -> frozenset[int]:
        """The people who can see the table."""
        return frozenset(seat for each in self if not each.covered for seat in each.seats(match))

    def are_covered(self, match: Match) -> bool:
        return any(each.covered for each in self) and not self.watching(match)

    def tell(self, event: Event, match: Match, only: int | None = None) -> None:
        for each in self:
            if only is None or only in each.seats(match):
                each.inbox.append(event)
