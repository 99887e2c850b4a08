"""“Match me”: a staircase that moves the computer's strength until the player wins half."""

from collections.abc import Sequence

from msgspec import Struct, structs

from wordshelf.engine.setup import LEVELS, PERSON, Outcome, Seat, Setup

_FIRST_STEP, _SMALLEST_STEP = 0.9, 0.1


class Rating(Struct, frozen=True):
    strength: float = 2.0
    """The level that the player beats half the time, with fractions in between."""
    games: int = 0
    last_game: str = ""
    """The id of the game that was counted last, so that none counts twice."""

    def after(self, result: float, game_id: str) -> "Rating":
        """`result` is 1 for a win, 0 for a loss and 0.5 for a draw."""
        if game_id == self.last_game:
            return self
        step = max(_SMALLEST_STEP, _FIRST_STEP / (1 + self.games / 3))
        return Rating(_bounded(self.strength + step * (2 * result - 1)), self.games + 1, game_id)


def _bounded(strength: float) -> float:
    return min(max(strength, LEVELS[0]), LEVELS[-1])


def at_strength(seat: Seat, ratings: Sequence[Rating]) -> Seat:
    """A matched computer for people with these ratings."""
    ratings = ratings or [Rating()]
    strength = _bounded(sum(rating.strength for rating in ratings) / len(ratings))
    return structs.replace(seat, level=int(strength), boost=round(strength % 1, 3))


def results(setup: Setup, outcome: Outcome, *, lowest_wins: bool) -> dict[int, float]:
    """For each person, the share of the matched computers that they finished ahead of."""
    ranks = [
        (seat in outcome.winners, -score if lowest_wins else score)
        for seat, score in enumerate(outcome.scores)
    ]
    rivals = [ranks[place] for place, seat in enumerate(setup.seats) if seat.matched]
    return {
        place: sum((ranks[place] > r) + (ranks[place] == r) / 2 for r in rivals) / len(rivals)
        for place, seat in enumerate(setup.seats)
        if seat.level == PERSON and rivals
    }
