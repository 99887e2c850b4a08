"""Measures how many words count that only end in an answer, be they real or invented.

python -m wordshelf.benchmarks.category_false_friends PROBE [--misses]

The probe has the real ones. The invented ones put any thing from the cards before any answer.
"""

import sys
from collections.abc import Iterator

from wordshelf.benchmarks.category_probe import Results, Trial, few_accepted, run
from wordshelf.engine.chance import Chance
from wordshelf.words.categories.cards import AnswerLine, CategoryDeck
from wordshelf.words.categories.deck import deck_of
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

MOST_ATTESTED = 3
MOST_INVENTED = 1
INVENTED_FOR_A_KIND = 40


def inventions(deck: CategoryDeck, language: Language) -> Iterator[Trial]:
    """Chance makes a few real answers, so the share accepted is an upper bound on mistakes."""
    chance = Chance("inventions")
    kinds = [id for id, category in deck.categories.items() if category.type == "kind"]
    answers = {id: _well_known(deck.lines_of(id), language) for id in kinds}
    things = sorted({word for words in answers.values() for word in words})
    for id in kinds:
        for _ in range(INVENTED_FOR_A_KIND):
            first, last = chance.choice(things), chance.choice(answers[id])
            word = f"{first} {last}" if language is Language.EN else first + last.lower()
            yield Trial(id, language, word)


def _well_known(lines: list[AnswerLine], language: Language) -> list[str]:
    firsts = (word for line in lines if line.grade == 1 for word in line.words(language)[:1])
    return [word for word in firsts if word.isalpha()]


def false_friends(judge: Judge, probe: list[Trial]) -> Results:
    for language in Language:
        attested = [trial for trial in probe if trial.language is language]
        invented = list(inventions(deck_of(judge), language))
        yield from few_accepted(judge, f"{language} attested", attested, MOST_ATTESTED)
        yield from few_accepted(judge, f"{language} invented", invented, MOST_INVENTED)


if __name__ == "__main__":
    sys.exit(run("Measure how many false friends count without a vote.", false_friends))
