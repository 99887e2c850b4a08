"""Says whether an answer fits its categories. What it does not know, it leaves to the table."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordshelf.words.categories.answers import answers_for, house_words
from wordshelf.words.categories.identity import identities
from wordshelf.words.categories.index import Listing, index_of
from wordshelf.words.categories.inflection import Inflected, bases, longer_forms
from wordshelf.words.categories.respelling import real_spelling
from wordshelf.words.categories.slips import Guess, speller_of
from wordshelf.words.categories.usage import (
    answer_form,
    listed_form,
    load_usage,
    strip_article,
    words_of,
)
from wordshelf.words.judge import Ground, Judge, Ruling, Verdict
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import ALPHABET, Language, readings, tidy

__all__ = ["answers_for", "judge_answer", "prepare", "strip_article"]

_LONGEST = 60
_SHORTEST_SLIP = 2
_MOST_READINGS = 8
_SHORTEST_PART = 3
_REMARK = re.compile(r"(?<=\S)\s*[(\[].*")

# How far a misspelling may lie from the answer, as `Guess.distance` counts.
_BY_EAR = 0.62
_SLIP_OF_A_REAL_WORD = 0.36
_PERHAPS = 0.75


def prepare(judge: Judge, language: Language) -> None:
    """Load what makes later verdicts quick."""
    speller_of(judge, language)
    load_usage(judge.library, language.other)
    judge.library.names(language)
    judge.lexicons(language)


def judge_answer(
    judge: Judge, text: str, language: Language, category_ids: Sequence[str]
) -> Ruling:
    """For `close`, the ruling describes the answer that was probably meant."""
    return _Hearing(judge, language, tuple(category_ids)).rule(text)


class _Fit(NamedTuple):
    ground: Ground
    spelling: str
    listing: Listing | None


class _Hearing:
    def __init__(self, judge: Judge, language: Language, ids: tuple[str, ...]) -> None:
        self.judge, self.language, self.ids = judge, language, ids
        self.index = index_of(judge, language)
        self.usage = self.index.usage
        self.lexicon = judge.library.lexicon(language)
        self.categories = [c for id in ids if (c := self.index.deck.category(id))]

    def rule(self, text: str) -> Ruling:
        typed = strip_article(text, self.language)
        form = answer_form(typed, self.language)
        if not 0 < len(form) <= _LONGEST or not any(map(str.isalnum, typed)):
            return self._refusal(Ground.NOT_A_WORD, form, typed)
        if self._is_blocked(typed):
            return self._refusal(Ground.BLOCKED, form, typed)
        # Some answers only seem to start with an article: a cappella, Den Haag.
        for said in dict.fromkeys((typed, tidy(text))):
            if ruling := self._accept(said):
                return ruling
        if any(map(self._is_blocked, words_of(typed))):
            return self._refusal(Ground.BLOCKED, form, typed)
        # Halle (Saale) is Halle.
        if (bare := _REMARK.sub("", typed)) != typed and (ruling := self._accept(bare)):
            return ruling
        if form.isalnum() and form[0] in ALPHABET:
            return self._doubt(typed, form)
        if guess := self._guess(form, _SLIP_OF_A_REAL_WORD):
            return self._correction(guess.listing)
        return self._refusal(Ground.NOT_A_WORD, form, typed)

    def _is_blocked(self, text: str) -> bool:
        if not self.judge.family_filter:
            return False
        form = answer_form(text, self.language)
        return self.judge.word(form, self.language).ground is Ground.BLOCKED

    def _accept(self, typed: str) -> Ruling | None:
        for form in readings(answer_form(typed, self.language), self.language)[:_MOST_READINGS]:
            fits = [self._fit(form, id) for id in self.ids]
            found = [fit for fit in fits if fit]
            if found and len(found) == len(fits):
                house = any(fit.ground is Ground.HOUSE_WORD for fit in found)
                best = found[0]
                spelling = real_spelling(form, typed, best.spelling, self.lexicon)
                ground = Ground.HOUSE_WORD if house else Ground.LISTED
                return self._ruling(Verdict.YES, ground, form, spelling, best.listing)
        return None

    def _fit(self, form: str, id: str) -> _Fit | None:
        key = self.usage.key(form)
        category = self.index.deck.category(id)
        if category and (listing := self.index.find(key, category)):
            return _Fit(Ground.LISTED, listing.spelling, self._on_a_card(listing))
        if spelling := self._house_word(key, id):
            return _Fit(Ground.HOUSE_WORD, spelling, self._elsewhere(key))
        return None

    def _on_a_card(self, listing: Listing) -> Listing:
        """A word that is merely accepted here may have a translation on another card."""
        if listing in self.index.accepted.get(listing.key, ()):
            return self._elsewhere(listing.key) or listing
        return listing

    def _house_word(self, key: str, id: str) -> str | None:
        words = house_words(self.judge.house, self.usage, id)
        if not words:
            return None
        singulars = [base for base, change in bases(key, self.usage) if change is Inflected.PLURAL]
        plurals = [
            longer
            for longer in longer_forms(key, self.usage)
            if longer in words and (key, Inflected.PLURAL) in bases(longer, self.usage)
        ]
        return next((words[each] for each in (key, *singulars, *plurals) if each in words), None)

    def _elsewhere(self, key: str) -> Listing | None:
        """The best known meaning of a word on any card, for its translation."""
        singulars = [base for base, change in bases(key, self.usage) if change is Inflected.PLURAL]
        for each in (key, *singulars):
            if listings := self.index.listings.get(each):
                return min(listings, key=lambda listing: listing.line.grade)
        return None

    def _doubt(self, typed: str, form: str) -> Ruling:
        word = self.judge.word(form, self.language)
        forms = readings(form, self.language)[:_MOST_READINGS]
        listing = next(filter(None, (self._elsewhere(self.usage.key(f)) for f in forms)), None)
        is_name = word.ground in (Ground.NAME, Ground.ABBREVIATION)
        # A phrase is no name just because its letters run together into one.
        is_name = is_name and (listing is not None or len(words_of(typed)) == 1)
        is_forbidden = is_name and not self._takes_names()
        is_abbreviation = word.ground is Ground.ABBREVIATION and typed.isupper()
        # Some words are meant as they stand: horse is no slip for hose, nor BBC for buck.
        stands = is_abbreviation or any(map(self._is_everyday, forms))
        guess = None if stands else self._guess(form, _PERHAPS if is_forbidden else _BY_EAR)
        is_real = listing or (is_name and not is_forbidden) or self._is_made_of_words(typed, forms)
        if guess and guess.distance < (_SLIP_OF_A_REAL_WORD if is_real else _BY_EAR):
            return self._correction(guess.listing)
        # A name that no card has and that is not unlike an answer may still be a child's spelling.
        if is_forbidden and (listing or not guess):
            return self._ruling(Verdict.NO, word.ground, word.form, typed, listing)
        if word.verdict is Verdict.YES:
            form = word.form
            typed = real_spelling(form, typed, "", self.lexicon)
        return self._ruling(Verdict.ASK, Ground.UNKNOWN, form, typed, listing)

    def _takes_names(self) -> bool:
        """A category from another deck may ask for names, for all we know."""
        unknown = len(self.categories) < len(self.ids)
        return unknown or any(category.type == "names" for category in self.categories)

    def _is_everyday(self, form: str) -> bool:
        word = self.lexicon.find(form)
        return word is not None and self.lexicon.tier_of(word) <= Tier.EVERYDAY

    def _is_made_of_words(self, typed: str, forms: list[str]) -> bool:
        """Whether it is a word, a phrase of words, or a word put before an answer."""
        words = [answer_form(word, self.language) for word in words_of(typed)]
        if any(form in self.lexicon for form in forms) or all(w in self.lexicon for w in words):
            return True
        return any(
            form[cut:] in self.index.listings and form[:cut] in self.lexicon
            for form in forms
            for cut in range(_SHORTEST_PART, len(form) - _SHORTEST_PART + 1)
        )

    def _guess(self, form: str, within: float) -> Guess | None:
        """The answer that the form is likeliest to be a misspelling of."""
        if len(form) < _SHORTEST_SLIP or len(self.categories) < max(len(self.ids), 1):
            return None
        speller = speller_of(self.judge, self.language)
        guess = speller.nearest(self.usage.key(form), self.categories, within)
        if guess and self.judge.may_offer(guess.listing.spelling, self.language, vouched=True):
            return guess
        return None

    def _correction(self, meant: Listing) -> Ruling:
        form, listing = listed_form(meant.spelling, self.language), self._on_a_card(meant)
        return self._ruling(Verdict.CLOSE, Ground.SLIP, form, meant.spelling, listing)

    def _refusal(self, ground: Ground, form: str, typed: str) -> Ruling:
        return Ruling(Verdict.NO, ground, self.language, form, typed, categories=self.ids)

    def _ruling(
        self, verdict: Verdict, ground: Ground, form: str, spelling: str, listing: Listing | None
    ) -> Ruling:
        translation = self.index.translation(listing) if listing else ""
        marks = identities(self.judge, self.language, self.usage.key(form), listing)
        return Ruling(verdict, ground, self.language, form, spelling, translation, self.ids, marks)
