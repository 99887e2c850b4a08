"""Makes entries from text as it was written."""

from msgspec import structs

from wordshelf.classroom.lists.cells import words_of
from wordshelf.classroom.lists.model import Entry, Wording
from wordshelf.words.spelling import Language


def make_entry(
    en: str | Wording, de: str | Wording, topic: str = "", cue: str = "", picture: str = ""
) -> Entry:
    (en_words, english), (de_words, german) = _side(en, Language.EN), _side(de, Language.DE)
    return Entry(en_words, de_words, topic, english, german, cue, picture)


def reworded(entry: Entry, language: Language, **changes: str) -> Entry:
    """With these fields of one language's `Wording` changed."""
    en, de = (
        structs.replace(
            entry.wording(each),
            **{"text": entry.written(each), **(changes if each is language else {})},
        )
        for each in Language
    )
    return make_entry(en, de, entry.topic, entry.cue, entry.picture)


def _side(given: str | Wording, language: Language) -> tuple[tuple[str, ...], Wording]:
    wording = Wording(given) if isinstance(given, str) else given
    words = words_of(wording.text, language)
    is_bare = wording.text == ", ".join(words)
    return words, structs.replace(wording, text="") if is_bare else wording
