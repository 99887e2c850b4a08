"""Measures how often a child's misspelling leads to the answer that was meant.

python -m wordshelf.benchmarks.category_spelling PROBE [--misses]

Each word of the probe reads "dolfin>dolphin". One whose answer does not count is left out.
"""

import sys

from wordshelf.benchmarks.category_probe import Results, Trial, run, share
from wordshelf.bundled import DataError
from wordshelf.words.categories.judge import judge_answer
from wordshelf.words.judge import Judge, Verdict
from wordshelf.words.spelling import Language

LEAST_UNDERSTOOD = {Language.EN: 80, Language.DE: 75}
MOST_MISLED = 10
MOST_REFUSED = 1


def spelling(judge: Judge, probe: list[Trial]) -> Results:
    for language in Language:
        outcomes = [(t, _outcome(judge, t)) for t in probe if t.language is language]
        whole = sum(outcome != "unlisted" for _, outcome in outcomes)
        if not whole:
            continue
        missed = [t for t, outcome in outcomes if outcome not in ("understood", "unlisted")]
        least = LEAST_UNDERSTOOD[language]
        yield share(f"{language} understood", whole - len(missed), whole, least=least), missed
        for name, most in (("led to another word", MOST_MISLED), ("refused", MOST_REFUSED)):
            wrong = [trial for trial, outcome in outcomes if outcome == name]
            yield share(f"{language} {name}", len(wrong), whole, most=most), wrong


def _outcome(judge: Judge, trial: Trial) -> str:
    typed, _, answer = trial.word.partition(">")
    if not answer:
        raise DataError(f"{trial.word!r} should read like 'dolfin>dolphin'")
    ruling, meant = (
        judge_answer(judge, text, trial.language, [trial.category]) for text in (typed, answer)
    )
    if meant.verdict is not Verdict.YES:
        return "unlisted"
    if ruling.verdict in (Verdict.YES, Verdict.CLOSE):
        is_same = not set(ruling.identities).isdisjoint(meant.identities)
        return "understood" if is_same else "led to another word"
    return "refused" if ruling.verdict is Verdict.NO else "left to the table"


if __name__ == "__main__":
    sys.exit(run("Measure how many misspellings are understood.", spelling))
