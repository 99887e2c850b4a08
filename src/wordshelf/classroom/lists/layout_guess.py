"""Works out what each column of a sheet is for, and where that needs the teacher's answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, permutations

from wordshelf.classroom.lists.columns import (
    Column,
    agreement,
    language_code,
    measure,
    repeats_the_word,
    share_of_headwords,
)
from wordshelf.classroom.lists.findings import Doubt
from wordshelf.classroom.lists.grid import Row, Sheet, column_letter, sample
from wordshelf.classroom.lists.headers import SIDES, Name, header_rows, is_title, name_of
from wordshelf.classroom.lists.languages import Recogniser
from wordshelf.classroom.lists.layout import OPPOSITE, ColumnLayout, Role
from wordshelf.classroom.lists.topics import names_only_first_rows
from wordshelf.words.spelling import Language, tidy

_ROLE_OF = {
    Name.EN: Role.EN,
    Name.DE: Role.DE,
    Name.TOPIC: Role.TOPIC,
    Name.OTHER_LANGUAGE: Role.CUE,
    Name.CUE: Role.CUE,
    Name.EXAMPLE: Role.EXAMPLE,
    Name.ARTICLE: Role.ARTICLE,
    Name.PLURAL: Role.PLURAL,
    Name.FORMS: Role.FORMS,
    Name.PICTURE: Role.PICTURE,
}
_MAY_BE_THE_WORD = (None, Name.EN, Name.DE, Name.WORD, Name.MEANING, Name.ANY)
_ROWS_ABOVE_A_HEADER = 12
_EXAMPLES, _LONGEST_EXAMPLE = 3, 40
_SURE_LEAN = 0.25
"""The least difference between two columns' leans that tells their languages apart."""
_KNOWN_ENOUGH = 0.4
_PAIRS_COMPARED = 8
_SHORT_LIST = 8
_FEWEST_TO_JUDGE = 4


def guess_layouts(sheets: Sequence[Sheet], recogniser: Recogniser) -> tuple[ColumnLayout, ...]:
    """Beside a sheet of pairs, one without any is taken for notes or grammar, and left out."""
    layouts = [_Guess(sheet, recogniser).layout() for sheet in sheets]
    if not any(layout.is_bilingual for layout in layouts):
        return tuple(layouts)
    return tuple(
        each
        if each.is_bilingual
        else replace(each, roles=(Role.UNUSED,) * len(each.roles), doubts=())
        for each in layouts
    )


