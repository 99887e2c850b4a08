"""The words that the table has voted in, to look at and to remove."""

from functools import partial

from wordshelf.present.commands import Offer
from wordshelf.present.language import joined, language_name, tr
from wordshelf.ui.kit.layout import Part, note
from wordshelf.ui.kit.list_panel import ListPanel
from wordshelf.words.house_words import HouseWord


class HouseWordsPanel(ListPanel[HouseWord]):
    def heading(self) -> str:
        return tr("screens", "Remembered words")

    def body(self) -> list[Part]:
        about = tr("screens", "Words that you chose to remember at a vote count from then on.")
        return [note(about), *super().body()]

    def rows(self) -> list[HouseWord]:
        return self.store.house.all()

    def text(self, row: HouseWord) -> str:
        return joined(row.spelling, language_name(row.language), row.category)

    def row_offers(self) -> list[Offer]:
        return [Offer("forget", tr("screens", "Forget"), self._forget, ("Del",))]

    def _forget(self) -> None:
        word = self.marked
        self.store.forget(word)
        self.deletions.add(word.spelling, partial(self._restore, word))

    def _restore(self, word: HouseWord) -> None:
        self.store.remember([word])
        self.mark(word)
