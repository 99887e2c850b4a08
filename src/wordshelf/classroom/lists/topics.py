"""Topics that a list shows by its arrangement: headings, sheet names, cells left empty."""

import re
from collections.abc import Sequence
from itertools import pairwise

from wordshelf.classroom.lists.cells import topic_of
from wordshelf.classroom.lists.grid import Row
from wordshelf.classroom.lists.headers import SECTION

_SECTION = re.compile(SECTION, re.IGNORECASE)
_HEADING = re.compile(
    rf"(?:#+|\[|\*\*|==+|--+)(.+)|(.+):|(?:Topic|Thema|Abschnitt|Section): (.+)|((?i:{SECTION}).*)"
)
_DEFAULT_SHEET_NAME = re.compile(r"(sheet|tabelle|table|blatt|tabellenblatt)[ _]?\d*", re.I)
_LONGEST_HEADING = 80
_ANKIS_OWN_TAGS = ("marked", "leech")


def marked_heading(text: str) -> str:
    """The topic that "Pets:", "# Pets" or "Unit 3" names. Empty for other text."""
    marked = _HEADING.fullmatch(text) if len(text) <= _LONGEST_HEADING else None
    return topic_of(marked[marked.lastindex or 0].strip("#[]*=-: ")) if marked else ""


def headings(rows: Sequence[Row], *, of_pairs: bool) -> dict[int, str]:
    """By row number. Among pairs, a lone cell at the top or after an empty row needs no mark."""
    steps = [b.number - a.number for a, b in pairwise(rows) if len(a.filled()) > 1]
    step = min(steps, default=1)
    found, above = {}, -step
    for row, following in pairwise(rows):
        cells = row.filled()
        topic = marked_heading(cells[0]) if len(cells) == 1 else _parted_heading(cells)
        are_pairs_below = len(following.filled()) > 1
        stands_out = row.number - above > step and len(cells) == 1
        if of_pairs and stands_out and not topic and _could_be_a_heading(cells[0]):
            topic = topic_of(cells[0])
        if topic and (are_pairs_below or not of_pairs):
            found[row.number] = topic
        above = row.number
    return found


def _could_be_a_heading(text: str) -> bool:
    return len(text) <= _LONGEST_HEADING and not text[0].islower() and text[-1] not in ".!?"


def _parted_heading(cells: list[str]) -> str:
    """ "Unit 1 - Pets" in a list whose separator is the dash."""
    text = " – ".join(cells)
    is_one = len(cells) == 2 and _SECTION.match(text) and not _SECTION.match(cells[1])
    return topic_of(text) if is_one and len(text) <= _LONGEST_HEADING else ""


def names_only_first_rows(topics: Sequence[str], least: int = 2) -> bool:
    """Whether a topic column names each topic once, at the first of its rows."""
    named = list(filter(None, topics))
    are_few = len(topics) >= 2 * len(named)
    return len(set(named)) == len(named) >= least and bool(topics[0]) and are_few


def topic_of_sheet(name: str) -> str:
    return "" if _DEFAULT_SHEET_NAME.fullmatch(name) else topic_of(name)


def topic_of_anki(text: str, *, is_deck: bool) -> str:
    """Anki nests with "::", parts tags by spaces, and writes a tag's own spaces as underscores."""
    names = [text] if is_deck else [t for t in text.split() if t.lower() not in _ANKIS_OWN_TAGS]
    return " ".join(name.rpartition("::")[2].replace("_", " ") for name in names).strip()
