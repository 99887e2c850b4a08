"""`wordshelf simulate`."""

import json
from argparse import ArgumentParser, Namespace

from msgspec import structs

from wordshelf.cli.table_options import add_table_options, table_from
from wordshelf.cli.usage import UsageError, positive
from wordshelf.engine.match import Match
from wordshelf.engine.setup import PERSON, Outcome, Setup
from wordshelf.engine.tournament import next_game
from wordshelf.games.catalogue import find_game
from wordshelf.host.simulation import play_out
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
    judge = Judge(Library())
    for seed in range(setup.seed, setup.seed + arguments.games):
        print(json.dumps(_play(structs.replace(setup, seed=seed), judge), ensure_ascii=False))
    return 0


def _play(setup: Setup, judge: Judge) -> dict[str, object]:
    game, seconds, deals, outcomes = find_game(setup.game), 0.0, list[Match](), list[Outcome]()
    following: Setup | None = setup
    while following:
        deals.append(match := Match.dealt(game, following, judge))
        seconds += play_out(match, judge)
        assert match.outcome
        outcomes.append(match.outcome)
        following = next_game(following, match.outcome)
    outcome = game.standings(outcomes) if setup.games > 1 else outcomes[0]
    rounds = [{"winners": each.winners, "scores": each.scores} for each in outcomes]
    return {
        "seed": setup.seed,
        "winners": outcome.winners,
        "scores": outcome.scores,
        "turns": sum(game.turn(match.state) for match in deals),
        "seconds": round(seconds),
        "plays": [
            {"seat": play.seat, "word": play.word, "cards": play.cards, **play.details}
            for match in deals
            for play in match.plays()
        ],
        **({"rounds": rounds} if setup.games > 1 else {}),
    }
