"""The manual's pages for players and for teachers, in the language of the interface."""

from functools import partial

from wordshelf.bundled import resource
from wordshelf.present.language import reader_language, tr
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part, heading, label
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell


class ManualPanel(Panel):
    """A page is Markdown with nothing but a title, headings and paragraphs."""

    width_units = 900

    def __init__(self, shell: Shell, page: str = "players") -> None:
        super().__init__(shell)
        self._page = page

    def heading(self) -> str:
        return self._blocks()[0].removeprefix("# ")

    def body(self) -> list[Part]:
        return [
            heading(block.removeprefix("## ")) if block.startswith("## ") else label(block, 16)
            for block in self._blocks()[1:]
        ]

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
