"""The teacher's own category cards, and their editor."""

from dataclasses import dataclass, replace
from functools import partial

from msgspec import structs
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLayout, QPlainTextEdit

from wordshelf.classroom.lists.own_cards import (
    TAGS,
    OwnCard,
    OwnCards,
    OwnCategory,
    new_card,
    read_answers,
    write_answers,
)
from wordshelf.present.language import reader_language, tr
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.layout import Part, column, field, heading, label, note, row
from wordshelf.ui.kit.look import BOLD, widget_font
from wordshelf.ui.kit.notices import Question
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.word_lists.desk import Desk, warning
from wordshelf.words.spelling import Language, tidy

_LONGEST_TITLE = 30


def _titles(card: OwnCard) -> str:
    is_german = reader_language() is Language.DE
    return " · ".join(category.de if is_german else category.en for category in card.categories)


class OwnCardsPanel(Panel):
    width_units = 820

    def heading(self) -> str:
        return tr("word_lists", "Your category cards")

    def body(self) -> list[Part]:
        about = tr(
            "word_lists",
            "A card for Bücherwurm has three categories, each with its title and its answers in"
            " both languages.",
        )
        lines = [self._line(*each) for each in enumerate(OwnCards(self.store).all())]
        return [note(about), *(lines or [label(tr("word_lists", "You have not made a card yet."))])]

    def buttons(self) -> list[Part]:
        add = Button(
            "new-card", tr("word_lists", "New card"), partial(self._edit, new_card(())), Kind.MAIN
        )
        return [add, None, Button("close", tr("word_lists", "Close"), self.dismiss)]

    def _line(self, number: int, card: OwnCard) -> Part:
        count = tr("word_lists", "%n answer(s)", None, sum(len(c.answers) for c in card.categories))
        buttons = (
            Button(f"edit-{number}", tr("word_lists", "Edit"), partial(self._edit, card)),
            Button(f"delete-{number}", tr("word_lists", "Delete"), partial(self._ask, card)),
        )
        for button in buttons:
            button.setAccessibleName(f"{button.label}: {_titles(card)}")
        line = row(column(label(_titles(card), 18, BOLD), note(count), gap=0), *buttons)
        line.setStretch(0, 1)
        return line

    def _edit(self, card: OwnCard) -> None:
        self.shell.open_panel(CardEditor(self.shell, card))

    def _ask(self, card: OwnCard) -> None:
        def delete() -> None:
            OwnCards(self.store).remove(card.id)
            self.rebuild()

        asked, verb = tr("word_lists", "Delete this card?"), tr("word_lists", "Delete")
        self.shell.open_panel(Question(self.shell, asked, _titles(card), verb, delete))


@dataclass(frozen=True)
class _Typed:
    en: str = ""
    de: str = ""
    answers: str = ""


class CardEditor(Desk):
    def __init__(self, shell: Shell, card: OwnCard) -> None:
        super().__init__(shell)
        self._card, self._fault = card, ""
        typed = [_Typed(c.en, c.de, write_answers(c.answers)) for c in card.categories]
        self._original = [*typed, *[_Typed()] * len(TAGS)][: len(TAGS)]
        self._typed = list(self._original)

    def heading(self) -> str:
        return tr("word_lists", "Category card")

    def work(self) -> QLayout:
        about = tr(
            "word_lists",
            "Write one answer to a line, English first: rabbit, bunny = Kaninchen",
        )
        categories = row(gap=16)
        for place, level in enumerate(self._levels()):
            categories.addLayout(self._category(place, level), 1)
        return column(warning(self._fault) if self._fault else note(about), categories)

    def take_focus(self, name: str = "") -> None:
        super().take_focus(name or "en-0")

    def has_changes(self) -> bool:
        return self._typed != self._original

    def save(self) -> None:
        categories = []
        for place, (level, typed) in enumerate(zip(self._levels(), self._typed, strict=True)):
            answers, faulty = read_answers(typed.answers)
            if not (tidy(typed.en) and tidy(typed.de)):
                text = tr("word_lists", "{level}: type the title in both languages.")
                return self._refuse(
                    text.format(level=level), f"{'de' if tidy(typed.en) else 'en'}-{place}"
                )
            if faulty or not answers:
                line = faulty[0] if faulty else 1
                text = tr(
                    "word_lists", "{level}, line {line}: write an answer like this: dog = Hund"
                )
                return self._refuse(text.format(level=level, line=line), f"answers-{place}", line)
            categories.append(OwnCategory(tidy(typed.en), tidy(typed.de), answers))
        OwnCards(self.store).keep(structs.replace(self._card, categories=tuple(categories)))
        self.dismiss()

    def _levels(self) -> list[str]:
        return [tr("word_lists", "Easy"), tr("word_lists", "Medium"), tr("word_lists", "Hard")]

    def _category(self, place: int, level: str) -> QLayout:
        typed = self._typed[place]
        titles = [
            field(f"{key}-{place}", about, text, partial(self._change, place, key), _LONGEST_TITLE)
            for key, about, text in (
                ("en", tr("word_lists", "English title"), typed.en),
                ("de", tr("word_lists", "German title"), typed.de),
            )
        ]
        answers = QPlainTextEdit()
        answers.setPlainText(typed.answers)
        answers.setObjectName(f"answers-{place}")
        answers.setPlaceholderText(tr("word_lists", "Answers"))
        answers.setFont(widget_font(16))
        answers.setTabChangesFocus(True)
        answers.textChanged.connect(lambda: self._change(place, "answers", answers.toPlainText()))
        answers.setAccessibleName(answers.placeholderText())
        for widget in (*titles, answers):
            widget.setAccessibleName(f"{level}: {widget.accessibleName()}")
        return column(heading(level), *titles, answers)

    def _change(self, place: int, key: str, text: str) -> None:
        self._typed[place] = replace(self._typed[place], **{key: text})

    def _refuse(self, fault: str, control: str, line: int = 1) -> None:
        self._fault = fault
        self.rebuild()
        self.take_focus(control)
        if isinstance(answers := self.focusWidget(), QPlainTextEdit):
            answers.setTextCursor(QTextCursor(answers.document().findBlockByNumber(line - 1)))
