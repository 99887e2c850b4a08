"""`wordshelf ladder`."""

from argparse import ArgumentParser, Namespace

from wordshelf.cli.usage import add_language, positive
from wordshelf.engine.setup import LEVELS
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.host.ladder import measure_rung
from wordshelf.words.judge import Judge
from wordshelf.words.library import Library


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=GAME_IDS, metavar="GAME", help=", ".join(GAME_IDS))
    add_language(parser)
    parser.add_argument("--games", type=positive, default=400, metavar="N", help="for each step")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument(
        "--level", type=int, choices=LEVELS[1:], action="append", help="only this level's step"
    )


def run(arguments: Namespace) -> int:
    game, judge = find_game(arguments.game), Judge(Library())
    seeds = range(arguments.seed, arguments.seed + (arguments.games + 1) // 2)
    for level in arguments.level or LEVELS[1:]:
        rung = measure_rung(game, arguments.lang, (level, level - 1), seeds, judge)
        print(
            f"level {level} beats level {level - 1} in {rung.share:.1%} ± {rung.margin:.1%}"
            f" of {rung.games} games",
            flush=True,
        )
    return 0
