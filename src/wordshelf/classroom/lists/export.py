"""Writes a list as a table that imports again unchanged."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from wordshelf.classroom.lists.entries import fitting_picture
from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.classroom.lists.rows import NOTHING
from wordshelf.classroom.lists.topics import names_only_first_rows
from wordshelf.classroom.sheets import write_csv, write_xlsx
from wordshelf.words.spelling import Language

_TITLES = {
    "en": ("English", "Englisch"),
    "de": ("German", "Deutsch"),
    "topic": ("Topic", "Thema"),
    "article": ("Article", "Artikel"),
    "plural": ("Plural", "Plural"),
    "forms": ("Forms", "Formen"),
    "example": ("Example", "Beispiel"),
    "cue": ("Cue", "Hilfe"),
    "picture": ("Picture", "Bild"),
}


def export_list(word_list: WordList, path: Path, language: Language = Language.EN) -> None:
    """As XLSX if the path ends so, and else as CSV. `language` is that of the header."""
    titles = {key: both[language is Language.DE] for key, both in _TITLES.items()}
    rows = list(zip(*_columns(word_list.entries, titles), strict=True))
    if path.suffix.lower() == ".xlsx":
        write_xlsx(path, {word_list.name: rows})
    else:
        write_csv(path, rows)


def _columns(entries: Sequence[Entry], titles: dict[str, str]) -> Iterator[list[str]]:
    """After the first three, only those that say something."""
    for side in Language:
        yield [titles[side], *(entry.written(side) for entry in entries)]
    no_topic = NOTHING if names_only_first_rows([entry.topic for entry in entries]) else ""
    yield [titles["topic"], *(entry.topic or no_topic for entry in entries)]
    for side in Language:
        for key in ("article", "plural", "forms", "example"):
            if any(cells := [getattr(entry.wording(side), key) for entry in entries]):
                yield [f"{titles[key]} ({titles[side]})", *cells]
    # Beside a column of cues, even an empty one, the import takes rows of one language.
    if any(entry.cue or not (entry.en and entry.de) for entry in entries):
        yield [titles["cue"], *(entry.cue for entry in entries)]
    chosen = ["" if e.picture == fitting_picture(e) else e.picture or NOTHING for e in entries]
    if any(chosen):
        yield [titles["picture"], *chosen]
