from itertools import islice

from msgspec.structs import replace

from tests.games.contract import Contract, table
from wordshelf.games.nook.game import GAME


class TestNook(Contract):
    game = GAME
    setups = (
        table(GAME, "en", [1, 4]),
        table(GAME, "de", [2, 3, 4, 1, 2], seed=2, bonus=10),
        table(GAME, "en", [3], seed=3, as_printed=1),
        table(GAME, "de", [5], seed=4, challenge=8),
    )

    def cards(self, state):
        shelved = (book for nook in state.nooks for word in nook.words for book in word.books)
        cards = [
            *state.book_deck,
            *state.book_market,
            *state.discards,
            *(book for hand in state.hands for book in hand),
            *shelved,
            *state.decoration_deck,
            *state.decoration_market,
            *(decoration for nook in state.nooks for decoration in nook.decorations),
        ]
        return [card for card in cards if card]

    def scramble(self, state, seat, chance):
        others = (book for s, hand in enumerate(state.hands) if s != seat for book in hand)
        pile = iter(chance.shuffled([*state.book_deck, *others]))
        hands = tuple(
            hand if s == seat else tuple(islice(pile, len(hand)))
            for s, hand in enumerate(state.hands)
        )
        return replace(
            state,
            hands=hands,
            book_deck=tuple(pile),
            decoration_deck=tuple(chance.shuffled(state.decoration_deck)),
            reshuffle_seed=chance.seed(),
        )
