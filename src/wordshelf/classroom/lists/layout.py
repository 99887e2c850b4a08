"""Works out what each column of a sheet is for."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import permutations

from wordshelf.classroom.lists.findings import Doubt
from wordshelf.classroom.lists.grammar import ARTICLES, LABELS
from wordshelf.classroom.lists.grid import Row, Sheet, sample
from wordshelf.classroom.lists.headers import Name, is_header, name_of
from wordshelf.classroom.lists.languages import Look, Recogniser, mean_look
from wordshelf.classroom.lists.topics import names_only_first_rows
from wordshelf.words.spelling import Language, tidy


class Role(StrEnum):
    EN = "en"
    DE = "de"
    TOPIC = "topic"
    UNUSED = "skip"


_OPPOSITE = {Role.EN: Role.DE, Role.DE: Role.EN}
_ROLE_OF = {Name.EN: Role.EN, Name.DE: Role.DE, Name.TOPIC: Role.TOPIC}
_WORD_CLASSES = (
    "noun verb adjective adverb preposition nomen substantiv adjektiv präposition x ja nein yes no"
)
_GRAMMAR = LABELS.union(*ARTICLES.values(), _WORD_CLASSES.split())
_HAS_LETTERS = re.compile(r"[^\W\d_]{2}|^[^\W\d_]$")
_ROWS_ABOVE_A_HEADER = 12
_EXAMPLES, _LONGEST_EXAMPLE = 3, 40
_SURE_LEAN = 0.25
"""The least difference between two columns' leans that tells their languages apart."""
_KNOWN_ENOUGH = 0.4
_NEAR_TIE = 0.05
_SHORT_LIST = 8


@dataclass(frozen=True)
class Layout:
    roles: tuple[Role, ...]
    """By column. With none for a language, the sheet gives no entries."""
    examples: tuple[str, ...]
    """By column, its first few cells. Empty for an empty column."""
    header: Row | None = None
    doubt: Doubt | None = None
    is_chosen: bool = False
    """The teacher has set or confirmed the roles."""

    @property
    def is_anki(self) -> bool:
        """Anki's header is made from its settings, and stands in no row of the file."""
        return self.header is not None and self.header.number == 0

    def columns(self, role: Role) -> list[int]:
        return [column for column, each in enumerate(self.roles) if each is role]

    def chosen(self, roles: Sequence[Role]) -> "Layout":
        padded = (*roles, *[Role.UNUSED] * (len(self.roles) - len(roles)))
        return replace(self, roles=padded, doubt=None, is_chosen=True)

    def swapped(self) -> "Layout":
        return self.chosen([_OPPOSITE.get(role, role) for role in self.roles])

    def blocks(self) -> list[tuple[list[int], list[int]]]:
        """English and German columns that belong together: lists may stand side by side."""
        en, de = self.columns(Role.EN), self.columns(Role.DE)
        order = [role for role in self.roles if role in _OPPOSITE]
        if len(en) == len(de) > 1 and order == order[:2] * len(en):
            return [([a], [b]) for a, b in zip(en, de, strict=True)]
        return [(en, de)]


@dataclass(frozen=True)
class _Column:
    index: int
    name: Name | None
    look: Look
    filled: float
    variety: float
    """The share of its filled cells that are different."""
    length: float
    """Words in a cell."""
    has_words: bool
    has_sentences: bool

    @property
    def weight(self) -> float:
        """How much it looks like vocabulary, and not like topics or example sentences."""
        named = 2 if self.name in (Name.WORD, Name.MEANING) else 0
        return named + 1.5 * (self.filled + self.variety) - min(max(self.length - 3, 0) / 2, 1.5)


def guess_layout(sheet: Sheet, recogniser: Recogniser) -> Layout:
    header = _header(sheet.rows)
    below = [row for row in sheet.rows if not header or row.number > header.number]
    rows = sample([row for row in below if len(row.filled()) > 1])
    width = max(len(row.cells) for row in sheet.rows)
    columns = [_measure(index, header, rows, recogniser) for index in range(width)]
    roles = [_ROLE_OF.get(c.name or Name.ANY, Role.UNUSED) for c in columns]
    is_named = Role.EN in roles and Role.DE in roles
    doubt = _check_header(columns, roles) if is_named else _find_languages(columns, roles)
    for extra in [c.index for c in columns if roles[c.index] is Role.TOPIC][::-1][1:]:
        roles[extra] = Role.UNUSED
    if Role.TOPIC not in roles and Role.EN in roles:
        guessed = _find_topic(columns, roles, rows, header)
        doubt = doubt or guessed
    return Layout(tuple(roles), _examples(sheet.rows, header, width), header, doubt)


def _header(rows: Sequence[Row]) -> Row | None:
    """Of two near the top the later counts: the earlier is a title such as "English - German"."""
    found, pairs_below = None, 0
    for row in rows[:_ROWS_ABOVE_A_HEADER]:
        if is_header(row) and not (found and pairs_below):
            found, pairs_below = row, 0
        elif len(row.filled()) > 1:
            pairs_below += 1
    return found


