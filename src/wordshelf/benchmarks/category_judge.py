"""How quickly an answer is judged, be it listed, inflected, a compound, misspelt or unknown."""

from collections.abc import Iterator
from functools import partial

from wordshelf.benchmarks.figure import Figure, milliseconds, percentile
from wordshelf.engine.chance import Chance
from wordshelf.words.categories.deck import load_deck
from wordshelf.words.categories.judge import answers_for, judge_answer, prepare
from wordshelf.words.judge import Judge
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language

VERDICT_MS = 5
_FIRST_PART = {Language.EN: "garden ", Language.DE: "Garten"}


def measure(judge: Judge) -> list[Figure]:
    unread = Library(judge.library.resources)
    figures = [Figure("Category cards, reading", milliseconds(partial(load_deck, unread)), "ms")]
    for language in Language:
        prepare(judge, language)
        times = [
            milliseconds(partial(judge_answer, judge, text, language, ids))
            for text, ids in list(_answers(judge, language))
        ]
        name, slow = f"Category verdict, {language}", percentile(times, 0.99)
        figures += [
            Figure(f"{name}, median", percentile(times, 0.5), "ms"),
            Figure(f"{name}, p99", slow, "ms", f"< {VERDICT_MS}", slow < VERDICT_MS),
        ]
    return figures


def _answers(judge: Judge, language: Language) -> Iterator[tuple[str, list[str]]]:
    chance = Chance("category benchmark")
    for card in load_deck(judge.library).cards:
        for pair in card.pairs[:1]:
            both = [card.categories[place].id for place in pair]
            for ids in (both[:1], both):
                word = chance.choice(answers_for(judge, language, ids)).spelling
                compound = _FIRST_PART[language] + word.lower()
                for text in (word, word + "s", compound, word + "q", word[::-1]):
                    yield text, ids
