from msgspec import structs

from tests.games.contract import Contract, table
from tests.games.fourth.chain import GAME


class TestChain(Contract):
    game = GAME
    setups = (table(GAME, "en", (1, 2)), table(GAME, "de", (1, 2, 3)))

    def cards(self, state):
        return [*"".join(state.hands), *state.spent]

    def scramble(self, state, seat, chance):
        hands = tuple(hand if s == seat else hand[::-1] for s, hand in enumerate(state.hands))
        return structs.replace(state, hands=hands)
