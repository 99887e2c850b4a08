"""Measures how many of a probe's answers count without a vote, and how many unrelated words do.

python -m wordshelf.benchmarks.category_coverage PROBE [--misses]
"""

import sys
from collections.abc import Iterator

from wordshelf.benchmarks.category_probe import Results, Trial, counts, few_accepted, run, share
from wordshelf.engine.chance import Chance
from wordshelf.words.categories.cards import CategoryDeck
from wordshelf.words.categories.deck import deck_of
from wordshelf.words.categories.index import index_of
from wordshelf.words.categories.usage import listed_form
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language

LEAST_FOR_KINDS = {Language.EN: 90, Language.DE: 85}
LEAST_FOR_PROPERTIES = 75
MOST_UNRELATED = 1
UNRELATED_SAMPLE = 150

# Within a realm one category's answers are often right for another: salmon is a fish and food.
_REALMS = (
    "animals birds fish insects mammals pets reptiles predators food meat dishes",
    "food dishes fruit vegetables herbs-and-spices sweets cakes dairy drinks plants flowers trees",
    "furniture tools kitchen-utensils containers toys vehicles boats instruments games",
    "clothes footwear fabrics materials metals gemstones",
    "colours fruit flowers metals gemstones",
    "jobs family",
    "sports hobbies games dances music-styles",
    "feelings illnesses weather",
    "countries cities capitals islands in-europe in-the-americas",
)
_RELATED = [set(realm.split()) for realm in _REALMS]


def everyday_words(judge: Judge, probe: list[Trial], language: Language) -> Iterator[Trial]:
    """Words drawn blindly from the lexicon, less those that the category lists letter for letter.

    Some still fit (ponies are animals), so the share accepted is an upper bound on mistakes.
    """
    lexicon = judge.library.lexicon(language)
    known = ((lexicon.tier <= Tier.EVERYDAY) & (lexicon.length > 2)).nonzero()[0].tolist()
    chance, index = Chance("everyday words"), index_of(judge, language)
    for id in _ids(probe, language):
        for word in (chance.choice(known) for _ in range(UNRELATED_SAMPLE)):
            form = lexicon.form(word)
            listed = index.listed(index.usage.key(form), index.deck.categories[id])
            if all(listed_form(each.spelling, language) != form for each in listed):
                yield Trial(id, language, lexicon.spelling(word))


def strangers(deck: CategoryDeck, probe: list[Trial], language: Language) -> Iterator[Trial]:
    """The probe's answers for kinds of things, each offered to a kind from another realm."""
    kinds = [id for id in _ids(probe, language) if deck.categories[id].type != "property"]
    chance = Chance("strangers")
    for id in kinds:
        others = set(kinds).difference([id], *(realm for realm in _RELATED if id in realm))
        words = [t.word for t in probe if t.language is language and t.category in others]
        for word in chance.shuffled(words)[:UNRELATED_SAMPLE]:
            yield Trial(id, language, word)


def _ids(probe: list[Trial], language: Language) -> list[str]:
    return sorted({trial.category for trial in probe if trial.language is language})


def coverage(judge: Judge, probe: list[Trial]) -> Results:
    deck = deck_of(judge)
    for language in Language:
        own = [trial for trial in probe if trial.language is language]
        properties = [t for t in own if deck.categories[t.category].type == "property"]
        kinds = [t for t in own if deck.categories[t.category].type != "property"]
        for name, trials, least in (
            ("kinds and names", kinds, LEAST_FOR_KINDS[language]),
            ("properties and places", properties, LEAST_FOR_PROPERTIES),
        ):
            if trials:
                missed = [trial for trial in trials if not counts(judge, trial)]
                taken = len(trials) - len(missed)
                yield share(f"{language} {name} accepted", taken, len(trials), least=least), missed
        for name, trials in (
            ("unlisted everyday words", list(everyday_words(judge, probe, language))),
            ("answers of unrelated kinds", list(strangers(deck, probe, language))),
        ):
            yield from few_accepted(judge, f"{language} {name}", trials, MOST_UNRELATED)


if __name__ == "__main__":
    sys.exit(run("Measure how many right answers count without a vote.", coverage))
