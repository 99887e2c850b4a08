"""Puts the everyday sense first."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from ding import Ding
from inflection import english_forms, german_forms
from inputs import card_pairs, german_nouns, words
from terms import MOST_SENSES, Kind, Pair, Term

from wordshelf.words.spelling import Language

# How far a further sense may score below the first.
MARGIN = 1.1
SAME_SOUNDS = (("our", "or"), ("is", "iz"), ("tre", "ter"), ("ll", "l"), ("ae", "e"), ("ph", "f"))


class Ranking:
    """Scores a pair by its dictionary entries, the phrases that use it, and the category cards."""

    def __init__(self, ding: Ding) -> None:
        self.ding = ding
        self._weights = dict(ding.weights)
        self._add_card_nouns()
        self._pairs: dict[Language, dict[Term, list[Pair]]] = {
            language: defaultdict(list) for language in Language
        }
        german, english = words(Language.DE), words(Language.EN)
        for pair in self._weights:
            if german.is_clean(pair.german.text) and english.is_clean(pair.english.text):
                self._pairs[Language.DE][pair.german].append(pair)
                self._pairs[Language.EN][pair.english].append(pair)
        self._together = self._count_phrases()
        self._totals = {
            language: {term: sum(map(self._evidence, pairs)) for term, pairs in terms.items()}
            for language, terms in self._pairs.items()
        }

    def terms(self, language: Language) -> dict[Term, float]:
        """Every term, with the evidence that it is in use."""
        return self._totals[language]

    def senses(self, term: Term, language: Language) -> list[Term]:
        scored = sorted(
            (-self._score(pair, language), pair.english if language is Language.DE else pair.german)
            for pair in self._pairs[language].get(term, [])
        )
        senses: dict[str, Term] = {}
        for score, sense in scored:
            if score < scored[0][0] + MARGIN:
                senses.setdefault(_without_variants(sense.text), sense)
        return list(senses.values())[:MOST_SENSES]

    def _add_card_nouns(self) -> None:
        for german, english in card_pairs():
            articles = list(german_nouns().get(german, {}))
            if len(articles) == 1:
                pair = Pair(Term(german, Kind.NOUN, articles[0]), Term(english, Kind.NOUN))
                self._weights.setdefault(pair, 0.5)

    def _count_phrases(self) -> Counter[tuple[Term, Term]]:
        plurals = self.ding.plurals
        germans = _by_form(
            self._pairs[Language.DE], lambda term: german_forms(term, plurals.get(term, set()))
        )
        englishes = _by_form(self._pairs[Language.EN], english_forms)
        translations = {
            term: {pair.english for pair in pairs}
            for term, pairs in self._pairs[Language.DE].items()
        }
        together: Counter[tuple[Term, Term]] = Counter()
        for german, english in self.ding.phrases:
            # Single words under an entry are its inflections, and say nothing about use.
            if " " in re.sub(r"; |\b(ich|du|er|sie|es|wir|am|hat|hatte|ist|war)[/ ]", "", german):
                present = _terms_in(english.lower(), englishes)
                for term in _terms_in(german, germans):
                    together.update((term, other) for other in translations[term] & present)
        return together

    def _evidence(self, pair: Pair) -> float:
        on_cards = card_pairs()[pair.german.text, pair.english.text]
        phrases: float = self._together[pair] ** 0.8
        return self._weights[pair] + 0.7 * phrases + 5 * math.sqrt(on_cards)

    def _score(self, pair: Pair, language: Language) -> float:
        source, target = pair if language is Language.DE else pair[::-1]
        evidence = self._evidence(pair)
        # A sense should translate back, and be about as common as the word itself.
        share_back = evidence / self._totals[language.other][target]
        zipf = words(language.other).zipf(target.text.removeprefix("sich "))
        commonness = min(zipf, max(words(language).zipf(source.text), 2.5) + 0.6)
        return math.log(evidence) + 0.25 * math.log(share_back) + 0.6 * commonness


def _without_variants(text: str) -> str:
    """The same for colour and color, Spender and Spenderin, freuen and sich freuen."""
    text = re.sub("^sich |[ -]| (about|at|for|from|in|into|of|on|to|with)$", "", text.lower())
    for one, other in SAME_SOUNDS:
        text = text.replace(one, other)
    return re.sub("(?<=...)(in|e[mnrs]?)$", "", re.sub("(?<=er)in$", "", text))


def _by_form(terms: Iterable[Term], forms: Callable[[Term], set[str]]) -> dict[str, list[Term]]:
    by_form: dict[str, list[Term]] = defaultdict(list)
    for term in terms:
        if " " not in term.text.removeprefix("sich "):
            for form in forms(term) | {term.text}:
                by_form[form].append(term)
    return by_form


def _terms_in(phrase: str, by_form: dict[str, list[Term]]) -> set[Term]:
    return {term for word in re.findall(r"\w+", phrase) for term in by_form.get(word, [])}
