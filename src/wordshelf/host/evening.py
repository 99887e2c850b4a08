"""A game that counts towards a game evening."""

from wordshelf.engine.match import Match
from wordshelf.engine.tournament import next_game
from wordshelf.host.household import GameMode
from wordshelf.storage.evening import EveningGame
from wordshelf.storage.saving import save_of


def evening_points(match: Match) -> tuple[int, ...]:
    """One for playing, and one for each seat left behind. A match counts once, at its end."""
    setup, outcome = match.setup, match.outcome
    if outcome is None or next_game(setup, outcome):
        return ()
    final = match.game.standings([*setup.earlier, outcome]) if setup.games > 1 else outcome
    sign = -1 if match.game.lowest_wins else 1
    ranks = [(seat in final.winners, sign * score) for seat, score in enumerate(final.scores)]
    return tuple(1 + sum(own > other for other in ranks) for own in ranks)


class EveningMode(GameMode):
    def save(self) -> None:
        super().save()
        match, game = self.table.match, None
        if match.outcome and (result := save_of(match, self.save_id).result):
            game = EveningGame(self.save_id, match.setup.game, result, evening_points(match))
        self.store.evenings.enter(match.setup.mode, self.save_id, game)
