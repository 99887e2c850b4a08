"""From what was typed to what was meant: real spellings and slips of the finger."""

from wordshelf.words.categories.usage import answer_form, listed_form
from wordshelf.words.lexicon import Lexicon
from wordshelf.words.spelling import ALPHABET, LETTERS, Language


def real_spelling(form: str, typed: str, listed: str, lexicon: Lexicon) -> str:
    """How to show an accepted form. `listed` is the answer that it belongs to, if any."""
    language = lexicon.language
    if listed and listed_form(listed, language) == form:
        return listed
    model = listed or typed
    if (word := lexicon.find(form)) is not None and model.isalpha():
        spellings = lexicon.spellings(word)
        spelling = max(spellings, key=lambda s: sum(a == b for a, b in zip(s, model, strict=False)))
        return spelling[0].upper() + spelling[1:] if listed[:1].isupper() else spelling
    if listed:
        return _inflected(form, listed, language)
    if language is Language.EN:
        return typed.lower()
    if typed.isalpha():
        return (typed if answer_form(typed, language) == form else form).capitalize()
    return typed


def _inflected(form: str, listed: str, language: Language) -> str:
    """The listed spelling as far as it agrees with the form, then the form's own ending."""
    for end in range(len(listed), 0, -1):
        start = answer_form(listed[:end], language)
        if form.startswith(start):
            return listed[:end] + form[len(start) :].lower()
    return form.capitalize() if listed[0].isupper() else form.lower()


def slips(form: str, language: Language) -> set[str]:
    """All forms that are one letter more, less, wrong or swapped."""
    letters = ALPHABET if language is Language.DE else LETTERS
    found = set()
    for cut in range(len(form) + 1):
        start, end = form[:cut], form[cut:]
        found.add(start + end[1:])
        found.add(start + end[1:2] + end[:1] + end[2:])
        found.update(start + letter + rest for letter in letters for rest in (end, end[1:]))
    return found - {form}
