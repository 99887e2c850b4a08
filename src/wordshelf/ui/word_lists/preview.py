"""Shows what an import understood, and lets the teacher correct it before it is stored."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from wordshelf.classroom.lists.findings import Doubt, Refused
from wordshelf.classroom.lists.grid import Progress, column_letter
from wordshelf.classroom.lists.layout import Layout, Role
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.pending_import import PendingImport
from wordshelf.classroom.lists.shelf import new_list
from wordshelf.present.language import tr
from wordshelf.ui.kit.choices import Choice, Switch
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.layout import Part, column, heading, note, row, scrolling
from wordshelf.ui.kit.look import look, px
from wordshelf.ui.kit.notices import Notice, Waiting
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.word_lists.desk import Desk, name_field, warning
from wordshelf.ui.word_lists.tables import EntryModel, SkippedModel, Table
from wordshelf.ui.word_lists.wording import (
    entry_count,
    refusal_text,
    remark_text,
    role_names,
    shortened,
)

_QUICK_ROWS = 200
"""So few are understood again within a frame or two, without a progress bar."""


def read_then(
    shell: Shell, work: Callable[[Progress], PendingImport], done: Callable[[PendingImport], object]
) -> None:
    """Make a draft behind a progress bar, or say why it was refused."""

    def run(job: Job) -> PendingImport:
        def report(share: float) -> None:
            if job.cancelled.is_set():
                raise InterruptedError
            job.report(share)

        return work(report)

    def refuse(error: Exception) -> None:
        if not isinstance(error, Refused):
            raise error
        shell.open_panel(
            Notice(shell, tr("word_lists", "Nothing was imported"), refusal_text(error))
        )

    shell.open_panel(Waiting(shell, tr("word_lists", "Reading the list"), run, done, refuse))


class PreviewPanel(Desk):
    def __init__(
        self, shell: Shell, draft: PendingImport, name: str, keep: Callable[[WordList], object]
    ) -> None:
        super().__init__(shell)
        self._name, self._keep = name, keep
        self._sheet = 0
        self._take(draft)

    def heading(self) -> str:
        return tr("word_lists", "Check the list")

    def beside_heading(self) -> list[Part]:
        return [name_field(self._name, partial(setattr, self, "_name"))]

    def work(self) -> QLayout:
        found = self._draft.understood
        tables = column(*self._question(), heading(entry_count(len(found.entries))), gap=6)
        tables.addWidget(Table("entries", tr("word_lists", "Entries"), self._entries), 5)
        if found.skipped:
            count = tr("word_lists", "%Ln row(s) skipped", None, len(found.skipped))
            tables.addWidget(heading(count))
            tables.addWidget(Table("skipped", count, self._skipped), 3)
        else:
            tables.addWidget(note(tr("word_lists", "No row was skipped.")))
        side = scrolling(
            column(*self._columns(), *self._remarks(), None, gap=4), tr("word_lists", "Columns")
        )
        side.setFixedWidth(px(370 if look.large_type else 320))
        return row(side, tables, gap=18)

    def can_save(self) -> bool:
        return bool(self._draft.understood.entries) and not self._draft.understood.questions

    def save(self) -> None:
        self.dismiss()
        self._keep(new_list(self._name, self._draft.understood.entries))

    @property
    def _layout(self) -> Layout:
        return self._draft.layouts[self._sheet]

    def _question(self) -> list[Part]:
        found = self._draft.understood
        if not found.entries:
            text = tr(
                "word_lists",
                "No row has both an English and a German word. Check the columns, or write each"
                " line like this: dog = Hund",
            )
            return [warning(text)]
        if not found.questions:
            return []
        asked = found.questions[0].place or 0
        layout = self._draft.layouts[asked]
        right = partial(self._correct, asked, layout.chosen(layout.roles))
        line = row(
            warning(remark_text(found.questions[0])),
            Button("confirm", tr("word_lists", "Yes"), right, Kind.MAIN),
            Button(
                "answer-swap",
                tr("word_lists", "No, swap"),
                partial(self._correct, asked, layout.swapped()),
            ),
        )
        line.setStretch(0, 1)
        return [line]

    def _columns(self) -> list[Part]:
        sheets, layout = self._draft.sheets, self._layout
        parts: list[Part] = [heading(tr("word_lists", "Columns"))]
        if len(sheets) > 1:
            sheet_text = tr("word_lists", "Sheet: {name}")
            names = [
                (at, sheet_text.format(name=shortened(s.name, 18))) for at, s in enumerate(sheets)
            ]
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

    def _one_line(self, text: str) -> QWidget:
        widget = note(text)
        room = px(290)
        widget.setText(widget.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room))
        widget.setWordWrap(False)
        return widget

    def _remarks(self) -> list[Part]:
        remarks = [r for r in self._draft.understood.remarks if not r.doubt.needs_answer]
        parts: list[Part] = []
        if not self._draft.guess_topics or any(r.doubt is Doubt.TOPICS_GUESSED for r in remarks):
            text, redo = tr("word_lists", "Guess topics"), partial(self._redo, self._draft.layouts)
            parts.append(Switch("guess-topics", text, self._draft.guess_topics, redo))
        shown = self._draft.sheets[self._sheet].name
        return parts + [note(remark_text(r)) for r in remarks if r.sheet in ("", shown)]

    def _show_sheet(self, sheet: int) -> None:
        self._sheet = sheet
        self.rebuild()

    def _set_role(self, index: int, role: Role) -> None:
        roles = list(self._layout.roles)
        roles[index] = role
        self._correct(self._sheet, self._layout.chosen(roles))

    def _correct(self, sheet: int, layout: Layout) -> None:
        layouts = list(self._draft.layouts)
        layouts[sheet] = layout
        self._redo(tuple(layouts), self._draft.guess_topics)

    def _redo(self, layouts: tuple[Layout, ...], guess_topics: bool) -> None:
        work = partial(self._draft.corrected, layouts, guess_topics)
        if sum(len(sheet.rows) for sheet in self._draft.sheets) <= _QUICK_ROWS:
            self._show(work())
        else:
            read_then(self.shell, work, self._show)

    def _show(self, draft: PendingImport) -> None:
        self._take(draft)
        self.rebuild()

    def _take(self, draft: PendingImport) -> None:
        self._draft = draft
        self._entries = EntryModel(draft.understood.entries)
        self._skipped = SkippedModel(draft.understood.skipped)
