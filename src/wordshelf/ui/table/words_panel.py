"""The words of the game so far, to challenge or to keep, and the rules."""

from wordshelf.present.dialogs import listed_plays
from wordshelf.present.display import Line
from wordshelf.present.language import tr
from wordshelf.storage.progress import KeptWord
from wordshelf.ui.keep_button import keep_button
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part, column, label, note, row
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.screens.rules import ShortcutsPanel
from wordshelf.ui.table.panels import DialogPanel


class WordsPanel(DialogPanel):
    width_units = 700
    veil = 150

    def line(self, number: int, line: Line) -> Part:
        snapshot = self.table.snapshot
        if not line.title:
            return super().line(number, line)
        words = column(label(line.title, 19, BOLD), note(line.text), gap=0)
        whole = row(words, *map(self.button, line.offers))
        whole.setStretch(0, 1)
        if (play := snapshot.plays[listed_plays(snapshot)[number]]).word:
            keeper = snapshot.setup.seats[self.table.viewer or 0].profile
            kept = KeptWord(play.language, line.title)
            whole.addWidget(keep_button(f"keep-{number}", self.store, keeper, kept, self.rebuild))
        return whole


class TableRules(DialogPanel):
    width_units = 860
    veil = 150

    def buttons(self) -> list[Part]:
        commands = self.table.presenter.commands
        keys = Button(
            "keys",
            tr("table", "Keys"),
            lambda: self.shell.open_panel(ShortcutsPanel(self.shell, commands)),
        )
        return [keys, *super().buttons()]
