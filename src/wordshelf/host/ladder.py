"""How often one computer level beats another."""

import math
from dataclasses import dataclass

from wordshelf.engine.game import AnyGame
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Seat, Setup
from wordshelf.host.simulation import play_out
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language


@dataclass(frozen=True)
class Rung:
    games: int
    share: float
    """Of the games that the higher level won; a shared win is half."""
    margin: float
    """Half the 95% interval, taking the two games on one deal as one sample."""


def measure_rung(
    game: AnyGame, language: Language, levels: tuple[int, int], seeds: range, judge: Judge
) -> Rung:
    """Play each seed twice, with the seats swapped. `levels` are the higher and the lower."""

    def won(seed: int, seat: int) -> float:
        seats = tuple(Seat(level=levels[place != seat]) for place in range(2))
        match = Match.dealt(game, Setup(game.id, language, seats, seed), judge)
        play_out(match, judge)
        winners = match.outcome.winners if match.outcome else ()
        return (seat in winners) / len(winners)

    shares = [(won(seed, 0) + won(seed, 1)) / 2 for seed in seeds]
    mean = sum(shares) / len(shares)
    variance = sum((share - mean) ** 2 for share in shares) / max(len(shares) - 1, 1)
    return Rung(2 * len(shares), mean, 1.96 * math.sqrt(variance / len(shares)))
