"""Measures the balance of My Book Nook by self-play, and exits with 1 if a target is missed.

python -m wordshelf.benchmarks.nook_balance --lang en --games 2000
"""

import math
import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import mean, median

from wordshelf.benchmarks.figure import Figure
from wordshelf.engine.actions import Action, Refusal
from wordshelf.engine.match import Match
from wordshelf.engine.mind import Mind
from wordshelf.engine.setup import LEVELS, Seat, Setup
from wordshelf.games.nook import bot, scoring
from wordshelf.games.nook.actions import Shelve
from wordshelf.games.nook.cards import WORD_LENGTHS
from wordshelf.games.nook.computer.planner import Planner, TurnPlan
from wordshelf.games.nook.computer.styles import STYLES
from wordshelf.games.nook.game import GAME
from wordshelf.games.nook.view import View
from wordshelf.host.host import Stuck
from wordshelf.host.simulation import play_next, play_out
from wordshelf.storage.store import Store
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

SEAT_COUNTS = (2, 3, 4, 5)
MOST_SEAT_BIAS = 8
LEAST_SCORING_SHARE = 15
MOST_TIMES_MEDIAN = 2
SHORT = 4
DUEL_LEVEL = 4
"""Hoarding pays best for a player who knows every word."""

Strategy = Callable[[View, Mind], Action]


def rush(view: View, mind: Mind) -> Action:
    """Shelve a word whenever there is one."""
    plans = Planner(view, mind, STYLES[mind.level]).plans()
    return _best([plan for plan in plans if isinstance(plan.action, Shelve)] or plans)


def rush_for_decorations(view: View, mind: Mind) -> Action:
    """Play as well as words of four cards at most allow."""
    return bot.move(view, mind, replace(STYLES[mind.level], longest=SHORT))


def hoard_for_ten(view: View, mind: Mind) -> Action:
    """Until the last rounds, shelve nothing but words of ten cards."""
    return _hoard(view, mind, WORD_LENGTHS[-1])


def hoard_to_the_end(view: View, mind: Mind) -> Action:
    """Shelve nothing until the last rounds."""
    return _hoard(view, mind, WORD_LENGTHS[-1] + 1)


STRATEGIES = (rush, rush_for_decorations, hoard_for_ten, hoard_to_the_end)


def _hoard(view: View, mind: Mind, shortest: int) -> Action:
    plans = Planner(view, mind, STYLES[mind.level]).plans()
    if not view.last_rounds:
        plans = [plan for plan in plans if not 0 < plan.length < shortest]
    return _best(plans)


def _best(plans: list[TurnPlan]) -> Action:
    return max(plans, key=lambda plan: plan.value).action


def equal_play(language: Language, level: int, seeds: range, judge: Judge) -> Iterator[Figure]:
    """Equal computers, the games shared evenly among the table sizes."""
    earned: dict[str, list[int]] = defaultdict(list)
    for place, seats in enumerate(SEAT_COUNTS):
        wins, rounds = [0.0] * seats, []
        scores: list[int] = []
        for seed in seeds[place :: len(SEAT_COUNTS)]:
            match = Match.dealt(
                GAME, Setup(GAME.id, language, (Seat(level=level),) * seats, seed), judge
            )
            play_out(match, judge)
            for seat, nook in enumerate(match.state.nooks):
                wins[seat] += _win(match, seat)
                lines = scoring.score_lines(match.state.nooks, seat)
                paid = {line.worth.decoration: line.points for line in lines if line.worth}
                for decoration in nook.decorations:
                    earned[decoration.key].append(paid.get(decoration, 0))
            scores += GAME.scores(match.state)
            rounds.append(match.view(None).round)
        for seat, won in enumerate(wins):
            share, even = 100 * won / len(rounds), 100 / seats
            met = abs(share - even) <= MOST_SEAT_BIAS
            yield Figure(
                f"wins of seat {seat + 1} of {seats}",
                share,
                "%",
                f"{even:.0f} ± {MOST_SEAT_BIAS}",
                met,
            )
        yield Figure(f"mean score of {seats} seats", mean(scores), "points")
        yield Figure(f"mean length with {seats} seats", mean(rounds), "rounds")
    yield from _decoration_figures(earned)


def _decoration_figures(earned: dict[str, list[int]]) -> Iterator[Figure]:
    """A Decoration's worth is its mean score over the games in which it was held."""
    middle = median(mean(points) for points in earned.values())
    yield Figure("median worth of a Decoration", middle, "points")
    for key, points in sorted(earned.items(), key=lambda item: -mean(item[1])):
        share, limit = 100 * mean(p > 0 for p in points), MOST_TIMES_MEDIAN * middle
        yield Figure(
            f"{key}: worth", mean(points), "points", f"<= {limit:.1f}", mean(points) <= limit
        )
        name = f"{key}: scored, of {len(points)} times held"
        yield Figure(name, share, "%", f">= {LEAST_SCORING_SHARE}", share >= LEAST_SCORING_SHARE)


def duel(strategy: Strategy, language: Language, level: int, seeds: range, judge: Judge) -> Figure:
    """The strategy against the level's own play, on each deal from both seats."""
    wins = []
    for seed in seeds:
        for seat in range(2):
            match = Match.dealt(
                GAME, Setup(GAME.id, language, (Seat(level=level),) * 2, seed), judge
            )
            while match.outcome is None:
                view = match.view(seat)
                if not view.can_draw:
                    play_next(match, judge)
                elif isinstance(
                    result := match.submit(strategy(view, match.mind(seat, judge)), judge), Refusal
                ):
                    raise Stuck(f"{strategy.__name__} was refused: {result}")
            wins.append(_win(match, seat))
    share = mean(wins)
    margin = 196 * math.sqrt(share * (1 - share) / len(wins))
    name = f"wins of {strategy.__name__} (± {margin:.1f})"
    return Figure(name, 100 * share, "%", "< 50", 100 * share + margin < 50)


def _win(match: Match, seat: int) -> float:
    winners = scoring.outcome(match.state.nooks).winners
    return (seat in winners) / len(winners)


def main() -> int:
    parser = ArgumentParser(description="Measure the balance of My Book Nook by self-play.")
    parser.add_argument("--lang", type=Language, choices=Language, default=Language.EN)
    parser.add_argument(
        "--level", type=int, choices=LEVELS, default=3, help="of the equal computers"
    )
    parser.add_argument("--games", type=int, default=2000, help="among equal computers")
    parser.add_argument("--duels", type=int, default=200, help="for each one-sided strategy")
    parser.add_argument("--seed", type=int, default=100_000)
    arguments = parser.parse_args()
    if arguments.games < len(SEAT_COUNTS) or arguments.duels < 2:
        parser.error(f"it takes at least {len(SEAT_COUNTS)} games and 2 duels")
    judge = Judge(Store(read_only=True).judge().library)
    language, level, seed = arguments.lang, arguments.level, arguments.seed
    figures = [
        *equal_play(language, level, range(seed, seed + arguments.games), judge),
        *(
            duel(s, language, DUEL_LEVEL, range(seed, seed + arguments.duels // 2), judge)
            for s in STRATEGIES
        ),
    ]
    for figure in figures:
        verdict = "MISSED" if figure.met is False else ""
        value = f"{figure.value:6.1f} {figure.unit:7}"
        print(f"{figure.name:44} {value} {figure.target:8} {verdict}".rstrip())
    return int(any(figure.met is False for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
