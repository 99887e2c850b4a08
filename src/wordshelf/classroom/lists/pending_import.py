"""An import before it is stored: what was read, how it is laid out, and what that gives."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from wordshelf.classroom.lists.findings import MOST_BYTES, Doubt, FileFault, ListRefused, Remark
from wordshelf.classroom.lists.grid import Progress, Sheet, part, unheard
from wordshelf.classroom.lists.languages import Recogniser
from wordshelf.classroom.lists.layout import ColumnLayout
from wordshelf.classroom.lists.layout_guess import guess_layouts
from wordshelf.classroom.lists.reading import read_sheets
from wordshelf.classroom.lists.understanding import Understood, understand
from wordshelf.words.library import Library

_SHARE_OF_READING = 0.4


@dataclass(frozen=True)
class PendingImport:
    """Making one raises Refused, or changes nothing but the cache of the lexicons and glossary."""

    sheets: tuple[Sheet, ...]
    layouts: tuple[ColumnLayout, ...]
    hidden_sheets: tuple[str, ...]
    guess_topics: bool
    understood: Understood
    library: Library

    @classmethod
    def of_text(cls, text: str, library: Library, progress: Progress = unheard) -> Self:
        return cls.of_bytes(text[: MOST_BYTES + 1].encode(errors="replace"), library, progress)

    @classmethod
    def of_bytes(cls, data: bytes, library: Library, progress: Progress = unheard) -> Self:
        reading = part(progress, 0, _SHARE_OF_READING)
        recogniser = Recogniser(library)
        read = read_sheets(data, recogniser, reading)
        sheets = tuple(sheet for sheet in read if sheet.rows)
        if not sheets:
            raise ListRefused(FileFault.EMPTY)
        hidden = tuple(sheet.name for sheet in read if sheet.is_hidden)
        layouts = guess_layouts(sheets, recogniser)
        unread = cls(sheets, layouts, hidden, True, Understood(), library)
        return unread.corrected(layouts, True, part(progress, _SHARE_OF_READING, 1))

    def corrected(
        self, layouts: Sequence[ColumnLayout], guess_topics: bool, progress: Progress = unheard
    ) -> Self:
        recogniser = Recogniser(self.library)
        found = understand(self.sheets, layouts, recogniser, progress, guess_topics=guess_topics)
        if self.hidden_sheets:
            found.remarks.append(Remark("", Doubt.SHEETS_HIDDEN, ", ".join(self.hidden_sheets)))
        return replace(self, layouts=tuple(layouts), guess_topics=guess_topics, understood=found)
