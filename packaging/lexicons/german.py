"""Build the German lexicon."""

import re
from collections import Counter

import cards
import own_lists
import sources
from entries import Lexicon, Tier, assemble, is_playable
from family_filter import FamilyFilter
from german_compounds import Compounds
from german_forms import all_verb_forms, decline, past_forms, plain_verb_forms
from german_names import GermanNames
from slips import Slips
from unusual import with_forms

Nouns = dict[str, set[str]]
DERIVED_NOUN = re.compile(
    r".{4,}((ung|keit|heit|schaft|tion|tät)(en)?|ismus|erin|innen|[el][lr]chen)"
)
EVERYDAY_COMMONNESS = 32
VERY_COMMON = 43
HEADWORD_IN_USE, FORM_IN_USE, STILTED_FORM_IN_USE = 25, 27, 40
ENDINGS = ("e", "em", "en", "er", "es", "n", "s", "in", "innen", "nen")
PARTICLES = (
    "dazu dran drauf durch fest frei herum hoch los mit ran rauf raus rein rüber rum runter "
    "vorbei weg weiter zurück zusammen"
)


def _commonness(word: str) -> int:
    return sources.commonness(word, "de")


def _is_mostly_english(word: str) -> bool:
    return sources.commonness(word, "en") > _commonness(word) + 3


def _ordinary_nouns(listed: set[str], names: GermanNames) -> Nouns:
    """Wiktionary's nouns, but for names with an obscure second sense and respellings (Schluß)."""
    ding = sources.ding()
    folded = {word.casefold() for word in listed}
    nouns = {
        lemma: set(forms)
        for lemma, forms in sources.wiktionary().nouns.items()
        if lemma[0].isupper()
        and lemma[1:].islower()
        and lemma not in names.overruling
        and (lemma in listed or (lemma not in names.certain and lemma.casefold() not in folded))
    }
    for lemma in (listed & ding.nouns.keys()) - nouns.keys() - names.overruling:
        if ding.plurals[lemma] or lemma not in names.certain:
            nouns[lemma] = ding.nouns[lemma] | ({lemma + "s", lemma + "es"} & listed)
    return nouns


def _dictionary_words(compounds: Compounds, names: GermanNames) -> set[str]:
    """What the Ding dictionary and the spelling list add, without their remotest jargon."""
    ding = sources.ding()
    words = {word for word in sources.ngerman() if word.islower() and len(word) > 4}
    words.update(filter(DERIVED_NOUN.fullmatch, sources.ngerman()))
    for noun, forms in ding.nouns.items():
        if noun not in names.certain and (_commonness(noun) or compounds.is_homely(noun)):
            if compounds.split(noun):
                words |= forms | compounds.forms(noun)
            elif ding.plurals[noun] or noun.casefold() not in names.folded:
                words |= forms
    for noun in sources.ngerman():
        if noun[0].isupper() and noun not in names.names and compounds.split(noun):
            words |= compounds.forms(noun)
    for adjective in filter(_commonness, ding.adjectives):
        forms = set(decline(adjective))
        words |= {adjective, *forms} if any(map(_commonness, forms)) else {adjective}
    for verb in filter(_commonness, ding.verbs):
        # Only forms in use: the dictionary does not say which verbs are weak.
        words |= {verb, *(form for form in all_verb_forms(verb) if _commonness(form) >= 20)}
    return {word for word in words if word.casefold() not in names.folded}


def _compounds_in_use(words: set[str], compounds: Compounds, names: GermanNames) -> set[str]:
    known = {word.casefold() for word in words} | names.folded
    found: set[str] = set()
    for folded, common in sources.frequencies("de").items():
        # Long and rare compounds are the jargon of newspapers and offices.
        longest = 22 if common >= 18 else 15
        if folded in known or not 7 <= len(folded) <= longest or _is_mostly_english(folded):
            continue
        noun = compounds.recognise(folded)
        if noun and noun.casefold() not in names.folded:
            found |= compounds.forms(noun)
    return found


