"""What each German spelling may mean."""

from collections.abc import Iterator

from inflection import german_forms
from inputs import own_senses, words
from ranking import Ranking
from terms import Kind, Reading, Term

from wordshelf.words.spelling import Language

OWN_WEIGHT = 1e6
OWN_TERM_FACTOR = 2
INFLECTED_SHARE = {Kind.NOUN: 0.15, Kind.VERB: 0.2, Kind.OTHER: 0.15}


def readings(ranking: Ranking) -> Iterator[tuple[str, Reading]]:
    evidence = ranking.terms(Language.DE)
    translations = {
        term: ", ".join(sense.as_english_sense for sense in ranking.senses(term, Language.DE))
        for term in evidence
        if " " not in term.text.removeprefix("sich ") and not _is_declined(term, evidence)
    }
    own: set[Term] = set()
    for place, (headword, forms, senses) in enumerate(own_senses(Language.DE)):
        term = _own_term(headword, senses)
        own.add(term)
        translations[term] = ", ".join(senses)
        # Of two lines with one playing form, the earlier wins.
        reading = Reading(OWN_WEIGHT - place, headword, translations[term])
        yield from ((form, reading) for form in [term.text.removeprefix("sich "), *forms])
    for term, translation in translations.items():
        word = term.text.removeprefix("sich ")
        weight = evidence.get(term, 3) * (OWN_TERM_FACTOR if term in own else 1)
        plurals = ranking.ding.plurals.get(term, set())
        if term.kind is Kind.NOUN and _is_verb_as_noun(term, evidence):
            weight /= 3
        yield word, Reading(weight, term.with_article, translation)
        if word in words(Language.DE).commonness or len(word) > 5:
            inflected = Reading(weight * INFLECTED_SHARE[term.kind], term.with_article, translation)
            yield from ((form, inflected) for form in german_forms(term, plurals))
        if term.article == "der" and word.endswith(("er", "ist", "ent", "ant", "or", "eur")):
            feminine = Reading(0.01, f"die {word}in", translation)
            yield from ((word + ending, feminine) for ending in ("in", "innen"))


def _own_term(headword: str, senses: list[str]) -> Term:
    article, _, noun = headword.partition(" ")
    if noun[:1].isupper():
        return Term(noun, Kind.NOUN, article)
    is_verb = headword.endswith("n") and any(sense.startswith("to ") for sense in senses)
    return Term(headword, Kind.VERB if is_verb else Kind.OTHER)


def _is_verb_as_noun(noun: Term, evidence: dict[Term, float]) -> bool:
    return noun.article == "das" and Term(noun.text.lower(), Kind.VERB) in evidence


def _is_declined(term: Term, evidence: dict[Term, float]) -> bool:
    """Ding lists some adjectives three times over: spezielle, spezieller, spezielles."""
    stem = term.text[:-1]
    return term.text.endswith(("er", "es")) and all(
        Term(stem + ending, Kind.OTHER) in evidence for ending in ("", "r", "s")
    )
