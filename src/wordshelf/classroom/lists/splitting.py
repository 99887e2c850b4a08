"""Cuts lines of text into cells, with the separator that best parts English from German."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from wordshelf.classroom.lists.cells import topic_of, words_of
from wordshelf.classroom.lists.findings import MOST_COLUMNS
from wordshelf.classroom.lists.grid import REPORT_EVERY, Progress, Row, part, sample, trimmed
from wordshelf.classroom.lists.headers import is_header
from wordshelf.classroom.lists.languages import CLEAR, Recogniser
from wordshelf.classroom.lists.phrases import is_sentence
from wordshelf.classroom.lists.topics import marked_heading
from wordshelf.words.spelling import Language

Line = tuple[int, str]

_PROTECTED = re.compile(
    r'"[^"]{0,200}"|„[^„“”]{0,200}[“”]|“[^“”]{0,200}”|(?<!\w)\'[^\']{1,200}\'(?!\w)'
    r"|\([^()]{0,200}\)|\[[^\[\]]{0,200}\]|&#?\w{2,8};"
)
_IN_BRACKETS = re.compile(r"(.{1,300}) \((?!der\)|die\)|das\))([^()]{3,})\)")
_LONGEST_LINE = 20_000
_LOOKED_AT = 500
_MOST_LINES_IN_A_CELL = 20
_AS_GOOD, _POOR = 0.93, 0.25
_MOST_PIECES = 6


@dataclass(frozen=True)
class Separator:
    pattern: re.Pattern[str]
    sign: str = ""
    """For those of CSV, whose quotes it follows."""
    occurs_in_words: bool = False

    def split(self, line: str) -> list[str]:
        """A separator inside quotes or brackets is none."""
        if len(line) > _LONGEST_LINE:
            return [line.rstrip(self.sign)] if line[-1] != self.sign else self._unpadded(line)
        if self.sign == "\t":
            return line.split("\t", MOST_COLUMNS - 1)
        masked = _PROTECTED.sub(lambda found: "x" * len(found[0]), line)
        cells, start = [], 0
        for found in islice(self.pattern.finditer(masked), MOST_COLUMNS - 1):
            cells.append(line[start : found.start()])
            start = found.end()
        return [*cells, line[start:].strip(self.sign) if cells[1:] else line[start:]]

    def _unpadded(self, line: str) -> list[str]:
        return self.split(line.rstrip(self.sign))


def csv_separator(sign: str) -> Separator:
    return Separator(re.compile(re.escape(sign)), sign)


TAB, SEMICOLON, COMMA = map(csv_separator, "\t;,")
_EQUALS = Separator(re.compile(r"<?[-=]{1,2}>|[→↔⇒]|(?<!=)={1,3}"))
# The dash in "Lehrer, - " is a plural ending.
_DASH = Separator(re.compile(r"(?<!,)\s(?:--?|[–—−‒])(?!\S)|(?<!, )[–—]|(?<=\w)--(?=\w)"))
_SURE = (TAB, _EQUALS, _DASH, csv_separator("|"), SEMICOLON, Separator(re.compile(":")), COMMA)
_UNSURE = tuple(
    Separator(re.compile(pattern), occurs_in_words=True)
    for pattern in (r"(?<=\S) {2,}", r"\.{3,}|…+|_{2,}", " / ", r"(?<!,) -|- ", "/", "-")
)
SEPARATORS = _SURE + _UNSURE
"""Of two that do equally well the earlier wins: a comma is more often inside a cell."""


class Splitter:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser

    def rows(
        self, lines: Sequence[Line], progress: Progress, declared: Separator | None = None
    ) -> list[Row]:
        separator = declared or self.best_separator([text for _, text in lines])
        if not declared and separator in (None, COMMA) and (paired := self._alternating(lines)):
            return paired
        if separator is None and (bracketed := self._in_brackets(lines)):
            return bracketed
        if not declared and separator is COMMA and _are_words_with_endings(lines):
            return [Row(number, (text.strip(),)) for number, text in lines]
        split = list(_split(lines, separator or TAB, part(progress, 0, 0.5)))
        width = _usual_width(split) if separator in (COMMA, SEMICOLON) else 0
        has_loose_commas = separator is COMMA and not width and _are_ragged_pairs(split)
        by_spaces = not separator and self._mostly_part_at_a_space(lines)
        rows = []
        for index, (number, cells) in enumerate(split):
            if index % REPORT_EVERY == 0:
                progress(0.5 + index / len(split) / 2)
            if width:
                cells = _rejoined(cells, width, (separator or COMMA).sign)
            found = trimmed(cells)
            if has_loose_commas and len(found) > 2:
                found = self._cut(found, ", ") or found
            elif len(cells) == 1 and found and not declared:
                found = self.split_if_a_pair(found[0], by_spaces=by_spaces)
            if found:
                rows.append(Row(number, found))
        return _with_second_lines_joined(rows) if separator else rows

    def best_separator(self, lines: Sequence[str]) -> Separator | None:
        texts = [text[:_LOOKED_AT] for text in sample(lines)]
        scores = [self.score(texts, separator) for separator in SEPARATORS]
        best = max(scores)
        if best < _POOR:
            return None
        return next(
            s for s, score in zip(SEPARATORS, scores, strict=True) if score >= best * _AS_GOOD
        )

    def score(self, lines: Sequence[str], separator: Separator) -> float:
        """From 0 to 1: how many lines it splits, and how cleanly into the two languages."""
        total = 0.0
        for line in lines:
            cells = [cell for cell in trimmed(separator.split(line)) if cell][:6]
            if len(cells) < 2:
                continue
            if not separator.occurs_in_words:
                total += 2 if is_header(Row(0, tuple(cells))) else 1 + self._pairing(cells)
            elif len(cells) <= 4 and self._pairing(cells) >= CLEAR:
                total += 1.5
        return total / 2 / max(len(lines), 1)

    def has_both_languages(self, cells: Sequence[str]) -> bool:
        leans = [self._recogniser.look(cell.strip()).lean for cell in sample(cells)]
        return min(leans) < -CLEAR and max(leans) > CLEAR

    def _pairing(self, cells: Sequence[str]) -> float:
        pairing = self._recogniser.pairing(cells)
        return pairing / 2 if any(map(self._recogniser.is_mixed, cells)) else pairing

    def split_if_a_pair(self, line: str, *, by_spaces: bool = False) -> tuple[str, ...]:
        """A typed list may change its separator, but a title must not pass for a pair."""
        if len(line) > _LOOKED_AT or line.isalpha() or line.startswith("#"):
            return (line,)
        for separator in SEPARATORS:
            cells = trimmed(separator.split(line))
            if len(cells) in (2, 3) and self._is_pair(cells, separator):
                return cells
        return (by_spaces and self._cut(line.split(), " ")) or (line,)

    def _mostly_part_at_a_space(self, lines: Sequence[Line]) -> bool:
        cuts = [self._cut(text[:_LOOKED_AT].split(), " ") for _, text in sample(lines)]
        return sum(map(bool, cuts)) > max(len(cuts) / 2, 1)

    def _cut(self, pieces: Sequence[str], glue: str) -> tuple[str, ...]:
        """The pieces as two cells, parted where the language changes. Empty if it does not."""
        if len(pieces) > _MOST_PIECES:
            return ()
        cuts = [(glue.join(pieces[:at]), glue.join(pieces[at:])) for at in range(1, len(pieces))]
        best = max(cuts, key=self._pairing, default=())
        return best if self._pairing(best) >= CLEAR or is_header(Row(0, best)) else ()

    def _is_pair(self, cells: tuple[str, ...], separator: Separator) -> bool:
        leans = [self._recogniser.look(cell).lean for cell in cells[:2]]
        if separator.occurs_in_words or separator is COMMA:
            return len(cells) == 2 and min(leans) < -CLEAR and max(leans) > CLEAR
        return self._pairing(cells) >= CLEAR

    def _in_brackets(self, lines: Sequence[Line]) -> list[Row]:
        """Lines such as "der Hund (dog)"."""

        def cells(text: str) -> tuple[str, ...]:
            found = _IN_BRACKETS.fullmatch(text.strip())
            return found.groups() if found else (text.strip(),)

        are_pairs = [self._pairing(cells(text)) >= CLEAR for _, text in sample(lines)]
        is_so = sum(are_pairs) > len(are_pairs) / 2
        return [Row(number, cells(text)) for number, text in lines] if is_so else []

    def _alternating(self, lines: Sequence[Line]) -> list[Row]:
        """Each word on a line of its own, with its translation on the next.

        The glossary tells which language comes first, and a line out of turn stays alone, so that
        a title or a missing line does not shift the rest.
        """
        look, translates = self._recogniser.look, self._recogniser.translates
        texts = [text.strip() for _, text in lines]
        if sum(map(self._recogniser.is_mixed, sample(texts))) > len(sample(texts)) / 4:
            return []
        # An example holds the word too, but is not its translation.
        neighbours = sample([pair for pair in pairwise(texts) if not _is_an_example(*pair)])
        english_first = sum(bool(translates(a, b)) for a, b in neighbours)
        german_first = sum(bool(translates(b, a)) for a, b in neighbours)
        if max(english_first, german_first) < max(len(neighbours) / 8, 1):
            return []
        way = 1 if english_first >= german_first else -1
        rows, at = [], 0
        while at < len(texts):
            pair = texts[at : at + 2]
            is_pair = (
                len(pair) == 2
                and not _is_an_example(*pair)
                and not any(marked_heading(text) or not topic_of(text) for text in pair)
                and (
                    (look(pair[0]).lean * way > -CLEAR and look(pair[1]).lean * way < CLEAR)
                    or translates(*pair[::way])
                )
            )
            rows.append(Row(lines[at][0], tuple(pair if is_pair else pair[:1])))
            at += len(rows[-1].cells)
        pairs = sample([row.cells for row in rows if len(row.cells) == 2])
        leans = sum(look(a).lean - look(b).lean for a, b in pairs) * way
        return rows if leans > len(pairs) * CLEAR and len(rows) < 0.85 * len(lines) else []


def _is_an_example(*lines: str) -> bool:
    """Whether one is a sentence, and the other a word."""
    short, long = sorted((line[:_LOOKED_AT] for line in lines), key=len)
    return is_sentence(long) and not is_sentence(short) and long.count(" ") > short.count(" ") + 1


def _are_words_with_endings(lines: Sequence[Line]) -> bool:
    """Whether the commas are those of "der Hund, -e", in a list of one language."""
    parted = [COMMA.split(text[:_LOOKED_AT]) for _, text in sample(lines)]
    lasts = [
        cells[-1].startswith(" ") and len(words_of(",".join(cells), Language.DE)) == 1
        for cells in parted
        if len(cells) > 1
    ]
    return sum(lasts) > len(lasts) / 2


def _with_second_lines_joined(rows: list[Row]) -> list[Row]:
    """Where an empty line parts all cards, as Quizlet can write, a card may go on in the next."""
    seconds = [row for above, row in pairwise(rows) if row.number == above.number + 1]
    firsts = [rows[0], *(b for a, b in pairwise(rows) if b.number > a.number + 1)] if rows else []
    are_cards = len(firsts) > 1 and all(len(row.cells) == 2 for row in firsts)
    if not are_cards or any(len(row.cells) > 1 for row in seconds):
        return rows
    cards: list[list[Row]] = []
    begin = {row.number for row in firsts}
    for row in rows:
        if row.number in begin:
            cards.append([])
        cards[-1].append(row)
    return [
        Row(card[0].number, (card[0].cells[0], "\n".join(row.cells[-1] for row in card)))
        for card in cards
    ]


def _split(
    lines: Sequence[Line], separator: Separator, progress: Progress
) -> Iterator[tuple[int, list[str]]]:
    done = 0
    for index, (number, line) in enumerate(lines):
        if index % REPORT_EVERY == 0:
            progress(index / len(lines))
        if index < done:
            continue
        if separator.sign and '"' in line and len(line) <= _LONGEST_LINE:
            following = lines[index : index + _MOST_LINES_IN_A_CELL]
            if record := _quoted_record([text for _, text in following], separator.sign):
                done = index + record[1]
                yield number, record[0]
                continue
        yield number, separator.split(line)


def _quoted_record(lines: list[str], sign: str) -> tuple[list[str], int] | None:
    """The cells and how many lines they took. A stray quote must not swallow the rows below."""
    source = (f"{line}\n" for line in lines)
    reader = csv.reader(source, delimiter=sign, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    like_a_row = re.compile(rf"\S{re.escape(sign)}\S")
    if any("\n" in cell and all(map(like_a_row.search, cell.split("\n")[1:])) for cell in cells):
        return None
    if len(trimmed(cells)) > MOST_COLUMNS:
        cells[MOST_COLUMNS - 1 :] = [sign.join(cells[MOST_COLUMNS - 1 :])]
    return cells, reader.line_num


def _usual_width(split: Sequence[tuple[int, list[str]]]) -> int:
    """0 unless the file puts no space after its separators, as programs write it."""
    rows = [cells for _, cells in sample(split) if len(cells) > 1]
    widths = Counter(1 + sum(not cell.startswith(" ") for cell in row[1:]) for row in rows)
    width = widths.most_common(1)[0][0] if widths else 0
    return width if width > 1 else 0


def _are_ragged_pairs(split: Sequence[tuple[int, list[str]]]) -> bool:
    """Whether cells past the second are more translations, and not a column of topics."""
    rows = [trimmed(cells) for _, cells in sample(split)]
    if any(len(row) > 2 and is_header(Row(0, row)) for row in rows):
        return False
    lasts = [row[-1] for row in rows if len(row) > 2]
    return len(set(lasts)) == len(lasts) and 3 * sum(len(row) == 2 for row in rows) >= len(rows)


def _rejoined(cells: list[str], width: int, sign: str) -> list[str]:
    """Mends a cell such as "he, she" that was written without quotes."""
    if len(cells) <= width:
        return cells
    joined = cells[:1]
    for cell in cells[1:]:
        if cell.startswith(" ") and cell.strip():
            joined[-1] += sign + cell
        else:
            joined.append(cell)
    return joined if len(joined) >= width else cells
