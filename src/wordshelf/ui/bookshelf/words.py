"""The words that a player has collected."""

from collections.abc import Sequence

from wordshelf.present.language import tr
from wordshelf.storage.progress import KeptWord
from wordshelf.storage.saves import PlayedWord
from wordshelf.ui.kit.look import px
from wordshelf.ui.word_lists.tables import ROOT, Index, Table, TextModel
from wordshelf.words.glosses import gloss
from wordshelf.words.library import Library


class WordModel(TextModel):
    def __init__(self, library: Library, words: Sequence[PlayedWord | KeptWord]) -> None:
        super().__init__()
        self._library, self._words = library, words

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._words)

    def shares(self) -> Sequence[float]:
        return (1, 1.2)

    def titles(self) -> list[str]:
        return [tr("bookshelf", "Word"), tr("bookshelf", "Translation")]

    def text(self, row: int, column: int) -> str:
        word = self._words[row]
        return gloss(self._library, word.spelling, word.language) if column else word.spelling


def word_table(library: Library, words: Sequence[PlayedWord | KeptWord]) -> Table:
    table = Table("word-table", tr("bookshelf", "Words collected"), WordModel(library, words))
    table.setSelectionBehavior(Table.SelectionBehavior.SelectRows)
    table.setSelectionMode(Table.SelectionMode.SingleSelection)
    table.setMinimumHeight(px(170))
    return table
