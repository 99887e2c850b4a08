"""Shows what an import understood, and lets the teacher correct it before it is stored."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from wordshelf.classroom.lists.findings import Doubt, ListRefused
from wordshelf.classroom.lists.grid import Progress, Sheet, column_letter
from wordshelf.classroom.lists.layout import ColumnLayout, Role
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.pending_import import PendingImport
from wordshelf.classroom.lists.shelf import new_list
from wordshelf.present.language import tr
from wordshelf.ui.kit.choices import Choice, Switch
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.layout import Part, column, heading, note, row, scrolling
from wordshelf.ui.kit.look import look, px
from wordshelf.ui.kit.notices import Notice, Question, Waiting
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.word_lists.editor import ListEditor
from wordshelf.ui.word_lists.editor_panel import warning
from wordshelf.ui.word_lists.tables import SkippedModel, Table
from wordshelf.ui.word_lists.wording import (
    entry_count,
    refusal_text,
    remark_text,
    role_names,
    shortened,
)

T = TypeVar("T")

_QUICK_ROWS = 50
"""So few are understood again within a frame or two, without a progress bar."""
_MOST_REMARKS = 20
_ABOUT_THE_ORDER = (Doubt.WHICH_LANGUAGE, Doubt.HEADER_DISAGREES)


def read_then(shell: Shell, work: Callable[[Progress], T], done: Callable[[T], object]) -> None:
    """Read behind a progress bar, or say why the file was refused."""

    def run(job: Job) -> T:
        def report(share: float) -> None:
            if job.cancelled.is_set():
                raise InterruptedError
            job.report(share)

        return work(report)

    def refuse(error: Exception) -> None:
        if not isinstance(error, ListRefused):
            raise error
        shell.open_panel(
            Notice(shell, tr("word_lists", "Nothing was imported"), refusal_text(error))
        )

    shell.open_panel(Waiting(shell, tr("word_lists", "Reading the list"), run, done, refuse))


class PreviewPanel(ListEditor):
    def __init__(
        self, shell: Shell, pending: PendingImport, name: str, keep: Callable[[WordList], object]
    ) -> None:
        super().__init__(shell, new_list(name, pending.understood.entries), keep)
        self._first = self._pending = pending
        self._skipped = SkippedModel(pending.understood.skipped)
        self._show_the_sheet_in_question(0)

    def heading(self) -> str:
        return tr("word_lists", "Check the list")

    def work(self) -> QLayout:
        found = self._pending.understood
        tables = column(*self._question(), heading(entry_count(len(self._entries()))), gap=6)
        tables.addLayout(self._table_with_suggestions(), 5)
        if found.skipped:
            count = tr("word_lists", "%Ln row(s) skipped", None, len(found.skipped))
            tables.addWidget(heading(count))
            skipped = Table("skipped", count, self._skipped)
            skipped.setMaximumHeight(px(look.type_size(16) * 2.2 * (len(found.skipped[:9]) + 1.2)))
            skipped.setMinimumHeight(px(76))
            tables.addWidget(skipped, 2)
        else:
            tables.addWidget(note(tr("word_lists", "No row was skipped.")))
        side = scrolling(
            column(*self._columns(), *self._remarks(), None, gap=4), tr("word_lists", "Columns")
        )
        side.setFixedWidth(px(350 if look.large_type else 290))
        return row(side, tables, gap=18)

    def take_focus(self, name: str = "") -> None:
        super().take_focus(name or ("save" if self.can_save() else "confirm"))

    def can_save(self) -> bool:
        return bool(self._pending.understood.entries) and not self._pending.understood.questions

    def has_changes(self) -> bool:
        return super().has_changes() or self._pending is not self._first

    @property
    def _layout(self) -> ColumnLayout:
        return self._pending.layouts[self._sheet]

    def _question(self) -> list[Part]:
        found = self._pending.understood
        if not found.entries:
            text = tr(
                "word_lists",
                "No row gives an entry. Check the columns, or write each line like this:"
                " dog = Hund",
            )
            return [warning(text)]
        if not found.questions:
            return []
        question = found.questions[0]
        asked = question.place or 0
        layout = self._pending.layouts[asked]
        right = partial(self._correct, asked, layout.chosen(layout.roles))
        yes = Button("confirm", tr("word_lists", "Yes"), right, Emphasis.MAIN)
        if question.doubt in _ABOUT_THE_ORDER:
            swap = partial(self._correct, asked, layout.swapped())
            no = Button("answer-swap", tr("word_lists", "No, swap"), swap)
            line = row(warning(remark_text(question)), yes, no)
        else:
            otherwise = note(tr("word_lists", "If not, choose the columns on the left."))
            line = row(column(warning(remark_text(question)), otherwise, gap=0), yes)
        line.setStretch(0, 1)
        return [line]

    def _columns(self) -> list[Part]:
        sheets, layout = self._pending.sheets, self._layout
        parts: list[Part] = [heading(tr("word_lists", "Columns"))]
        if len(sheets) > 1:
            names = list(enumerate(map(self._sheet_label, sheets)))
            parts.append(
                Choice("sheet", tr("word_lists", "Sheet"), names, self._sheet, self._show_sheet)
            )
        for index, role in enumerate(layout.roles):
            if example := layout.examples[index]:
                about = f"{column_letter(index)}: {example}"
                changed = partial(self._set_role, index)
                choice = Choice(f"column-{index}", about, list(role_names().items()), role, changed)
                parts += [self._one_line(about), choice]
        swap = partial(self._correct, self._sheet, layout.swapped())
        return [*parts, Button("swap", tr("word_lists", "Swap the languages"), swap)]

    def _sheet_label(self, sheet: Sheet) -> str:
        if sheet.name:
            return tr("word_lists", "Sheet: {name}").format(name=shortened(sheet.name, 14))
        return tr("word_lists", "From row {number}").format(number=sheet.rows[0].number)

    def _one_line(self, text: str) -> QWidget:
        widget = note(text)
        room = px(270)
        widget.setText(widget.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room))
        widget.setWordWrap(False)
        return widget

    def _remarks(self) -> list[Part]:
        pending = self._pending
        remarks = [r for r in pending.understood.remarks if not r.doubt.needs_answer]
        parts: list[Part] = []
        if not pending.guess_topics or any(r.doubt is Doubt.TOPICS_GUESSED for r in remarks):
            text, redo = tr("word_lists", "Guess topics"), partial(self._redo, pending.layouts)
            parts.append(Switch("guess-topics", text, pending.guess_topics, redo))
        texts = dict.fromkeys(map(remark_text, remarks))
        return parts + list(map(note, islice(texts, _MOST_REMARKS)))

    def _show_sheet(self, sheet: int) -> None:
        self._sheet = sheet
        self.rebuild()

    def _show_the_sheet_in_question(self, otherwise: int) -> None:
        questions = self._pending.understood.questions
        self._sheet = questions[0].place or 0 if questions else otherwise

    def _set_role(self, index: int, role: Role) -> None:
        roles = list(self._layout.roles)
        roles[index] = role
        self._correct(self._sheet, self._layout.chosen(roles))

    def _correct(self, sheet: int, layout: ColumnLayout) -> None:
        layouts = list(self._pending.layouts)
        layouts[sheet] = layout
        self._redo(tuple(layouts), self._pending.guess_topics)

    def _redo(self, layouts: tuple[ColumnLayout, ...], guess_topics: bool) -> None:
        def read_again() -> None:
            work = partial(self._pending.corrected, layouts, guess_topics)
            if sum(len(sheet.rows) for sheet in self._pending.sheets) <= _QUICK_ROWS:
                self._show(work())
            else:
                read_then(self.shell, work, self._show)

        if self._changes_nothing(layouts, guess_topics) or not self._are_entries_changed():
            return read_again()
        asked, verb = tr("word_lists", "Discard your changes?"), tr("word_lists", "Discard")
        text = tr("word_lists", "The rows are read anew, without what you have changed in them.")
        self.shell.open_panel(Question(self.shell, asked, text, verb, read_again))

    def _changes_nothing(self, layouts: tuple[ColumnLayout, ...], guess_topics: bool) -> bool:
        """As a Yes to a question does, after which her edits stay."""
        pairs = zip(layouts, self._pending.layouts, strict=True)
        return guess_topics == self._pending.guess_topics and all(
            a.roles == b.roles for a, b in pairs
        )

    def _show(self, pending: PendingImport) -> None:
        is_only_confirmed = self._changes_nothing(pending.layouts, pending.guess_topics)
        before, self._pending = self._pending, pending
        if len(pending.understood.questions) < len(before.understood.questions):
            self._show_the_sheet_in_question(self._sheet)
        if not (is_only_confirmed and self._are_entries_changed()):
            self.model.stop()
            self._start_from(pending.understood.entries)
            self._skipped = SkippedModel(pending.understood.skipped)
        self.rebuild()
