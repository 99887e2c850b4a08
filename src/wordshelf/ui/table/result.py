"""Who has won, and what to do next."""

from typing import TYPE_CHECKING

from msgspec import structs
from PySide6.QtWidgets import QGridLayout

from wordshelf.engine.setup import Outcome, fresh_seed
from wordshelf.engine.tournament import next_game, standings
from wordshelf.ui.coach.review import start_review
from wordshelf.ui.dealer import deal_table, redeal
from wordshelf.ui.i18n import listed, tr
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.faces import Picture
from wordshelf.ui.kit.layout import Part, label, note, row
from wordshelf.ui.kit.look import BOLD, REGULAR, look, px
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.people import seat_avatar

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table


class ResultPanel(Panel):
    width_units = 720

    def __init__(self, table: "Table") -> None:
        super().__init__(table.shell)
        self.table, self.match = table, table.match
        assert table.match.outcome
        self.outcome: Outcome = table.match.outcome
        setup = self.match.setup
        self._next = next_game(setup, self.outcome)
        self._totals = standings([*setup.earlier, self.outcome]) if setup.games > 1 else None

    def heading(self) -> str:
        if len(self.outcome.scores) == 1:
            return self.table.presenter.score_label(self.outcome.scores[0])
        final = self._totals if self._next is None else None
        winners = (final or self.outcome).winners
        if final:
            text = tr("table", "{names} win(s) the tournament!", None, len(winners))
        else:
            text = tr("table", "{names} win(s)!", None, len(winners))
        return text.format(names=listed([self.table.name_of(seat) for seat in winners]))

    def body(self) -> list[Part]:
        return [self._scores(), *map(note, self.remarks()), row(*self.further_buttons(), None)]

    def remarks(self) -> list[str]:
        remarks = []
        if words := [play for play in self.match.plays() if play.word]:
            best = max(words, key=lambda play: len(play.word))
            longest = tr("table", "Longest word: {word}, by {name}")
            name = self.table.name_of(best.seat)
            remarks.append(longest.format(word=best.spelling or best.word, name=name))
        if self.match.assisted:
            remarks.append(tr("table", "Assisted: some of the cards had been seen before."))
        if self.match.position.has_house_words:
            remarks.append(tr("table", "Played with house words."))
        return remarks

    def further_buttons(self) -> list[Part]:
        return [
            Button("review", tr("table", "Review"), lambda: start_review(self.table)),
            Button("look", tr("table", "Look at the table"), self.dismiss),
            Button("same-deal", tr("table", "Same deal again"), self._same_deal),
        ]

    def buttons(self) -> list[Part]:
        text = tr("table", "Next game") if self._next else tr("table", "Play again")
        home = Button("home", tr("table", "Home"), self.shell.go_home)
        return [home, None, Button("again", text, self._play_on, Kind.MAIN)]

    def _scores(self) -> QGridLayout:
        grid, scores = QGridLayout(), self.outcome.scores
        grid.setHorizontalSpacing(px(16))
        grid.setVerticalSpacing(px(6))
        grid.setColumnStretch(1, 1)
        sign = 1 if self.match.game.lowest_wins else -1
        seats = sorted(
            range(len(scores)), key=lambda s: (s not in self.outcome.winners, sign * scores[s])
        )
        for line, seat in enumerate(seats):
            won = seat in self.outcome.winners
            style = (BOLD, look.colours.gold_text) if won else (REGULAR, look.colours.paper)
            texts = [self.table.presenter.score_label(scores[seat])]
            if self._totals:
                texts.append(
                    tr("table", "Total: {points}").format(points=self._totals.scores[seat])
                )
            if hints := self.match.hints[seat]:
                texts.append(tr("table", "%n hint(s)", None, hints))
            grid.addWidget(
                Picture(seat_avatar(self.match.setup.seats[seat], seat), 36, 36), line, 0
            )
            grid.addWidget(label(self.table.name_of(seat), 19, *style), line, 1)
            for place, text in enumerate(texts, start=2):
                grid.addWidget(label(text, 17, *style, wrap=False), line, place)
        return grid

    def _same_deal(self) -> None:
        redeal(self.shell, self.match)

    def _play_on(self) -> None:
        afresh = structs.replace(self.match.setup, seed=fresh_seed(), earlier=(), occasion="")
        finished = self.table.session.save_id
        deal_table(self.shell, self._next or afresh, lambda: self.store.saves.discard(finished))
