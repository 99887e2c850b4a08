"""Today's deals, and the calendar of those before."""

from datetime import date, timedelta
from functools import partial

from msgspec import structs
from PySide6.QtCore import QLocale
from PySide6.QtGui import QGuiApplication

from wordshelf.coach.daily import daily_setup, streak
from wordshelf.engine.setup import Setup
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.present.daily import score_text, share_line, streak_text
from wordshelf.present.language import joined, language_name, reader_language, tr
from wordshelf.present.presenter import find_presenter
from wordshelf.storage.progress import DailyResult
from wordshelf.ui.coach.calendar import HEIGHT, WIDTH, Month
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.faces import Picture
from wordshelf.ui.kit.layout import Part, column, label, note, row
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.screens.lone_player import lone_profile, lone_seat, player_choice
from wordshelf.ui.screens.options import labelled_choice
from wordshelf.words.spelling import Language


class DailyPanel(Panel):
    width_units = 1040

    def __init__(self, shell: Shell, dealer: Dealing, language: Language | None = None) -> None:
        super().__init__(shell)
        self._dealer, self._language = dealer, language or reader_language()
        self._month, self._copied = date.today().replace(day=1), ""

    def heading(self) -> str:
        return tr("coach", "Daily deal")

    def body(self) -> list[Part]:
        about = tr(
            "coach",
            "Everyone gets the same cards today, and they can be won: beat the animal or, "
            "alone in your nook, reach the par. Your first try counts.",
        )
        languages = [(language, language_name(language)) for language in Language]
        words = labelled_choice(
            "words", tr("coach", "Words in"), languages, self._language, self._choose
        )
        who = player_choice(self.shell, partial(self._choose, self._language))
        lines = [self._line(game) for game in GAME_IDS]
        halves = row(
            column(row(label(who.accessibleName(), 16), who), words, *lines, None, gap=14),
            self._calendar(),
            gap=30,
        )
        halves.setStretch(0, 1)
        return [note(about), halves]

    def buttons(self) -> list[Part]:
        copied = label(self._copied, 15)
        line = row(copied, Button("close", tr("coach", "Close"), self.dismiss))
        line.setStretch(0, 1)
        return [line]

    def _results(self, game_id: str) -> dict[str, DailyResult]:
        return self.store.progress.daily_results(lone_profile(self.store), game_id, self._language)

    def _line(self, game_id: str) -> Part:
        today, title = date.today(), find_presenter(game_id).title
        setup, results = (
            daily_setup(find_game(game_id), self._language, today),
            self._results(game_id),
        )
        result, state = results.get(today.isoformat()), streak_text(streak(results, today))
        buttons = [
            Button(
                f"daily-{game_id}", tr("coach", "Play"), partial(self._play, setup), Emphasis.MAIN
            )
        ]
        if result:
            text = tr("coach", "Won: {score}") if result.won else tr("coach", "Today: {score}")
            state = joined(text.format(score=score_text(len(setup.seats), result.score)), state)
            shared = share_line(title, self._language, today.isoformat(), len(setup.seats), result)
            buttons[0].set_label(tr("coach", "Play again"), Emphasis.PLAIN)
            share = Button(f"share-{game_id}", tr("coach", "Share"), partial(self._copy, shared))
            buttons.insert(0, share)
        for button in buttons:
            button.setAccessibleName(f"{title}: {button.label}")
        line = row(column(label(title, 20, BOLD), note(state), gap=0), *buttons)
        line.setStretch(0, 1)
        return line

    def _calendar(self) -> Part:
        first, games = self._month, [self._results(game) for game in GAME_IDS]
        played = sorted({day for results in games for day in results})
        days = [day for day in played if day[:7] == first.isoformat()[:7]]
        marks = tuple((day, tuple(r[day].won if day in r else None for r in games)) for day in days)
        name = f"{QLocale().standaloneMonthName(first.month)} {first.year}"
        wins = sum(won is True for _, each in marks for won in each)
        total = tr("coach", "Days played: {days}. Deals won: {wins}.").format(
            days=len(days), wins=wins
        )
        month = Picture(Month(first, date.today(), marks), WIDTH, HEIGHT)
        month.setAccessibleName(f"{name}: {total}")
        earlier = Button("earlier", "‹", partial(self._turn_to, first - timedelta(1)))
        earlier.setAccessibleName(tr("coach", "The month before"))
        earlier.setEnabled(bool(played) and played[0] < first.isoformat())
        later = Button("later", "›", partial(self._turn_to, first + timedelta(31)))
        later.setAccessibleName(tr("coach", "The month after"))
        later.setEnabled(first < date.today().replace(day=1))
        top = row(earlier, None, label(name, 19, BOLD, wrap=False), None, later)
        return column(top, month, note(total, centre=True), None, gap=2)

    def _turn_to(self, day: date) -> None:
        self._month = day.replace(day=1)
        self.rebuild()

    def _choose(self, language: Language) -> None:
        self._language, self._copied = language, ""
        self.rebuild()

    def _copy(self, line: str) -> None:
        QGuiApplication.clipboard().setText(line)
        self._copied = tr("coach", "Copied: {line}").format(line=line)
        self.shell.announcer.say(self._copied)
        self.rebuild()

    def _play(self, setup: Setup) -> None:
        player = lone_seat(self.store, setup.game)
        wanted = (setup.game, setup.language, setup.mode, player.profile)
        for save in self.store.saves.unfinished():
            begun = save.record.setup
            if (begun.game, begun.language, begun.mode, begun.seats[0].profile) == wanted:
                self._dealer.resume(save)
                return
        self._dealer.deal(structs.replace(setup, seats=(player, *setup.seats[1:])))
