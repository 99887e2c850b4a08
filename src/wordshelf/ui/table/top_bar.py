"""The line at the top of every table."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.faces import Text
from wordshelf.ui.kit.look import BOLD, WIDTH, look
from wordshelf.ui.kit.painting import LEFT, RIGHT, text_width
from wordshelf.ui.screens.rules import RulesPanel
from wordshelf.ui.table.sprites import Sprite
from wordshelf.ui.table.words_panel import WordsPanel

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table

_TOP, _HEIGHT, _MARGIN, _TITLE_WIDTH = 10, 42, 24, 210


class TopBar:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._buttons = {
            name: Button(name, "", action, Kind.QUIET)
            for name, action in (
                ("undo", table.undo),
                ("words", self.show_words),
                ("rules", self.show_rules),
                ("pause", table.pause),
            )
        }

    def show_words(self) -> None:
        self._table.shell.open_panel(WordsPanel(self._table))

    def show_rules(self) -> None:
        self._table.shell.open_panel(RulesPanel(self._table.shell, self._table.presenter))

    def lay_out(self) -> list[Sprite]:
        table, right = self._table, float(WIDTH - _MARGIN + 10)
        live, over = table.session.occasion.is_live, table.match.outcome is not None
        can_challenge = live and table.match.position.computer_words and table.match.people
        labels = {
            "undo": tr("table", "Undo") if live and table.session.occasion.allows_undo else "",
            "words": tr("table", "Words · Challenge") if can_challenge else tr("table", "Words"),
            "rules": tr("table", "Rules"),
            "pause": (tr("table", "Result") if over else tr("table", "Pause")) if live else "",
        }
        self._buttons["undo"].setEnabled(table.match.can_undo)
        self._buttons["pause"].set_label(labels["pause"], Kind.MAIN if over else Kind.QUIET)
        for name, text in reversed(labels.items()):
            width = text_width(text, 17, BOLD) + 24 if text else 0
            right -= width
            self._buttons[name].set_label(text)
            table.place(self._buttons[name], QRectF(right, _TOP, width, _HEIGHT) if text else None)
        title = Text(table.presenter.title, 28, look.colours.paper, BOLD, LEFT, serif=True)
        caption, left = self._caption(), _MARGIN + _TITLE_WIDTH
        room = QRectF(left, _TOP, right - left - 16, _HEIGHT)
        return [
            Sprite("title", title, QRectF(_MARGIN, _TOP, _TITLE_WIDTH, _HEIGHT)),
            Sprite(("caption", right), Text(caption, 16, align=RIGHT), room, caption),
        ]

    def _caption(self) -> str:
        table, setup = self._table, self._table.match.setup
        parts = [table.session.occasion.caption(), table.caption()]
        if setup.games > 1:
            game = tr("table", "Game {number} of {games}")
            parts.append(game.format(number=len(setup.earlier) + 1, games=setup.games))
        return "  ·  ".join(filter(None, parts))
