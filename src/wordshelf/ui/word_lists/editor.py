"""Changes the name and the entries of a list."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QLayout

from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.present.language import tr
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part, column, field, note, row
from wordshelf.ui.kit.look import px
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.word_lists.edit_table import EditTable
from wordshelf.ui.word_lists.editable_entries import BLANK, EditableEntries
from wordshelf.ui.word_lists.editor_panel import EditorPanel, warning
from wordshelf.ui.word_lists.entry_panel import EntryPanel
from wordshelf.ui.word_lists.tables import EntryColumn

_LONGEST_LIST_NAME = 60


class ListEditor(EditorPanel):
    def __init__(
        self, shell: Shell, word_list: WordList, keep: Callable[[WordList], object]
    ) -> None:
        super().__init__(shell)
        self._original, self._name, self._keep = word_list, word_list.name, keep
        self._start_from(word_list.entries)

    def heading(self) -> str:
        return tr("word_lists", "Edit the list")

    def beside_heading(self) -> list[Part]:
        about, edited = tr("word_lists", "Name of the list"), partial(setattr, self, "_name")
        name = field("list-name", about, self._name, edited, _LONGEST_LIST_NAME)
        name.setFixedWidth(px(440))
        return [name]

    def work(self) -> QLayout:
        about = tr(
            "word_lists",
            "Pick a cell and type. Enter goes on to the next. Put commas between translations."
            " A cue can be in any language.",
        )
        return column(note(about), self._table_with_suggestions())

    def tools(self) -> list[Part]:
        return [
            Button("add-entry", tr("word_lists", "Add an entry"), self._add),
            Button("remove-entries", tr("word_lists", "Remove the marked rows"), self._remove),
            Button("details", tr("word_lists", "Picture and more"), self._open_current),
        ]

    def take_focus(self, name: str = "") -> None:
        super().take_focus(name or ("entries" if self._name else "list-name"))

    def has_changes(self) -> bool:
        return self._name != self._original.name or self._are_entries_changed()

    def leaving(self) -> None:
        self.model.stop()

    def save(self) -> None:
        entries = self._entries()
        faulty = next((entry for entry in entries if not (entry.en or entry.de)), None)
        if entries and faulty is None:
            self.dismiss()
            unique = tuple(dict.fromkeys(entries))
            self._keep(structs.replace(self._original, name=self._name, entries=unique))
            return
        self._has_failed = True
        self.rebuild()
        self._point_at(self.model.entries.index(faulty or BLANK), EntryColumn.EN)

    def _start_from(self, entries: Sequence[Entry]) -> None:
        self._unedited = tuple(entries)
        self.deletions.forget()
        self.model = EditableEntries(entries, self.store.judge())
        self.model.setParent(self)
        self.model.suggested.connect(self._show_suggestions)
        self._table: EditTable | None = None
        self._has_failed = False

    def _table_with_suggestions(self) -> QLayout:
        self._finish_editing()
        old, self._table = self._table, EditTable(self.model, self._use_cell)
        at = old.currentIndex() if old else self.model.index(0, EntryColumn.EN)
        self._table.go_to(max(at.row(), 0), at.column() if at.isValid() else EntryColumn.EN)
        self._status = warning("")
        self._next_typo = Button("next-typo", tr("word_lists", "Next typo"), self._go_to_a_typo)
        self._accept_all = Button("accept-all", "", self._complete_all)
        line = row(self._status, self._next_typo, self._accept_all)
        line.setStretch(0, 1)
        # Shown only once they have a parent: until then each would be a window of its own.
        for part in (self._status, self._next_typo, self._accept_all):
            part.hide()
        return column(self._table, line, gap=4)

    def rebuild(self) -> None:
        super().rebuild()
        self._show_suggestions()

    def _show_suggestions(self) -> None:
        """In place, since building the page anew would end the typing in a cell."""
        if not self._table:
            return
        typos, offers = (len(self.model.rows_with_suggestions(typos=t)) for t in (True, False))
        texts = [
            tr("word_lists", "%Ln possible typo(s).", None, typos) * bool(typos),
            tr("word_lists", "%Ln article(s) or translation(s) on offer.", None, offers)
            * bool(offers),
        ]
        if self._has_failed:
            texts = [
                tr(
                    "word_lists",
                    "Every entry needs an English or a German word. Fill in the marked cell.",
                )
            ]
        self._status.setText(" ".join(filter(None, texts)))
        self._status.setVisible(any(texts))
        self._next_typo.setVisible(bool(typos))
        self._accept_all.setVisible(bool(offers))
        self._accept_all.set_label(tr("word_lists", "Accept all %Ln", None, offers))
        self._accept_all.updateGeometry()
        self._table.share_out()
        self._table.viewport().update()

    def _go_to_a_typo(self) -> None:
        self._finish_editing()
        if self._table and (rows := self.model.rows_with_suggestions(typos=True)):
            at = self._table.currentIndex().row()
            self._point_at(
                next((each for each in rows if each > at), rows[0]), EntryColumn.SUGGESTION
            )

    def _complete_all(self) -> None:
        """Typos are left to her, one by one: the spell checker's first guess is often wrong."""
        self._finish_editing()
        self.take_focus("entries")
        self.model.accept(self.model.rows_with_suggestions(typos=False))

    def _use_cell(self, at: int, column: int) -> None:
        if column == EntryColumn.SUGGESTION:
            return self.model.accept([at])
        panel = EntryPanel(self.shell, self.model.entries[at], lambda e: self.model.change({at: e}))
        self.shell.open_panel(panel)

    def _open_current(self) -> None:
        self._finish_editing()
        if self._table:
            self._use_cell(max(self._table.currentIndex().row(), 0), EntryColumn.PICTURE)

    def _entries(self) -> tuple[Entry, ...]:
        self._finish_editing()
        return self.model.filled()

    def _are_entries_changed(self) -> bool:
        return self._entries() != self._unedited

    def _finish_editing(self) -> None:
        if self._table:
            self._table.finish_editing()

    def _add(self) -> None:
        self._finish_editing()
        self._point_at(self.model.rowCount() - 1, EntryColumn.EN)

    def _remove(self) -> None:
        self._finish_editing()
        if not (self._table and (rows := self._table.selected_rows())):
            return
        removed = self.model.remove(rows)

        def put_back() -> None:
            self._finish_editing()
            self.model.put_back(removed)
            self._point_at(min(rows), EntryColumn.EN)

        if removed:
            self.deletions.add(tr("word_lists", "%Ln row(s)", None, len(removed)), put_back)
        self._point_at(min(rows), EntryColumn.EN)

    def _point_at(self, at: int, column: int) -> None:
        if self._table:
            self._table.go_to(at, column)
            self._table.setFocus()
