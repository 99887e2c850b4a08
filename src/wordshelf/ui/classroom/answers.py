"""The answers that the teacher can accept with one key."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from wordshelf.classroom.lessons.conductor import Conductor
from wordshelf.engine.actions import Action
from wordshelf.engine.mind import Suggestion
from wordshelf.ui.classroom.wording import STAR_SIGN
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.jobs import Job

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table

KEYS = 9


class Offer(NamedTuple):
    text: str
    action: Action


class Answers:
    """First any word for each card, so that those keys never move; then the list's words."""

    def __init__(self, table: "Table", conductor: Conductor, found: Callable[[], None]) -> None:
        self._table, self._conductor, self._found = table, conductor, found
        self._job: Job | None = None
        self._state: object = None
        self.words: list[Suggestion] | None = None
        """None while they are being looked for."""

    def follow(self) -> None:
        match = self._table.match
        if match.position is self._state:
            return
        if self._job:
            self._job.cancel()
        self._state, self.words = match.position, None if match.actors else []
        if not match.actors:
            return
        copy, seat = match.branch(len(match.log)), match.actors[0]
        judge, favoured = self._table.session.judge, self._conductor.favoured(match)

        def work(job: Job) -> list[Suggestion]:
            mind = copy.mind(seat, judge, job.check, favoured)
            return self._conductor.answers(copy, seat, mind)

        self._job = Job(self._table, work, self._arrived)

    def offers(self, *, with_words: bool) -> list[Offer]:
        table, match = self._table, self._table.match
        any_word = tr("classroom", "A word with {card}")
        offers = [
            Offer(any_word.format(card=table.card_name(face)), action)
            for seat in match.actors[:1]
            for face, action in match.game.teaching.spoken_moves(match.state, seat)
        ]
        words = self.words or [] if with_words else []
        return [*offers, *(Offer(f"{STAR_SIGN} {w.spelling}", w.action) for w in words)][:KEYS]

    def _arrived(self, words: list[Suggestion]) -> None:
        self.words = words
        self._found()
