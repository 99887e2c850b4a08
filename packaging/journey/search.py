"""Finds candidates for the journey: python packaging/journey/search.py GAME LANGUAGE [IDEA...]

It prints a few puzzles for each idea, easiest idea first, as lines for resources/journey/. Each
has been replayed to three stars. Read them, and copy those that are worth a player's time.
"""

import json
import sys
from importlib import import_module
from itertools import islice

import msgspec

from wordshelf.coach.journey import MOST_STARS, Stop, solved, stars_earned
from wordshelf.engine.chance import Chance
from wordshelf.engine.puzzle import Puzzle
from wordshelf.storage.store import Store
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

CANDIDATES = 7
MOST_TRIES = 5_000


def line_of(puzzle: Puzzle) -> str:
    fields = msgspec.to_builtins(puzzle).items()
    pairs = (f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in fields)
    return f"    {{ {', '.join(pairs)} }},"


def main(game: str, language: Language, names: list[str]) -> None:
    judge = Judge(Store(read_only=True).library)
    finder = import_module(f"find_{game}").Finder(judge, language)
    seen: set[str] = set()

    def is_new_and_proven(puzzle: Puzzle) -> bool:
        if puzzle.solution[-1] in seen:
            return False
        match = solved(Stop(game, language, 1, puzzle), judge)
        if not match or stars_earned(puzzle, match) < MOST_STARS:
            return False
        seen.add(puzzle.solution[-1])
        return True

    for idea in (idea for idea in finder.ideas if not names or idea.name in names):
        chance = Chance(game, language, idea.name)
        tries = (finder.attempt(idea, chance) for _ in range(MOST_TRIES))
        for puzzle in islice(filter(is_new_and_proven, filter(None, tries)), CANDIDATES):
            print(line_of(puzzle), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], Language(sys.argv[2]), sys.argv[3:])
