"""Prints words that Owl plays against itself, for someone to read with a family's eyes.

python -m wordshelf.benchmarks.owl_words --lang de
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import count, islice

from wordshelf.engine.actions import WordAction
from wordshelf.engine.match import Match
from wordshelf.engine.setup import LEVELS, Seat, Setup
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.host.simulation import play_out
from wordshelf.words.judge import Judge
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language


def played(game_id: str, language: Language, first_seed: int, judge: Judge) -> Iterator[str]:
    """Word after word, through as many games as it takes. An answer comes with its category."""
    game, seats = find_game(game_id), (Seat(level=LEVELS[-1]),) * 2
    for seed in count(first_seed):
        match = Match.dealt(game, Setup(game_id, language, seats, seed), judge)
        play_out(match, judge)
        for entry in match.log:
            if isinstance(entry.action, WordAction) and (ruling := entry.action.ruling):
                asked = f" ({', '.join(ruling.categories)})" if ruling.categories else ""
                yield ruling.spelling + asked


def main() -> None:
    parser = ArgumentParser(description="Print words that Owl plays, a line to each game.")
    parser.add_argument("--lang", type=Language, choices=Language, default=Language.EN)
    parser.add_argument("--words", type=int, default=500, help="shared among the games")
    parser.add_argument("--seed", type=int, default=300_000)
    arguments = parser.parse_args()
    judge = Judge(Library())
    for place, game_id in enumerate(GAME_IDS):
        share = len(range(place, arguments.words, len(GAME_IDS)))
        words = islice(played(game_id, arguments.lang, arguments.seed, judge), share)
        print(f"{game_id}: {', '.join(words)}")


if __name__ == "__main__":
    main()
