"""Turns the rows of one list into entries, and gives a reason for every row that is none."""

import re
from collections.abc import Iterator

from msgspec import structs

from wordshelf.classroom.lists.cells import as_written, topic_of, word_and_example
from wordshelf.classroom.lists.columns import language_code
from wordshelf.classroom.lists.entries import make_entry, with_picture
from wordshelf.classroom.lists.findings import LONGEST_CELL, Reason
from wordshelf.classroom.lists.grid import Row, Sheet, sample, trimmed
from wordshelf.classroom.lists.headers import SIDES, Name, is_header, is_title, name_of
from wordshelf.classroom.lists.languages import CLEAR, Recogniser
from wordshelf.classroom.lists.layout import ColumnLayout, Role
from wordshelf.classroom.lists.model import Entry, Wording
from wordshelf.classroom.lists.topics import (
    headings,
    marked_heading,
    names_only_first_rows,
    topic_of_anki,
)
from wordshelf.classroom.sheets import unguarded
from wordshelf.words.pictures import picture_path
from wordshelf.words.spelling import Language

NOTHING = "–"
"""In a column of topics or pictures, where an empty cell would have one filled in."""
_LIST_MARK = re.compile(r"\(?\d+(?:\.\d+)*(?:\.?\)|[.:](?!\d)| (?=\D))|[a-z][.)] |[-–*](?=\w)")
_LOST_LETTER = re.compile(r"\ufffd|[^\W\d]\?[a-z]|[A-Za-z][ÅŸŠŽšÑ„”§†ƒ][a-z]|[a-z][ÅŸŠ]")
"""The last two are umlauts of one old encoding that were read in another."""
_TRUTH_VALUES = {"true": "wahr", "false": "falsch"}
"""A German spreadsheet stores these words as values, which read as English."""
_LONGEST_MARKED_UP_CELL = 10 * LONGEST_CELL
_ARTICLE_OF = {
    gender: article
    for article, genders in (
        ("der", "m r masc mask masculine maskulin männlich"),
        ("die", "f e w fem feminine feminin weiblich pl plural"),
        ("das", "n s nt neut neuter neutrum neutral sächlich"),
    )
    for gender in genders.split()
}
_OF_A_WORDING = (Role.ARTICLE, Role.PLURAL, Role.FORMS, Role.EXAMPLE)


