from collections import Counter

import pytest

from tests.games.contract import table
from wordshelf.benchmarks.verba_deck import derive_counts
from wordshelf.bundled import DataError
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.verba.deck import load_deck, parse_deck
from wordshelf.games.verba.game import GAME
from wordshelf.words.spelling import LETTERS, Language


@pytest.mark.parametrize("language", Language)
def test_a_deck_has_the_cards_of_the_rules_and_follows_the_common_words(library, language):
    counts = Counter(load_deck(library, language))
    assert (counts["?"], counts["_"], counts["@"], counts.total()) == (6, 6, 3, 120)
    derived = derive_counts(library.lexicon(language))
    assert all(counts[card] and abs(counts[card] - derived[card]) <= 2 for card in LETTERS)


@pytest.mark.parametrize(
    ("seats", "share", "hand"),
    [(2, 60, 8), (3, 40, 8), (4, 30, 8), (5, 24, 6), (6, 20, 6), (7, 17, 6), (8, 15, 6)],
)
def test_shares_and_hands(judge, seats, share, hand):
    setup = table(GAME, "en", (0,) * seats)
    deal = GAME.deal(setup, judge)
    state = GAME.start(setup, deal)
    assert state.cards_left == (share,) * seats
    assert state.hands == tuple(stock[:hand] for stock in deal.stocks)
    assert len(deal.aside) == 120 - seats * share


def test_a_smaller_stock_is_a_short_game_or_a_handicap(judge):
    seats = (Seat(), Seat(options={"stock": 10}), Seat(options={"stock": 50}))
    deal = GAME.deal(Setup("verba", Language.DE, seats, options={"stock": 20}), judge)
    assert ([len(stock) for stock in deal.stocks], len(deal.aside)) == ([20, 10, 40], 50)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version 1", "version 2", "first line"),
        ("Q 1", "Q one", "line 18"),
        ("Q 1", "QU 1", "line 18"),
        ("Q 1", "Q 0", "no card Q"),
        ("Q 1", "Q 2", "121 cards"),
    ],
)
def test_a_faulty_deck_names_the_cause(library, old, new, cause):
    with pytest.raises(DataError, match=cause):
        parse_deck(library.text("verba/en.txt").replace(old, new), "en.txt")
