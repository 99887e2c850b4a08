"""The names and abbreviations that are known not to count as words."""

from wordshelf.words.lexicon import Lexicon
from wordshelf.words.word_index import Entry

_KINDS = ("name", "abbreviation")


class Names:
    """By playing form. Indexed like words, with the kind in place of the tier."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def __contains__(self, form: str) -> bool:
        return form in self._lexicon

    def kind(self, form: str) -> str | None:
        found = self._lexicon.find(form)
        return None if found is None else _KINDS[self._lexicon.tier[found]]


def name_entry(spelling: str, kind: str) -> Entry:
    return Entry(spelling, 0, _KINDS.index(kind))
