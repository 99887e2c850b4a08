"""The first screen. It imports each of the others only when it is asked for, to start quickly."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from wordshelf.classroom.lessons.log_files import recently_unfinished
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.present.language import reader_language, tr
from wordshelf.present.presenter import Presenter, find_presenter
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.games.art import COVER_HEIGHT, COVER_WIDTH, find_art
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.faces import Picture
from wordshelf.ui.kit.layout import column, label, row
from wordshelf.ui.kit.look import BOLD, look, px
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.painting import draw_box, smooth
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.screens.language import language_button

_SCHOOL_DAY_SECONDS = 10 * 3600


class Tile(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_box(smooth(painter), QRectF(self.rect()), px(20), look.colours.plate)


class Home(Screen):
    def __init__(self, shell: Shell, dealer: Callable[[], Dealing]) -> None:
        """The dealer is asked for only when a table is."""
        super().__init__(shell)
        self._dealer = dealer

    def margin(self) -> float:
        return 14

    def build(self) -> QLayout:
        self.setAccessibleName("Wordshelf")
        tiles = row(gap=22)
        for game_id in GAME_IDS:
            tiles.addWidget(self._tile(find_presenter(game_id)), 1)
        below = column(row(*self._carrying_on(), gap=10), row(*self._places(), gap=10), gap=4)
        page = column(tiles, below, gap=14)
        page.setContentsMargins(px(50), 0, px(50), 0)
        return column(self._top(), None, page, None, gap=6)

    def go_back(self) -> None:
        """There is nothing behind the home screen."""

    def _top(self) -> QLayout:
        manual = Button("manual", tr("shell", "Help"), self._manual)
        settings = Button("settings", tr("shell", "Settings"), self._settings)
        motto = tr("shell", "Three word games, two languages, one table")
        top = QGridLayout()
        top.setSpacing(0)
        name = label("Wordshelf", 58, BOLD, centre=True, serif=True)
        name.setContentsMargins(0, px(12), 0, 0)
        top.addWidget(name, 0, 0)
        top.addLayout(column(row(manual, None, settings, language_button(self.shell)), None), 0, 0)
        top.addWidget(label(motto, 19, colour=look.colours.muted, centre=True), 1, 0)
        return top

    def _tile(self, game: Presenter) -> QWidget:
        c, set_up = look.colours, partial(self._set_up, game)
        play = Button(f"play-{game.id}", tr("shell", "Play"), set_up, Emphasis.MAIN)
        learn = Button(f"learn-{game.id}", tr("shell", "Learn"), partial(self._learn, game))
        for button in (play, learn):
            button.setAccessibleName(f"{game.title}: {button.label}")
        layout = column(
            Picture(find_art(game.id).cover(game.title), COVER_WIDTH, COVER_HEIGHT, fixed=False),
            label(game.title, 31, BOLD, centre=True, serif=True),
            label(game.tagline(), colour=c.muted, centre=True),
            None,
            label(game.facts(), 15, colour=c.gold_text, centre=True),
            row(play, learn),
            gap=8,
        )
        layout.setContentsMargins(px(18), px(14), px(18), px(16))
        tile = Tile()
        tile.setLayout(layout)
        return tile

    def _carrying_on(self) -> list[Button]:
        going_on, new = tr("shell", "On with the evening"), tr("shell", "Game evening")
        evening = going_on if self.store.evenings.current() else new
        buttons = [Button("evening", evening, lambda: self._dealer().show_evening())]
        for class_id in recently_unfinished(self.store, _SCHOOL_DAY_SECONDS)[:1]:
            resume = partial(self._resume_lesson, class_id)
            buttons.append(Button("resume-lesson", tr("shell", "Resume the lesson"), resume))
        if saves := self.store.saves.labels():
            title = find_presenter(saves[0].record.setup.game).title
            text = tr("shell", "Continue {game}").format(game=title)
            buttons.append(Button("continue", text, partial(self._continue, saves[0].id)))
            buttons.append(Button("saved-games", tr("shell", "Saved games"), self._saved_games))
        if played := [game for game in self.store.settings.last_tables if game in GAME_IDS]:
            game = find_presenter(played[-1])
            text = tr("shell", "Play {game} again").format(game=game.title)
            buttons.append(Button("again", text, partial(self._play_again, game)))
        return buttons

    def _places(self) -> list[Button]:
        return [
            Button("practise", tr("shell", "Practise"), self._practise),
            Button("journey", tr("shell", "Puzzles"), self._journey),
            Button("daily", tr("shell", "Daily deal"), self._daily),
            Button("bookshelf", tr("shell", "Our bookshelf"), self._bookshelf),
            Button("classroom", tr("shell", "Classroom"), self._classroom),
            Button("timer", tr("shell", "Timer"), self._timer),
        ]

    def _set_up(self, game: Presenter) -> None:
        from wordshelf.ui.screens.setup import SetupPanel

        self.shell.open_panel(SetupPanel(self.shell, self._dealer(), game))

    def _play_again(self, game: Presenter) -> None:
        from wordshelf.ui.screens.setup import deal_and_remember, last_table

        deal_and_remember(self.store, self._dealer(), last_table(self.store, game.id))

    def _learn(self, game: Presenter) -> None:
        from wordshelf.ui.screens.rules import RulesPanel

        if game.has_tutorial:
            self._dealer().teach(game.id)
        else:
            self.shell.open_panel(RulesPanel(self.shell, game))

    def _continue(self, save_id: str) -> None:
        save = self.store.saves.open(save_id)
        self._dealer().resume(save) if save else self.rebuild()

    def _resume_lesson(self, class_id: str | None) -> None:
        self._dealer().resume_plan(class_id)

    def _saved_games(self) -> None:
        from wordshelf.ui.screens.saved_games import SavedGamesPanel

        self.shell.open_panel(SavedGamesPanel(self.shell, self._dealer()))

    def _practise(self) -> None:
        from wordshelf.ui.live.practice import PracticePanel

        self.shell.open_panel(PracticePanel(self.shell))

    def _journey(self) -> None:
        self._dealer().show_journey(GAME_IDS[0], reader_language())

    def _daily(self) -> None:
        from wordshelf.ui.coach.daily import DailyPanel

        self.shell.open_panel(DailyPanel(self.shell, self._dealer()))

    def _bookshelf(self) -> None:
        from wordshelf.ui.bookshelf.screen import open_bookshelf

        open_bookshelf(self.shell, self.store.progress.lone_player)

    def _classroom(self) -> None:
        from wordshelf.ui.classroom.screen import ClassroomScreen

        self.shell.show_screen(ClassroomScreen(self.shell, self._dealer))

    def _timer(self) -> None:
        from wordshelf.ui.timer.screen import TimerScreen

        self.shell.show_screen(TimerScreen(self.shell, self.shell.go_home))

    def _manual(self) -> None:
        from wordshelf.ui.screens.manual import ManualPanel

        self.shell.open_panel(ManualPanel(self.shell))

    def _settings(self) -> None:
        from wordshelf.ui.screens.settings import SettingsPanel

        self.shell.open_panel(SettingsPanel(self.shell))
