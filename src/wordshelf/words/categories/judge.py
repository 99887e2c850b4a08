"""Says whether an answer fits its categories. What it does not know, it leaves to the table."""

from collections.abc import Sequence
from typing import NamedTuple

from wordshelf.words.categories.answers import answers_for, house_words
from wordshelf.words.categories.compounds import Compounds, words_of
from wordshelf.words.categories.identity import identities
from wordshelf.words.categories.index import Listing, index_of
from wordshelf.words.categories.inflection import Change, bases, longer_forms
from wordshelf.words.categories.respelling import real_spelling, slips
from wordshelf.words.categories.usage import answer_form, listed_form, load_usage, strip_article
from wordshelf.words.judge import Ground, Judge, Ruling, Verdict
from wordshelf.words.spelling import ALPHABET, Language, readings, tidy

__all__ = ["answers_for", "judge_answer", "prepare", "strip_article"]

_LONGEST = 60
_SHORTEST_SLIP = 3
_MOST_READINGS = 8
_PLURAL_ENDING = {Language.EN: "S", Language.DE: "N"}


def prepare(judge: Judge, language: Language) -> None:
    """Load what makes later verdicts quick."""
    index_of(judge, language)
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
    spelling: str = ""
    listing: Listing | None = None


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
        if not 0 < len(form) <= _LONGEST:
            return self._refusal(Ground.NOT_A_WORD, form, typed)
        if self._is_blocked(typed):
            return self._refusal(Ground.BLOCKED, form, typed)
        # Some answers only seem to start with an article: a cappella, Den Haag.
        for said in dict.fromkeys((typed, tidy(text))):
            if ruling := self._accept(said, by_last_part=False):
                return ruling
        if any(map(self._is_blocked, words_of(typed))):
            return self._refusal(Ground.BLOCKED, form, typed)
        if form[0] not in ALPHABET or not form.isalnum():
            return self._refusal(Ground.NOT_A_WORD, form, typed)
        return self._accept(typed, by_last_part=True) or self._doubt(typed, form)

    def _is_blocked(self, text: str) -> bool:
        if not self.judge.family_filter:
            return False
        form = answer_form(text, self.language)
        return self.judge.word(form, self.language).ground is Ground.BLOCKED

    def _accept(self, typed: str, *, by_last_part: bool) -> Ruling | None:
        for form in readings(answer_form(typed, self.language), self.language)[:_MOST_READINGS]:
            fits = [self._fit(typed, form, id, by_last_part) for id in self.ids]
            found = [fit for fit in fits if fit]
            if found and len(found) == len(fits):
                house = any(fit.ground is Ground.HOUSE_WORD for fit in found)
                best = next((fit for fit in found if fit.spelling), found[0])
                spelling = real_spelling(form, typed, best.spelling, self.lexicon)
                ground = Ground.HOUSE_WORD if house else Ground.LISTED
                return self._ruling(Verdict.YES, ground, form, spelling, best.listing)
        return None

    def _fit(self, typed: str, form: str, id: str, by_last_part: bool) -> _Fit | None:
        key = self.usage.key(form)
        category = self.index.deck.category(id)
        if category and (listing := self.index.find(key, category)):
            return _Fit(Ground.LISTED, listing.spelling, listing)
        if spelling := self._house_word(key, id):
            return _Fit(Ground.HOUSE_WORD, spelling, self._elsewhere(key))
        if category and by_last_part:
            names = self.judge.library.names(self.language)
            is_name = form in names and form not in self.lexicon
            if not is_name and Compounds(self.index, self.lexicon, names).fits(
                typed, form, category
            ):
                listing = self._elsewhere(key)
                return _Fit(Ground.LISTED, listing.spelling if listing else "", listing)
        return None

    def _house_word(self, key: str, id: str) -> str | None:
        words = house_words(self.judge.house, self.usage, id)
        if not words:
            return None
        singulars = [base for base, change in bases(key, self.usage) if change is Change.PLURAL]
        plurals = [
            longer
            for longer in longer_forms(key, self.usage)
            if longer in words and (key, Change.PLURAL) in bases(longer, self.usage)
        ]
        return next((words[each] for each in (key, *singulars, *plurals) if each in words), None)

    def _elsewhere(self, key: str) -> Listing | None:
        """The best known meaning of a word on any card, for its translation."""
        singulars = [base for base, change in bases(key, self.usage) if change is Change.PLURAL]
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
        if is_name and not self._takes_names() and (listing or len(words_of(typed)) == 1):
            return self._ruling(Verdict.NO, word.ground, word.form, typed, listing)
        if word.verdict is Verdict.YES:
            spelling = (
                real_spelling(word.form, typed, "", self.lexicon) if typed.isalpha() else typed
            )
            return self._ruling(Verdict.ASK, Ground.UNKNOWN, word.form, spelling, listing)
        if not (is_name or listing or self._is_real_phrase(typed)) and (meant := self._meant(form)):
            return meant
        return self._ruling(Verdict.ASK, Ground.UNKNOWN, form, typed, listing)

    def _takes_names(self) -> bool:
        """A category from another deck may ask for names, for all we know."""
        unknown = len(self.categories) < len(self.ids)
        return unknown or any(category.type == "names" for category in self.categories)

    def _is_real_phrase(self, typed: str) -> bool:
        words = words_of(typed)
        return len(words) > 1 and all(answer_form(w, self.language) in self.lexicon for w in words)

    def _meant(self, form: str) -> Ruling | None:
        """The one answer that the form is a slip away from."""
        if len(form) < _SHORTEST_SLIP or len(self.categories) < max(len(self.ids), 1):
            return None
        for ending in ("", _PLURAL_ENDING[self.language]):
            if not form.endswith(ending):
                continue
            stems = readings(self.usage.key(form).removesuffix(ending), self.language)[:2]
            near = set().union(*(slips(stem, self.language) for stem in stems))
            keys = sorted(
                key
                for key in near & self.index.listings.keys()
                if all(self.index.find(key, category) for category in self.categories)
            )
            singulars = [k for k in keys if not any(b in keys for b, _ in bases(k, self.usage))]
            if len(singulars) > 1:
                return None
            if singulars and (listing := self.index.find(singulars[0], self.categories[0])):
                meant = listed_form(listing.spelling, self.language)
                if not self._is_blocked(meant):
                    return self._ruling(
                        Verdict.CLOSE, Ground.SLIP, meant, listing.spelling, listing
                    )
        return None

    def _refusal(self, ground: Ground, form: str, typed: str) -> Ruling:
        return Ruling(Verdict.NO, ground, self.language, form, typed, categories=self.ids)

    def _ruling(
        self, verdict: Verdict, ground: Ground, form: str, spelling: str, listing: Listing | None
    ) -> Ruling:
        translation = self.index.translation(listing) if listing else ""
        marks = identities(self.judge, self.language, self.usage.key(form), listing)
        return Ruling(verdict, ground, self.language, form, spelling, translation, self.ids, marks)
