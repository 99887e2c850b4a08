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
_GIVEN_NAME = re.compile(r"\b(?:first|given|vorname)")
_FAMILY_NAME = re.compile(r"\b(?:last|sur|family|nach|familien|(?<!first )(?<!given )name)")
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
        lines = parts if are_pairs else re.split("[,;\t]", lines[0])
    header = lines.pop(0).casefold() if len(lines) > 1 and _is_header(lines[0]) else ""
    names = [_name_in(line, header) for line in lines]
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


def _name_in(line: str, header: str) -> str:
    cells = (_NUMBERING.sub("", tidy(cell).strip('"')) for cell in re.split("[,;\t]", line))
    parts = list(filter(None, cells))
    given, family = _GIVEN_NAME.search(header), _FAMILY_NAME.search(header)
    is_turned = family.start() < given.start() if given and family else "," in line
    if len(parts) == 2 and is_turned:
        parts.reverse()
    return " ".join(parts)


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
