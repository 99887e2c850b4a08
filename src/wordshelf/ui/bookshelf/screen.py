"""“Our bookshelf”: the family's best words and keepsakes, and each player's reading room."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout

from wordshelf.coach.reading_room import furnishings
from wordshelf.engine.setup import LEVELS, PERSON
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.present.journey import stars_text
from wordshelf.present.language import joined, reader_language, tr
from wordshelf.present.people import character_name, character_portrait, seat_names
from wordshelf.present.presenter import find_presenter
from wordshelf.storage.progress import KeptWord
from wordshelf.storage.saves import PlayedWord
from wordshelf.storage.statistics import PlayerStatistics
from wordshelf.ui.bookshelf import room
from wordshelf.ui.bookshelf.collection import Collection, collect
from wordshelf.ui.bookshelf.faces import BookPile
from wordshelf.ui.bookshelf.words import word_table
from wordshelf.ui.games.art import find_art
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.faces import Avatar, Face, Picture
from wordshelf.ui.kit.layout import Part, column, heading, label, note, row, scrolling
from wordshelf.ui.kit.look import BOLD, px
from wordshelf.ui.kit.notices import Waiting
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.screens.saved_games import moment

_BEST_WORDS = 10


def open_bookshelf(
    shell: Shell, profile: str | None = None, back: Callable[[], None] | None = None
) -> None:
    """At a profile's room, or with None at the household's shelf."""

    def show(collection: Collection) -> None:
        shell.show_screen(Bookshelf(shell, collection, profile, back or shell.go_home))

    text = tr("bookshelf", "Dusting the shelf…")
    shell.open_panel(Waiting(shell, text, partial(collect, shell.store), show))


def _picture(face: Face, width: float, height: float, description: str) -> Picture:
    picture = Picture(face, width, height)
    picture.setAccessibleName(description)
    return picture


class Bookshelf(Screen):
    def __init__(
        self, shell: Shell, collection: Collection, profile: str | None, back: Callable[[], None]
    ) -> None:
        super().__init__(shell)
        self._collection, self._back = collection, back
        self._profile = profile if profile in self._names() else None
        self._listed = "newest"

    def go_back(self) -> None:
        self._back()

    def build(self) -> QLayout:
        title = tr("bookshelf", "Our bookshelf")
        if self._profile is not None:
            title = tr("bookshelf", "Reading room")
        self.setAccessibleName(title)
        choices: list[tuple[str | None, str]] = [(None, tr("bookshelf", "Everyone"))]
        choices += self._names().items()
        whose = Choice(
            "whose", tr("bookshelf", "Whose shelf"), choices, self._profile, self._choose
        )
        body = self._everyone() if self._profile is None else self._player(self._profile)
        top = self.top_bar(title, whose)
        return column(top, scrolling(body, title), *self.deletions.bar(), gap=14)

    def _names(self) -> dict[str, str]:
        names = {profile.id: profile.name for profile in self.store.profiles.all()}
        return {**names, "": tr("bookshelf", "Guests")}

    def _choose(self, profile: str | None) -> None:
        self._profile = profile
        self.rebuild()

    def _everyone(self) -> QLayout:
        names, players = self._names(), self._collection.players
        words = [
            (word.spelling, names[profile])
            for profile in names.keys() & players.keys()
            for word in players[profile].longest(_BEST_WORDS)
        ]
        best = tuple(sorted(words, key=lambda word: (-len(word[0]), word))[:_BEST_WORDS])
        pile = _picture(
            BookPile(best), 470, 30 + 44 * max(len(best), 2), ", ".join(map(": ".join, best))
        )
        empty = (
            [] if best else [note(tr("bookshelf", "Finish a game, and its best words move in."))]
        )
        left = column(heading(tr("bookshelf", "Our longest words")), *empty, pile, None)
        right = column(heading(tr("bookshelf", "Our finished nooks")), self._keepsakes(), None)
        halves = row(left, right, gap=36)
        halves.setStretch(1, 1)
        return halves

    def _keepsakes(self) -> Part:
        grid, count = QGridLayout(), 0
        grid.setSpacing(px(12))
        for save, view in self._collection.latest:
            setup = save.record.setup
            art, names = find_art(setup.game), seat_names(setup.seats)
            for place, seat in enumerate(setup.seats):
                if seat.level == PERSON and (face := art.keepsake(view, place, names[place])):
                    caption = f"{names[place]} · {moment(save.saved_at)}"
                    picture = Picture(face, 480, 400, zoom=0.69)
                    picture.setAccessibleName(caption)
                    grid.addLayout(column(picture, note(caption), gap=2), *divmod(count, 2))
                    count += 1
        grid.setColumnStretch(2, 1)
        return grid if count else note(tr("bookshelf", "None has been finished yet."))

    def _player(self, profile: str) -> QLayout:
        player = self._collection.players.get(profile, PlayerStatistics())
        figures = column(
            heading(tr("bookshelf", "Against the animals")),
            row(*(self._rivalry(player, level) for level in LEVELS)),
            heading(tr("bookshelf", "Records")),
            *(self._record(player, game) for game in GAME_IDS),
            gap=4,
        )
        figures.addLayout(self._words(profile, player), 1)
        halves = row(self._room(profile, player), figures, gap=24)
        halves.setStretch(0, 3)
        halves.setStretch(1, 2)
        return halves

    def _room(self, profile: str, player: PlayerStatistics) -> QLayout:
        stars, things = self.store.progress.all_stars(profile), furnishings(self.store.library)
        owned = [each for each in things if each.stars <= stars]
        coming, language = next(iter(things[len(owned) :]), None), reader_language()
        words = tuple(word.spelling for word in player.longest(room.BOOKS))
        keys, beaten = frozenset(each.key for each in owned), frozenset(+player.ahead_of)
        face = room.ReadingRoom(words, beaten, keys, coming.key if coming else "")
        picture = Picture(face, room.WIDTH, room.HEIGHT, fixed=False)
        picture.setAccessibleName(", ".join([*(each.name(language) for each in owned), *words]))
        if coming:
            text = tr("bookshelf", "{stars} from the puzzles. Next, at {price}: {thing}").format(
                stars=stars_text(stars), price=coming.stars, thing=coming.name(language)
            )
        else:
            text = tr("bookshelf", "{stars}. Your room is complete!").format(
                stars=stars_text(stars)
            )
        return column(picture, label(text, centre=True), None)

    def _rivalry(self, player: PlayerStatistics, level: int) -> QLayout:
        won, lost, name = player.ahead_of[level], player.behind[level], character_name(level)
        score = label(f"{won} : {lost}", 18, BOLD, wrap=False, centre=True)
        told = tr("bookshelf", "Against {name}: {won} won, {lost} lost")
        score.setAccessibleName(told.format(name=name, won=won, lost=lost))
        score.setToolTip(score.accessibleName())
        portrait = _picture(Avatar(character_portrait(level)), 52, 52, name)
        return column(row(None, portrait, None, gap=0), score, gap=0)

    def _record(self, player: PlayerStatistics, game: str) -> QLayout:
        won = tr("bookshelf", "%n game(s), {wins} won", None, player.games[game])
        parts, best = [won.format(wins=player.wins[game])], player.best.get(game, 0)
        if best and find_game(game).lowest_wins:
            parts.append(tr("bookshelf", "best win by %n card(s)", None, best))
        elif best:
            parts.append(tr("bookshelf", "best score {points}").format(points=best))
        return column(label(find_presenter(game).title, 16, BOLD), note(joined(*parts)), gap=0)

    def _words(self, profile: str, player: PlayerStatistics) -> QLayout:
        kept = self.store.progress.kept_words(profile)[::-1]
        lists: dict[str, tuple[str, Callable[[], Sequence[PlayedWord | KeptWord]]]] = {
            "newest": (tr("bookshelf", "Newest words"), player.newest),
            "longest": (
                tr("bookshelf", "Longest words"),
                partial(player.longest, len(player.words)),
            ),
            "kept": (tr("bookshelf", "My word list"), kept.copy),
        }
        names, words = [(key, name) for key, (name, _) in lists.items()], lists[self._listed][1]()
        which = Choice("which", tr("bookshelf", "Words collected"), names, self._listed, self._list)
        count = heading(tr("bookshelf", "%n word(s)", None, len(words)))
        table, top = word_table(self.store.library, words), row(count, None, which)
        count.setWordWrap(False)
        parts = column(top, table, gap=4)
        if self._listed == "kept" and kept:
            table.selectRow(0)

            def remove() -> None:
                progress, word = self.store.progress, kept[table.currentIndex().row()]
                progress.keep_word(profile, word, keep=False)
                restore = partial(progress.set_kept_words, profile, kept[::-1])
                self.deletions.add(word.spelling, restore)

            top.addWidget(Button("unkeep", tr("bookshelf", "Remove"), remove))
        elif self._listed == "kept":
            parts.addWidget(
                note(tr("bookshelf", "Keep words from a game’s word list or its review."))
            )
        elif not words:
            parts.addWidget(
                note(tr("bookshelf", "The words of your games and puzzles gather here."))
            )
        return parts

    def _list(self, which: str) -> None:
        self._listed = which
        self.rebuild()
