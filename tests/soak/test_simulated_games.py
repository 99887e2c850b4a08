"""Random tables over all games, variants, languages, seat counts and house rules."""

from collections import Counter
from importlib import import_module

import pytest

from tests.games.contract import Contract
from tests.soak.length import soak
from wordshelf.engine.chance import Chance
from wordshelf.engine.match import Match
from wordshelf.engine.replay import record_of, restore
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.host.simulation import play_out
from wordshelf.words.spelling import Language

# Level 5 thinks longest, so it sits down least.
LEVELS = (1, 2, 3, 4) * 10 + (5,)
GAMES_IN_A_BATCH = soak(12, 981)


def random_table(game, seed):
    chance = Chance("soak", game.id, seed)

    def some(options):
        return {o.key: chance.choice(o.choices) for o in options if chance.below(2)}

    def seat():
        language = chance.choice([None, *Language]) if game.has_seat_languages else None
        handicaps = some(option for option in game.options if option.per_seat)
        return Seat(level=chance.choice(LEVELS), language=language, options=handicaps)

    while True:
        seats = tuple(seat() for _ in range(chance.choice(game.seat_counts)))
        language, first = chance.choice(list(Language)), chance.below(len(seats))
        setup = Setup(game.id, language, seats, seed, some(game.options), first)
        if game.check(setup) is None:
            return setup


def contract_of(game_id):
    module = import_module(f"tests.games.{game_id}.test_contract")
    kinds = (kind for kind in vars(module).values() if isinstance(kind, type))
    return next(kind for kind in kinds if issubclass(kind, Contract) and kind.game)()


@pytest.mark.parametrize("batch", range(soak(1, 34)))
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_game_ends_with_its_cards_conserved_and_replays(game_id, batch, judge):
    game, cards = find_game(game_id), contract_of(game_id).cards
    for seed in range(batch * GAMES_IN_A_BATCH, (batch + 1) * GAMES_IN_A_BATCH):
        match = Match.dealt(game, random_table(game, seed), judge)
        play_out(match, judge)
        dealt = Counter(cards(match.opening.state))
        assert all(Counter(cards(e.step.state.state)) == dealt for e in match.log), match.setup
        assert match.outcome.winners, match.setup
        assert restore(game, record_of(match)).position == match.position, match.setup
