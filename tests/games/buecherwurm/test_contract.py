from msgspec.structs import replace

from tests.games.contract import Contract, table
from wordshelf.engine.setup import Seat
from wordshelf.games.buecherwurm.game import GAME
from wordshelf.words.spelling import Language

MIXED = (Seat(level=2, language=Language.DE), Seat(level=3, options={"cards": 3}), Seat(level=5))


class TestBuecherwurm(Contract):
    game = GAME
    setups = (
        table(GAME, "en", (4, 5)),
        table(GAME, "de", (1, 2, 3, 4, 5, 1, 2, 3, 4, 5), seconds=0),
        table(GAME, "de", (1, 2), challenging=1, once_a_game=0),
        table(GAME, "en", (1, 2, 3), quiz=1),
        table(GAME, "de", (1, 1, 2, 2), quiz=1, challenging=1, seconds=0),
        table(GAME, "de", (2, 3, 4), fast=1, head_start=0, swap=0),
        replace(table(GAME, "en", (), fast=1, challenging=1, seconds=0), seats=MIXED),
    )

    def cards(self, state):
        letters = (*state.hands, state.box, state.board.played)
        books = (state.board.book, *state.stack, *state.discards)
        return [*(card for place in letters for card in place), *books]

    def scramble(self, state, seat, chance):
        shown = state.board.rules.open_hands
        hidden = [s for s in range(len(state.hands)) if s != seat and not shown]
        places = (*(state.hands[s] for s in hidden), state.box)
        cards = iter(chance.shuffled(card for place in places for card in place))

        def anew(place):
            return tuple(next(cards) for _ in place)

        return replace(
            state,
            hands=tuple(anew(h) if s in hidden else h for s, h in enumerate(state.hands)),
            box=anew(state.box),
            stack=tuple(chance.shuffled(state.stack)),
            seed=chance.seed(),
        )
