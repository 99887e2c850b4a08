"""The teacher's own category cards, and their editor."""

from dataclasses import dataclass, replace
from functools import partial

from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLayout, QListWidget, QPlainTextEdit

from wordshelf.classroom.lists.own_cards import (
    TAGS,
    OwnCard,
    OwnCards,
    OwnCategory,
    new_card,
    read_answers,
    write_answers,
)
from wordshelf.present.language import tr
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.layout import Part, column, field, heading, label, note, row
from wordshelf.ui.kit.look import px, widget_font
from wordshelf.ui.kit.notices import Question
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.word_lists.editor_panel import EditorPanel, warning
from wordshelf.ui.word_lists.wording import card_title, shortened
from wordshelf.words.spelling import tidy

_LONGEST_TITLE = 30


def _described(card: OwnCard) -> str:
    count = sum(len(category.answers) for category in card.categories)
    answers = tr("word_lists", "%n answer(s)", None, count)
    return f"{card_title(card)} ({answers})"


class OwnCardsPanel(Panel):
    width_units = 820

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._place = 0

    def heading(self) -> str:
        return tr("word_lists", "Your category cards")

    def body(self) -> list[Part]:
        about = tr(
            "word_lists",
            "A card for Bücherwurm has up to three categories, each with its title and its"
            " answers.",
        )
        self._cards = OwnCards(self.store).all()
        if not self._cards:
            return [note(about), label(tr("word_lists", "You have not made a card yet."))]
        cards = QListWidget()
        cards.setObjectName("cards")
        cards.setAccessibleName(self.heading())
        cards.setFont(widget_font())
        cards.setMinimumHeight(px(300))
        cards.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        cards.addItems(list(map(_described, self._cards)))
        self._place = min(self._place, len(self._cards) - 1)
        cards.setCurrentRow(self._place)
        cards.currentRowChanged.connect(lambda place: setattr(self, "_place", max(place, 0)))
        return [note(about), cards]

    def buttons(self) -> list[Part]:
        add = Button(
            "new-card",
            tr("word_lists", "New card"),
            partial(self._edit, new_card(())),
            Emphasis.MAIN,
        )
        for_one = [
            Button("edit", tr("word_lists", "Edit"), lambda: self._edit(self._cards[self._place])),
            Button(
                "delete", tr("word_lists", "Delete"), lambda: self._ask(self._cards[self._place])
            ),
        ]
        for button in for_one:
            button.setEnabled(bool(self._cards))
        return [add, *for_one, None, Button("close", tr("word_lists", "Close"), self.dismiss)]

    def _edit(self, card: OwnCard) -> None:
        self.shell.open_panel(CardEditor(self.shell, card))

    def _ask(self, card: OwnCard) -> None:
        def delete() -> None:
            OwnCards(self.store).remove(card.id)
            self.deletions.add(card_title(card), partial(OwnCards(self.store).keep, card))

        asked, verb = tr("word_lists", "Delete this card?"), tr("word_lists", "Delete")
        self.shell.open_panel(
            Question(self.shell, asked, shortened(card_title(card), 100), verb, delete)
        )


@dataclass(frozen=True)
class _Typed:
    en: str = ""
    de: str = ""
    answers: str = ""


class CardEditor(EditorPanel):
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
            "Write one answer to a line, English first: rabbit, bunny = Kaninchen."
            " One category is enough.",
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
        earlier = [answer for category in self._card.categories for answer in category.answers]
        is_blank = [not tidy(each.en + each.de + each.answers) for each in self._typed]
        for place, (level, typed) in enumerate(zip(self._levels(), self._typed, strict=True)):
            if is_blank[place] and not all(is_blank):
                continue
            answers, faulty = read_answers(typed.answers, earlier)
            en, de = tidy(typed.en), tidy(typed.de)
            if not (en or de):
                text = tr("word_lists", "{level}: type a title.")
                return self._refuse(text.format(level=level), f"en-{place}")
            if faulty or not answers:
                line = faulty[0] if faulty else 1
                text = tr(
                    "word_lists", "{level}, line {line}: write an answer like this: dog = Hund"
                )
                return self._refuse(text.format(level=level, line=line), f"answers-{place}", line)
            categories.append(OwnCategory(en or de, de or en, answers))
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