def _particle_verbs_in_use(listed: set[str]) -> set[str]:
    """Rausgefunden is a verb form because it is in use, and so are auf- and abgefunden."""
    prefixes_of: Counter[str] = Counter(
        word.removeprefix(prefix)
        for prefix in ("ab", "an", "auf", "aus", "ein", "heraus", "weg")
        for word in listed
        if word.startswith(prefix)
    )
    endings = [ending for ending, count in prefixes_of.items() if count >= 3 and len(ending) > 4]
    verbs = (particle + ending for particle in PARTICLES.split() for ending in endings)
    return {verb for verb in verbs if _commonness(verb) and not _is_mostly_english(verb)}


def _without_respellings(words: set[str], listed: set[str]) -> set[str]:
    """The main list's spelling wins over a newcomer's (Werden, Strasse, kohle)."""
    folded = {word.casefold() for word in listed}
    return {word for word in words if word in listed or word.casefold() not in folded}


def _tier_by_use(word: str, nouns: Nouns, names: GermanNames) -> Tier:
    common = _commonness(word)
    if common < HEADWORD_IN_USE:
        return Tier.RARE
    if word in names.names or word.removesuffix("s") in sources.faker_names("first_names"):
        # A name lends its frequency to Wagner, but not to Wagnern.
        others = nouns.get(word, set()) - {word, word + "s"} - names.names
        common = min(common, max(map(_commonness, others), default=0) + 5)
    elif word.title() in sources.faker_names("first_names") or (
        len(word) < 5 and word.upper() in names.abbreviations
    ):
        return Tier.RARE
    if word.casefold() not in sources.ngerman_folded() and (
        len(word) < 9 or _is_mostly_english(word)
    ):
        return Tier.RARE
    if sources.commonness(word, "en") > common + 12:
        return Tier.RARE
    if (_is_mostly_english(word) and common < VERY_COMMON) or names.is_townsperson(word):
        common = min(common, EVERYDAY_COMMONNESS - 1)
    if common >= EVERYDAY_COMMONNESS:
        return Tier.EVERYDAY
    return Tier.WELL_READ if common >= HEADWORD_IN_USE else Tier.RARE


def _seldom_used(tiers: dict[str, Tier]) -> set[str]:
    """Forms that text has, but that nobody would think of by themselves: Wahns, Felde, stopf."""
    ding, wiktionary = sources.ding(), sources.wiktionary()
    headwords = ding.nouns.keys() | ding.verbs | ding.adjectives
    plain_nouns = set(wiktionary.nouns).union(ding.nouns, *wiktionary.plurals.values())
    plain_nouns.update(*ding.plurals.values())

    def least_commonness(word: str) -> int:
        if word in headwords:
            return HEADWORD_IN_USE
        if word.islower():
            is_stilted = word + "en" in ding.verbs and not word.endswith("t")
        else:
            is_stilted = word not in plain_nouns and word.endswith(("s", "e"))
        if is_stilted:
            return STILTED_FORM_IN_USE
        return FORM_IN_USE if word.casefold() in sources.ngerman_folded() else EVERYDAY_COMMONNESS

    in_use = (word for word, tier in tiers.items() if tier < Tier.RARE)
    return {word for word in in_use if _commonness(word) < least_commonness(word)}


def _lent_by_names(tiers: dict[str, Tier], names: GermanNames) -> list[str]:
    """Inflections that owe their frequency to a name: scholl, grimm."""
    lemmas = sources.ding().verbs | sources.ding().adjectives
    return [
        word
        for word in map(str.lower, names.certain)
        if word in tiers and word not in lemmas and _commonness(word) < VERY_COMMON
    ]


def _borrowing_frequency(tiers: dict[str, Tier], likelier: set[str]) -> list[str]:
    """Of two words that differ in case alone, the unlikely one: tag for Tag, Malen for malen."""
    ding, nouns = sources.ding(), sources.wiktionary().nouns
    plurals = set().union(*sources.wiktionary().plurals.values())
    unlikely = []
    for word, tier in tiers.items():
        noun = word.capitalize()
        if tier < Tier.RARE and word != noun and tiers.get(noun, Tier.RARE) < Tier.RARE:
            if word in likelier or noun in likelier:
                unlikely.append(noun if word in likelier else word)
            elif word in ding.verbs or word in ding.adjectives:
                unlikely += [] if ding.plurals.get(noun) or noun in plurals else [noun]
            else:
                is_noun = noun in nouns or not plurals.isdisjoint((noun, noun.removesuffix("n")))
                unlikely.append(word if is_noun else noun)
    return unlikely


