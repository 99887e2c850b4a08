"""Enchant as a second opinion. It is too lenient to referee, and it may be missing."""

import threading
from dataclasses import dataclass
from functools import cache
from typing import Any

from wordshelf.words.judge import Judge, Verdict
from wordshelf.words.spelling import Language, playing_form

DICTIONARIES = {Language.EN: "en_US", Language.DE: "de_DE"}
_MOST_SUGGESTIONS = 3
_LONGEST_WORD = 60
_lock = threading.Lock()


@dataclass(frozen=True)
class Advice:
    known: bool
    suggestions: tuple[str, ...]


@cache
def dictionary(language: Language) -> Any | None:
    """Enchant's dictionary, or None where Enchant or the dictionary is not installed."""
    try:
        import enchant
    except (ImportError, OSError, AssertionError):
        return None
    try:
        return enchant.Dict(DICTIONARIES[language])
    except enchant.errors.Error:
        return None


def advise(text: str, language: Language, judge: Judge) -> Advice | None:
    """What Enchant thinks of a word, with those of its suggestions that the game may offer."""
    with _lock:
        spell_checker = dictionary(language)
        if spell_checker is None or not text.isprintable() or not 0 < len(text) <= _LONGEST_WORD:
            return None
        # In capitals Enchant takes any name, and German nouns need their capital.
        plain = text.lower()
        tries = [plain.capitalize(), plain] if language is Language.DE else [plain]
        known = any(spell_checker.check(word) for word in tries)
        offered = [word for form in tries for word in spell_checker.suggest(form) if word.isalpha()]
    rulings = (judge.word(word, language) for word in offered)
    accepted = [
        ruling.spelling
        for ruling in rulings
        if ruling.verdict is Verdict.YES
        and ruling.form != playing_form(text, language)
        and judge.may_offer(ruling.form, language)
    ]
    return Advice(known, tuple(dict.fromkeys(accepted))[:_MOST_SUGGESTIONS])
