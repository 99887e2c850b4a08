"""The entries of a list while they are edited, each with what is suggested for it."""

import time
from collections.abc import Sequence
from itertools import islice
from typing import Any

from msgspec import structs
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor

from wordshelf.classroom.lists.cells import as_written, topic_of
from wordshelf.classroom.lists.entries import retyped
from wordshelf.classroom.lists.model import Entry
from wordshelf.classroom.lists.suggestions import EntrySuggestion, Suggester
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.word_lists.tables import ROOT, EntryColumn, EntryModel, Index
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

BLANK = Entry((), ())
TYPED_COLUMNS = (EntryColumn.EN, EntryColumn.DE, EntryColumn.TOPIC, EntryColumn.CUE)
_TYPO_COLOUR = "#F8CFC4"
_SECONDS_TO_A_BATCH, _LARGEST_BATCH = 0.5, 5000


class EditableEntries(EntryModel):
    """Always ends in a blank row, in which the next entry is typed."""

    suggested = Signal()
    """The suggestions, or the columns in use, may have changed."""

    def __init__(self, entries: Sequence[Entry], judge: Judge) -> None:
        super().__init__([*entries, BLANK])
        self._suggester = Suggester(judge)
        self._suggestions: dict[Entry, EntrySuggestion] = {}
        self._unchecked = dict.fromkeys(reversed(entries))
        """The last is checked first."""
        self._job: Job | None = None
        self._check_more()

    @property
    def is_checking(self) -> bool:
        return self._job is not None

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def filled(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry != BLANK)

    def rows_with_suggestions(self, *, typos: bool) -> list[int]:
        found = map(self._suggestions.get, self.entries) if self._suggestions else ()
        return [row for row, each in enumerate(found) if each and each.is_typo == typos]

    def accept(self, rows: Sequence[int]) -> None:
        found = ((row, self._suggestions.get(self.entries[row])) for row in rows)
        self.change({row: suggestion.result for row, suggestion in found if suggestion})

    def change(self, by_row: dict[int, Entry]) -> None:
        for row, entry in by_row.items():
            self.entries[row] = entry
            self._unchecked[entry] = None
            self.has_cues |= bool(entry.cue)
            self.has_more |= bool(self.text(row, EntryColumn.MORE))
        if self.entries[-1] != BLANK:
            self.beginInsertRows(ROOT, len(self.entries), len(self.entries))
            self.entries.append(BLANK)
            self.endInsertRows()
        if by_row:
            last = self.index(max(by_row), EntryColumn.SUGGESTION)
            self.dataChanged.emit(self.index(min(by_row), 0), last)
        self._check_more()
        self.suggested.emit()

    def remove(self, rows: set[int]) -> dict[int, Entry]:
        """Gives what was in them, by row."""
        entries = self.entries[:-1]
        self.show([entry for row, entry in enumerate(entries) if row not in rows] + [BLANK])
        self.suggested.emit()
        return {row: entry for row, entry in enumerate(entries) if row in rows}

    def put_back(self, removed: dict[int, Entry]) -> None:
        others, count = iter(self.entries), len(self.entries) + len(removed)
        self.show([removed[row] if row in removed else next(others) for row in range(count)])
        self.suggested.emit()

    def shares(self) -> Sequence[float]:
        picture, en, de, topic, cue, more = super().shares()
        return (picture, en, de, topic, cue or 1.3, more, 3.5 * bool(self._suggestions))

    def text(self, row: int, column: int) -> str:
        if column != EntryColumn.SUGGESTION:
            return super().text(row, column)
        suggestion = self._suggestions.get(self.entries[row])
        return f"→ {suggestion.text}" if suggestion else ""

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.BackgroundRole:
            return super().data(index, role)
        suggestion = self._suggestions.get(self.entries[index.row()])
        return QColor(_TYPO_COLOUR) if suggestion and suggestion.is_typo else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() in TYPED_COLUMNS else flags

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        row, column, text = index.row(), index.column(), str(value)
        if text == self.text(row, column):
            return True
        entry = self.entries[row]
        if column == EntryColumn.TOPIC:
            entry = structs.replace(entry, topic=topic_of(text))
        elif column == EntryColumn.CUE:
            entry = structs.replace(entry, cue=as_written(text))
        else:
            entry = retyped(entry, Language[EntryColumn(column).name], as_written(text))
        self.change({row: entry})
        return True

    def _check_more(self) -> None:
        if self._job or not self._unchecked:
            return
        batch, suggester = list(islice(reversed(self._unchecked), _LARGEST_BATCH)), self._suggester

        def check(job: Job) -> dict[Entry, EntrySuggestion | None]:
            found, until = {}, time.monotonic() + _SECONDS_TO_A_BATCH
            for entry in batch:
                job.check()
                found[entry] = suggester.suggestion(entry)
                if time.monotonic() > until:
                    break
            return found

        self._job = Job(self, check, self._checked)

    def _checked(self, found: dict[Entry, EntrySuggestion | None]) -> None:
        for entry, suggestion in found.items():
            del self._unchecked[entry]
            if suggestion:
                self._suggestions[entry] = suggestion
        self._job = None
        self._check_more()
        if any(found.values()):
            self.suggested.emit()
