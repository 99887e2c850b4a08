"""Hints in three steps: a nudge, the cards, the word. Together they count as one."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace

from wordshelf.coach.hints import HintStep, choose_hint, likely_tier, next_step
from wordshelf.engine.actions import Event
from wordshelf.engine.checkpoint import Checkpoint
from wordshelf.engine.match import Match
from wordshelf.engine.mind import Suggestion
from wordshelf.host.scheduler import Scheduler, Task
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import playing_form


class Hint(Event, frozen=True):
    """Only its seat is told."""

    seat: int
    suggestion: Suggestion | None
    step: HintStep


class Hints:
    def __init__(self, scheduler: Scheduler, give: Callable[[Hint], None]) -> None:
        self._scheduler, self._give = scheduler, give
        self._searches: dict[int, Task] = {}
        self._asked: Counter[int] = Counter()
        """How often each seat has asked while its word was being looked for."""
        self.given: dict[int, Hint] = {}

    def forget(self) -> None:
        for search in self._searches.values():
            search.cancel()
        self._searches, self._asked, self.given = {}, Counter(), {}

    def ask(self, match: Match, seat: int, judge: Judge, favoured: Collection[str]) -> None:
        if hint := self.given.get(seat):
            self._hand_out(seat, hint.suggestion, hint.step)
            return
        game, view, mind = match.game, match.view(seat), match.mind(seat, judge, favoured=favoured)
        known = Tier.CHILD if match.setup.seats[seat].child else likely_tier(match.position.levels)

        def search(check: Checkpoint) -> Suggestion | None:
            return choose_hint(game.suggest(view, replace(mind, check=check)), known, favoured)

        def found(suggestion: Suggestion | None) -> None:
            if suggestion:
                match.hints[seat] += 1
                match.hinted.add((seat, playing_form(suggestion.spelling, suggestion.language)))
            self._hand_out(seat, suggestion, 0)
            for _ in range(min(self._asked[seat], len(HintStep)) - 1):
                self._hand_out(seat, suggestion, self.given[seat].step)

        self._asked[seat] += 1
        if seat not in self._searches:
            self._searches[seat] = self._scheduler.work(search, found)

    def _hand_out(self, seat: int, word: Suggestion | None, given: int) -> None:
        hint = self.given[seat] = Hint(
            seat, word, next_step(word, given) if word else HintStep.WORD
        )
        self._give(hint)
