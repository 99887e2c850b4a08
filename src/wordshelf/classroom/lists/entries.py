"""Makes entries from text as it was written."""

import re

from msgspec import structs

from wordshelf.classroom.lists.cells import words_of
from wordshelf.classroom.lists.model import Entry, Wording
from wordshelf.words.pictures import picture_for_pair
from wordshelf.words.spelling import Language

_GRAMMAR_NOTE = re.compile(r"\[[^\[\]]*\]|\{[^{}]*\}|\((?:[-–¨][^()]*|[mfn]|[a-z]{1,4}\.)\)")
"""Unlike "(computer)" after "mouse", these leave the meaning as it is."""


def make_entry(
    en: str | Wording, de: str | Wording, topic: str = "", cue: str = "", picture: str = ""
) -> Entry:
    (en_words, english), (de_words, german) = _side(en, Language.EN), _side(de, Language.DE)
    return Entry(en_words, de_words, topic, english, german, cue, picture)


def reworded(entry: Entry, language: Language, **changes: str) -> Entry:
    """With these fields of one language's `Wording` changed. Only new text gives new words."""
    words, wording = entry.words(language), structs.replace(entry.wording(language), **changes)
    if "text" in changes:
        words, wording = _side(wording, language)
    if language is Language.EN:
        return structs.replace(entry, en=words, english=wording)
    return structs.replace(entry, de=words, german=wording)


def retyped(entry: Entry, language: Language, shown: str) -> Entry:
    """With new text in place of all that it showed. A picture that the teacher chose stays."""
    return with_picture_like(entry, reworded(entry, language, text=shown, article=""))


def with_picture_like(before: Entry, after: Entry) -> Entry:
    return with_picture(after) if before.picture == fitting_picture(before) else after


def fitting_picture(entry: Entry) -> str:
    """The one that an entry gets until the teacher chooses. Empty if none fits."""
    en, de = (_GRAMMAR_NOTE.sub("", entry.shown(language)) for language in Language)
    return picture_for_pair(en, de) or ""


def with_picture(entry: Entry) -> Entry:
    return structs.replace(entry, picture=fitting_picture(entry))


def _side(given: str | Wording, language: Language) -> tuple[tuple[str, ...], Wording]:
    wording = Wording(given) if isinstance(given, str) else given
    words = words_of(wording.text, language)
    is_bare = wording.text == ", ".join(words)
    return words, structs.replace(wording, text="") if is_bare else wording
