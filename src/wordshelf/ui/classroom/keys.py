"""The teacher's keys, as a page to read."""

from wordshelf.ui.games.presenter import Presenter
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.layout import Part, heading, label, row
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell


class KeysPanel(Panel):
    width_units = 860

    def __init__(self, shell: Shell, game: Presenter) -> None:
        super().__init__(shell)
        self._game = game

    def heading(self) -> str:
        return tr("classroom", "Keys")

    def body(self) -> list[Part]:
        control = tr("classroom", "Ctrl")
        keys = [
            ("1–9", tr("classroom", "Accept an answer from the column at the right")),
            ("0", tr("classroom", "Does not count")),
            ("A–Z, Enter", tr("classroom", "Type any other word and play it")),
            (f"{control}+N", tr("classroom", "Note a word while play goes on")),
            (f"+, {control}+T", tr("classroom", "More time for the turn, for the lesson")),
            (f"{control}+E", tr("classroom", "All write")),
            (f"{control}+S", tr("classroom", "Correct points")),
            (f"{control}+Z", tr("classroom", "Undo")),
            (f"{control}+B", tr("classroom", "Switch between the projector view and the table")),
            ("F2, F11", tr("classroom", "Hint, full screen")),
            *self._game.shortcuts(),
        ]
        lines: list[Part] = []
        for key, text in keys:
            line = row(heading(key), label(text))
            line.setStretch(0, 1)
            line.setStretch(1, 2)
            lines.append(line)
        return lines
