"""Today's deals."""

from datetime import date
from functools import partial

from msgspec import structs

from wordshelf.coach.daily import daily_setup, streak
from wordshelf.engine.setup import Setup
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.host.simulation import PAR_LEVEL
from wordshelf.present.dialogs import daily_score_text, streak_text
from wordshelf.present.language import language_name, reader_language, tr
from wordshelf.present.people import character_name
from wordshelf.present.presenter import find_presenter
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.layout import Part, column, label, note, row
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.screens.options import labelled_choice
from wordshelf.words.spelling import Language


class DailyPanel(Panel):
    width_units = 700

    def __init__(self, shell: Shell, dealer: Dealing) -> None:
        super().__init__(shell)
        self._dealer, self._language = dealer, reader_language()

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
        scores = self.store.progress.daily_scores(game_id, self._language)
        score, state = scores.get(today.isoformat()), streak_text(streak(scores, today))
        if score is not None:
            state += " · " + tr("coach", "Today: {score}").format(
                score=daily_score_text(len(setup.seats), score)
            )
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
            if (begun.seed, begun.mode) == (setup.seed, setup.mode):
                self._dealer.resume(save)
                return
        # Whoever last played this game, but without handicaps, so that scores compare.
        last = self.store.settings.last_tables.get(setup.game)
        known = [self.store.profiles.find(seat.profile) for seat in last.seats] if last else []
        if profile := next(filter(None, known), None):
            player = structs.replace(profile.seat(setup.game, with_language=False), options={})
            setup = structs.replace(setup, seats=(player, *setup.seats[1:]))
        self._dealer.deal(setup)
