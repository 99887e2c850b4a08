"""Word pairs, plurals and example phrases from the Ding dictionary."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from inputs import ARTICLES, adjectival_nouns, german_nouns, installed_lines, words
from terms import Kind, Pair, Term

from wordshelf.words.spelling import Language

REMARK = re.compile(r" ?(\([^()]*\)|<[^<>]*>|(?<= )/[^/ ][^/]*/(?=[ ;]|$))")
TAG = re.compile(r" ?(\{[^}]*\}|\[[^]]*\])")
EXPLICIT = re.compile(r"\([^()]*([Ss]exual|\b[Ss]ex\b|[Pp]orn|Geschlechtsverkehr)[^()]*\)")
OFFENSIVE = re.compile(r"\[(vulg\.|slang|pej\.)\]")
UNUSUAL = re.compile(
    r"\[(obs|veraltet|veraltend|archaic|dated|becoming dated|poet|selten|rare|humor|alt"
    r"|Ös|Schw|Bayr|Süddt|Norddt|Mitteldt|Nordwestdt|Nordostdt|Mittelwestdt|Sc|Austr|Ir)\.?\]"
)
MARKED = re.compile(r"\[(ugs|coll|übtr|fig|geh|formal|hist|geol|min|techn|naut|mach|textil)\.?\]")
GERMAN_OBJECT = r"(?:etw\.|jd[nms]?\.)(?:/(?:etw\.|jd[nms]\.|sich))*"
GERMAN_PREPOSITION = "an|auf|aus|bei|durch|für|gegen|in|mit|nach|über|um|unter|von|vor|zu|als"
GERMAN_FILLER = re.compile(rf"(?:\b(?:{GERMAN_PREPOSITION})[ /])*\b{GERMAN_OBJECT}")
ENGLISH_OBJECT = r"(?:sth\.|sb\.)(?:/(?:sth\.|sb\.|oneself))*"
ENGLISH_PREPOSITION = "about|against|as|at|for|from|in|into|of|on|to|upon|with"
ENGLISH_FILLER = re.compile(rf"(?: (?:(?:{ENGLISH_PREPOSITION})[ /])*{ENGLISH_OBJECT})")
PLAIN = re.compile(r"[^\W\d_]+(?:[ -][^\W\d_]+){0,2}")
WITHOUT_UMLAUTS = str.maketrans("äöüÄÖÜ", "aouAOU")


@dataclass
class Ding:
    weights: dict[Pair, float] = field(default_factory=lambda: defaultdict(float))
    plurals: dict[Term, set[str]] = field(default_factory=lambda: defaultdict(set))
    phrases: list[tuple[str, str]] = field(default_factory=list)


def read() -> Ding:
    ding = Ding()
    for line in installed_lines("trans/de-en", "trans-de-en"):
        if not line.startswith("#") and not EXPLICIT.search(re.sub(r" \|.*?( :: |$)", " ", line)):
            german, _, english = REMARK.sub("", REMARK.sub("", line)).partition(" :: ")
            _read_entry(list(zip(german.split(" | "), english.split(" | "), strict=False)), ding)
    inflected = {Term(form, Kind.NOUN, "die") for forms in ding.plurals.values() for form in forms}
    for pair in list(ding.weights):
        # "die Schwäne" is no dictionary form.
        noun = pair.german
        if noun in inflected and noun.article not in german_nouns().get(noun.text, {}):
            del ding.weights[pair]
    return ding


def _read_entry(parts: list[tuple[str, str]], ding: Ding) -> None:
    singulars: list[Term] = []
    for place, (german, english) in enumerate(parts):
        if all(OFFENSIVE.search(side.split("; ")[0]) for side in (german, english)):
            if not place:
                return
            continue
        if place:
            ding.phrases.append((TAG.sub("", german), TAG.sub("", english)))
            if "{" not in german:
                continue
        germans = list(_german_terms(german, english))
        if place and "{pl}" in german:
            for plural, _ in germans:
                for singular in singulars:
                    if _is_plural(plural.text, singular.text):
                        ding.plurals[singular].add(plural.text)
            continue
        singulars = [term for term, _ in germans]
        # The everyday sense is the one with the most phrases under it.
        size = 0.6 if place else math.sqrt(len(parts))
        for term, weight in germans:
            for translation, share in _english_terms(english, term.kind):
                ding.weights[Pair(term, translation)] += size * weight * share


def _is_plural(plural: str, singular: str) -> bool:
    stem = re.sub("(um|us|a|o|on|is)$", "", singular).translate(WITHOUT_UMLAUTS)
    return plural.translate(WITHOUT_UMLAUTS).startswith(stem) and len(plural) - len(stem) < 5


def _synonyms(side: str) -> Iterator[tuple[str, str, float]]:
    """Each synonym bare and as written, with a weight for its place and its labels."""
    for place, written in enumerate(re.split(r"; (?![^{]*\})", side)):
        weight = 0.1 if UNUSUAL.search(written) else 0.5 if MARKED.search(written) else 1
        if not OFFENSIVE.search(written):
            yield TAG.sub("", written).strip(), written, weight / (1 + 0.6 * place)


def _german_terms(side: str, english: str) -> Iterator[tuple[Term, float]]:
    is_verb = english.startswith("to ") and not re.search(r"\{(adv|adj|prp|conj)", side)
    for text, written, weight in _synonyms(side):
        gender = re.search(r"\{(m|f|n|pl)((?:,[mfn])*)\}", written)
        if gender:
            if PLAIN.fullmatch(text) and " " not in text and text[0].isupper():
                article = ARTICLES[gender[1]]
                if article == "der" and text in adjectival_nouns():
                    text = text.removesuffix("r")
                known = german_nouns().get(text, {})
                if gender[1] == "pl":
                    weight /= 2
                elif known and article not in known:
                    weight /= 10
                yield Term(text, Kind.NOUN, article), weight
        elif is_verb:
            text = " ".join(GERMAN_FILLER.sub("", text).split())
            if PLAIN.fullmatch(text) and text.endswith("n"):
                yield Term(text, Kind.VERB), weight
        elif PLAIN.fullmatch(text := text.rstrip("!")) and text[0].islower():
            yield Term(text, Kind.OTHER), weight


def _english_terms(side: str, kind: Kind) -> Iterator[tuple[Term, float]]:
    known = words(Language.EN).commonness
    for text, _, weight in _synonyms(side):
        if kind is Kind.VERB:
            if not text.startswith("to "):
                continue
            # "to look for sth." is not "to look", but "to give sth. to sb." is "to give".
            text = re.sub(rf"^to (\w+ (?:{ENGLISH_PREPOSITION})) {ENGLISH_OBJECT}$", r"\1", text)
            text = ENGLISH_FILLER.sub("", text.removeprefix("to "))
            if re.fullmatch(rf"\w+ ({ENGLISH_PREPOSITION})", text):
                yield Term(text.split()[0], kind), weight / 3
        elif kind is Kind.NOUN:
            text = re.sub("^(the|an?) ", "", text)
            if text not in known and text.lower() in known:
                text = text.lower()
        if PLAIN.fullmatch(text := text.rstrip("!")):
            yield Term(text, kind), weight