class _Guess:
    def __init__(self, sheet: Sheet, recogniser: Recogniser) -> None:
        self._sheet, self._recogniser = sheet, recogniser
        self._header = header = _header(sheet)
        below = [row for row in sheet.rows if not header or row.number > header.number]
        pairs = [row for row in below if len(row.filled()) > 1]
        is_only_a_title = len(below) > 3 and pairs == below[:1]
        self._rows = sample(pairs if pairs and not is_only_a_title else below)
        width = max(len(row.cells) for row in sheet.rows)
        columns = [measure(index, header, self._rows, recogniser) for index in range(width)]
        if not any(column.name in SIDES for column in columns):
            columns = list(map(_as_a_list_of_sentences, columns))
        self._columns = columns
        self._roles = [_ROLE_OF.get(column.name or Name.ANY, Role.UNUSED) for column in columns]
        for column in columns:
            if self._roles[column.index] in OPPOSITE and not any(
                r.cell(column.index) for r in below
            ):
                self._roles[column.index] = Role.UNUSED
        self._doubts: list[tuple[Doubt, str]] = []

    def layout(self) -> ColumnLayout:
        is_named = Role.EN in self._roles and Role.DE in self._roles
        words = self._named_words() if is_named else self._find_words()
        if words:
            self._find_additions(words)
            self._find_topics()
            self._check(words, is_named)
        codes = [column for column in self._columns if column.has_language_codes]
        if any({"en", "de", ""} < {"en", "de", "", *map(language_code, c.cells)} for c in codes):
            self._doubt(Doubt.OTHER_LANGUAGES)
        return self._so_far(tuple(column.index for column in codes))

    def _so_far(self, codes: tuple[int, ...] = ()) -> ColumnLayout:
        examples = _examples(self._sheet.rows, self._header, len(self._columns))
        languages = tuple(column.language for column in self._columns)
        roles, doubts = tuple(self._roles), tuple(self._doubts)
        return ColumnLayout(roles, examples, languages, self._header, doubts, codes)

    def _doubt(self, doubt: Doubt, *columns: Column) -> None:
        letters = map(column_letter, sorted(column.index for column in columns))
        self._doubts.append((doubt, ", ".join(letters)))

    def _free(self) -> list[Column]:
        return [
            c
            for c in self._columns
            if self._roles[c.index] is Role.UNUSED and c.has_words and c.name in _MAY_BE_THE_WORD
        ]

    def _named_words(self) -> dict[Language, Column]:
        words = {}
        for language in Language:
            named = [c for c in self._columns if self._roles[c.index] == language.value]
            word = words[language] = next((c for c in named if not c.is_long), named[0])
            # "German 2" is a further translation, and "English phrase" is not.
            for other in named:
                if other.title != word.title and (other.is_long or other.length > word.length + 1):
                    self._roles[other.index] = Role.UNUSED
        en, de = words[Language.EN], words[Language.DE]
        if de.look.lean - en.look.lean < 4 * _SURE_LEAN:
            return words
        self._roles = [OPPOSITE.get(role, role) for role in self._roles]
        self._doubt(Doubt.HEADER_DISAGREES)
        return {Language.EN: de, Language.DE: en}

    def _find_words(self) -> dict[Language, Column]:
        self._roles = [Role.UNUSED if role in OPPOSITE else role for role in self._roles]
        free = self._free()
        pairs = [
            (a, b) for a, b in permutations(free, 2) if a.name != Name.DE and b.name != Name.EN
        ]
        likeliest = sorted(pairs, key=lambda pair: -_fit(*pair))[:_PAIRS_COMPARED]
        if not likeliest:
            return self._find_one_language(free)
        en, de = max(likeliest, key=lambda pair: _fit(*pair) + self._fit_by_glossary(*pair))
        is_one_language = en.look.lean * de.look.lean > _SURE_LEAN
        if is_one_language or min(en.look.en, de.look.de) < _KNOWN_ENOUGH < max(*en.look, *de.look):
            return self._find_one_language(free)
        self._roles[en.index], self._roles[de.index] = Role.EN, Role.DE
        is_named = en.name is Name.EN or de.name is Name.DE
        if not _are_clear(en, de) and not (is_named and en.look.lean >= de.look.lean):
            self._doubt(Doubt.WHICH_LANGUAGE)
        self._find_lists_beside(en, de)
        return {Language.EN: en, Language.DE: de}

    def _fit_by_glossary(self, en: Column, de: Column) -> float:
        english = share_of_headwords(en, Language.EN, self._recogniser)
        german = share_of_headwords(de, Language.DE, self._recogniser)
        return agreement(en, de, self._recogniser)[0] + english + german

    def _find_lists_beside(self, en: Column, de: Column) -> None:
        free = {c.index: c for c in self._free() if c.variety > 0.8 and not c.is_long}
        for a in list(free.values()):
            b = free.get(a.index + de.index - en.index)
            is_apart = abs(a.index - en.index) > abs(de.index - en.index)
            if (
                b
                and is_apart
                and _are_clear(a, b)
                and agreement(a, b, self._recogniser)[0] > 0.4
                and not repeats_the_word(a, en, Language.EN, self._recogniser)
            ):
                self._roles[a.index], self._roles[b.index] = Role.EN, Role.DE

    def _find_one_language(self, free: list[Column]) -> dict[Language, Column]:
        def merit(column: Column) -> float:
            named = 4 * (column.name in (Name.EN, Name.DE)) + (column.name is Name.WORD)
            return named + column.weight + 2 * max(column.look) - 0.1 * column.index

        word = max(free, key=merit, default=None)
        is_named = word is not None and word.name in (Name.EN, Name.DE)
        if word is None or not (is_named or max(word.look) >= _KNOWN_ENOUGH):
            return {}
        language = word.language or Language.DE
        self._roles[word.index] = Role(language)
        is_clear = is_named or (max(word.look) > 0.6 and abs(word.look.lean) > 1.5 * _SURE_LEAN)
        others = [
            other
            for other in self._free()
            if other.variety > 0.8 and not repeats_the_word(other, word, language, self._recogniser)
        ]
        for other in others[:1]:
            self._roles[other.index] = Role.CUE
        are_explained = all(other.is_long or other.name is Name.MEANING for other in others)
        # Numbers or word classes beside a word may be meant as its translation.
        are_left = any(
            c.filled > 0.5 and not c.name and self._roles[c.index] is Role.UNUSED and not c.is_long
            for c in self._columns[word.index + 1 :]
            if not (c.has_words and c.variety <= 0.8 and len(set(c.cells)) > 1)
        )
        if not (is_clear and are_explained) or word.is_long or others[1:] or are_left:
            self._doubt(Doubt.ONE_LANGUAGE)
        return {language: word}

    def _find_additions(self, words: dict[Language, Column]) -> None:
        """Examples, plurals and verb forms, which no title has named."""
        for column in self._free():
            language = column.language or Language.DE
            word = words.get(language)
            if word and repeats_the_word(column, word, language, self._recogniser):
                are_nouns = sum(cell != cell.lower() for cell in column.cells) > len(self._rows) / 2
                role = Role.PLURAL if are_nouns and language is Language.DE else Role.FORMS
                is_example = column.is_long or column.length > word.length + 1.5
                self._roles[column.index] = Role.EXAMPLE if is_example else role

    def _find_topics(self) -> None:
        blocks = self._so_far().blocks()
        for block in blocks:
            named = [index for index in block if self._roles[index] is Role.TOPIC]
            for index in named[:-1]:
                self._roles[index] = Role.UNUSED
            free = [c for c in self._free() if c.index in block and c.may_be_topics]
            if free and not named:
                self._find_topic(min(free, key=lambda c: c.variety), 1 if blocks[1:] else 2)

    def _find_topic(self, column: Column, fewest: int) -> None:
        cells = column.cells
        if names_only_first_rows(cells, fewest):
            self._roles[column.index] = Role.TOPIC
            return
        # Notes come here and there. Topics are in every row, or in runs.
        is_in_runs = len(list(groupby(cells))) == len(set(cells))
        is_whole = column.filled > 0.85 or (is_in_runs and column.filled > 0.5)
        # A short list may have as many topics as rows.
        may_all_differ = len(cells) <= _SHORT_LIST and not 0 < max(column.look) < 0.7
        if is_whole and (column.variety <= 0.8 or may_all_differ):
            self._roles[column.index] = Role.TOPIC
            if sum(count > 1 for count in Counter(filter(None, cells)).values()) < 2:
                self._doubt(Doubt.COLUMN_AS_TOPIC, column)

    def _check(self, words: dict[Language, Column], is_named: bool) -> None:
        for language, word in words.items():
            filled = word.filled * len(self._rows)
            if filled >= 3 and word.variety * filled <= max(1.01, filled / 10):
                self._doubt(Doubt.NEVER_VARIES, word)
            elif rivals := [c for c in self._columns if self._is_rival(c, language, words)]:
                self._doubt(Doubt.SEVERAL_COLUMNS, word, *rivals)
        if len(words) == 2:
            share, judged = agreement(words[Language.EN], words[Language.DE], self._recogniser)
            if judged >= _FEWEST_TO_JUDGE and share <= 0.25:
                self._doubt(Doubt.PAIRS_UNKNOWN if is_named else Doubt.NOT_TRANSLATIONS)

    def _is_rival(self, column: Column, language: Language, words: dict[Language, Column]) -> bool:
        word, role = words[language], self._roles[column.index]
        is_alike = (
            column.has_words
            and not column.has_labels
            and column.filled > 0.5
            and column.variety > 0.8
        )
        if not is_alike or column.language is not language or column.is_long > word.is_long:
            return False
        if role is Role.UNUSED:
            is_told_apart = word.name in SIDES and column.name is not word.name
            return column.name in _MAY_BE_THE_WORD and not is_told_apart
        if role is not Role.TOPIC or column.title or len(words) < 2:
            return False
        pair = words | {language: column}
        return agreement(pair[Language.EN], pair[Language.DE], self._recogniser)[0] > 0.3


