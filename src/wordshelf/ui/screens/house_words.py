"""The words that the table has voted in, to look at and to remove."""

from functools import partial

from wordshelf.present.language import language_name, tr
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part, column, label, note, row
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.kit.pages import Panel
from wordshelf.words.house_words import HouseWord


class HouseWordsPanel(Panel):
    def heading(self) -> str:
        return tr("screens", "Remembered words")

    def body(self) -> list[Part]:
        about = tr("screens", "Words that you chose to remember at a vote count from then on.")
        return [note(about), *(self._line(*each) for each in enumerate(self.store.house.all()))]

    def _line(self, number: int, word: HouseWord) -> Part:
        where = " · ".join(filter(None, [language_name(word.language), word.category]))
        forget = Button(f"forget-{number}", tr("screens", "Forget"), partial(self._forget, word))
        forget.setAccessibleName(f"{forget.label}: {word.spelling}")
        line = row(column(label(word.spelling, 18, BOLD), note(where), gap=0), forget)
        line.setStretch(0, 1)
        return line

    def _forget(self, word: HouseWord) -> None:
        self.store.forget(word)
        self.rebuild()
