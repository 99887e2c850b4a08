"""Changes the name and the entries of a list."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QLayout

from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.present.language import tr
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part, column, note
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.word_lists.desk import Desk, name_field, warning
from wordshelf.ui.word_lists.tables import BLANK, EditableEntries, EditTable


class ListEditor(Desk):
    def __init__(
        self, shell: Shell, word_list: WordList, keep: Callable[[WordList], object]
    ) -> None:
        super().__init__(shell)
        self._original, self._name, self._keep = word_list, word_list.name, keep
        self._model = EditableEntries(word_list.entries)
        self._table: EditTable | None = None
        self._has_failed = False

    def heading(self) -> str:
        return tr("word_lists", "Edit the list")

    def beside_heading(self) -> list[Part]:
        return [name_field(self._name, partial(setattr, self, "_name"))]

    def work(self) -> QLayout:
        self._finish_editing()
        at = self._table.currentIndex() if self._table else self._model.index(0, 0)
        self._table = EditTable("entries", tr("word_lists", "Entries"), self._model)
        self._table.go_to(max(at.row(), 0), max(at.column(), 0))
        about = tr(
            "word_lists",
            "Pick a cell and type. Enter goes on to the next. Put commas between translations.",
        )
        fault = tr(
            "word_lists", "Every entry needs an English and a German word. Fill in the marked cell."
        )
        return column(warning(fault) if self._has_failed else note(about), self._table)

    def tools(self) -> list[Part]:
        return [
            Button("add-entry", tr("word_lists", "Add an entry"), self._add),
            Button("remove-entries", tr("word_lists", "Remove the marked rows"), self._remove),
        ]

    def take_focus(self, name: str = "") -> None:
        super().take_focus(name or ("entries" if self._name else "list-name"))

    def has_changes(self) -> bool:
        return (self._name, self._entries()) != (self._original.name, self._original.entries)

    def save(self) -> None:
        entries = self._entries()
        faulty = next((entry for entry in entries if not (entry.en and entry.de)), None)
        if entries and faulty is None:
            self.dismiss()
            unique = tuple(dict.fromkeys(entries))
            self._keep(structs.replace(self._original, name=self._name, entries=unique))
            return
        self._has_failed, faulty = True, faulty or BLANK
        self.rebuild()
        self._point_at(self._model.entries.index(faulty), 1 if faulty.en else 0)

    def _entries(self) -> tuple[Entry, ...]:
        self._finish_editing()
        return tuple(entry for entry in self._model.entries if entry.en or entry.de or entry.topic)

    def _finish_editing(self) -> None:
        if self._table:
            self._table.finish_editing()

    def _add(self) -> None:
        self._finish_editing()
        self._point_at(self._model.rowCount() - 1, 0)

    def _remove(self) -> None:
        self._finish_editing()
        if self._table and (rows := self._table.selected_rows()):
            self._model.remove(rows)
            self._point_at(min(min(rows), self._model.rowCount() - 1), 0)

    def _point_at(self, row: int, column: int) -> None:
        if self._table:
            self._table.go_to(row, column)
            self._table.setFocus()