def _as_a_list_of_sentences(column: Column) -> Column:
    """Where no column is called the word, "English sentence" is no example."""
    if column.name is not Name.EXAMPLE or not column.language:
        return column
    return replace(column, name=Name[column.language.name])


def _header(sheet: Sheet) -> Row | None:
    """Of two near the top the later counts: the earlier is a title such as "English - German"."""
    rows = sheet.rows
    found, pairs_below = rows[0] if rows[0].number == 0 else None, 0
    headers = header_rows(sheet, 2 * _ROWS_ABOVE_A_HEADER)
    for row in rows[:_ROWS_ABOVE_A_HEADER]:
        if row in headers and not (found and pairs_below):
            found, pairs_below = row, 0
        elif len(row.filled()) > 1 and row.number:
            pairs_below += 1
    if found or pairs_below:
        return found
    lone = (row for row in rows[:2] if row is rows[0] or is_title(rows[0].filled(), at_top=True))
    return next((row for row in lone if name_of(row.cells[-1]) in (Name.EN, Name.DE)), None)


def _examples(rows: Sequence[Row], header: Row | None, width: int) -> tuple[str, ...]:
    found: list[list[str]] = [[] for _ in range(width)]
    for row in rows:
        if row.number >= header.number if header else len(row.cells) > 1 or width == 1:
            for cells, cell in zip(found, row.cells, strict=False):
                if cell and len(cells) < _EXAMPLES:
                    cells.append(tidy(cell[:_LONGEST_EXAMPLE]))
    return tuple(" · ".join(cells) for cells in found)


def _fit(en: Column, de: Column) -> float:
    named = 4 * ((en.name is Name.EN) + (de.name is Name.DE))
    languages = en.look.en + de.look.de + (en.look.lean - de.look.lean) / 4
    place = 0.1 * abs(en.index - de.index) + 0.01 * en.index
    return named + languages + en.weight + de.weight - place


def _are_clear(en: Column, de: Column) -> bool:
    are_known = min(en.look.en, de.look.de) >= _KNOWN_ENOUGH
    return are_known and en.look.lean - de.look.lean >= 2 * _SURE_LEAN
