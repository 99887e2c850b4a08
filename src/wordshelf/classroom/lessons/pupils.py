"""From a pasted class list to even teams."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from wordshelf.engine.chance import Chance
from wordshelf.words.spelling import tidy

MOST_PUPILS, LONGEST_NAME = 120, 60
_USUAL_TEAM_SIZE = 5
_NUMBERING = re.compile(r"^(?:\d+[.):]?(?:\s+|$)|\d+[.)]|[•*–-]\s+)")
_HEADER_WORDS = frozenset(
    "name names first last surname pupil pupils student students no nr "  # noqa: SIM905
    "namen vorname nachname familienname schüler schülerin".split()
)


def read_pupils(text: str) -> tuple[str, ...]:
    """A name to a line, or all in one line with commas. A second Anna becomes “Anna (2)”."""
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) == 1:
        lines = re.split("[,;\t]", lines[0])
    names = [_NUMBERING.sub("", tidy(line.replace(";", " "))) for line in lines]
    if len(names) > 1 and _is_header(names[0]):
        del names[0]
    unique: dict[str, None] = {}
    copies: Counter[str] = Counter()
    for name in filter(None, names):
        free = name
        while free in unique:
            copies[name] += 1
            free = f"{name} ({copies[name] + 1})"
        unique[free] = None
    return tuple(unique)


def _is_header(line: str) -> bool:
    words = re.findall(r"\w+", line.casefold())
    return bool(words) and _HEADER_WORDS.issuperset(words)


def usual_team_count(pupils: int) -> int:
    return min(max(round(pupils / _USUAL_TEAM_SIZE), 2), 5)


def even_teams(pupils: Iterable[str], count: int, seed: int) -> list[list[str]]:
    mixed = Chance(seed, "teams").shuffled(pupils)
    return [mixed[team::count] for team in range(count)]


def with_pupil(teams: Sequence[Sequence[str]], pupil: str, team: int | None) -> list[list[str]]:
    """The teams with the pupil moved to one of them, or with None to none."""
    others = [[name for name in members if name != pupil] for members in teams]
    return [[*members, pupil] if n == team else members for n, members in enumerate(others)]


def evened(teams: Sequence[Sequence[str]]) -> list[list[str]]:
    """With as few moves as bring the sizes within one of each other."""
    even = [list(members) for members in teams]
    while len(largest := max(even, key=len)) > len(smallest := min(even, key=len)) + 1:
        smallest.append(largest.pop())
    return even
