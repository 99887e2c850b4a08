"""Measures how many of a probe's answers count without a vote, and how many unrelated words do.

python -m wordshelf.benchmarks.category_coverage PROBE [--misses]

After "version 1", each line of a probe reads "animals en: dog, mice, guinea pig".
"""

import re
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordshelf.benchmarks.figure import Figure
from wordshelf.bundled import DataError
from wordshelf.engine.chance import Chance
from wordshelf.storage.store import Store
from wordshelf.words.categories.cards import VERSION, CategoryDeck
from wordshelf.words.categories.deck import deck_of
from wordshelf.words.categories.index import index_of
from wordshelf.words.categories.judge import judge_answer
from wordshelf.words.categories.usage import listed_form
from wordshelf.words.judge import Judge, Verdict
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language

LEAST_FOR_KINDS = {Language.EN: 90, Language.DE: 85}
LEAST_FOR_PROPERTIES = 75
MOST_UNRELATED = 1
UNRELATED_SAMPLE = 150

_ROW = re.compile(r"(\S+) (en|de): (.+)")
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


class Trial(NamedTuple):
    category: str
    language: Language
    word: str


def read_probe(path: Path, deck: CategoryDeck) -> list[Trial]:
    rows = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    if rows[:1] != [VERSION]:
        raise DataError(f"{path}: the first line must be '{VERSION}'")
    trials = []
    for number, row in enumerate(rows[1:], 2):
        if not row.strip() or row.startswith("#"):
            continue
        if not (match := _ROW.fullmatch(row)):
            raise DataError(f"{path}, line {number}: expected 'animals en: dog, cat'")
        if not deck.category(match[1]):
            raise DataError(f"{path}, line {number}: unknown category {match[1]!r}")
        words = filter(None, map(str.strip, match[3].split(",")))
        trials += [Trial(match[1], Language(match[2]), word) for word in words]
    return list(dict.fromkeys(trials))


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


def coverage(judge: Judge, probe: list[Trial]) -> Iterator[tuple[Figure, list[Trial]]]:
    """Each figure, with the trials that went against it."""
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
                missed = [trial for trial in trials if not _counts(judge, trial)]
                share = 100 - 100 * len(missed) / len(trials)
                title = f"{language} {name}, of {len(trials)}"
                yield Figure(title, share, "%", f">= {least}", share >= least), missed
        for name, trials in (
            ("unlisted everyday words", list(everyday_words(judge, probe, language))),
            ("answers of unrelated kinds", list(strangers(deck, probe, language))),
        ):
            if trials:
                taken = [trial for trial in trials if _counts(judge, trial)]
                share = 100 * len(taken) / len(trials)
                title = f"{language} {name}, of {len(trials)}"
                yield (
                    Figure(title, share, "%", f"<= {MOST_UNRELATED}", share <= MOST_UNRELATED),
                    taken,
                )


def _counts(judge: Judge, trial: Trial) -> bool:
    return judge_answer(judge, trial.word, trial.language, [trial.category]).verdict is Verdict.YES


def main() -> int:
    parser = ArgumentParser(description="Measure the category judge on a probe.")
    parser.add_argument("probe", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the words that went wrong")
    arguments = parser.parse_args()
    judge = Judge(Store(read_only=True).library)
    try:
        probe = read_probe(arguments.probe, deck_of(judge))
    except (OSError, DataError) as error:
        parser.error(str(error))
    results = list(coverage(judge, probe))
    for figure, wrong in results:
        verdict = "" if figure.met else "MISSED"
        print(
            f"{figure.name:44} {figure.value:5.1f}% accepted  {figure.target:6} {verdict}".rstrip()
        )
        for id in dict.fromkeys(trial.category for trial in wrong if arguments.misses):
            print(f"    {id}:", ", ".join(trial.word for trial in wrong if trial.category == id))
    return int(not all(figure.met for figure, _ in results))


if __name__ == "__main__":
    sys.exit(main())
