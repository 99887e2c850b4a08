"""How an accepted answer is shown, whichever way it was typed."""

from itertools import zip_longest

from wordshelf.words.categories.usage import answer_form, listed_form
from wordshelf.words.lexicon import Lexicon
from wordshelf.words.spelling import Language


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
    return _respelled(form, typed, listed, language) if listed else typed


def _respelled(form: str, typed: str, listed: str, language: Language) -> str:
    """Word by word where that can be done, so that a gray seal keeps its space."""
    forms, models = [answer_form(word, language) for word in typed.split()], listed.split()
    goes_on = len(forms) > len(models) and forms[0] == answer_form(listed, language)
    if not (goes_on or len(forms) == len(models)) or "".join(forms) != form or not all(forms):
        return _inflected(form, listed, language)
    pairs = zip_longest(forms, models, fillvalue="")
    return " ".join(_inflected(word, model, language) for word, model in pairs)


def _inflected(form: str, listed: str, language: Language) -> str:
    """The listed spelling as far as it agrees with the form, then the form's own ending."""
    for end in range(len(listed), 0, -1):
        start = answer_form(listed[:end], language)
        if form.startswith(start):
            return listed[:end] + form[len(start) :].lower()
    return form.capitalize() if listed[:1].isupper() else form.lower()
