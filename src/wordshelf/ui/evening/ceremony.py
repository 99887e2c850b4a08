"""The end of an evening: everyone is named for something true, from the last place to the first."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout

from wordshelf.present.effects import Sound
from wordshelf.present.language import listed, tr
from wordshelf.present.people import seat_names, seat_portrait
from wordshelf.present.praise import Deeds, honours
from wordshelf.storage.evening import Evening
from wordshelf.storage.progress import KeptWord
from wordshelf.storage.saves import PlayedWord
from wordshelf.ui.kit.celebration import Celebration
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.faces import Avatar, Picture
from wordshelf.ui.kit.layout import Part, column, label, note, row, scrolling
from wordshelf.ui.kit.look import BOLD, look, px
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell

_EACH_MS = 2200
_KEPT_WORDS = 3


def standing(evening: Evening, seat: int, honour: str = "") -> Part:
    name, totals = seat_names(evening.seats)[seat], evening.totals
    colour = look.colours.gold_text if totals[seat] == max(totals) > 0 else None
    texts = column(label(name, 24, BOLD, colour), *([label(honour, 19)] if honour else []), gap=0)
    points = label(tr("evening", "%n point(s)", None, totals[seat]), 24, BOLD, colour, wrap=False)
    line = row(
        Picture(Avatar(seat_portrait(evening.seats[seat], seat)), 58, 58), texts, points, gap=16
    )
    line.setStretch(1, 1)
    return line


def _words_of(evening: Evening, seat: int, *, unaided: bool) -> list[PlayedWord]:
    return [
        word
        for game in evening.games
        for place, word in enumerate(game.result.words)
        if word.seat == seat and not (unaided and place in game.result.hinted)
    ]


def _deeds(evening: Evening, seat: int) -> Deeds:
    words, own = (
        tuple(w.spelling for w in _words_of(evening, seat, unaided=u)) for u in (False, True)
    )
    return Deeds(
        words, own, sum(game.points[seat] == max(game.points) > 1 for game in evening.decided)
    )


class Ceremony(Screen):
    def __init__(self, shell: Shell, evening: Evening) -> None:
        super().__init__(shell)
        self._evening, self._named = evening, 1
        self._order = sorted(range(len(evening.seats)), key=evening.totals.__getitem__)
        self._timer = QTimer(self, interval=round(_EACH_MS * shell.scheduler.pace))
        self._timer.timeout.connect(self._name_next)
        self._timer.start()

    def build(self) -> QLayout:
        evening, names = self._evening, seat_names(self._evening.seats)
        titles = honours([_deeds(evening, seat) for seat in range(len(names))])
        winners = [seat for seat in self._order if evening.totals[seat] == max(evening.totals)]
        is_over, headline = self._named == len(names), tr("evening", "And the evening goes to…")
        top: list[Part] = []
        if is_over:
            headline = tr("evening", "{names} win(s) the evening!", None, len(winners))
            headline = headline.format(names=listed([names[seat] for seat in winners]))
            top = [Celebration([Avatar(seat_portrait(evening.seats[s], s)) for s in winners], 170)]
        self.setAccessibleName(headline)
        lines = column(
            None, *(standing(evening, s, titles[s]) for s in reversed(self._order[: self._named]))
        )
        lines.addStretch(is_over)
        places = scrolling(lines, headline)
        places.setFixedWidth(px(860))
        if is_over:
            kept = note(tr("evening", "Your best words go to the bookshelf."))
            kept.setWordWrap(False)
            foot = row(Button("back", tr("evening", "Play on after all"), self.go_back), None, kept)
            foot.addWidget(
                Button("home", tr("evening", "Good night!"), self._close_the_evening, Emphasis.MAIN)
            )
        else:
            foot = row(None, Button("next", tr("evening", "Next"), self._name_next, Emphasis.MAIN))
        layout = column(*top, label(headline, 44, BOLD, centre=True, serif=True), gap=10)
        layout.addLayout(row(None, places, None), 1)
        layout.addLayout(foot)
        return layout

    def leaving(self) -> None:
        self._timer.stop()

    def _name_next(self) -> None:
        self._named += 1
        if is_over := self._named >= len(self._order):
            self._named = len(self._order)
            self._timer.stop()
        self.shell.audio.play(Sound.WIN if is_over else Sound.WORD)
        self.rebuild()
        self.shell.announcer.read_out(self)

    def _close_the_evening(self) -> None:
        evening = self._evening
        for number, seat in enumerate(evening.seats):
            words = dict.fromkeys(
                KeptWord(w.language, w.spelling) for w in _words_of(evening, number, unaided=True)
            )
            for word in (
                sorted(words, key=lambda each: len(each.spelling))[-_KEPT_WORDS:]
                if not seat.level
                else ()
            ):
                self.store.progress.keep_word(seat.profile, word)
        self.store.evenings.end()
        self.shell.go_home()
