"""Topics that a list shows by its arrangement: headings, sheet names, cells left empty."""

import re
from collections.abc import Sequence
from itertools import pairwise

from wordshelf.classroom.lists.cells import topic_of
from wordshelf.classroom.lists.grid import Row

_HEADING = re.compile(
    r"(?:#+|\[|\*\*|==+|--+)(.+)|(.+):|(?:Topic|Thema): (.+)|((?:Unit|Lektion) \d.*)"
)
_DEFAULT_SHEET_NAME = re.compile(r"(sheet|tabelle|table|blatt|tabellenblatt)[ _]?\d*", re.I)
_LONGEST_HEADING = 60


def headings(rows: Sequence[Row]) -> dict[int, str]:
    """By row number. A single one is the list's title and no topic."""
    found = {}
    for row, following in pairwise(rows):
        cells = row.filled()
        if len(cells) == 1 and len(cells[0]) <= _LONGEST_HEADING and len(following.filled()) > 1:
            marked = _HEADING.fullmatch(cells[0])
            if marked and (topic := topic_of(marked[marked.lastindex or 0].strip("#[]*=-: "))):
                found[row.number] = topic
    return found if len(found) > 1 else {}


def names_only_first_rows(topics: Sequence[str]) -> bool:
    """Whether a topic column names each topic once, at the first of its rows."""
    named = list(filter(None, topics))
    return len(set(named)) == len(named) > 1 and bool(topics[0]) and len(topics) >= 2 * len(named)


def topic_of_sheet(name: str) -> str:
    return "" if _DEFAULT_SHEET_NAME.fullmatch(name) else topic_of(name)
