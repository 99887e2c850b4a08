"""Writes a list as a table that imports again unchanged."""

from pathlib import Path

from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.topics import names_only_first_rows
from wordshelf.classroom.sheets import write_csv, write_xlsx
from wordshelf.words.spelling import Language

_HEADERS = {
    Language.EN: ("English", "German", "Topic"),
    Language.DE: ("Englisch", "Deutsch", "Thema"),
}


def export_list(word_list: WordList, path: Path, language: Language = Language.EN) -> None:
    """As XLSX if the path ends so, and else as CSV. `language` is that of the header."""
    entries = word_list.entries
    # Where an empty cell would be read as "the topic above", a dash says "none".
    no_topic = "–" if names_only_first_rows([entry.topic for entry in entries]) else ""
    rows = [
        _HEADERS[language],
        *((*map(e.written, Language), e.topic or no_topic) for e in entries),
    ]
    if path.suffix.lower() == ".xlsx":
        write_xlsx(path, {word_list.name: rows})
    else:
        write_csv(path, rows)
