"""`wordshelf simulate`."""

import json
from argparse import ArgumentParser, Namespace

from msgspec import structs

from wordshelf.cli.table_options import add_table_options, table_from
from wordshelf.cli.usage import UsageError, positive
from wordshelf.engine.match import Match
from wordshelf.engine.setup import PERSON
from wordshelf.games.catalogue import find_game
from wordshelf.host.simulation import play_out
from wordshelf.storage.folders import Folders
from wordshelf.words.judge import Judge
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language


def add_arguments(parser: ArgumentParser) -> None:
    add_table_options(parser)
    parser.add_argument("--games", type=positive, default=1, metavar="N")


def run(arguments: Namespace) -> int:
    setup = table_from(arguments, "bot3,bot3", Language.EN, seed=1)
    if any(seat.level == PERSON for seat in setup.seats):
        raise UsageError("simulate plays among computers: no seat can be human or a device")
    # No house words, so that a seed gives the same game on every machine.
    judge = Judge(Library(Folders.of_user().cache))
    for seed in range(setup.seed, setup.seed + arguments.games):
        match = Match.dealt(find_game(setup.game), structs.replace(setup, seed=seed), judge)
        seconds = play_out(match, judge)
        print(json.dumps(_report(match, seconds), ensure_ascii=False))
    return 0


def _report(match: Match, seconds: float) -> dict[str, object]:
    assert match.outcome
    return {
        "seed": match.setup.seed,
        "winners": match.outcome.winners,
        "scores": match.outcome.scores,
        "turns": match.game.turn(match.state),
        "seconds": round(seconds),
        "plays": [
            {"seat": play.seat, "word": play.word, "cards": play.cards, **play.details}
            for play in match.plays()
        ],
    }
