"""From a pasted class list to even teams."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from difflib import get_close_matches

from wordshelf.engine.chance import Chance
from wordshelf.words.spelling import tidy

MOST_PUPILS, LONGEST_NAME = 120, 60
_USUAL_TEAM_SIZE, _ALIKE = 5, 0.75
_NUMBERING = re.compile(r"^(?:\d+[.):]?(?:\s+|$)|\d+[.)]|[•*–-]\s+)")
_COMMA_BETWEEN = re.compile(r"^([^,]+), *([^,]+?)((?: \(\d+\))?)$")
_SEPARATOR = re.compile("[,;\t]")
_GIVEN_NAME = re.compile(r"(first|given) ?names?|forename|vornamen?|rufname")
_FAMILY_NAME = re.compile(r"((last|family) ?|sur|nach|familien)?name")
_LINES_ABOVE_HEADER = 5
_HEADER_WORDS = frozenset(
    "name names first last given family surname pupil pupils student students no nr "  # noqa: SIM905
    "namen vorname nachname familienname schüler schülerin".split()
)


def read_pupils(text: str) -> tuple[str, ...]:
    """A name to a line, or all in one line with commas. First names come first.

    A second Anna becomes “Anna (2)”.
    """
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) == 1:
        parts = re.split("[;\t]", lines[0])
        are_pairs = len(parts) > 1 and all(part.count(",") == 1 for part in parts)
        lines = parts if are_pairs else _SEPARATOR.split(lines[0])
    names = _names_in(lines)
    unique: dict[str, None] = {}
    copies: Counter[str] = Counter()
    for name in filter(None, names):
        free = name
        while free in unique:
            copies[name] += 1
            free = f"{name} ({copies[name] + 1})"
        unique[free] = None
    return tuple(unique)


def turned_round(names: Sequence[str]) -> list[str]:
    """“Kaya, Cem” becomes “Cem Kaya”, unless that is another's name."""
    turned = (_COMMA_BETWEEN.sub(r"\2 \1\3", name) for name in names)
    return [old if new in names else new for old, new in zip(names, turned, strict=True)]


def likely_new_names(gone: Sequence[str], new: Sequence[str]) -> dict[str, str | None]:
    """For each name that has gone, the new one that looks like its correction, if any."""
    left, names = list(new), {}
    for old in gone:
        longer = [name for name in left if set(old.split()) <= set(name.split())]
        alike = get_close_matches(old, left, 1, _ALIKE) or longer
        names[old] = left.pop(left.index(alike[0])) if alike else None
    return names


def _names_in(lines: Sequence[str]) -> list[str]:
    """What stands above a header is a title, and columns beside the two of the names are left."""
    for place, line in enumerate(lines[:-1][: _LINES_ABOVE_HEADER + 1]):
        titles = [cell.casefold() for cell in _cells(line)]
        columns = [
            next((n for n, title in enumerate(titles) if part.fullmatch(title)), -1)
            for part in (_GIVEN_NAME, _FAMILY_NAME)
        ]
        if min(columns) >= 0:
            rows = (_cells(each) + [""] * len(titles) for each in lines[place + 1 :])
            return [tidy(" ".join(row[n] for n in columns)) for row in rows]
        # Further down, “No” or “Last” may be a pupil.
        if _is_header(line) and (not place or "name" in titles):
            return [_name_in(each) for each in lines[place + 1 :]]
    return [_name_in(line) for line in lines]


def _name_in(line: str) -> str:
    parts = list(filter(None, _cells(line)))
    return " ".join(parts[::-1] if len(parts) == 2 and "," in line else parts)


def _cells(line: str) -> list[str]:
    return [_NUMBERING.sub("", tidy(cell).strip('"')) for cell in _SEPARATOR.split(line)]


def _is_header(line: str) -> bool:
    words = re.findall(r"\w+", line.casefold())
    return bool(words) and _HEADER_WORDS.issuperset(words)


def usual_team_count(pupils: int) -> int:
    return min(max(round(pupils / _USUAL_TEAM_SIZE), 2), 5)


def even_teams(
    pupils: Iterable[str], count: int, seed: int, absent: Container[str]
) -> list[list[str]]:
    """Even today, and even when all are back."""
    mixed = sorted(Chance(seed, "teams").shuffled(pupils), key=lambda name: name in absent)
    return [mixed[team::count] for team in range(count)]


def with_pupil(teams: Sequence[Sequence[str]], pupil: str, team: int) -> list[list[str]]:
    """The teams with the pupil moved to one of them."""
    others = [[name for name in members if name != pupil] for members in teams]
    return [[*members, pupil] if n == team else members for n, members in enumerate(others)]


def evened(teams: Sequence[Sequence[str]]) -> list[list[str]]:
    """With as few moves as bring the sizes within one of each other."""
    even = [list(members) for members in teams]
    while len(largest := max(even, key=len)) > len(smallest := min(even, key=len)) + 1:
        smallest.append(largest.pop())
    return even
