"""Several games at one table. Scores add up and the first seat rotates."""

from collections.abc import Sequence

from msgspec import structs

from wordshelf.engine.setup import Outcome, Setup


def next_game(setup: Setup, outcome: Outcome) -> Setup | None:
    """The tournament's next game, or None when this was the last."""
    from wordshelf.engine.chance import Chance  # Its hashlib would slow every start.

    earlier = (*setup.earlier, outcome)
    if len(earlier) >= setup.games:
        return None
    seed = Chance(setup.seed, "next game").seed()
    first = (setup.first + 1) % len(setup.seats)
    return structs.replace(setup, seed=seed, first=first, earlier=earlier)


def standings(outcomes: Sequence[Outcome]) -> Outcome:
    """Each loser scores what was left. The lowest total wins, then the most games won."""
    seats = range(len(outcomes[0].scores))
    totals = tuple(sum(o.scores[s] for o in outcomes if s not in o.winners) for s in seats)
    ranks = [(totals[s], -sum(s in o.winners for o in outcomes)) for s in seats]
    return Outcome(tuple(s for s in seats if ranks[s] == min(ranks)), totals)


def fair_lengths(seats: int) -> list[int]:
    """Numbers of deals in which every seat starts equally often. The first is the usual one."""
    usual = seats if seats > 2 else 4
    return [
        usual,
        *(count for count in range(seats, max(13, 2 * seats + 1), seats) if count != usual),
    ]
