"""The names and abbreviations that are known not to count as words."""

from wordshelf.words.lexicon import Lexicon
from wordshelf.words.spelling import Language
from wordshelf.words.word_index import Arrays, build_index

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


def index_names(text: bytes, language: Language) -> Arrays:
    """Index UTF-8 lines of spelling and kind, with a tab between them."""
    for number, kind in enumerate(_KINDS):
        text = text.replace(f"\t{kind}\n".encode(), f"\t0\t{number}\n".encode())
    return build_index(text, language)
