"""The forms that a term may have. Generous: the lexicon decides which of them exist."""

import re
from functools import cache

from inputs import english_irregulars, german_nouns, own_lines
from terms import Kind, Term

DECLENSION = ("", "e", "em", "en", "er", "es")
PREFIX = re.compile(
    r"(ab|an|auf|aus|be|bei|da|dar|durch|ein|emp|ent|er|fehl|fern|fest|fort|frei|ge|gegen|gleich"
    r"|gut|heim|her|hin|hinter|hoch|kennen|klar|los|miss|mit|nach|nahe|nieder|offen|preis|r|rück"
    r"|sicher|stand|statt|still|teil|über|um|unter|ver|voll|vor|wahr|weg|weiter|wider|wieder|zer"
    r"|zu|zurecht|zusammen|bereit|einander|leicht|schwer|tot|wohl|kaputt|bekannt|groß|inne|fertig)*"
)
UMLAUT_OF = {"a": "ä", "o": "ö", "u": "ü"}


def english_forms(term: Term) -> set[str]:
    word = term.text
    irregular = english_irregulars().get((word, term.kind), [])
    stem = re.sub(r"(?<=[^aeiou])y$", "i", word)
    with_s = stem + "es" if re.search("(s|x|z|ch|sh)$", word) or stem != word else word + "s"
    forms = {*irregular, *([word + "es"] if word.endswith("o") else [])}
    if term.kind is Kind.NOUN:
        return forms | {with_s, re.sub("man$", "men", word)}
    if re.fullmatch(r"([^aeiou]|qu)*[aeiou][^aeiouwxy]", word):
        word = stem = word + word[-1]
    stem = stem.removesuffix("e")
    if term.kind is Kind.VERB:
        return forms | {with_s, stem + "ed", re.sub("(?<=.[^eoy])e$", "", word) + "ing"}
    return forms | {stem + "er", stem + "est"}


def german_forms(term: Term, plurals: set[str]) -> set[str]:
    if term.kind is Kind.NOUN:
        return _noun_forms(term, plurals)
    if term.kind is Kind.VERB:
        return _verb_forms(term.text.removeprefix("sich "))
    return _adjective_forms(term.text)


def _noun_forms(noun: Term, plurals: set[str]) -> set[str]:
    forms = plurals | german_nouns().get(noun.text, {}).get(noun.article, set())
    if noun.text.endswith("e"):
        endings = ["n", "s"] if noun.article == "das" else ["n"]
        endings += ["r", "m"] if noun.article == "der" else []
    elif noun.article == "die":
        endings = [] if forms else ["en", "n", "nen", "s"]
    else:
        endings = ["s", "es"] if forms else ["s", "es", "e", "en", "n"]
    datives = {plural + "n" for plural in plurals if plural.endswith(("e", "er", "el"))}
    return forms | datives | {noun.text + ending for ending in endings}


def _declined(*stems: str) -> set[str]:
    return {stem + ending for stem in stems for ending in DECLENSION}


def _adjective_forms(word: str) -> set[str]:
    stems = {word.removesuffix("e"), re.sub("e([lr])$", r"\1", word)}
    forms = _declined(*stems) - (stems - {word})
    if re.fullmatch("[^aeiouäöü]*[aou][^aeiouäöü]+", word):
        stems.add(re.sub("[aou]", lambda vowel: UMLAUT_OF[vowel[0]], word))
    return forms | _declined(*(stem + degree for stem in stems for degree in ("er", "st", "est")))


@cache
def _strong_verbs() -> dict[str, list[str]]:
    rows = (line.split() for line in own_lines("de.strong-verbs.txt"))
    return {verb: parts for verb, *parts in rows}


def _verb_forms(verb: str) -> set[str]:
    stem = verb[:-2] if verb.endswith("en") else verb[:-1]
    link = "e" if re.search(r"([dt]|([bdfgkpt]|ch)[mn])$", stem) else ""
    forms = {verb, stem, stem + "e", stem + "est", stem + "et", stem + link + "t"}
    forms |= {stem + link + "st", re.sub("el$", "le", stem)} | _declined(verb + "d")
    cuts = [cut for cut in range(len(verb) - 2) if PREFIX.fullmatch(verb[:cut])]
    forms |= {f"{verb[:cut]}zu{verb[cut:]}" for cut in cuts if cut}
    for cut in cuts:
        if parts := _strong_verbs().get(verb[cut:]):
            forms |= _strong_forms(verb[:cut], *parts)
            # With a prefix it may only look strong: bereiten is not made from reiten.
            if not cut:
                return forms
    past = stem + link + "t"
    forms |= {past + ending for ending in ("e", "est", "en", "et")}
    return forms | _declined(past, *(f"{past[:cut]}ge{past[cut:]}" for cut in cuts))


def _strong_forms(prefix: str, third: str, past: str, conditional: str, done: str) -> set[str]:
    stem = third.removesuffix("t")
    forms = {third, stem + "st", third + "st"}
    forms |= {stem} if "i" in stem else set()
    for base in (past, conditional):
        forms |= {base + ending for ending in ("", "st", "t", "n" if base[-1] == "e" else "en")}
    forms |= _declined(done, *([done.removeprefix("ge")] if prefix else []))
    return {prefix + form for form in forms}
