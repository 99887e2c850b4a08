"""Translations of played words, and keeping a word in one's own list."""

from collections.abc import Callable

from wordshelf.bundled import DataError
from wordshelf.storage.progress import KeptWord
from wordshelf.storage.store import Store
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.controls import Button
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


def gloss(store: Store, spelling: str, language: Language) -> str:
    """Such as “der Hund – dog”. The glossary of the language must have been loaded."""
    glossary = glossary_of(store.library, language)
    found = glossary.look_up(spelling) if glossary else None
    if found is None:
        return ""
    if found.headword.casefold() == spelling.casefold():
        return found.translation
    return f"{found.headword} – {found.translation}"


def keep_button(
    name: str, store: Store, profile: str, word: KeptWord, changed: Callable[[], object]
) -> Button:
    is_kept = word in store.progress.kept_words(profile)

    def toggle() -> None:
        store.progress.keep_word(profile, word, keep=not is_kept)
        changed()

    button = Button(name, tr("shell", "Kept") if is_kept else tr("shell", "Keep"), toggle)
    button.setCheckable(True)
    button.setChecked(is_kept)
    button.setToolTip(tr("shell", "Your own word list is on the bookshelf."))
    button.setAccessibleName(tr("shell", "Keep {word} in my word list").format(word=word.spelling))
    return button
