"""Keeping a word in one's own list."""

from collections.abc import Callable

from wordshelf.present.language import tr
from wordshelf.storage.progress import KeptWord
from wordshelf.storage.store import Store
from wordshelf.ui.kit.controls import Button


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
