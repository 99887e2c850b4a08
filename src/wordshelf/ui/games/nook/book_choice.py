"""Changes one book of a word: for another card, or to stand for another letter."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout

from wordshelf.games.nook.cards import Book
from wordshelf.ui.games.nook.sentences import book_name
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part, heading, label
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.table.letter_choice import LetterChoice


class BookChoice(LetterChoice):
    def __init__(
        self,
        shell: Shell,
        name: str,
        letters: Sequence[str],
        declared: Callable[[str], None],
        books: Sequence[Book],
        swapped: Callable[[Book], None],
    ) -> None:
        super().__init__(shell, letters if len(letters) > 1 else (), declared)
        self._name, self._books, self._swapped = name, books, swapped

    def heading(self) -> str:
        return tr("nook", "Change this book")

    def body(self) -> list[Part]:
        parts: list[Part] = [label(self._name)]
        if self._letters:
            parts += [heading(tr("nook", "Let it stand for")), *super().body()]
        if self._books:
            grid = QGridLayout()
            grid.setSpacing(0)
            for place, book in enumerate(self._books):
                button = Button(f"book-{book.id}", book_name(book), partial(self._swap, book))
                grid.addWidget(button, *divmod(place, 3))
            parts += [heading(tr("nook", "Use this book instead")), grid]
        return parts

    def _swap(self, book: Book) -> None:
        self.dismiss()
        self._swapped(book)
