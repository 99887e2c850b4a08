"""Today's deals, and the table at which one is played."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from msgspec import structs

from wordshelf.coach.daily import PAR_LEVEL, daily_score, daily_setup, par, streak
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Setup
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.storage.store import Store
from wordshelf.ui import dealer
from wordshelf.ui.games.presenter import find_presenter
from wordshelf.ui.i18n import interface_language, language_name, tr
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.layout import Part, column, label, note, row
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.people import character_name
from wordshelf.ui.screens.options import labelled_choice
from wordshelf.ui.table.occasion import Occasion
from wordshelf.ui.table.result import ResultPanel
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table


def _score_text(setup: Setup, score: int) -> str:
    """A lead has a sign, and points have none."""
    return f"{score:+}".replace("-", "−") if len(setup.seats) > 1 else str(score)


def _streak_text(store: Store, setup: Setup) -> str:
    days = streak(store.progress.daily_scores(setup.game, setup.language), date.today())
    return tr("coach", "Streak: %n day(s)", None, days)


class Daily(Occasion):
    allows_undo = False

    def __init__(self, store: Store, setup: Setup) -> None:
        super().__init__(store)
        self.setup = setup
        self.par: int | None = None

    def caption(self) -> str:
        if self.par is None:
            return tr("coach", "Daily deal")
        return tr("coach", "Daily deal, par {score}").format(
            score=_score_text(self.setup, self.par)
        )

    def judge(self) -> Judge:
        """No house words, so that it is the same game in every household."""
        return Judge(self.store.library, family_filter=self.store.settings.family_filter)

    def keep(self, match: Match, save_id: str) -> None:
        if match.outcome:
            setup, score = match.setup, daily_score(match.game, match.outcome)
            day = setup.occasion.partition(":")[2]
            self.store.progress.note_daily(setup.game, setup.language, day, score)
        super().keep(match, save_id)

    def attach(self, table: "Table") -> None:
        def show(score: int) -> None:
            self.par = score
            table.refresh()
            if isinstance(table.shell.top, DailyResult):
                table.shell.top.rebuild()

        game, judge = table.match.game, Judge(self.store.library)
        Job(table, lambda job: par(game, self.setup, judge, job.check), show)

    def result_panel(self, table: "Table") -> Panel:
        return DailyResult(table, self)


def resume(store: Store, setup: Setup) -> Occasion:
    return Daily(store, setup)


class DailyResult(ResultPanel):
    def __init__(self, table: "Table", daily: Daily) -> None:
        super().__init__(table)
        self._daily = daily

    def body(self) -> list[Part]:
        setup, target = self.match.setup, self._daily.par
        score = daily_score(self.match.game, self.outcome)
        lines = [_streak_text(self.store, setup)]
        if target is not None:
            if score >= target:
                text = tr("coach", "Your {score} makes the par of {par}. Well done!")
            else:
                text = tr("coach", "Your {score} falls short of the par of {par}.")
            lines.insert(
                0, text.format(score=_score_text(setup, score), par=_score_text(setup, target))
            )
        return [*(label(line, 18, BOLD) for line in lines), *super().body()]


class DailyPanel(Panel):
    width_units = 700

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._language = interface_language()

    def heading(self) -> str:
        return tr("coach", "Daily deal")

    def body(self) -> list[Part]:
        about = tr(
            "coach",
            "Everyone gets the same cards today. Par is what {name} makes of them: "
            "the lead over the opponent, or the points when playing alone. Your first try counts.",
        )
        languages = [(language, language_name(language)) for language in Language]
        words = labelled_choice(
            "words", tr("coach", "Words in"), languages, self._language, self._choose
        )
        return [
            note(about.format(name=character_name(PAR_LEVEL))),
            words,
            *map(self._line, GAME_IDS),
        ]

    def buttons(self) -> list[Part]:
        return [None, Button("close", tr("coach", "Close"), self.dismiss)]

    def _line(self, game_id: str) -> Part:
        today, title = date.today(), find_presenter(game_id).title
        setup = daily_setup(find_game(game_id), self._language, today)
        score = self.store.progress.daily_scores(game_id, self._language).get(today.isoformat())
        state = _streak_text(self.store, setup)
        if score is not None:
            state += " · " + tr("coach", "Today: {score}").format(score=_score_text(setup, score))
        text, kind = (
            (tr("coach", "Play"), Kind.MAIN)
            if score is None
            else (tr("coach", "Play again"), Kind.PLAIN)
        )
        play = Button(f"daily-{game_id}", text, partial(self._play, setup), kind)
        play.setAccessibleName(f"{title}: {text}")
        line = row(column(label(title, 20, BOLD), note(state), gap=0), play)
        line.setStretch(0, 1)
        return line

    def _choose(self, language: Language) -> None:
        self._language = language
        self.rebuild()

    def _play(self, setup: Setup) -> None:
        for save in self.store.saves.unfinished():
            begun = save.record.setup
            if (begun.seed, begun.occasion) == (setup.seed, setup.occasion):
                dealer.resume(self.shell, save)
                return
        # Whoever last played this game, but without handicaps, so that scores compare.
        last = self.store.settings.last_tables.get(setup.game)
        known = [self.store.profiles.find(seat.profile) for seat in last.seats] if last else []
        if profile := next(filter(None, known), None):
            player = structs.replace(profile.seat(setup.game, with_language=False), options={})
            setup = structs.replace(setup, seats=(player, *setup.seats[1:]))
        dealer.deal_table(self.shell, setup)
