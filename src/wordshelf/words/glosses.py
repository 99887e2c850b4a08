"""The translation that is shown beside a played word."""

from wordshelf.bundled import DataError
from wordshelf.words.glossary import Glossary, load_glossary
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language


def glossary_of(library: Library, language: Language) -> Glossary | None:
    """None if its file is faulty: no game needs translations, and `doctor` names the fault."""

    def load() -> Glossary | None:
        try:
            return load_glossary(library, language)
        except DataError:
            return None

    return library.once(("glossary if whole", language), load)


def gloss(library: Library, spelling: str, language: Language) -> str:
    """Such as “der Hund – dog”. The glossary of the language must have been loaded."""
    glossary = glossary_of(library, language)
    found = glossary.look_up(spelling) if glossary else None
    if found is None:
        return ""
    if found.headword.casefold() == spelling.casefold():
        return found.translation
    return f"{found.headword} – {found.translation}"
