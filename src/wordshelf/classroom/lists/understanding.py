"""All that an import makes of a file's sheets: entries, skipped rows, remarks and questions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from wordshelf.classroom.lists.cells import plain
from wordshelf.classroom.lists.findings import (
    MOST_ROWS,
    Doubt,
    FileFault,
    ListRefused,
    Reason,
    Remark,
    Skipped,
)
from wordshelf.classroom.lists.grid import REPORT_EVERY, Progress, Row, Sheet, column_letter
from wordshelf.classroom.lists.headers import Name, name_of
from wordshelf.classroom.lists.languages import Recogniser
from wordshelf.classroom.lists.layout import ColumnLayout, Role
from wordshelf.classroom.lists.model import Entry
from wordshelf.classroom.lists.rows import RowReader
from wordshelf.classroom.lists.topics import topic_of_sheet
from wordshelf.words.spelling import Language, tidy

_LONGEST_QUOTE, _ROWS_NAMED = 120, 8
_FEW = 2
"""So many skipped or odd rows are reported, and raise no question unless they are most."""


@dataclass
class Understood:
    entries: list[Entry] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    @property
    def questions(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.doubt.needs_answer]


def understand(
    sheets: Sequence[Sheet],
    layouts: Sequence[ColumnLayout],
    recogniser: Recogniser,
    progress: Progress,
    *,
    guess_topics: bool = True,
) -> Understood:
    readers = [
        [RowReader(sheet, layout, block, recogniser) for block in layout.blocks()]
        for sheet, layout in zip(sheets, layouts, strict=True)
    ]
    rows = sum(len(reader.rows) for each in readers for reader in each)
    if rows > 2 * MOST_ROWS:  # Of lists side by side, each row counts.
        raise ListRefused(FileFault.TOO_MANY_ROWS)
    if guess_topics:
        _guess_topics(sheets, layouts, readers)
    gathering = _Gathering(rows, progress)
    are_several = len({sheet.name for sheet in sheets}) > 1
    names = [sheet.name if are_several else "" for sheet in sheets]
    counts = list(map(gathering.take, names, readers))
    result = gathering.result
    for place, (sheet, layout) in enumerate(zip(sheets, layouts, strict=True)):
        kept, lost = counts[place]
        if not layout.columns(Role.EN, Role.DE):
            is_much = lost > len(result.entries) > 0 and not layout.is_chosen
            found = [(Doubt.MANY_SKIPPED if is_much else Doubt.SHEET_UNUSED, str(lost))]
        else:
            found = [*layout.doubts, *_doubts(sheet, layout, readers[place], kept, lost)]
        result.remarks += [Remark(names[place], doubt, detail, place) for doubt, detail in found]
    return result


def _guess_topics(
    sheets: Sequence[Sheet], layouts: Sequence[ColumnLayout], readers: list[list[RowReader]]
) -> None:
    """A single heading on a sheet is its title, and a single sheet's name that of the list."""
    used = {s.name for s, it in zip(sheets, layouts, strict=True) if it.columns(Role.EN, Role.DE)}
    found = [
        (sheet.name, reader, reader.possible_headings())
        for sheet, each in zip(sheets, readers, strict=True)
        for reader in each
    ]
    counts = Counter(name for name, _, headings in found for _ in headings)
    for name, reader, headings in found:
        of_the_sheet = topic_of_sheet(name) if len(used) > 1 else ""
        reader.guess_topics(of_the_sheet, headings if counts[name] > 1 else {})


class _Gathering:
    def __init__(self, rows: int, progress: Progress) -> None:
        self.result = Understood()
        self._rows, self._done, self._progress = rows, 0, progress
        self._seen: dict[tuple[str, ...], int] = {}

    def take(self, sheet: str, readers: list[RowReader]) -> tuple[int, int]:
        """How many rows gave an entry, and how many might have and did not."""
        kept = lost = 0
        for row, read in (each for reader in readers for each in reader.read()):
            if self._done % REPORT_EVERY == 0:
                self._progress(self._done / self._rows)
            self._done += 1
            if isinstance(read, Reason):
                lost += read.may_be_a_loss
                self._skip(sheet, row, read)
            else:
                kept += 1
                self._keep(sheet, row, read)
        return kept, lost

    def _keep(self, sheet: str, row: Row, entry: Entry) -> None:
        key = (*map(entry.shown, Language), entry.cue, entry.topic)
        if key in self._seen:
            return self._skip(sheet, row, Reason.DUPLICATE, str(self._seen[key]))
        if len(self._seen) == MOST_ROWS:
            raise ListRefused(FileFault.TOO_MANY_ROWS)
        self._seen[key] = row.number
        self.result.entries.append(entry)

    def _skip(self, sheet: str, row: Row, reason: Reason, detail: str = "") -> None:
        text = tidy(plain(" | ".join(cell[:_LONGEST_QUOTE] for cell in row.filled())))
        quote = text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"
        self.result.skipped.append(Skipped(sheet, row.number, quote, reason, detail))


def _doubts(
    sheet: Sheet, layout: ColumnLayout, readers: list[RowReader], kept: int, lost: int
) -> list[tuple[Doubt, str]]:
    found = []
    may_ask = not layout.is_chosen
    if may_ask and (lost > kept or lost > max(_FEW, kept / 3)):
        found.append((Doubt.MANY_SKIPPED, str(lost)))
    if odd := [number for reader in readers for number in reader.odd]:
        are_many = may_ask and len(odd) > min(max(_FEW, kept / 10), kept / 4)
        found.append((Doubt.MANY_ODD_ROWS if are_many else Doubt.ODD_ROWS, _named(odd)))
    unused = [
        column for column in layout.columns(Role.UNUSED) if _holds_text(sheet, layout, column)
    ]
    if unused and may_ask:
        found.append((Doubt.COLUMN_UNUSED, ", ".join(map(column_letter, unused))))
    if any(reader.guessed_topics for reader in readers):
        found.append((Doubt.TOPICS_GUESSED, ""))
    if turned := [number for reader in readers for number in reader.turned]:
        found.append((Doubt.ROWS_TURNED, _named(turned)))
    return found


def _named(rows: list[int]) -> str:
    return ", ".join(map(str, rows[:_ROWS_NAMED])) + (", …" if rows[_ROWS_NAMED:] else "")


def _holds_text(sheet: Sheet, layout: ColumnLayout, column: int) -> bool:
    """Beside one language, numbers count too: they may be what the words mean."""
    header = layout.header
    if header and layout.is_anki and name_of(header.cell(column)) is Name.ASIDE:
        return False
    counts = str.isalpha if layout.is_bilingual else str.isalnum
    below = (row for row in sheet.rows if not header or row.number > header.number)
    return any(any(map(counts, row.cell(column))) for row in below if len(row.filled()) > 1)
