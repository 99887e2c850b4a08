"""What each English spelling may mean. One headword serves the noun, the verb and the rest."""

import re
from collections import defaultdict
from collections.abc import Iterator

from inflection import english_forms
from inputs import english_uses, own_senses
from ranking import Ranking
from terms import MOST_SENSES, Kind, Reading, Term

from wordshelf.words.spelling import Language

OWN_WEIGHT = 1e6
INFLECTED_SHARE = {Kind.NOUN: 0.2, Kind.VERB: 0.18, Kind.OTHER: 0.01}
# A second kind of word is shown if it has this share of the first one's uses.
SECOND_KIND_SHARE = 0.3
VARIANTS = (("is(?=e|ation|ing)", "iz"), ("our", "or"), ("tre", "ter"), ("ll", "l"), ("ae", "e"))

Senses = list[tuple[Kind, str]]


def readings(ranking: Ranking) -> Iterator[tuple[str, Reading]]:
    uses: dict[str, dict[Kind, float]] = defaultdict(dict)
    for term, evidence in ranking.terms(Language.EN).items():
        if term.text.isalpha():
            uses[term.text][term.kind] = english_uses()[term.text, term.kind] + evidence / 2
    own: dict[str, Senses] = {}
    for headword, listed, texts in own_senses(Language.EN):
        own[headword] = [(_kind_of(text, ranking), text) for text in texts]
        for kind, _ in own[headword]:
            uses[headword].setdefault(kind, english_uses()[headword, kind] + 1)
        reading = Reading(OWN_WEIGHT, headword, ", ".join(texts))
        yield from ((form, reading) for form in [headword, *listed])
    for word, kinds in uses.items():
        forms: dict[str, dict[Kind, float]] = defaultdict(dict)
        for kind, weight in kinds.items():
            for form in english_forms(Term(word, kind)):
                if not (form in uses and _only_looks_inflected(form, word)):
                    forms[form][kind] = weight * INFLECTED_SHARE[kind]
        forms[word] = kinds
        found = {kind: ranking.senses(Term(word, kind), Language.EN) for kind in kinds}
        for form, weights in forms.items():
            senses = [text for kind, text in own.get(word, []) if kind in weights]
            if senses := senses or _mix(found, weights):
                reading = Reading(sum(weights.values()), word, ", ".join(senses))
                yield form, reading
                yield from ((other, reading._replace(weight=0)) for other in _variants(form))


def _only_looks_inflected(form: str, word: str) -> bool:
    """A bed is not the past of be, nor a seed of see."""
    return form == word + "d" and len(form) < 5 and english_uses()[form, Kind.NOUN] > 0


def _kind_of(sense: str, ranking: Ranking) -> Kind:
    if re.match("(der|die|das) .*[A-ZÄÖÜ]", sense):
        return Kind.NOUN
    evidence, last = ranking.terms(Language.DE), sense.split()[-1]
    as_verb = sum(evidence.get(Term(text, Kind.VERB), 0) for text in (last, f"sich {last}"))
    return Kind.VERB if as_verb > evidence.get(Term(last, Kind.OTHER), 0) else Kind.OTHER


def _mix(found: dict[Kind, list[Term]], weights: dict[Kind, float]) -> list[str]:
    """The senses of the commonest kind, then the first of each other kind that matters."""
    first, *others = sorted(weights, key=lambda kind: (-weights[kind], kind))
    least = SECOND_KIND_SHARE * weights[first]
    further = [sense for kind in others if weights[kind] >= least for sense in found[kind][:1]]
    senses = found[first][: MOST_SENSES - len(further)] + further
    return list(dict.fromkeys(sense.with_article for sense in senses))


def _variants(form: str) -> Iterator[str]:
    """The other side of the Atlantic's spelling, for words that Ding lists once."""
    if len(form) > 6:
        yield from (re.sub(british, american, form) for british, american in VARIANTS)
        yield re.sub("iz(?=e|ation|ing)", "is", form)
