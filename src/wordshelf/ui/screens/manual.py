"""The manual's pages for players and for teachers, in the language of the interface."""

import re
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QLabel

from wordshelf.bundled import resource
from wordshelf.present.language import reader_language, tr
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part, heading, label
from wordshelf.ui.kit.look import look, px
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell

_PICTURE = re.compile(r"!\[(?P<description>.+)\]\((?P<file>\S+)\)")


class Screenshot(QLabel):
    """As wide as its place, and as high as its proportions then need."""

    def __init__(self, file: str, description: str) -> None:
        super().__init__()
        self.setPixmap(QPixmap(resource(f"manual/{file}")))
        self.setScaledContents(True)
        self.setAccessibleName(description)
        policy = self.sizePolicy()
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return round(width * self.pixmap().height() / max(1, self.pixmap().width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Without a frame, the buttons in the picture would pass for the panel's own."""
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setPen(QPen(QColor(look.colours.paper), px(6)))
            painter.drawRect(self.rect())


def _part(block: str) -> Part:
    if picture := _PICTURE.fullmatch(block):
        return Screenshot(picture["file"], picture["description"])
    return heading(block.removeprefix("## ")) if block.startswith("## ") else label(block, 16)


class ManualPanel(Panel):
    """A page is Markdown with nothing but a title, headings, paragraphs and pictures.

    A picture is a paragraph of its own, and a PNG file: the installers carry no reader for JPEG.
    """

    width_units = 900

    def __init__(self, shell: Shell, page: str = "players") -> None:
        super().__init__(shell)
        self._page = page

    def heading(self) -> str:
        return self._blocks()[0].removeprefix("# ")

    def body(self) -> list[Part]:
        return [_part(block) for block in self._blocks()[1:]]

    def buttons(self) -> list[Part]:
        pages = {"players": tr("screens", "For players"), "teachers": tr("screens", "For teachers")}
        del pages[self._page]
        others = [Button(page, text, partial(self._turn_to, page)) for page, text in pages.items()]
        return [*others, *super().buttons()]

    def _blocks(self) -> list[str]:
        page = resource(f"manual/{self._page}.{reader_language()}.md")
        return [" ".join(block.split()) for block in page.read_text("utf-8").split("\n\n")]

    def _turn_to(self, page: str) -> None:
        self.dismiss()
        self.shell.open_panel(ManualPanel(self.shell, page))