class RowReader:
    """Reads the columns `block` of a sheet, which are all unless lists stand side by side."""

    def __init__(
        self, sheet: Sheet, layout: ColumnLayout, block: range, recogniser: Recogniser
    ) -> None:
        self._sheet, self._layout, self._recogniser = sheet, layout, recogniser
        self._top = layout.header.number if layout.header else -1
        self._columns = {role: [c for c in layout.columns(role) if c in block] for role in Role}
        self._is_beside_others = len(block) < len(layout.roles)
        if not self._columns[Role.TOPIC] and len(layout.columns(Role.TOPIC)) == 1:
            self._columns[Role.TOPIC] = layout.columns(Role.TOPIC)
        self._sides = sorted(self._columns[Role.EN] + self._columns[Role.DE])
        self._whole_rows = {row.number: row for row in sheet.rows}
        own = (_within(row, block) if self._is_beside_others else row for row in sheet.rows)
        self.rows = [row for row in own if row.cells]
        self._is_bilingual = layout.is_bilingual
        self._has_cue_title = Name.CUE in map(name_of, layout.header.cells if layout.header else ())
        least = 2 if self._is_bilingual else 1
        self._full = [r for r in self.rows if r.number > self._top and len(r.filled()) >= least]
        self._headings: dict[int, str] = {}
        self._topic, self._fills_down, self._has_begun = "", False, False
        self.guessed_topics = False
        self.turned: list[int] = []
        self.odd: list[int] = []
        """Rows whose words are not in the languages of their columns."""
        some = sample(self._full)
        firsts = [row.cell(self._sides[0]) for row in some] if self._sides else []
        marked = sum(bool(_LIST_MARK.match(cell)) for cell in firsts)
        self._is_marked = marked > 0.8 * len(firsts) and (marked > 1 or firsts[0][1:2] in ".)")
        texts = [(self._text(row, Role.EN), self._text(row, Role.DE)) for row in some]
        self._are_most_pairs = sum(self._is_one_language(*t) for t in texts) < len(some) / 2
        # Columns that she has set against the lexicons stay as she set them.
        reversed_rows = sum(self._is_reversed(*each) for each in texts)
        self._may_turn = not layout.is_chosen or reversed_rows <= len(some) / 2

    def possible_headings(self) -> dict[int, str]:
        if self._columns[Role.TOPIC] or not self._sides:
            return {}
        return headings(self.rows, of_pairs=self._is_bilingual)

    def guess_topics(self, of_the_sheet: str, by_row: dict[int, str]) -> None:
        if self._columns[Role.TOPIC]:
            named = [self._own_topic(row, raw=True) for row in self._full]
            self._fills_down = names_only_first_rows(named, 1 if self._is_beside_others else 2)
        else:
            self._topic, self._headings = of_the_sheet, by_row

    def read(self) -> Iterator[tuple[Row, Entry | Reason]]:
        for row in self.rows:
            if row.number != self._top:
                self._topic = self._headings.get(row.number, self._topic)
                yield row, self._not_vocabulary(row) or self._entry(row)

    def _not_vocabulary(self, row: Row) -> Reason | None:
        cells = row.filled()
        if row.number in self._headings:
            return Reason.TOPIC_HEADING
        if row.number < self._top:
            return Reason.TITLE
        if cells[0].startswith(("# ", "//")) or (cells[0][0] == "#" and len(cells) == 1):
            return Reason.COMMENT
        if {language_code(row.cell(c)) for c in self._layout.language_codes} - {"en", "de", ""}:
            return Reason.OTHER_LANGUAGE
        words = [row.cell(column) for column in self._sides]
        at_top = not self._has_begun and not self._layout.header
        if is_title(words, at_top=at_top) and not (self._layout.header and all(words)):
            return Reason.TITLE
        if self._is_another_header(row, words):
            return Reason.HEADER
        if not self._is_bilingual:
            is_lone = len(cells) == 1 and not self._layout.header
            return (
                Reason.TITLE
                if is_lone and (marked_heading(cells[0]) or self._is_set_off(row))
                else None
            )
        if at_top and self._are_most_pairs and self._is_one_language(*words):
            return Reason.TITLE
        return None

    def _is_set_off(self, row: Row) -> bool:
        """Whether it is the first row, and only it has an empty one below."""
        gaps = [b.number - a.number for a, b in zip(self.rows[:2], self.rows[1:3], strict=False)]
        return row is self.rows[0] and len(gaps) == 2 and gaps[0] > gaps[1]

    def _is_one_language(self, *words: str) -> bool:
        """As a title with a comma is. "smoothie, Smoothie" is not, whatever the lexicons lack."""
        leans = [self._recogniser.look(word).lean for word in words]
        are_different = len({word.casefold() for word in words}) > 1
        return are_different and (min(leans) > CLEAR / 2 or max(leans) < -CLEAR / 2)

    def _is_another_header(self, row: Row, words: list[str]) -> bool:
        header = self._layout.header
        if header and len(row.filled()) > 1 and words == list(map(header.cell, self._sides)):
            return True
        if not self._is_bilingual:
            return False
        if (
            not (header or self._has_begun)
            and all(words)
            and SIDES.intersection(map(name_of, words))
        ):
            # One title is enough at the top, unless the other cell translates it.
            en, de = (self._text(row, role) for role in (Role.EN, Role.DE))
            return name_of(en) is not name_of(de) and not self._recogniser.translates(en, de)
        if not all(map(name_of, words)) or not is_header(Row(0, tuple(words))):
            return False
        first = {name_of(header.cell(column)) for column in self._sides} if header else set()
        return set(map(name_of, words)) in (first, {Name.EN, Name.DE})

    def _own_topic(self, row: Row, *, raw: bool = False) -> str:
        whole, header = self._whole_rows[row.number], self._layout.header
        cells = [self._cell(whole, column)[:LONGEST_CELL] for column in self._columns[Role.TOPIC]]
        topic = " ".join(cells if raw else map(topic_of, cells)).strip()
        if topic and header and self._layout.is_anki:
            return topic_of_anki(topic, is_deck=header.cell(self._columns[Role.TOPIC][0]) == "deck")
        return topic

    def _topic_for(self, row: Row) -> str:
        own = self._own_topic(row)
        if own and self._fills_down:
            self._topic = own
        self.guessed_topics |= not own and bool(self._topic)
        return own or self._topic

    def _cell(self, row: Row, column: int) -> str:
        cell = row.cell(column)[:_LONGEST_MARKED_UP_CELL]
        if self._is_marked and column == self._sides[0] and (mark := _LIST_MARK.match(cell)):
            return cell[mark.end() :]
        return unguarded(cell) if self._sheet.is_text else cell

    def _text(self, row: Row, role: Role, language: Language | None = None) -> str:
        cells = [
            as_written(self._cell(row, column))
            for column in self._columns[role]
            if language in (None, self._layout.language_of(column))
        ]
        return (" · " if role in (Role.CUE, Role.EXAMPLE) else ", ").join(filter(None, cells))

    def _side(self, row: Row, role: Role) -> Wording:
        cells = [word_and_example(self._cell(row, column)) for column in self._columns[role]]
        text = ", ".join(word for word, _ in cells if word)
        return Wording(text, example=" ".join(example for _, example in cells if example))

    def _is_reversed(self, en: str, de: str) -> bool:
        look = self._recogniser.look
        return (
            (german := look(en).lean) < 0
            and (english := look(de).lean) > 0
            and english - german > 1.5 * CLEAR
        )

    def _entry(self, row: Row) -> Entry | Reason:
        topic = self._topic_for(row)
        en, de, cue = self._side(row, Role.EN), self._side(row, Role.DE), self._text(row, Role.CUE)
        if is_turned := self._may_turn and self._is_reversed(en.text, de.text):
            self.turned.append(row.number)
            en, de = de, en
        if de.text in _TRUTH_VALUES:
            de = Wording(_TRUTH_VALUES[de.text])
        english, german = (
            self._completed(row, en, Language.EN),
            self._completed(row, de, Language.DE),
        )
        texts = (*structs.astuple(english), *structs.astuple(german), cue)
        if max(map(len, texts)) > LONGEST_CELL:
            return Reason.TOO_LONG
        entry = make_entry(english, german, topic, cue)
        if reason := self._lack(row, entry):
            return reason
        if _LOST_LETTER.search(" ".join(entry.en + entry.de)) or "\ufffd" in cue:
            return Reason.BROKEN_LETTERS
        if not is_turned and self._is_shifted(row):
            return Reason.UNCLEAR_CELLS
        self._has_begun = True
        if self._is_odd(entry):
            self.odd.append(row.number)
        chosen = "".join(row.cell(column) for column in self._columns[Role.PICTURE])
        if chosen == NOTHING or (chosen and picture_path(chosen)):
            return structs.replace(entry, picture=chosen.removeprefix(NOTHING))
        return with_picture(entry)

    def _completed(self, row: Row, side: Wording, language: Language) -> Wording:
        texts = (
            (role, self._text(row, role, language)) for role in _OF_A_WORDING if self._columns[role]
        )
        given = {role.value: text for role, text in texts if text}
        if article := given.get("article"):
            given["article"] = _ARTICLE_OF.get(article.lower().rstrip("."), article)
        return structs.replace(side, **given)

    def _lack(self, row: Row, entry: Entry) -> Reason | None:
        # A list with cues is for pupils who do not need the other language.
        needs_both = self._is_bilingual and not (entry.cue or self._has_cue_title)
        if (entry.en and entry.de) or ((entry.en or entry.de) and not needs_both):
            return None
        is_alone = len(row.filled()) == 1
        if is_alone and self._sides and row is self.rows[0]:
            return Reason.TITLE
        if not (entry.en or entry.de) or (is_alone and row.cells[-1].count(" ") > 1):
            return Reason.NO_PAIR
        if is_alone and abs(lean := self._recogniser.look(row.cells[-1]).lean) > CLEAR:
            return Reason.NO_GERMAN if lean > 0 else Reason.NO_ENGLISH
        return Reason.NO_GERMAN if entry.en else Reason.NO_ENGLISH

    def _is_shifted(self, row: Row) -> bool:
        """Whether a separator inside the first cell has pushed the translation to the right."""
        last = self._sides[-1]
        if not (self._sheet.is_text and self._is_bilingual and row.cell(last + 1)):
            return False
        look, expected = self._recogniser.look, 1 if self._layout.roles[last] is Role.EN else -1
        return (
            not self._layout.is_chosen
            and look(row.cell(last)).lean * expected < -CLEAR
            and look(row.cell(last + 1)).lean * expected > CLEAR
        )

    def _is_odd(self, entry: Entry) -> bool:
        en, de = entry.written(Language.EN), entry.written(Language.DE)
        look = self._recogniser.look
        is_misplaced = look(en).lean < -CLEAR or look(de).lean > CLEAR
        if not self._is_bilingual:
            return is_misplaced or self._recogniser.is_mixed(en or de)
        return is_misplaced and self._may_turn and not self._recogniser.translates(en, de)


def _within(row: Row, block: range) -> Row:
    """With the cells of the other lists left empty."""
    own = trimmed(row.cells[block.start : block.stop])
    return Row(row.number, own and ("",) * block.start + own)
