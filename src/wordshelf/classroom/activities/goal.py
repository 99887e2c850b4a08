"""Teams on their way to a goal that each of them can reach."""

from collections.abc import Sequence

from msgspec import Struct

from wordshelf.classroom.lessons.model import MOST_TEAMS, Group

_USUAL_SIZE, _SMALLEST = 5, 2
"""A team of one would show the whole class how that pupil is doing."""


class Side(Struct, frozen=True):
    """A team of one activity."""

    name: str
    """Empty for one that goes by its colour."""
    colour: int
    members: tuple[int, ...]


def form_sides(pupils: dict[int, str], groups: Sequence[Group]) -> tuple[Side, ...]:
    """The table groups where enough of them are here, and otherwise teams by turns."""
    tables = (
        (group.name, colour, [pupil for pupil, name in pupils.items() if name in group.members])
        for colour, group in enumerate(groups)
    )
    sides = [table for table in tables if len(table[2]) >= _SMALLEST]
    if not sides:
        count = min(max(round(len(pupils) / _USUAL_SIZE), 1), MOST_TEAMS)
        sides = [("", colour, []) for colour in range(count)]
    seated = {pupil for _, _, members in sides for pupil in members}
    for pupil in (each for each in pupils if each not in seated):
        min((members for _, _, members in sides), key=len).append(pupil)
    return tuple(Side(name, colour, tuple(members)) for name, colour, members in sides)


class Goal:
    def __init__(self, sides: Sequence[Side], points_each: float) -> None:
        """`points_each` from every member fill a team's shelf, whatever the team's size."""
        self.sides, self._points_each = sides, max(points_each, 1)
        self.side_of = {pupil: n for n, side in enumerate(sides) for pupil in side.members}
        self.shelves = [0.0] * len(sides)
        """How many each team has filled."""
        self.points: dict[int, int] = {}

    def admit(self, pupil: int, colour: int | None) -> None:
        """A late pupil joins their table group, or else the smallest team."""
        places = range(len(self.sides))
        own = (n for n in places if self.sides[n].name and self.sides[n].colour == colour)
        self.side_of.setdefault(pupil, next(own, min(places, key=self._size)))

    def dismiss(self, pupil: int) -> None:
        self.side_of.pop(pupil, None)

    def earn(self, pupil: int, points: int) -> None:
        if (side := self.side_of.get(pupil)) is not None:
            self.points[pupil] = self.points.get(pupil, 0) + points
            # The hair over the share keeps rounding from leaving a full shelf short.
            self.shelves[side] += points / (self._points_each * self._size(side)) * (1 + 1e-9)

    def _size(self, side: int) -> int:
        return list(self.side_of.values()).count(side)
