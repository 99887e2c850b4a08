"""Games that a household plays and keeps: ordinary ones, and the daily deal."""

from dataclasses import dataclass
from datetime import date

from wordshelf.coach.daily import daily_score, day_of, has_beaten_rivals, streak
from wordshelf.engine.actions import Played, Refusal
from wordshelf.engine.setup import Setup
from wordshelf.games.catalogue import find_game
from wordshelf.host.modes import Controls, TableMode
from wordshelf.host.requests import Request, RunnersRequest
from wordshelf.host.simulation import par
from wordshelf.host.snapshot import Customs
from wordshelf.storage.progress import DailyResult
from wordshelf.storage.saves import new_save_id
from wordshelf.storage.saving import save_of
from wordshelf.storage.store import Store
from wordshelf.words.glosses import gloss
from wordshelf.words.house_words import HouseWord
from wordshelf.words.judge import Judge, Ruling


class AskPar(RunnersRequest, frozen=True):
    pass


@dataclass(frozen=True)
class GameDetails:
    save_id: str
    par: int | None


@dataclass(frozen=True)
class DailyDetails(GameDetails):
    result: DailyResult | None
    counts: bool
    """It is the player's first try of the day."""
    streak: int


class HouseholdMode(TableMode):
    """With the household's settings and words, as they are at each moment."""

    allows_undo = True

    def __init__(self, store: Store) -> None:
        super().__init__(store.judge())
        self.store = store

    @property
    def customs(self) -> Customs:
        return Customs(undo=self.allows_undo, hints=self.store.settings.hints)

    @property
    def has_clocks(self) -> bool:
        return self.store.settings.clocks

    def judge(self) -> Judge:
        return self.store.judge()

    def translation(self, play: Played) -> str:
        spelling = play.spelling or play.word
        return play.translation or gloss(self.store.library, spelling, play.language)

    def remember(self, ruling: Ruling) -> None:
        categories = ruling.categories or [""]
        self.store.remember(HouseWord(ruling.language, ruling.spelling, c) for c in categories)


class GameMode(HouseholdMode):
    def __init__(self, store: Store, save_id: str = "") -> None:
        super().__init__(store)
        self.save_id = save_id or new_save_id()
        self._par: int | None = None

    def details(self) -> GameDetails:
        return GameDetails(self.save_id, self._par)

    def handle(self, request: Request) -> Refusal | None:
        if not isinstance(request, AskPar):
            return super().handle(request)
        game, setup, judge = (
            self.table.match.game,
            self.table.match.setup,
            Judge(self.store.library),
        )
        self._task = self._task or self.table.scheduler.work(
            lambda check: par(game, setup, judge, check), self._got_par
        )
        return None

    def save(self) -> None:
        self.store.progress.rate(self.table.match, self.save_id)
        self.store.saves.store(save_of(self.table.match, self.save_id))

    def _got_par(self, score: int) -> None:
        self._par = score
        self.table.changed()


class DailyMode(GameMode):
    allows_undo = False

    def judge(self) -> Judge:
        """No house words, so that it is the same game in every household."""
        return Judge(self.store.library, family_filter=self.store.settings.family_filter)

    def begin(self, table: Controls) -> None:
        super().begin(table)
        setup = table.match.setup
        self._whose = (setup.seats[0].profile, setup.game, setup.language)
        self._counts = day_of(setup) not in self.store.progress.own_dailies(*self._whose)

    def details(self) -> DailyDetails:
        days = streak(self.store.progress.daily_results(*self._whose), date.today())
        return DailyDetails(self.save_id, self._par, self._result(), self._counts, days)

    def follow(self) -> None:
        if self._counts and (result := self._result()):
            self.store.progress.note_daily(*self._whose, day_of(self.table.match.setup), result)

    def work_out_par(self, setup: Setup) -> None:
        """Before the table opens, since a game alone is won or lost by it."""
        if len(setup.seats) == 1:
            self._par = par(find_game(setup.game), setup, Judge(self.store.library))

    def _result(self) -> DailyResult | None:
        match = self.table.match
        if match.outcome is None:
            return None
        score = daily_score(match.game, match.outcome)
        has_made_par = self._par is None or score >= self._par
        return DailyResult(score, has_made_par and has_beaten_rivals(match), match.hints[0])
