"""Hints in three steps: a nudge, the cards, the word."""

from typing import TYPE_CHECKING

from wordshelf.coach.hints import HintStep, choose_hint, likely_tier, next_step
from wordshelf.engine.mind import Suggestion
from wordshelf.ui.i18n import listed, tr
from wordshelf.ui.kit.jobs import Job

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table


class Hinter:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._job: Job | None = None
        self.suggestion: Suggestion | None = None
        self.step = 0

    @property
    def is_offered(self) -> bool:
        table, seat = self._table, self._table.viewer
        wanted = seat is not None and table.match.setup.seats[seat].hints
        return wanted and table.store.settings.hints and table.session.occasion.allows_hints

    @property
    def cards(self) -> tuple[str, ...]:
        """The faces of the cards that the hint has named."""
        return self.suggestion.cards if self.suggestion and self.step >= HintStep.CARDS else ()

    def reset(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self.suggestion, self.step = None, None, 0

    def ask(self) -> None:
        table, seat = self._table, self._table.viewer
        if seat is None or not table.can_move or not self.is_offered or self._job:
            return
        if self.suggestion:
            self._give(self.suggestion)
            return
        match, judge = table.match.branch(len(table.match.log)), table.session.judge
        known, favoured = likely_tier(match.position.levels), table.session.occasion.favoured()

        def work(job: Job) -> Suggestion | None:
            mind = match.mind(seat, judge, job.check, favoured)
            words = match.game.suggest(match.view(seat), mind)
            judge.library.release_pages()
            return choose_hint(words, known, favoured)

        self._job = Job(table, work, self._give)

    def _give(self, suggestion: Suggestion | None) -> None:
        table = self._table
        self._job, self.suggestion = None, suggestion
        if suggestion is None:
            table.say(table.no_hint())
            return
        if self.step < HintStep.WORD:
            self.step = next_step(suggestion, self.step)
            table.match.hints[suggestion.action.seat] += 1
            table.session.save()
        if self.step == HintStep.WORD:
            table.take_suggestion(suggestion)
        table.say(self._sentence(suggestion))

    def _sentence(self, suggestion: Suggestion) -> str:
        if self.step == HintStep.NUDGE:
            nudge = tr(
                "table",
                "There is a word of %n letter(s) that starts with {start}.",
                None,
                len(suggestion.form),
            )
            return nudge.format(start=suggestion.form[0])
        if self.step == HintStep.CARDS:
            return self._table.cards_hint(suggestion)
        return tr("table", "Try “{word}”.").format(word=suggestion.spelling)


def name_the_cards(names: list[str]) -> str:
    """Letters first and sorted, since the order in which they are laid would spell the word."""
    names = sorted(names, key=lambda name: (len(name) > 1, name))
    return tr("table", "Use these cards: {cards}.").format(cards=listed(names))
