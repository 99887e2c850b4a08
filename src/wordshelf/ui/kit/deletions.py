"""What has been deleted on a page can be brought back, for as long as the page is open."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from wordshelf.present.commands import UNDO, Offer
from wordshelf.present.language import tr
from wordshelf.ui.kit.controls import button_for
from wordshelf.ui.kit.layout import Part, label, row
from wordshelf.ui.kit.look import look, px, widget_font
from wordshelf.ui.kit.shell import Shell

_NAME_WIDTH = 260


class Deletions:
    """The latest comes back first."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._done: list[tuple[str, Callable[[], object]]] = []

    def add(self, name: str, restore: Callable[[], object]) -> None:
        self._done.append((name, restore))
        self._shell.top.rebuild()
        self._shell.announcer.say(_deleted(name))

    def forget(self) -> None:
        """For when their place has been taken."""
        self._done.clear()

    def offers(self) -> list[Offer]:
        return [UNDO.offer(self._undo)] if self._done else []

    def bar(self) -> list[Part]:
        if not self._done:
            return []
        name = QFontMetrics(widget_font()).elidedText(
            self._done[-1][0], Qt.TextElideMode.ElideRight, px(_NAME_WIDTH)
        )
        text = label(_deleted(name), colour=look.colours.gold_text, wrap=False)
        return [row(text, *map(button_for, self.offers()), None)]

    def _undo(self) -> None:
        name, restore = self._done.pop()
        restore()
        self._shell.top.rebuild()
        self._shell.announcer.say(tr("kit", "Brought back: {name}").format(name=name))


def _deleted(name: str) -> str:
    return tr("kit", "Deleted: {name}").format(name=name)
