"""Build the English lexicon."""

import re

import cards
import own_lists
import sources
from english_forms import inflect, plural
from entries import Lexicon, Tier, assemble, is_playable
from family_filter import Decision, FamilyFilter
from slips import Slips
from unusual import with_forms

DICTIONARY_SIZE = 70
LARGE_SIZE = 80
EVERYDAY_SIZE = 35
IN_USE = ((EVERYDAY_SIZE, 23), (50, 27), (60, 32))
"""The larger the list that it takes to find a word, the commoner it must be to be offered."""
PROPER_ADJECTIVE = re.compile(r"[A-Z][a-z]+(an|ish|ese|ic|i|ist|ism)")


def _commonness(word: str) -> int:
    return sources.commonness(word, "en")


def _scowl_words(largest_size: int) -> set[str]:
    sizes = sources.scowl("words")
    return {word for word, size in sizes.items() if size <= largest_size and word.islower()}


def _from_large_list(words: set[str], name_like: set[str]) -> set[str]:
    """Words of SCOWL's large list that are in use, and are a lemma, a form or a compound."""
    large = _scowl_words(LARGE_SIZE)
    parts = {word for word in _scowl_words(EVERYDAY_SIZE) if len(word) > 2}
    lemmas = sources.wordnet("noun") | sources.wordnet("verb") | sources.wordnet("adj")
    in_use = {word for word in large - name_like if len(word) > 4 and _commonness(word) >= 15}
    found = {
        word
        for word in in_use - words
        if word in lemmas or any(word[:i] in parts and word[i:] in parts for i in range(len(word)))
    }
    new_forms = {form for word in found for form in inflect(word, "verbs")} & (large - name_like)
    return found | new_forms | ({form for w in words for form in inflect(w, "verbs")} & in_use)


def _proper_adjectives() -> set[str]:
    """Spanish, Victorian, Buddhists: written with a capital, but the name of nothing."""
    capitalised = sources.scowl_names(DICTIONARY_SIZE)
    lemmas = sources.wordnet("adj") | {w for w in sources.wordnet("noun") if w.endswith("ism")}
    found = set(filter(PROPER_ADJECTIVE.fullmatch, lemmas & capitalised))
    found -= sources.faker_names("first_names")
    return found | ({word + "s" for word in found} & capitalised)


def _card_words(answers: dict[str, Tier], words: set[str], name_like: set[str]) -> set[str]:
    new = answers.keys() - words - name_like
    return new | {
        plural(word)
        for word in new
        if not word.endswith("s")
        and (_commonness(plural(word)) or plural(word) in sources.scowl("words"))
    }


def _tier_by_use(word: str, name_like: set[str]) -> Tier:
    size = sources.scowl("words").get(word, LARGE_SIZE)
    common = _commonness(word)
    if not word.islower():
        size = max(sources.scowl("upper").get(word, LARGE_SIZE), EVERYDAY_SIZE)
    elif size > EVERYDAY_SIZE and (word in name_like or len(word) < 4):
        return Tier.RARE
    if (size <= EVERYDAY_SIZE and common >= 30) or (size <= 50 and common >= 36):
        return Tier.EVERYDAY
    if any(size <= largest and common >= least for largest, least in IN_USE):
        return Tier.WELL_READ
    return Tier.RARE


def _childs_forms(word: str, section: str) -> list[str]:
    return [form for form in inflect(word, section) if _commonness(form) >= 24]


def build() -> Lexicon:
    own_names = own_lists.read("en", "names")
    additions = own_lists.read("en", "add")
    removals = own_lists.read("en", "remove")
    family_filter = FamilyFilter("en", inflect)
    answers = cards.answers("en")

    names = sources.scowl_names(DICTIONARY_SIZE) | sources.people()
    names |= {name for name in sources.scowl_names(95) if _commonness(name) >= 25}
    names.update(own_names["names"], own_names["overrule"])
    abbreviations = {
        short
        for short, size in sources.scowl("abbreviations").items()
        if size <= DICTIONARY_SIZE or (short.isupper() and _commonness(short) >= 27)
    }
    abbreviations.update(own_names["abbreviations"], (n for n in names if n.isupper()))
    name_like = {name.lower() for name in names | abbreviations}

    words = _scowl_words(DICTIONARY_SIZE) | _proper_adjectives()
    words |= _from_large_list(words, name_like)
    words |= _card_words(answers, words, name_like)
    for name in own_names["overrule"]:
        words -= {name, name.lower(), plural(name), plural(name.lower())}
    words = {word for word in words if len(word) > 2} - set(removals["words"])
    added = own_lists.expand(additions, inflect)
    words |= added | family_filter.listed
    words.update(
        word
        for word, common in sources.frequencies("en").items()
        if common >= 18
        and word not in name_like
        and word.isalpha()
        and family_filter.decide(word) is Decision.BLOCKED
    )
    children = own_lists.read("en", "children")
    words = set(filter(is_playable, words | own_lists.expand(children, lambda *_: ())))

    tiers = {word: _tier_by_use(word, name_like) for word in words}
    for word in added - name_like:
        if len(word) > 2 and _commonness(word) >= 25:
            tiers[word] = min(tiers[word], Tier.WELL_READ)
    tiers.update(dict.fromkeys(words.intersection(removals["inflated"]), Tier.RARE))
    for word in words & answers.keys():
        tiers[word] = min(tiers[word], answers[word])
    unusual = with_forms(removals["unusual"], words, "en", lambda word: inflect(word, "verbs"))
    tiers.update(dict.fromkeys(unusual, Tier.RARE))
    known_to_children = own_lists.expand(children, _childs_forms) - set(removals["grown up"])
    tiers.update(dict.fromkeys(words & known_to_children, Tier.CHILD))
    tiers.update(family_filter.tiers(words, cards.all_words("en")))
    ranked = {word: (_commonness(word), tier) for word, tier in tiers.items()}
    names |= sources.people_abroad("en")
    # Some entries of the name lists are abbreviations in disguise (Mr, Mon).
    names -= abbreviations - sources.faker_names("first_names")
    vouched = sources.faker_names("first_names").union(*own_names.values())
    slips = Slips("en", tiers, vouched)
    return assemble("en", ranked, slips.removed_from(names), abbreviations)
