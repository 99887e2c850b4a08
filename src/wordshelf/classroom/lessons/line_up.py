"""A class's table groups, and who is absent today."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from wordshelf.classroom.lessons.model import Group
from wordshelf.classroom.lessons.pupils import even_teams, evened, with_pupil
from wordshelf.engine.setup import fresh_seed


class LineUp:
    """An absent pupil keeps their place, and nobody else moves for it."""

    def __init__(
        self, pupils: Sequence[str], groups: Sequence[Group], absent: Iterable[str] = ()
    ) -> None:
        """Pupils who are in none of the groups join the smallest."""
        self.pupils, self.groups, self.absent = tuple(pupils), list(groups), set(absent)
        self._seat([[name for name in group.members if name in pupils] for group in groups])
        seated = {name for group in self.groups for name in group.members}
        for pupil in (name for name in pupils if name not in seated):
            sizes = [len(group.members) for group in self.groups]
            self.move(pupil, sizes.index(min(sizes)))

    @property
    def present(self) -> tuple[str, ...]:
        return self._here(self.pupils)

    def today(self) -> list[Group]:
        """Without those who are absent."""
        return [structs.replace(each, members=self._here(each.members)) for each in self.groups]

    def tick(self, pupil: str, present: bool) -> None:
        self.absent = self.absent - {pupil} if present else self.absent | {pupil}

    def move(self, pupil: str, group: int) -> None:
        self._seat(with_pupil([each.members for each in self.groups], pupil, group))

    def regroup(self, groups: Sequence[Group]) -> None:
        """Into more or fewer groups, with as few moves as make them even."""
        members = [each.members for each in LineUp(self.pupils, groups).groups]
        self.groups = list(groups)
        self._seat(evened(members))

    def mix(self) -> None:
        self._seat(even_teams(self.pupils, len(self.groups), fresh_seed(), self.absent))

    def change(self, group: int, **changes: object) -> None:
        self.groups[group] = structs.replace(self.groups[group], **changes)

    def _here(self, names: Sequence[str]) -> tuple[str, ...]:
        return tuple(name for name in names if name not in self.absent)

    def _seat(self, members: Sequence[Sequence[str]]) -> None:
        for group, names in enumerate(members):
            self.change(group, members=tuple(names))
