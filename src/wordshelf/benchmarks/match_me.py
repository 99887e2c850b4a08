"""Shows where “Match me” settles against a simulated player of each level.

python -m wordshelf.benchmarks.match_me GAME
"""

from argparse import ArgumentParser
from statistics import mean

from wordshelf.coach.rating import Rating, at_strength
from wordshelf.engine.game import AnyGame
from wordshelf.engine.match import Match
from wordshelf.engine.setup import LEVELS, Seat, Setup
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.host.simulation import play_out
from wordshelf.words.judge import Judge
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language

_SETTLING_GAMES, _MEASURED_GAMES, _FIRST_SEED = 15, 85, 300_000


def settle(game: AnyGame, level: int, judge: Judge) -> tuple[float, float]:
    """The mean strength picked and the player's share of wins, after the first games."""
    rating, strengths, results = Rating(), [], []
    for number in range(_SETTLING_GAMES + _MEASURED_GAMES):
        seats = (Seat(level=level), at_strength(Seat(), [rating]))
        setup = Setup(game.id, Language.EN, seats, _FIRST_SEED + number, first=number % 2)
        match = Match.dealt(game, setup, judge)
        play_out(match, judge)
        assert match.outcome
        strengths.append(rating.strength)
        results.append((0 in match.outcome.winners) / len(match.outcome.winners))
        rating = rating.after(results[-1], str(number))
    return mean(strengths[_SETTLING_GAMES:]), mean(results[_SETTLING_GAMES:])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_IDS)
    game, judge = find_game(parser.parse_args().game), Judge(Library())
    for level in LEVELS:
        strength, share = settle(game, level, judge)
        print(f"level {level}: strength {strength:.1f}, wins {share:.0%}", flush=True)


if __name__ == "__main__":
    main()
