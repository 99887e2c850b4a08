"""The project's own lists in lists/: words under [section] headings."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from entries import FORMAT_LINE

FOLDER = Path(__file__).parent / "lists"

Sections = dict[str, list[str]]
Inflect = Callable[[str, str], Iterable[str]]


def read(language: str, name: str) -> Sections:
    path = FOLDER / f"{language}.{name}.txt"
    first, *lines = path.read_text(encoding="utf-8").splitlines()
    if first != FORMAT_LINE:
        raise SystemExit(f"{path}: the first line must be '{FORMAT_LINE}'")
    sections: Sections = {}
    current: list[str] | None = None
    for number, line in enumerate(lines, start=2):
        if heading := re.fullmatch(r"\[(.+)\]", line):
            current = sections.setdefault(heading[1], [])
        elif line.strip() and not line.startswith("#"):
            if current is None:
                raise SystemExit(f"{path}:{number}: words must stand under a [section]")
            current.extend(line.split())
    return sections


def expand(sections: Sections, inflect: Inflect) -> set[str]:
    """Each entry with its forms. `word/form/form` spells them out; `word/` has none."""
    words: set[str] = set()
    for section, entries in sections.items():
        for entry in entries:
            words.update(filter(None, entry.split("/")))
            if "/" not in entry:
                words.update(inflect(entry, section))
    return words
