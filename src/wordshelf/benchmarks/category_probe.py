"""A probe of the category judge, and the command line that measures with one.

After "version 1", each line of a probe reads "animals en: dog, mice, guinea pig".
"""

import re
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordshelf.benchmarks.figure import Figure
from wordshelf.bundled import DataError
from wordshelf.storage.store import Store
from wordshelf.words.categories.cards import VERSION, CategoryDeck
from wordshelf.words.categories.deck import deck_of
from wordshelf.words.categories.judge import judge_answer
from wordshelf.words.judge import Judge, Verdict
from wordshelf.words.spelling import Language

_ROW = re.compile(r"(\S+) (en|de): (.+)")


class Trial(NamedTuple):
    category: str
    language: Language
    word: str


Results = Iterator[tuple[Figure, list[Trial]]]
"""Each figure, with the trials that went against it."""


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


def counts(judge: Judge, trial: Trial) -> bool:
    return judge_answer(judge, trial.word, trial.language, [trial.category]).verdict is Verdict.YES


def share(name: str, part: int, whole: int, *, least: float = 0, most: float = 100) -> Figure:
    value, target = 100 * part / whole, f">= {least}" if least else f"<= {most}"
    return Figure(f"{name}, of {whole}", value, "%", target, least <= value <= most)


def few_accepted(judge: Judge, name: str, trials: list[Trial], most: float) -> Results:
    if trials:
        taken = [trial for trial in trials if counts(judge, trial)]
        yield share(f"{name} accepted", len(taken), len(trials), most=most), taken


def run(description: str, measure: Callable[[Judge, list[Trial]], Results]) -> int:
    parser = ArgumentParser(description=description)
    parser.add_argument("probe", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the words that went wrong")
    arguments = parser.parse_args()
    judge = Judge(Store(read_only=True).library)
    try:
        results = list(measure(judge, read_probe(arguments.probe, deck_of(judge))))
    except (OSError, DataError) as error:
        parser.error(str(error))
    for figure, wrong in results:
        verdict = "" if figure.met else "MISSED"
        print(f"{figure.name:54} {figure.value:5.1f}%  {figure.target:6} {verdict}".rstrip())
        for id in dict.fromkeys(trial.category for trial in wrong if arguments.misses):
            print(f"    {id}:", ", ".join(trial.word for trial in wrong if trial.category == id))
    return int(not all(figure.met for figure, _ in results))
