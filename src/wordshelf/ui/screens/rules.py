"""The short rules of a game, and the sheet of keys."""

from PySide6.QtWidgets import QGridLayout

from wordshelf.ui.games.presenter import Presenter
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.layout import Part, column, heading, label
from wordshelf.ui.kit.look import BOLD, look, px
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell


class RulesPanel(Panel):
    width_units = 860

    def __init__(self, shell: Shell, game: Presenter) -> None:
        super().__init__(shell)
        self.game = game

    def heading(self) -> str:
        return tr("screens", "How to play {game}").format(game=self.game.title)

    def body(self) -> list[Part]:
        unknown_words = (
            tr("screens", "Words that Wordshelf does not know"),
            tr(
                "screens",
                "The table votes on them, once a turn, and can have them remembered. "
                "To challenge a computer’s word, open “Words” before your next move.",
            ),
        )
        sections = [*self.game.rules(), unknown_words]
        return [column(heading(name), label(text, 16), gap=1) for name, text in sections]

    def buttons(self) -> list[Part]:
        return [Button("keys", tr("screens", "Keys"), self._show_keys), *super().buttons()]

    def _show_keys(self) -> None:
        self.shell.open_panel(ShortcutsPanel(self.shell, self.game))


class LearnPanel(RulesPanel):
    def buttons(self) -> list[Part]:
        guide = Button("guide", tr("screens", "Show me in a short game"), self._guide, Kind.MAIN)
        return [Button("close", tr("screens", "Close"), self.dismiss), None, guide]

    def _guide(self) -> None:
        from wordshelf.ui.dealer import start_guide

        start_guide(self.shell, self.game.id)


class ShortcutsPanel(Panel):
    width_units = 760

    def __init__(self, shell: Shell, game: Presenter) -> None:
        super().__init__(shell)
        self.game = game

    def heading(self) -> str:
        return tr("screens", "Keys")

    def body(self) -> list[Part]:
        shared = [
            (tr("screens", "Letters, then Enter"), tr("screens", "Type a word and play it")),
            ("Tab", tr("screens", "Go to the cards and the buttons")),
            (tr("screens", "Left, Right, Enter"), tr("screens", "Choose a card and use it")),
            (tr("screens", "Up, Down"), tr("screens", "Go through everything on the table")),
            ("Esc", tr("screens", "Clear the word, pause, or close a panel")),
            (tr("screens", "Ctrl+Z"), tr("screens", "Undo")),
            ("1, 2, 3", tr("screens", "At a vote: counts, counts and remember, does not")),
            ("F1, F2, F3", tr("screens", "Rules, hint, words so far")),
            ("F4", tr("screens", "Have a screen reader read the whole table")),
            (tr("screens", "Ctrl+L"), tr("screens", "Switch between English and German")),
            ("F11", tr("screens", "Full screen")),
        ]
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(20))
        grid.setVerticalSpacing(px(5))
        grid.setColumnStretch(1, 1)
        for line, (keys, effect) in enumerate([*self.game.shortcuts(), *shared]):
            grid.addWidget(label(keys, 16, BOLD, look.colours.gold_text, wrap=False), line, 0)
            grid.addWidget(label(effect, 16), line, 1)
        return [grid]
