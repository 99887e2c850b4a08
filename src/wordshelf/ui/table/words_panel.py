"""The words of the game so far, where a computer's word can be challenged."""

from functools import partial
from typing import TYPE_CHECKING

from wordshelf.engine.actions import Challenge, Played
from wordshelf.storage.progress import KeptWord
from wordshelf.ui.glosses import keep_button
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part, column, label, note, row
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.kit.pages import Panel

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table


class WordsPanel(Panel):
    width_units = 700

    def __init__(self, table: "Table") -> None:
        super().__init__(table.shell)
        self._table = table

    def heading(self) -> str:
        return tr("table", "Words so far")

    def body(self) -> list[Part]:
        plays = [play for play in reversed(self._table.match.plays()) if play.word]
        lines: list[Part] = [self._line(number, play) for number, play in enumerate(plays)]
        return lines or [note(tr("table", "No word has been played yet."))]

    def _line(self, number: int, play: Played) -> Part:
        table, spelling = self._table, play.spelling or play.word
        details = " · ".join(filter(None, [table.name_of(play.seat), table.translation(play)]))
        line = row(column(label(spelling, 19, BOLD), note(details), gap=0))
        line.setStretch(0, 1)
        if table.session.occasion.is_live and table.match.people:
            for word in table.match.position.computer_words:
                if (word.action.seat, word.ruling.spelling) == (play.seat, spelling):
                    challenge = partial(self._challenge, word.ruling.form)
                    line.addWidget(
                        Button(f"challenge-{number}", tr("table", "Challenge"), challenge)
                    )
                    break
        keeper = table.match.setup.seats[table.viewer or 0].profile
        kept = KeptWord(play.language, spelling)
        line.addWidget(keep_button(f"keep-{number}", self.store, keeper, kept, self.rebuild))
        return line

    def _challenge(self, form: str) -> None:
        self.dismiss()
        self._table.attempt(Challenge(self._table.match.people[0], form))
