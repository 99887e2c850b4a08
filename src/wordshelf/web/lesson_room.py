"""A live lesson, as a room."""

from collections.abc import Callable, Sequence

from wordshelf.host.live.lesson import LiveLesson
from wordshelf.present.language import Reader, reader_language, tr
from wordshelf.present.live.pupil import PupilClient
from wordshelf.present.people import Portrait, person_portrait
from wordshelf.web.room import NEWCOMER, Client, Room, SeatOnOffer


class LessonRoom(Room):
    def __init__(self, lesson: LiveLesson) -> None:
        self._lesson = lesson
        self._unsubscribe: Callable[[], None] = lambda: None

    def seats(self) -> Sequence[SeatOnOffer]:
        """A key holds for one lesson, since tablets change hands between two."""
        lesson, names = self._lesson, self._lesson.roll.names
        seats = [
            SeatOnOffer(self._key(n), names[n], person_portrait("", names[n], n))
            for n in self._without_partners()
        ]
        if lesson.opening.school_class:
            return sorted(seats, key=lambda seat: seat.name.casefold())
        join = SeatOnOffer(NEWCOMER, tr("web", "Join"), Portrait(initial="+"))
        return seats if lesson.is_full else [join, *seats]

    def claim(self, key: str) -> str:
        return self._key(self._lesson.welcome(reader_language())) if key == NEWCOMER else key

    def enter(self, key: str, reader: Reader, changed: Callable[[], object]) -> Client:
        return PupilClient(self._lesson, int(key.rpartition("/")[2]), changed, reader)

    def open(self, seats_changed: Callable[[], object]) -> None:
        known = self._without_partners()

        def follow() -> None:
            nonlocal known
            if known != (now := self._without_partners()):
                known = now
                seats_changed()

        self._unsubscribe = self._lesson.subscribe(follow)

    def close(self) -> None:
        self._unsubscribe()

    def _key(self, pupil: int) -> str:
        return f"lesson/{self._lesson.opening.id}/{pupil}"

    def _without_partners(self) -> list[int]:
        """Whoever sits beside a device that has gone can take one of their own."""
        roll = self._lesson.roll
        return [n for n in roll.names if roll.joined.get(n, n) == n or not roll.is_connected(n)]
