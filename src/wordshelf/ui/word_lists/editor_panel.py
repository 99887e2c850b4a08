"""A panel that fills the window, for work on a list or a card."""

from collections.abc import Callable

from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QLabel, QLayout

from wordshelf.present.language import tr
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.layout import Part, column, label, row, title
from wordshelf.ui.kit.look import BOLD, look, px
from wordshelf.ui.kit.notices import Question
from wordshelf.ui.kit.pages import Panel


def warning(text: str) -> QLabel:
    return label(text, 17, BOLD, look.colours.gold_text)


class _DiscardQuestion(Question):
    """Asked once, however often the window is told to close."""


class EditorPanel(Panel):
    """Leaving it or closing the window with unsaved changes asks first."""

    def beside_heading(self) -> list[Part]:
        return []

    def work(self) -> QLayout:
        raise NotImplementedError

    def tools(self) -> list[Part]:
        return []

    def save(self) -> None:
        raise NotImplementedError

    def save_label(self) -> str:
        return tr("word_lists", "Save")

    def can_save(self) -> bool:
        return True

    def has_changes(self) -> bool:
        return False

    def margin(self) -> float:
        return 20

    def build(self) -> QLayout:
        self.setAccessibleName(self.heading())
        heading = title(self.heading())
        heading.setWordWrap(False)
        kind = Emphasis.MAIN if self.can_save() else Emphasis.PLAIN
        save = Button("save", self.save_label(), self.save, kind)
        save.setEnabled(self.can_save())
        layout = column(row(heading, None, *self.beside_heading()), gap=10)
        layout.addLayout(self.work(), 1)
        cancel = Button("cancel", tr("word_lists", "Cancel"), self.go_back)
        layout.addLayout(row(*self.tools(), None, cancel, save))
        return layout

    def arrange(self) -> None:
        if self.content:
            self.content.setGeometry(self.rect() - QMargins(*[px(12)] * 4))
            self.update()

    def go_back(self) -> None:
        if self.has_changes():
            self._ask_to_discard(self.dismiss)
        else:
            self.dismiss()

    def may_close(self) -> bool:
        if not self.has_changes():
            return True
        if not isinstance(self.shell.top, _DiscardQuestion):
            self._ask_to_discard(self._quit)
        return False

    def _ask_to_discard(self, agreed: Callable[[], object]) -> None:
        heading = tr("word_lists", "Discard your changes?")
        text, verb = tr("word_lists", "They have not been saved."), tr("word_lists", "Discard")
        self.shell.open_panel(_DiscardQuestion(self.shell, heading, text, verb, agreed))

    def _quit(self) -> None:
        """One answer serves for every editor that is open."""
        for panel in [each for each in self.shell.panels if isinstance(each, EditorPanel)][::-1]:
            panel.dismiss()
        self.shell.close()
