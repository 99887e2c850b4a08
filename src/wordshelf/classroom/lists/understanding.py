"""Turns the rows of a sheet into entries, and accounts for every row that gives none."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from wordshelf.classroom.lists.cells import plain, topic_of, words_of
from wordshelf.classroom.lists.findings import (
    LONGEST_CELL,
    MOST_ROWS,
    Doubt,
    Reason,
    Refusal,
    Refused,
    Remark,
    Skipped,
)
from wordshelf.classroom.lists.grid import (
    REPORT_EVERY,
    Progress,
    Row,
    Sheet,
    column_letter,
    part,
    sample,
)
from wordshelf.classroom.lists.headers import Name, is_header, is_title, name_of
from wordshelf.classroom.lists.languages import CLEAR, Recogniser
from wordshelf.classroom.lists.layout import Layout, Role
from wordshelf.classroom.lists.model import Entry
from wordshelf.classroom.lists.topics import headings, names_only_first_rows, topic_of_sheet
from wordshelf.classroom.sheets import unguarded
from wordshelf.words.spelling import Language, tidy

_LIST_MARK = re.compile(r"\d+ (?=\D)|[a-z]\. |[-–*](?=\w)")
_LOST_LETTER = re.compile(r"\ufffd|[^\W\d]\?[a-z]")
_TRUTH_VALUES = {"true": "wahr", "false": "falsch"}
"""A German spreadsheet stores these words as values, which read as English."""
_LONGEST_MARKED_UP_CELL = 10 * LONGEST_CELL
_LONGEST_QUOTE, _ROWS_NAMED = 120, 8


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
    layouts: Sequence[Layout],
    recogniser: Recogniser,
    progress: Progress,
    *,
    guess_topics: bool = True,
) -> Understood:
    result = Understood()
    seen: dict[Entry, int] = {}
    total, done = sum(len(sheet.rows) for sheet in sheets), 0
    are_several = sum(Role.EN in layout.roles for layout in layouts) > 1
    for sheet, layout in zip(sheets, layouts, strict=True):
        reader = _SheetReader(sheet, layout, recogniser, result, seen, len(sheets) > 1)
        if guess_topics:
            reader.guess_topics(topic_of_sheet(sheet.name) if are_several else "")
        reader.read(part(progress, done / total, (done + len(sheet.rows)) / total))
        done += len(sheet.rows)
    return result


class _SheetReader:
    def __init__(
        self,
        sheet: Sheet,
        layout: Layout,
        recogniser: Recogniser,
        result: Understood,
        seen: dict[Entry, int],
        names_sheet: bool,
    ) -> None:
        self._sheet, self._layout, self._recogniser = sheet, layout, recogniser
        self._result, self._seen = result, seen
        self._name = sheet.name if names_sheet else ""
        self._top = layout.header.number if layout.header else -1
        self._rows = [row for row in sheet.rows if row.number > self._top]
        self._blocks, self._topic_columns = layout.blocks(), layout.columns(Role.TOPIC)
        self._sides = sorted(layout.columns(Role.EN) + layout.columns(Role.DE))
        self._headings: dict[int, str] = {}
        self._topic, self._fills_down, self._guessed_topic = "", False, False
        self._turned: list[int] = []
        self._has_begun = False
        pairs = sample([row for row in self._rows if len(row.filled()) > 1])
        firsts = [row.cell(self._sides[0]) for row in pairs] if self._sides else []
        self._is_marked = len(firsts) > 1 and sum(
            bool(_LIST_MARK.match(c)) for c in firsts
        ) > 0.8 * len(firsts)
        reversed_rows = sum(self._is_reversed(*self._texts(row, *self._blocks[0])) for row in pairs)
        sides = ([row.cell(column) for column in self._sides] for row in pairs)
        self._is_bilingual = sum(map(self._is_one_language, sides)) < len(pairs) / 2
        # Columns that she has set against the lexicons stay as she set them.
        self._may_turn = not layout.is_chosen or reversed_rows <= len(pairs) / 2

    def guess_topics(self, sheet_topic: str) -> None:
        if self._topic_columns:
            pairs = (row for row in self._rows if len(row.filled()) > 1)
            self._fills_down = names_only_first_rows(
                [row.cell(self._topic_columns[0]) for row in pairs]
            )
        else:
            self._topic, self._headings = sheet_topic, headings(self._sheet.rows)

    def read(self, progress: Progress) -> None:
        for index, row in enumerate(self._sheet.rows):
            if index % REPORT_EVERY == 0:
                progress(index / len(self._sheet.rows))
            if row is self._layout.header:
                continue
            if reason := self._not_vocabulary(row):
                self._topic = self._headings.get(row.number, self._topic)
                self._skip(row, reason)
                continue
            topic = self._topic_for(row)
            blocks = [self._texts(row, *block) for block in self._blocks]
            for en, de in [texts for texts in blocks if any(texts)] or blocks[:1]:
                self._read_pair(row, *self._mended(row, en, de), topic)
        self._remark()

    def _not_vocabulary(self, row: Row) -> Reason | None:
        cells = row.filled()
        if row.number in self._headings:
            return Reason.TOPIC_HEADING
        if row.number < self._top:
            return Reason.TITLE
        if cells[0].startswith(("# ", "//")) or (cells[0][0] == "#" and len(cells) == 1):
            return Reason.COMMENT
        words = [row.cell(column) for column in self._sides]
        if self._is_another_header(words):
            return Reason.HEADER
        at_top = not self._has_begun and not self._layout.header
        if is_title(words, at_top=at_top) and not (self._layout.header and all(words)):
            return Reason.TITLE
        if at_top and self._is_bilingual and self._is_one_language(words):
            return Reason.TITLE
        return None

    def _is_one_language(self, words: list[str]) -> bool:
        """As a title with a comma is. "smoothie, Smoothie" is not, whatever the lexicons lack."""
        leans = [self._recogniser.look(word).lean for word in words]
        are_different = len({word.casefold() for word in words}) > 1
        return are_different and (min(leans) > CLEAR / 2 or max(leans) < -CLEAR / 2)

    def _is_another_header(self, words: list[str]) -> bool:
        if not all(map(name_of, words)) or not is_header(Row(0, tuple(words))):
            return False
        header = self._layout.header
        first = {name_of(header.cell(column)) for column in self._sides} if header else set()
        return set(map(name_of, words)) in (first, {Name.EN, Name.DE})

    def _topic_for(self, row: Row) -> str:
        own = " ".join(
            topic_of(self._cell(row, c)[:LONGEST_CELL]) for c in self._topic_columns
        ).strip()
        if self._layout.is_anki:
            # Anki nests with "::" and writes a tag's spaces as underscores.
            own = own.rpartition("::")[2].replace("_", " ").strip()
        if own and self._fills_down:
            self._topic = own
        self._guessed_topic |= not own and bool(self._topic)
        return own or self._topic

    def _cell(self, row: Row, column: int) -> str:
        return unguarded(row.cell(column)) if self._sheet.is_text else row.cell(column)

    def _texts(self, row: Row, en: list[int], de: list[int]) -> tuple[str, str]:
        return self._text(row, en), self._text(row, de)

    def _text(self, row: Row, columns: list[int]) -> str:
        cells = [self._cell(row, column) for column in columns]
        if (
            self._is_marked
            and columns[:1] == self._sides[:1]
            and (mark := _LIST_MARK.match(cells[0]))
        ):
            cells[0] = cells[0][mark.end() :]
        return plain("\n".join(filter(None, cells))[:_LONGEST_MARKED_UP_CELL])

    def _mended(self, row: Row, en: str, de: str) -> tuple[str, str]:
        if self._may_turn and self._is_reversed(en, de):
            self._turned.append(row.number)
            return de, en
        return en, de

    def _is_reversed(self, en: str, de: str) -> bool:
        look = self._recogniser.look
        return (
            (german := look(en).lean) < 0
            and (english := look(de).lean) > 0
            and english - german > 1.5 * CLEAR
        )

    def _read_pair(self, row: Row, en: str, de: str, topic: str) -> None:
        if max(len(en), len(de)) > LONGEST_CELL:
            return self._skip(row, Reason.TOO_LONG)
        de = _TRUTH_VALUES.get(de, de)
        entry = Entry(words_of(en, Language.EN), words_of(de, Language.DE), topic)
        if reason := self._fault(row, entry):
            return self._skip(row, reason)
        self._has_begun = True
        if entry in self._seen:
            return self._skip(row, Reason.DUPLICATE, str(self._seen[entry]))
        if len(self._seen) == MOST_ROWS:
            raise Refused(Refusal.TOO_MANY_ROWS)
        self._seen[entry] = row.number
        self._result.entries.append(entry)

    def _fault(self, row: Row, entry: Entry) -> Reason | None:
        if not (entry.en and entry.de):
            is_alone = len(row.filled()) == 1
            if is_alone and self._sides and row is self._sheet.rows[0]:
                return Reason.TITLE
            if not (entry.en or entry.de) or (is_alone and row.cells[-1].count(" ") > 1):
                return Reason.NO_PAIR
            if is_alone and abs(lean := self._recogniser.look(row.cells[-1]).lean) > CLEAR:
                return Reason.NO_GERMAN if lean > 0 else Reason.NO_ENGLISH
            return Reason.NO_GERMAN if entry.en else Reason.NO_ENGLISH
        if _LOST_LETTER.search(" ".join(entry.en + entry.de)):
            return Reason.BROKEN_LETTERS
        if self._sheet.is_text and len(row.filled()) > 2 and self._is_shifted(row):
            return Reason.UNCLEAR_CELLS
        return None

    def _is_shifted(self, row: Row) -> bool:
        """Whether a separator inside the first cell has pushed the translation to the right."""
        last = self._sides[-1]
        if self._layout.is_chosen or not row.cell(last + 1):
            return False
        own, following = (self._recogniser.look(row.cell(c)).lean for c in (last, last + 1))
        expected = 1 if self._layout.roles[last] is Role.EN else -1
        is_turned = self._turned[-1:] == [row.number]
        return not is_turned and own * expected < -CLEAR and following * expected > CLEAR

    def _skip(self, row: Row, reason: Reason, detail: str = "") -> None:
        text = tidy(plain(" | ".join(cell[:_LONGEST_QUOTE] for cell in row.filled())))
        quote = text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"
        self._result.skipped.append(Skipped(self._name, row.number, quote, reason, detail))

    def _remark(self) -> None:
        def add(doubt: Doubt, detail: str = "") -> None:
            self._result.remarks.append(Remark(self._name, doubt, detail))

        layout = self._layout
        if layout.doubt is Doubt.COLUMN_AS_TOPIC:
            add(layout.doubt, column_letter(self._topic_columns[0]))
        elif layout.doubt:
            add(layout.doubt)
        unused = [column_letter(c) for c in layout.columns(Role.UNUSED) if self._holds_words(c)]
        if unused and self._sides and not layout.is_chosen:
            add(Doubt.COLUMN_UNUSED, ", ".join(unused))
        if self._guessed_topic:
            add(Doubt.TOPICS_GUESSED)
        if self._turned:
            more = ", …" if len(self._turned) > _ROWS_NAMED else ""
            add(Doubt.ROWS_TURNED, ", ".join(map(str, self._turned[:_ROWS_NAMED])) + more)

    def _holds_words(self, column: int) -> bool:
        header = self._layout.header
        if header and self._layout.is_anki and name_of(header.cell(column)) is Name.ASIDE:
            return False
        return any(any(map(str.isalpha, row.cell(column))) for row in self._rows)
