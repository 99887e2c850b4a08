"""“Our bookshelf”: the family's best words and keepsakes, and each player's statistics."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout

from wordshelf.engine.setup import PERSON
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.present.language import tr
from wordshelf.present.people import seat_names
from wordshelf.present.presenter import find_presenter
from wordshelf.storage.progress import KeptWord
from wordshelf.storage.saves import PlayedWord
from wordshelf.storage.statistics import PlayerStatistics
from wordshelf.ui.bookshelf.collection import Collection, collect
from wordshelf.ui.bookshelf.faces import BookPile
from wordshelf.ui.games.art import find_art
from wordshelf.ui.kit.charts import Columns, ShareBars
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.faces import Face, Picture
from wordshelf.ui.kit.layout import Part, column, heading, label, note, row, scrolling
from wordshelf.ui.kit.look import BOLD, px
from wordshelf.ui.kit.notices import Waiting
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.screens.saved_games import moment
from wordshelf.words.glosses import gloss

_BEST_WORDS, _LISTED_WORDS, _CHARTED_GAMES = 10, 5, 12


def open_bookshelf(shell: Shell) -> None:
    def show(collection: Collection) -> None:
        shell.show_screen(Bookshelf(shell, collection))

    text = tr("bookshelf", "Dusting the shelf…")
    shell.open_panel(Waiting(shell, text, partial(collect, shell.store), show))


def _picture(face: Face, width: float, height: float, description: str) -> Picture:
    picture = Picture(face, width, height)
    picture.setAccessibleName(description)
    return picture


class Bookshelf(Screen):
    def __init__(self, shell: Shell, collection: Collection) -> None:
        super().__init__(shell)
        self._collection = collection
        self._profile: str | None = None

    def build(self) -> QLayout:
        title = tr("bookshelf", "Our bookshelf")
        self.setAccessibleName(title)
        choices: list[tuple[str | None, str]] = [(None, tr("bookshelf", "Everyone"))]
        choices += self._names().items()
        whose = Choice(
            "whose", tr("bookshelf", "Whose shelf"), choices, self._profile, self._choose
        )
        body = self._everyone() if self._profile is None else self._player(self._profile)
        return column(self.top_bar(title, whose), scrolling(body, title), gap=14)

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
        bars = tuple(
            (
                find_presenter(game).title,
                player.games[game],
                player.wins[game],
                self._won(player, game),
            )
            for game in GAME_IDS
        )
        lately = tuple(player.new_words[-_CHARTED_GAMES:])
        different = tr("bookshelf", "%n different word(s) played so far", None, len(player.words))
        charts = column(
            heading(tr("bookshelf", "Games and wins")),
            _picture(
                ShareBars(bars), 420, 56 * len(bars), ", ".join(f"{b[0]}: {b[3]}" for b in bars)
            ),
            heading(tr("bookshelf", "New words in each of the last games")),
            _picture(Columns(lately, _CHARTED_GAMES), 420, 150, ", ".join(map(str, lately))),
            label(different),
            None,
        )
        words = column(
            heading(tr("bookshelf", "Longest words")),
            *map(self._word, player.longest(_LISTED_WORDS)),
            heading(tr("bookshelf", "Newest words")),
            *map(self._word, player.newest(_LISTED_WORDS)),
            None,
            gap=4,
        )
        thirds = row(charts, words, column(*self._kept(profile), None, gap=4), gap=30)
        thirds.setStretch(1, 1)
        thirds.setStretch(2, 1)
        return thirds

    def _won(self, player: PlayerStatistics, game: str) -> str:
        won = tr("bookshelf", "%n game(s), {wins} won", None, player.games[game])
        return won.format(wins=player.wins[game])

    def _word(self, word: PlayedWord | KeptWord) -> QLayout:
        translation = gloss(self.store.library, word.spelling, word.language)
        return column(
            label(word.spelling, 17, BOLD), *([note(translation)] if translation else []), gap=0
        )

    def _kept(self, profile: str) -> list[Part]:
        parts: list[Part] = [heading(tr("bookshelf", "My word list"))]
        for number, word in enumerate(reversed(self.store.progress.kept_words(profile))):
            remove = Button(f"unkeep-{number}", "×", partial(self._unkeep, profile, word))
            remove.setAccessibleName(tr("bookshelf", "Remove {word}").format(word=word.spelling))
            line = row(self._word(word), remove)
            line.setStretch(0, 1)
            parts.append(line)
        if len(parts) == 1:
            parts.append(note(tr("bookshelf", "Keep words from a game’s word list or its review.")))
        return parts

    def _unkeep(self, profile: str, word: KeptWord) -> None:
        self.store.progress.keep_word(profile, word, keep=False)
        self.rebuild()
