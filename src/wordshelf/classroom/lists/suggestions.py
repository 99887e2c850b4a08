"""What the spell checker and the glossary propose for an entry. Only the teacher applies it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from wordshelf.classroom.lists.entries import reworded, with_picture_like
from wordshelf.classroom.lists.grammar import ARTICLES
from wordshelf.classroom.lists.model import Entry
from wordshelf.words.adviser import advise
from wordshelf.words.glossary import Gloss, load_glossary
from wordshelf.words.judge import Judge, Verdict
from wordshelf.words.spelling import Language

_WORD = re.compile(r"(?<![\w'’.-])[^\W\d_]{3,}(?![\w'’.-])")
_GENDER = re.compile(r"\b(der|die|das|eine?|[mfnres]|nt|pl)\b", re.IGNORECASE)


@dataclass(frozen=True)
class EntrySuggestion:
    result: Entry
    text: str
    """What is new in it."""
    misspelt: str = ""

    @property
    def is_typo(self) -> bool:
        return bool(self.misspelt)


class Suggester:
    """Enchant takes up to a tenth of a second for a word that no lexicon has."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._respelt = lru_cache(maxsize=10_000)(self._respell)

    def suggestion(self, entry: Entry) -> EntrySuggestion | None:
        """A typo comes first and alone, since the mended word decides the rest."""
        if typo := next(self.typos(entry), None):
            return typo
        result = self._translated(self._with_article(entry))
        new = [result.shown(side) for side in Language if result.shown(side) != entry.shown(side)]
        return EntrySuggestion(with_picture_like(entry, result), " = ".join(new)) if new else None

    def unknown_words(self, entry: Entry) -> Iterator[tuple[str, Language]]:
        for language in Language:
            for word in _WORD.findall(" ".join(entry.words(language))):
                if self._judge.word(word, language).verdict is Verdict.ASK:
                    yield word, language

    def typos(self, entry: Entry) -> Iterator[EntrySuggestion]:
        for word, language in self.unknown_words(entry):
            if right := self._respelt(word, language):
                text = re.sub(rf"\b{word}\b", right, entry.written(language))
                mended = with_picture_like(entry, reworded(entry, language, text=text))
                yield EntrySuggestion(mended, right, word)

    def _respell(self, word: str, language: Language) -> str:
        advice = advise(word, language, self._judge)
        if not advice or advice.known or not advice.suggestions:
            return ""
        right = advice.suggestions[0]
        return right[0].upper() + right[1:] if word[0].isupper() else right

    def _with_article(self, entry: Entry) -> Entry:
        gloss = self._gloss(entry, Language.DE)
        if not gloss or _GENDER.search(entry.shown(Language.DE)):
            return entry
        article, _, noun = gloss.headword.partition(" ")
        # A plural has another article, and "Leiter = leader" another than the glossary's ladder.
        senses = re.findall(r"[\w-]+(?: [\w-]+)*", gloss.translation.lower())
        fits = not entry.en or any(word.lower() in senses for word in entry.en)
        if article in ARTICLES[Language.DE] and (noun,) == entry.de and fits:
            return reworded(entry, Language.DE, article=article)
        return entry

    def _translated(self, entry: Entry) -> Entry:
        for language in Language:
            if not entry.written(language.other) and (gloss := self._gloss(entry, language)):
                senses = gloss.translation.split(", ")
                if entry.written(language).startswith("to "):
                    senses = [sense for sense in senses if sense.islower()]
                if senses and gloss.headword.lower().endswith(entry.words(language)[0].lower()):
                    return reworded(entry, language.other, text=senses[0])
        return entry

    def _gloss(self, entry: Entry, language: Language) -> Gloss | None:
        words = entry.words(language)
        if not words or " " in words[0]:
            return None
        gloss = load_glossary(self._judge.library, language).look_up(words[0])
        written = set(entry.shown(language).lower().split()) & {"der", "die", "das"}
        # "der Leiter" is not the glossary's "die Leiter".
        return gloss if gloss and (not written or gloss.headword[:3] in written) else None
