"""A panel that fills the window, for work on a list or a card."""

from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QLabel, QLayout

from wordshelf.present.language import tr
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.editor import Editor
from wordshelf.ui.kit.layout import Part, column, label, row, title
from wordshelf.ui.kit.look import BOLD, look, px


def warning(text: str) -> QLabel:
    return label(text, 17, BOLD, look.colours.gold_text)


class EditorPanel(Editor):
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
        layout.addLayout(column(*self.deletions.bar(), row(*self.tools(), None, cancel, save)))
        return layout

    def arrange(self) -> None:
        if self.content:
            self.content.setGeometry(self.rect() - QMargins(*[px(12)] * 4))
            self.update()
