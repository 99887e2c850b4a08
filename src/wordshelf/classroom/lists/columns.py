"""What a sample of a sheet's rows shows about each of its columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from wordshelf.classroom.lists.cells import without_notes
from wordshelf.classroom.lists.findings import LONGEST_CELL
from wordshelf.classroom.lists.grammar import ARTICLES, LABELS, is_ending, word_set
from wordshelf.classroom.lists.grid import Row
from wordshelf.classroom.lists.headers import Name, name_of, names_a_language
from wordshelf.classroom.lists.languages import LanguageShares, Recogniser, mean_look
from wordshelf.words.spelling import Language

_GRAMMAR = LABELS.union(
    *ARTICLES.values(),
    word_set(
        "noun verb adjective adverb preposition phrase pronoun conjunction nomen substantiv"
        " adjektiv präposition pronomen konjunktion formal informal x ja nein yes no none"
    ),
)
_HAS_LETTERS = re.compile(r"[^\W\d_]{2}|^[^\W\d_]$")
_NOT_WORDS = re.compile(r"[\u0250-\u02ba\u02c8-\u02d0]|://|\.(?:mp3|jpe?g|png)\b")
"""Phonetic signs, addresses and file names."""
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1dff\u2e80-\ud7ff]")
_LANGUAGE_CODE = re.compile(r"(en|de|fr|es|it|nl|pl|pt|ru|tr|uk|ar)(?:[-_][a-z]{2})?", re.I)
_CODE_OF_NAME = {Name.EN: "en", Name.DE: "de", Name.OTHER_LANGUAGE: "other"}


def language_code(cell: str) -> str:
    """For a cell such as "de_DE" or "French", as the exports of dictionaries have in each row."""
    found = _LANGUAGE_CODE.fullmatch(cell)
    return found[1].lower() if found else _CODE_OF_NAME.get(name_of(cell) or Name.ANY, "")


@dataclass(frozen=True)
class Column:
    index: int
    title: str
    name: Name | None
    """By its title, or else by what its cells plainly are."""
    cells: tuple[str, ...]
    """Also the empty ones, so that two columns can be compared row by row."""
    look: LanguageShares
    filled: float
    variety: float
    """The share of its filled cells that are different."""
    length: float
    """Words in a cell."""
    has_words: bool
    has_sentences: bool
    has_language_codes: bool
    has_labels: bool
    """Such as "noun" or "formal"."""

    @property
    def language(self) -> Language | None:
        if self.name is Name.ARTICLE:
            return names_a_language(self.title) or Language.DE
        by_words = Language.EN if self.look.lean > 0 else Language.DE if self.look.lean else None
        return names_a_language(self.title) or by_words

    @property
    def is_long(self) -> bool:
        return self.has_sentences or self.length > 3.5

    @property
    def may_be_topics(self) -> bool:
        return not (self.title or self.is_long or self.has_labels)

    @property
    def weight(self) -> float:
        """How much it looks like vocabulary, and not like topics or example sentences."""
        named = 2 if self.name in (Name.WORD, Name.MEANING) else 0
        wordy = min(max(self.length - 3, 0) / 2, 1.5) + self.has_sentences
        return named + 1.5 * (self.filled + self.variety) - wordy


def measure(index: int, header: Row | None, rows: Sequence[Row], recogniser: Recogniser) -> Column:
    every = tuple(row.cell(index)[: 10 * LONGEST_CELL] for row in rows)
    cells = [without_notes(cell).strip() for cell in every if cell]
    count, title = max(len(cells), 1), header.cell(index) if header else ""
    is_grammar = len(set(cells)) < len(cells) / 1.5 or ARTICLES[Language.DE].issuperset(cells)
    words = [c for c in cells if not (is_grammar and c.lower().rstrip(".") in _GRAMMAR)]
    is_other = sum(bool(_NOT_WORDS.search(cell)) for cell in cells) > count / 3
    has_codes = len(set(cells)) < len(cells) and all(map(language_code, cells))
    has_letters = sum(bool(_HAS_LETTERS.search(cell)) for cell in words) > len(cells) / 3
    return Column(
        index,
        title,
        _name(name_of(title), cells),
        every,
        mean_look(map(recogniser.look, cells)),
        filled=len(cells) / max(len(rows), 1),
        variety=len(set(cells)) / count,
        length=sum(min(c.count(" ") - c.count(", ") + 1, 12) for c in cells) / count,
        has_words=has_letters and not is_other and not has_codes,
        has_sentences=sum(c.endswith((".", "!", "?")) and " " in c for c in cells) > count / 2,
        has_language_codes=has_codes,
        has_labels=sum(cell.lower().rstrip(".") in _GRAMMAR for cell in cells) > count / 2,
    )


def _name(titled: Name | None, cells: list[str]) -> Name | None:
    def most(fits: list[bool]) -> bool:
        return sum(fits) > 0.7 * len(fits)

    if titled not in (None, Name.ANY, Name.MEANING, Name.WORD):
        return titled
    if most([bool(_OTHER_SCRIPT.search(cell)) for cell in cells]):
        return Name.OTHER_LANGUAGE
    if most([cell.lower() in ("der", "die", "das") for cell in cells]):
        return Name.ARTICLE
    if most(list(map(is_ending, cells))) and any(map(str.isalpha, "".join(cells))):
        return Name.PLURAL
    return titled


def agreement(en: Column, de: Column, recogniser: Recogniser) -> tuple[float, int]:
    """The share of rows in which one translates the other, and how many rows could be judged."""
    judged = [a for a in map(recogniser.translates, en.cells, de.cells) if a is not None]
    return sum(judged) / max(len(judged), 1), len(judged)


def repeats_the_word(
    other: Column, word: Column, language: Language, recogniser: Recogniser
) -> bool:
    """Whether most of its cells hold a form of the word beside them."""
    senses = [
        (recogniser.senses(a, language), recogniser.senses(b, language))
        for a, b in zip(other.cells, word.cells, strict=True)
        if a and b
    ]
    same = sum(bool((a.headwords | a.words) & (b.headwords | b.words)) for a, b in senses)
    return same > len(senses) / 2


def share_of_headwords(column: Column, language: Language, recogniser: Recogniser) -> float:
    """High for infinitives and singulars, and low for their other forms."""
    senses = [recogniser.senses(cell, language) for cell in column.cells if cell]
    return sum(each.headwords <= each.words for each in senses) / max(len(senses), 1)
