"""Reads CSV, TSV and typed lists, and the text exports of Anki and Quizlet."""

import re
from collections.abc import Sequence
from itertools import permutations

from wordshelf.classroom.lists.decoding import decode, mended
from wordshelf.classroom.lists.findings import MOST_COLUMNS, MOST_ROWS, FileFault, ListRefused
from wordshelf.classroom.lists.grid import Progress, Row, Sheet
from wordshelf.classroom.lists.headers import mentions_a_column
from wordshelf.classroom.lists.languages import Recogniser
from wordshelf.classroom.lists.splitting import COMMA, TAB, Line, Splitter, csv_separator

_FILLED_LINE = re.compile(r"^[^\n]*?[^\s,;\"|\x00\x1a\ufeff][^\n]*", re.MULTILINE)
_SETTING = re.compile(
    r"(?:#(separator|html|tags|columns|deck|notetype|(?:guid|notetype|deck|tags) column):"
    r'|"?(sep)=)(.*?)"?$',
    re.IGNORECASE,
)
_RULED_LINE = re.compile(r"[\s|:+]*[-=_]{2}[-=_\s|:+]*")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}[mK]")
_SIGNS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_GOOD_SPLIT = 0.7
_SURELY_CARDS = 10
_LONGEST_RULE = 300


def read_text(data: bytes, recogniser: Recogniser, progress: Progress) -> Sheet:
    lines = _filled_lines(_TERMINAL_COLOUR.sub("", decode(data)))
    rules = {number for number, text in lines if _RULED_LINE.fullmatch(text[:_LONGEST_RULE])}
    underlined = {number - 1 for number, text in lines if number in rules and "|" in text}
    lines = [line for line in lines if line[0] not in rules]
    settings: dict[str, str] = {}
    while lines and (found := _SETTING.match(lines[0][1])) and len(settings) < 10:
        settings[(found[1] or found[2]).lower()] = found[3]
        del lines[0]
    check_row_count(len(lines), lines[0][1] if lines else "")
    splitter = Splitter(recogniser)
    for between in ";,":
        if len(lines) == 1:
            lines = _cards_on_one_line(lines[0], between, splitter)
    sign = settings.get("separator") or settings.get("sep", "")
    sign = _SIGNS.get(sign.lower(), sign[:1])
    declared = csv_separator(sign) if sign in _SIGNS.values() else None
    rows = splitter.rows(lines, progress, declared)
    # Markdown needs a header, so a table without one has its first entry there.
    headers = frozenset(
        row.number
        for row in rows
        if row.number in underlined and not _has_a_translation(row.filled()[:4], recogniser)
    )
    return Sheet("", _anki_header(settings, sign, rows) + rows, True, marked_headers=headers)


def _has_a_translation(cells: list[str], recogniser: Recogniser) -> bool:
    return any(recogniser.translates(a, b) for a, b in permutations(cells, 2))


def check_row_count(filled_rows: int, first_row: str) -> None:
    if filled_rows > MOST_ROWS + mentions_a_column(first_row):
        raise ListRefused(FileFault.TOO_MANY_ROWS)


def _filled_lines(text: str) -> list[Line]:
    for ending in ("\r\r\n", "\r\n", *"\r\x0c\x85\u2028\u2029"):
        text = text.replace(ending, "\n")
    lines: list[Line] = []
    number, position = 1, 0
    for found in _FILLED_LINE.finditer(text):
        number += text.count("\n", position, found.start())
        position = found.start()
        line = mended(found[0]).lstrip("\ufeff").rstrip("\x00\x1a")
        if line.strip():
            lines.append((number, line))
        if len(lines) > MOST_ROWS + 20:
            raise ListRefused(FileFault.TOO_MANY_ROWS)
    return lines


def _cards_on_one_line(line: Line, between: str, splitter: Splitter) -> list[Line]:
    """Quizlet can put all cards on one line, with a sign between them."""
    cards = [card for card in line[1].split(between, MOST_ROWS + 1) if card.strip()]
    check_row_count(len(cards), "")
    separator = splitter.best_separator(cards) if len(cards) > 1 else None
    if separator is None and len(cards) > 3 and not splitter.has_both_languages(cards):
        return list(enumerate(cards, 1))
    if separator is None or separator.occurs_in_words:
        return [line]
    needed = _GOOD_SPLIT / 2 if len(cards) >= _SURELY_CARDS else _GOOD_SPLIT
    joined: list[list[str]] = []
    for card in cards:
        if (
            joined
            and card.startswith(" ")
            and separator in (TAB, COMMA)
            and separator.sign not in card
        ):
            joined[-1].append(card)
        else:
            joined.append([card])
    cards = [between.join(parts) for parts in joined]
    is_split = splitter.score([card[:500] for card in cards[:300]], separator) >= needed
    return list(enumerate(cards, 1)) if is_split else [line]


def _anki_header(settings: dict[str, str], sign: str, rows: Sequence[Row]) -> list[Row]:
    """Anki says in its settings which columns are not the note's own fields."""
    names = (
        dict(enumerate(settings["columns"].split(sign or "\t"))) if "columns" in settings else {}
    )
    for key in ("guid", "notetype", "deck", "tags"):
        if re.fullmatch(r"[1-9]\d?", number := settings.get(f"{key} column", "").strip()):
            column = int(number) - 1
            # One deck for all is the list's name, and no topic.
            is_idle = key == "deck" and len({row.cell(column) for row in rows}) < 2
            names[column] = "id" if is_idle else key
    if not names:
        return []
    return [Row(0, tuple(names.get(at, "") for at in range(min(max(names) + 1, MOST_COLUMNS))))]
