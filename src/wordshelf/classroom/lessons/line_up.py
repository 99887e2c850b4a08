"""Today's teams, while the teacher is still arranging them."""

from collections.abc import Sequence

from msgspec import structs

from wordshelf.classroom.lessons.model import Team
from wordshelf.classroom.lessons.pupils import even_teams, evened, with_pupil
from wordshelf.engine.setup import fresh_seed


class LineUp:
    def __init__(self, pupils: Sequence[str], teams: Sequence[Team]) -> None:
        """Pupils who are in none of the teams join the smallest."""
        self.pupils, self.teams = tuple(pupils), list(teams)
        self._seat([[name for name in team.members if name in pupils] for team in teams])
        for pupil in self.absent:
            self._join(pupil)

    @property
    def present(self) -> list[str]:
        return [name for team in self.teams for name in team.members]

    @property
    def absent(self) -> list[str]:
        present = set(self.present)
        return [name for name in self.pupils if name not in present]

    def tick(self, pupil: str, present: bool) -> None:
        """The teams stay even."""
        if present:
            self._join(pupil)
        else:
            self._seat(evened(with_pupil(self._members(), pupil, None)))

    def move(self, pupil: str, team: int) -> None:
        self._seat(with_pupil(self._members(), pupil, team))

    def mix(self, teams: Sequence[Team] = ()) -> None:
        """Share out those present anew, among these teams or the same as before."""
        present, self.teams = self.present, list(teams or self.teams)
        self._seat(even_teams(present, len(self.teams), fresh_seed()))

    def change(self, team: int, **changes: object) -> None:
        self.teams[team] = structs.replace(self.teams[team], **changes)

    def _join(self, pupil: str) -> None:
        sizes = [len(team.members) for team in self.teams]
        self.move(pupil, sizes.index(min(sizes)))

    def _members(self) -> list[tuple[str, ...]]:
        return [team.members for team in self.teams]

    def _seat(self, members: Sequence[Sequence[str]]) -> None:
        for team, names in enumerate(members):
            self.change(team, members=tuple(names))