def _examples(rows: Sequence[Row], header: Row | None, width: int) -> tuple[str, ...]:
    found: list[list[str]] = [[] for _ in range(width)]
    for row in rows:
        if row.number >= header.number if header else len(row.cells) > 1 or width == 1:
            for cells, cell in zip(found, row.cells, strict=False):
                if cell and len(cells) < _EXAMPLES:
                    cells.append(tidy(cell[:_LONGEST_EXAMPLE]))
    return tuple(" · ".join(cells) for cells in found)


def _measure(
    index: int, header: Row | None, rows: Sequence[Row], recogniser: Recogniser
) -> _Column:
    cells = [cell for row in rows if (cell := row.cell(index))]
    is_grammar = len(set(cells)) < len(cells) or ARTICLES[Language.DE].issuperset(cells)
    words = [c for c in cells if not (is_grammar and c.lower().rstrip(".") in _GRAMMAR)]
    return _Column(
        index,
        name_of(header.cell(index)) if header else None,
        mean_look(map(recogniser.look, cells)),
        filled=len(cells) / max(len(rows), 1),
        variety=len(set(cells)) / max(len(cells), 1),
        length=sum(min(c.count(" ") - c.count(", ") + 1, 12) for c in cells) / max(len(cells), 1),
        has_words=sum(bool(_HAS_LETTERS.search(cell)) for cell in words) > len(cells) / 3,
        has_sentences=sum(cell[-1] in ".!?" for cell in cells) > len(cells) / 2,
    )


def _check_header(columns: list[_Column], roles: list[Role]) -> Doubt | None:
    en, de = columns[roles.index(Role.EN)], columns[roles.index(Role.DE)]
    if de.look.lean - en.look.lean < 4 * _SURE_LEAN:
        return None
    roles[:] = [_OPPOSITE.get(role, role) for role in roles]
    return Doubt.HEADER_DISAGREES


def _find_languages(columns: list[_Column], roles: list[Role]) -> Doubt | None:
    barred = (Name.TOPIC, Name.ASIDE, Name.OTHER_LANGUAGE)
    free = [c for c in columns if c.has_words and c.name not in barred]
    pairs = [(a, b) for a, b in permutations(free, 2) if a.name != Name.DE and b.name != Name.EN]
    if not pairs:
        return None
    en, de = max(pairs, key=lambda pair: _fit(*pair))
    roles[en.index], roles[de.index] = Role.EN, Role.DE
    others = [c for c in free if c not in (en, de) and c.variety > 0.9 and c.length < 3]
    for a, b in zip(others[::2], others[1::2], strict=False):
        second_en, second_de = (a, b) if en.index < de.index else (b, a)
        if (
            a.index > max(en.index, de.index)
            and a.filled > 0.4
            and _are_clear(second_en, second_de)
        ):
            roles[second_en.index], roles[second_de.index] = Role.EN, Role.DE
    rivals = [pair for pair in pairs if any(roles[c.index] is Role.UNUSED for c in pair)]
    if any(_fit(*rival) > _fit(en, de) - _NEAR_TIE for rival in rivals):
        return Doubt.WHICH_LANGUAGE
    is_named = en.name is Name.EN or de.name is Name.DE
    if _are_clear(en, de) or (is_named and en.look.lean >= de.look.lean):
        return None
    return Doubt.WHICH_LANGUAGE


def _fit(en: _Column, de: _Column) -> float:
    named = 4 * ((en.name is Name.EN) + (de.name is Name.DE))
    languages = en.look.en + de.look.de + (en.look.lean - de.look.lean) / 4
    place = 0.15 * abs(en.index - de.index) + 0.01 * en.index
    return named + languages + en.weight + de.weight - place


def _are_clear(en: _Column, de: _Column) -> bool:
    are_known = min(en.look.en, de.look.de) >= _KNOWN_ENOUGH
    return are_known and en.look.lean - de.look.lean >= 2 * _SURE_LEAN


def _find_topic(
    columns: list[_Column], roles: list[Role], rows: Sequence[Row], header: Row | None
) -> Doubt | None:
    free = [
        c
        for c in columns
        if roles[c.index] is Role.UNUSED and c.has_words and c.length <= 4 and not c.has_sentences
        if not (header and header.cell(c.index))
    ]
    if not free:
        return None
    topic = min(free, key=lambda column: column.variety)
    is_likely = topic.variety <= 0.8 or names_only_first_rows(
        [row.cell(topic.index) for row in rows]
    )
    # A short list may have as many topics as rows.
    if not is_likely and (topic.filled <= 0.5 or len(rows) > _SHORT_LIST):
        return None
    roles[topic.index] = Role.TOPIC
    uses = Counter(row.cell(topic.index) for row in rows if row.cell(topic.index))
    return None if sum(count > 1 for count in uses.values()) > 1 else Doubt.COLUMN_AS_TOPIC
