from msgspec.structs import replace

from tests.games.contract import Contract, table
from wordshelf.games.verba.game import GAME


class TestVerba(Contract):
    game = GAME
    setups = (
        table(GAME, "en", (4, 5), stock=20),
        table(GAME, "de", (1, 2, 3), stock=20, open_hands=0),
        table(GAME, "de", (5, 4), stock=15, keep_one=1, open_hands=0, seconds=0),
        table(GAME, "en", (1, 2, 3, 4, 1, 2, 3), both_languages=1),
    )

    def cards(self, state):
        assert {pile.card for pile in state.row} <= set(state.spent)
        places = (*state.hands, *state.stocks, state.aside, state.spent)
        return [card for cards in places for card in cards]

    def scramble(self, state, seat, chance):
        hidden = [s for s in range(len(state.hands)) if s != seat and not state.rules.open_hands]
        places = (*(state.hands[s] for s in hidden), *state.stocks, state.aside)
        cards = iter(chance.shuffled(card for place in places for card in place))

        def anew(place):
            return tuple(next(cards) for _ in place)

        return replace(
            state,
            hands=tuple(anew(h) if s in hidden else h for s, h in enumerate(state.hands)),
            stocks=tuple(map(anew, state.stocks)),
            aside=anew(state.aside),
        )
