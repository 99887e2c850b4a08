"""A panel that fills the window, for work on a list or a card."""

from collections.abc import Callable

from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QLayout, QWidget

from wordshelf.present.language import tr
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.layout import Part, column, field, label, row, title
from wordshelf.ui.kit.look import BOLD, look, px
from wordshelf.ui.kit.notices import Question
from wordshelf.ui.kit.pages import Panel

_LONGEST_LIST_NAME = 60


def warning(text: str) -> QWidget:
    return label(text, 17, BOLD, look.colours.gold_text)


def name_field(name: str, edited: Callable[[str], object]) -> QWidget:
    widget = field(
        "list-name", tr("word_lists", "Name of the list"), name, edited, _LONGEST_LIST_NAME
    )
    widget.setFixedWidth(px(440))
    return widget


class Desk(Panel):
    """Leaving it with unsaved changes asks first."""

    def beside_heading(self) -> list[Part]:
        return []

    def work(self) -> QLayout:
        raise NotImplementedError

    def tools(self) -> list[Part]:
        return []

    def save(self) -> None:
        raise NotImplementedError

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
        kind = Kind.MAIN if self.can_save() else Kind.PLAIN
        save = Button("save", tr("word_lists", "Save"), self.save, kind)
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
        if not self.has_changes():
            return self.dismiss()
        heading = tr("word_lists", "Discard your changes?")
        text, verb = tr("word_lists", "They have not been saved."), tr("word_lists", "Discard")
        self.shell.open_panel(Question(self.shell, heading, text, verb, self.dismiss))
