"""The library: five rooms for the chosen game and language."""

from functools import partial

from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from wordshelf.coach import journey
from wordshelf.coach.journey import GAMES, MOST_STARS, PUZZLES_IN_A_ROOM, ROOMS, Stop
from wordshelf.present.journey import idea_of, room_name, stars_text
from wordshelf.present.language import language_name, tr
from wordshelf.present.people import character_name
from wordshelf.present.presenter import find_presenter
from wordshelf.storage.progress import Journey
from wordshelf.ui.bookshelf.screen import open_bookshelf
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.journey.faces import Door, FaceButton, PuzzleBook, ShelfBoard
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.layout import boxed, column, label, note, row, scrolling
from wordshelf.ui.kit.look import BOLD, px
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.screens.lone_player import lone_profile, lone_seat, player_choice
from wordshelf.words.spelling import Language


class JourneyScreen(Screen):
    def __init__(self, shell: Shell, dealer: Dealing, game: str, language: Language) -> None:
        super().__init__(shell)
        self._dealer, self._game, self._language = dealer, game, language

    def margin(self) -> float:
        return 16

    def build(self) -> QLayout:
        title, profile = tr("journey", "Journey through the library"), lone_profile(self.store)
        self.setAccessibleName(title)
        languages = [(language, language_name(language)) for language in Language]
        words = Choice("words", tr("journey", "Words in"), languages, self._language, self._speak)
        stars = stars_text(self.store.progress.all_stars(profile))
        text = tr("journey", "Your reading room: {stars}").format(stars=stars)
        room = Button("room", text, partial(open_bookshelf, self.shell, profile, self._come_back))
        so_far = self.store.progress.journey(profile, self._game, self._language)
        last_open = journey.last_open_room(so_far.stars, so_far.beaten)
        shelves = column(*(self._shelf(n, so_far, last_open) for n in ROOMS), None, gap=6)
        return column(
            self.top_bar(title, player_choice(self.shell, self.rebuild), words),
            row(*map(self._tab, GAMES), None, room),
            scrolling(shelves, title),
        )

    def _tab(self, game: str) -> Button:
        tab = Button(f"journey-{game}", find_presenter(game).title, partial(self._turn_to, game))
        tab.setCheckable(True)
        tab.setChecked(game == self._game)
        return tab

    def _shelf(self, room: int, so_far: Journey, last_open: int) -> QWidget:
        stops = journey.load_stops(self.store.library, self._game, self._language)
        own = [stop for stop in stops if stop.room == room]
        books = [self._book(stop, so_far.stars.get(stop.number, 0)) for stop in own]
        door = self._door(room, is_beaten=room in so_far.beaten)
        for button in (*books, door):
            button.setEnabled(room <= last_open)
        if room == last_open:
            waiting = (
                b for b, stop in zip(books, own, strict=True) if stop.number not in so_far.stars
            )
            next(waiting, door).kind = Emphasis.MAIN
        if room == last_open + 1:
            state = tr(
                "journey", "Opens when you win the match above, or earn {stars} stars there."
            )
        else:
            state = tr("journey", "{earned} of {most} stars")
        earned, most = journey.stars_in(room, so_far.stars), MOST_STARS * PUZZLES_IN_A_ROOM
        state = state.format(stars=journey.STARS_TO_PASS, earned=earned, most=most)
        name = label(room_name(room), 22, BOLD, serif=True)
        sign = boxed(column(None, name, note(state), None, gap=0))
        sign.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        line = row(sign, *books, door, gap=2)
        for place, share in enumerate((17, *[10] * len(books), 15)):
            line.setStretch(place, share)
        line.setContentsMargins(px(6), 0, 0, px(7))
        shelf = ShelfBoard()
        shelf.setLayout(line)
        return shelf

    def _book(self, stop: Stop, stars: int) -> FaceButton:
        idea = idea_of(stop)[0]
        return FaceButton(
            f"puzzle-{stop.number}",
            f"{stop.number}: {idea}, {stars_text(stars)}",
            PuzzleBook(stop.room, stop.number, idea, stars),
            lambda: self._dealer.set_puzzle(stop, lone_seat(self.store, stop.game)),
        )

    def _door(self, room: int, *, is_beaten: bool) -> FaceButton:
        text = (
            tr("journey", "{name} is beaten")
            if is_beaten
            else tr("journey", "{name} wants a match")
        )
        text = text.format(name=character_name(room))
        return FaceButton(
            f"door-{room}", text, Door(room, text, is_beaten), partial(self._knock, room)
        )

    def _knock(self, room: int) -> None:
        player = lone_seat(self.store, self._game)
        self._dealer.deal(journey.door_setup(self._game, self._language, room, player))

    def _come_back(self) -> None:
        self._dealer.show_journey(self._game, self._language)

    def _turn_to(self, game: str) -> None:
        self._game = game
        self.rebuild()

    def _speak(self, language: Language) -> None:
        self._language = language
        self.rebuild()
