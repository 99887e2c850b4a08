"""Who belongs to a live lesson, who is there, and who shares a device."""

from collections import Counter
from collections.abc import Callable

from wordshelf.classroom.activities.log import Joined, Left
from wordshelf.classroom.activities.opening import Opening

GRACE_SECONDS = 10
"""A device that reloads, or returns after a restart, is waited for so long."""


class Roll:
    def __init__(self, opening: Opening, now: Callable[[], float]) -> None:
        pupils = opening.school_class.pupils if opening.school_class else opening.present
        self.names, self._now = dict(enumerate(pupils)), now
        self.ticked = {n for n, name in self.names.items() if name in opening.present}
        """Those whom the teacher has marked as present."""
        self.joined: dict[int, int] = {}
        """Each with the pupil whose device they use, which is mostly their own."""
        self._connections: Counter[int] = Counter()
        self._last_seen: dict[int, float] = {}

    def apply(self, line: Joined | Left) -> None:
        if isinstance(line, Left):
            self.joined.pop(line.pupil, None)
            return
        self.names[line.pupil] = line.name
        self.joined[line.pupil] = line.pupil if line.beside is None else line.beside
        self._last_seen[line.pupil] = self._now()

    def count_connection(self, pupil: int, change: int) -> None:
        self._connections[pupil] += change
        self._last_seen[pupil] = self._now()

    def desk(self, owner: int) -> list[int]:
        """The pupils at one device."""
        return [owner, *(p for p, device in self.joined.items() if device == owner != p)]

    def is_connected(self, pupil: int) -> bool:
        return pupil in self.joined and self._connections[self.joined[pupil]] > 0

    def connected(self) -> list[int]:
        return [pupil for pupil in self.joined if self.is_connected(pupil)]

    def expected(self) -> list[int]:
        recently = self._now() - GRACE_SECONDS
        return [
            pupil
            for pupil, device in self.joined.items()
            if self.is_connected(pupil) or self._last_seen.get(device, recently) > recently
        ]

    def free(self) -> list[int]:
        """Those of the class who are at no device."""
        return [pupil for pupil in self.names if not self.is_connected(pupil)]