def _childs_forms(word: str, section: str) -> list[str]:
    forms: list[str] = []
    if section == "nouns":
        plurals = sorted(sources.wiktionary().plurals.get(word) or sources.ding().plurals[word])
        forms = [max(plurals, key=_commonness)] if plurals and word not in plurals else []
    elif section == "verbs":
        # Children meet the simple past in stories, and only that of the commonest verbs.
        forms = plain_verb_forms(word) + [f for f in past_forms(word) if _commonness(f) >= 40]
    elif section == "adjectives":
        forms = decline(word)
    return [form for form in forms if _commonness(form) >= (20 if section == "nouns" else 27)]


def build() -> Lexicon:
    names = GermanNames()
    additions = own_lists.read("de", "add")
    removals = own_lists.read("de", "remove")
    listed = sources.tanglet()
    nouns = _ordinary_nouns(listed, names)
    for entry in additions["last parts"]:
        nouns[entry.split("/")[0]] = set(entry.split("/"))
    lower_case = {word for word in listed if word.islower() and _commonness(word) >= 25}
    compounds = Compounds(nouns, lower_case, nouns.keys() | sources.ding().nouns.keys())

    def inflect(word: str, section: str) -> set[str]:
        if section == "nouns":
            return nouns.get(word) or compounds.forms(word)
        rule = {"verbs": all_verb_forms, "adjectives": decline}.get(section)
        return set(rule(word)) if rule else set()

    family_filter = FamilyFilter("de", inflect)
    answers = cards.answers("de")
    words = listed.union(*nouns.values()) | _dictionary_words(compounds, names)
    for answer in answers.keys() - words:
        if answer.casefold() not in names.folded:
            words |= {answer} if answer.islower() else compounds.forms(answer)
    words |= _compounds_in_use(words, compounds, names)
    words |= _particle_verbs_in_use(listed)
    words = _without_respellings(words, listed)
    words = names.without_names(words, nouns) - set(removals["words"])
    words -= names.obscure_readings(nouns) - answers.keys()
    words = {word for word in words if len(word) > 2}
    words |= own_lists.expand(additions, inflect) | family_filter.listed
    children = own_lists.read("de", "children")
    words = set(filter(is_playable, words | own_lists.expand(children, lambda *_: ())))

    tiers = {word: _tier_by_use(word, nouns, names) for word in words}
    tiers.update(dict.fromkeys(_lent_by_names(tiers, names), Tier.RARE))
    tiers.update(dict.fromkeys(words.intersection(additions["everyday"]), Tier.EVERYDAY))
    tiers.update(dict.fromkeys(_borrowing_frequency(tiers, set(additions["likelier"])), Tier.RARE))
    tiers.update(dict.fromkeys(_seldom_used(tiers) - set(additions["everyday"]), Tier.RARE))
    tiers.update(dict.fromkeys(words.intersection(removals["inflated"]), Tier.RARE))
    for word in words & answers.keys():
        tiers[word] = min(tiers[word], answers[word])
    unusual = with_forms(removals["unusual"], words, "de", lambda w: (w + e for e in ENDINGS))
    tiers.update(dict.fromkeys(unusual, Tier.RARE))
    known_to_children = own_lists.expand(children, _childs_forms) - set(removals["grown up"])
    tiers.update(dict.fromkeys(words & known_to_children, Tier.CHILD))
    tiers.update(family_filter.tiers(words, cards.all_words("de")))
    ranked = {word: (_commonness(word), tier) for word, tier in tiers.items()}
    # The common nouns of the spelling list are in by now; its other common capitals are names.
    leftovers = {
        word
        for word in sources.ngerman() - words
        if word.istitle() and _commonness(word) >= 25 and not compounds.split(word)
    }
    guessed = names.by_their_ending() | names.quoted_abroad()
    leftovers |= {name for name in guessed if not compounds.split(name)}
    slips = Slips("de", tiers, names.vouched)
    all_names = names.without_abbreviations(names.names | leftovers | names.fallback_names())
    abbreviations = names.abbreviations | names.fallback_abbreviations()
    scraps = set(removals["not names"])
    return assemble("de", ranked, slips.removed_from(all_names - scraps), abbreviations - scraps)
