"""The short rules of a game, and the sheet of keys."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout

from wordshelf.present.commands import TABLE_COMMANDS, Command
from wordshelf.present.language import tr
from wordshelf.present.presenter import Presenter, rules_of
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.keys import WINDOW_COMMANDS, written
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
        sections = rules_of(self.game)
        return [column(heading(name), label(text, 16), gap=1) for name, text in sections]

    def buttons(self) -> list[Part]:
        return [Button("keys", tr("screens", "Keys"), self._show_keys), *super().buttons()]

    def _show_keys(self) -> None:
        self.shell.open_panel(ShortcutsPanel(self.shell, self.game.commands))


class ShortcutsPanel(Panel):
    width_units = 760

    def __init__(self, shell: Shell, own: Sequence[Command]) -> None:
        """`own` are the commands of this table, which come before those of every table."""
        super().__init__(shell)
        self._commands = (*own, *TABLE_COMMANDS, *WINDOW_COMMANDS)

    def heading(self) -> str:
        return tr("screens", "Keys")

    def body(self) -> list[Part]:
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(20))
        grid.setVerticalSpacing(px(5))
        grid.setColumnStretch(1, 1)
        for line, command in enumerate(self._commands):
            keys, effect = written(command.keys), (command.help or command.label)()
            grid.addWidget(label(keys, 16, BOLD, look.colours.gold_text, wrap=False), line, 0)
            grid.addWidget(label(effect, 16), line, 1)
        return [grid]
