import pytest
from msgspec.structs import replace

from tests.games.nook.tables import AMBIENCE, DECORATIONS, Table, books, ids, nook
from wordshelf.engine.actions import EndNow, Played, Vote
from wordshelf.engine.actions import Why as SharedWhy
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.nook.actions import (
    AmbienceTaken,
    Arrange,
    BookDrawn,
    Confirm,
    Discard,
    DrawBook,
    DrawDecoration,
    LastRoundsBegan,
    Pass,
    PlayEnded,
    Reshuffled,
    Shelve,
    Why,
)
from wordshelf.games.nook.game import GAME
from wordshelf.games.nook.state import Ending, Phase
from wordshelf.words.judge import Ground
from wordshelf.words.spelling import Language

BARE = {
    "book_deck": (),
    "book_market": (None,) * 6,
    "decoration_deck": (),
    "decoration_market": (None,) * 6,
}
THREE_WORDS = ("DOG", "SUN", "HAT")
FERN, CANDLE = DECORATIONS["fern"].id, DECORATIONS["candle"].id


def dealt(judge, seats, language=Language.EN, **options):
    return Match.dealt(GAME, Setup("nook", language, (Seat(),) * seats, 5, options), judge).state


def draw_decorations(table):
    seat = table.state.current
    table.do(DrawDecoration(seat))
    return table.do(DrawDecoration(seat))


def test_the_table_starts_with_five_cards_each_and_two_markets_of_six(judge):
    state = dealt(judge, 4)
    assert [len(hand) for hand in state.hands] == [5] * 4
    assert len(set(state.book_market)) == len(set(state.decoration_market)) == 6
    assert len(state.book_deck) == 162 - 20 - 6


@pytest.mark.parametrize(("seats", "cards"), [(1, 27), (2, 27), (3, 33), (5, 33)])
def test_comparing_decorations_need_three_players(judge, seats, cards):
    decorations = dealt(judge, seats).box.decorations
    assert len(decorations) == cards
    assert sum(d.needs_three_players for d in decorations) == cards - 27


@pytest.mark.parametrize(("seats", "allowed"), [(0, False), (1, True), (5, True), (6, False)])
def test_one_to_five_may_play(seats, allowed):
    assert (GAME.check(Setup("nook", Language.EN, (Seat(),) * seats)) is None) == allowed


def test_the_printed_deck_is_english_only(judge):
    assert len(dealt(judge, 2, as_printed=1).box.books) == 155
    assert len(dealt(judge, 2, Language.DE, as_printed=1).box.books) == 162


def test_a_handicap_is_one_seats_bonus_points(judge):
    setup = Setup("nook", Language.EN, (Seat(), Seat(options={"bonus": 15})))
    assert GAME.scores(Match.dealt(GAME, setup, judge).state) == (0, 15)


def test_the_chosen_seat_starts_and_play_goes_round(judge):
    table = Table(judge, "A", "B", "C", first=2)
    assert table.refusal(DrawBook(0)) is SharedWhy.NOT_YOUR_TURN
    order = []
    for _ in range(4):
        order.append((table.state.current, table.view().round))
        draw_decorations(table)
    assert order == [(2, 1), (0, 1), (1, 1), (2, 2)]


def test_a_word_takes_its_ambience_card_and_draws_from_the_deck(judge):
    table = Table(judge, "HOUSEX", "A")
    before, ambience = table.state, AMBIENCE[5]
    step = table.do(table.shelving("house"))
    assert step.events == (
        Played(0, "HOUSE", tuple("HOUSE"), Language.EN, "house"),
        AmbienceTaken(0, ambience, ambience.draws),
    )
    assert table.state.hands[0] == before.hands[0][5:] + before.book_deck[: ambience.draws]
    assert table.state.book_market == before.book_market
    assert table.view().ambience_left(5) == ambience.copies - 1
    assert (GAME.scores(table.state), table.state.current) == ((ambience.points, 0), 1)
    assert step.reveals


def test_an_empty_ambience_pile_still_gives_points_and_draws(judge):
    taken = nook(*["STRAWBERRY"] * AMBIENCE[10].copies)
    table = Table(judge, "STRAWBERRY", "A", nooks=(nook(), taken))
    assert table.view().ambience_left(10) == 0
    table.do(table.shelving("strawberry"))
    assert GAME.scores(table.state)[0] == AMBIENCE[10].points
    assert (len(table.state.hands[0]), table.view().ambience_left(10)) == (AMBIENCE[10].draws, 0)


def test_a_wild_is_any_letter_and_only_played_spines_score(judge):
    table = Table(judge, "K?NGQZ", "A")
    table.do(table.shelving("king"))
    assert GAME.scores(table.state)[0] == AMBIENCE[4].points + 2 - 1


@pytest.mark.parametrize(
    ("hand", "text", "spelling"),
    [
        ("BAUME", "Bäume", "Bäume"),
        ("BAUME", "baeume", "Bäume"),
        ("B?UME", "BÄUME", "Bäume"),
        ("STRASSE", "Straße", "Straße"),
    ],
)
def test_german_cards_spell_umlauts_and_sharp_s(judge, hand, text, spelling):
    table = Table(judge, hand, "A", language="de")
    table.do(table.shelving(text, len(hand)))
    assert table.state.nooks[0].words[0].spelling == spelling


def test_a_and_e_laid_as_two_cards_are_no_umlaut(judge):
    table = Table(judge, "BAEUME", "A", language="de")
    table.do(table.shelving("BAEUME"))
    assert table.match.position.ballot.ruling.form == "BAEUME"


def test_a_word_is_two_to_ten_cards_of_the_hand_in_order(judge):
    table = Table(judge, "ACT", "CAT")
    a, c, t = ids(table.state.hands[0])
    assert table.refusal(Shelve(0, "a", (a,))) is Why.TOO_SHORT
    assert table.refusal(Shelve(0, "grandmother", (a, c, t))) is Why.TOO_LONG
    assert table.refusal(Shelve(0, "cat", (a, c, t))) is Why.WRONG_BOOKS
    assert table.refusal(Shelve(0, "cats", (c, a, t))) is Why.WRONG_BOOKS
    assert table.refusal(Shelve(0, "tact", (t, a, c, t))) is Why.NOT_IN_HAND
    assert table.refusal(Shelve(0, "cat", ids(table.state.hands[1]))) is Why.NOT_IN_HAND
    assert table.refusal(Shelve(0, "c4t", (c, a, t))) is Ground.NOT_A_WORD


@pytest.mark.parametrize("accepted", [True, False])
def test_an_unknown_word_goes_to_the_vote(judge, accepted):
    table = Table(judge, "BLORFT", "A")
    table.do(table.shelving("blorft"))
    assert not table.state.nooks[0].words
    table.do(Vote(0, accepted))
    assert (len(table.state.nooks[0].words), table.state.current) == (accepted, accepted)


def test_a_name_is_refused(judge):
    table = Table(judge, "LONDON", "A")
    assert table.refusal(table.shelving("London")) is Ground.NAME


def test_two_draws_follow_each_other_and_markets_refill_afterwards(judge):
    table = Table(judge, "CAT", "A")
    before = table.state
    book, decoration = before.book_market[2], before.decoration_market[4]
    step = table.do(DrawBook(0, book.id))
    assert (step.events, step.reveals) == ((BookDrawn(0, book),), False)
    assert table.state.book_market[2] is None
    assert table.refusal(DrawBook(0, book.id)) is Why.NOT_IN_MARKET
    assert table.refusal(DrawDecoration(0, book.id)) is Why.NOT_IN_MARKET
    assert table.refusal(table.shelving("cat")) is Why.MUST_DRAW_AGAIN
    assert table.do(DrawDecoration(0, decoration.id)).reveals
    assert table.state.book_market[2] == before.book_deck[0]
    assert table.state.decoration_market[4] == before.decoration_deck[0]
    assert table.state.hands[0][-1] == book
    assert table.view(1).nooks[0].decorations == (decoration,)


def test_a_card_from_the_deck_stays_hidden(judge):
    table = Table(judge, "CAT", "A")
    top = table.state.book_deck[0]
    assert table.do(DrawBook(0)).events == (BookDrawn(0, None),)
    assert table.view(0).hand[-1] == top
    assert (table.match.view(None).hand, table.view(1).hand_sizes) == ((), (4, 1))


def test_the_hand_limit_applies_at_the_end_of_the_turn(judge):
    table = Table(judge, "ABCDEFGHIJ", "A")
    hand = ids(table.state.hands[0])
    assert table.refusal(Discard(0, hand[:1])) is Why.TOO_MANY_DISCARDS
    table.do(DrawBook(0, table.state.book_market[0].id))
    table.do(DrawBook(0))
    assert (table.view().to_discard, table.state.book_market[0]) == (2, None)
    assert table.refusal(DrawBook(0)) is Why.MUST_DISCARD
    assert table.refusal(Discard(0, ())) is Why.MUST_DISCARD
    assert table.refusal(Discard(0, hand[:3])) is Why.TOO_MANY_DISCARDS
    assert table.refusal(Discard(0, (hand[0], hand[0]))) is Why.NOT_IN_HAND
    table.do(Discard(0, hand[:1]))
    table.do(Discard(0, hand[1:2]))
    assert (len(table.state.hands[0]), ids(table.state.discards)) == (10, hand[:2])
    assert (table.state.current, GAME.scores(table.state)) == (1, (0, 0))
    assert all(table.state.book_market)


def test_an_empty_deck_is_reshuffled_from_the_discards(judge):
    discards = books("BCDFGH")
    table = Table(judge, "HOUSE", "A", book_deck=books("E"), discards=discards)
    assert Reshuffled(6) in table.do(table.shelving("house")).events
    first, *rest = table.state.hands[0]
    assert (first.letter, table.state.discards) == ("E", ())
    assert sorted(ids((*rest, *table.state.book_deck))) == list(ids(discards))


def test_solo_discards_are_never_reshuffled(judge):
    table = Table(judge, "CAT", book_deck=(), discards=books("BCD"))
    assert table.refusal(DrawBook(0)) is Why.DECK_EMPTY
    assert AmbienceTaken(0, AMBIENCE[3], 0) in table.do(table.shelving("cat")).events


def test_the_last_card_to_be_had_ends_the_turn(judge):
    table = Table(judge, "A", "B", **BARE | {"book_deck": books("E")})
    assert table.refusal(DrawDecoration(0)) is Why.DECK_EMPTY
    assert table.refusal(Pass(0)) is Why.CAN_STILL_DRAW
    table.do(DrawBook(0))
    assert table.view(1).can_pass


def test_the_game_ends_when_all_pass_in_a_row(judge):
    table = Table(judge, "Q", "CAT", **BARE)
    table.do(Pass(0))
    table.do(table.shelving("cat"))
    table.do(Pass(0))
    assert table.match.outcome is None
    assert PlayEnded(Ending.ALL_PASSED) in table.do(Pass(1)).events
    assert table.match.outcome.winners == (1,)


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("place", "turns_left"), [(0, 5), (1, 4), (2, 3)])
def test_a_fourth_word_finishes_the_round_and_one_more(judge, first, place, turns_left):
    table = Table(judge, *["CAT"] * 3, first=first, turn=place, nooks=(nook(*THREE_WORDS),) * 3)
    seat = table.state.current
    assert table.view().turns_left(seat) is None
    assert LastRoundsBegan(seat) in table.do(table.shelving("cat")).events
    assert table.view().turns_left(seat) == 1
    assert sum(table.view().turns_left(s) for s in range(3)) == turns_left
    for _ in range(turns_left):
        assert table.view().in_play
        draw_decorations(table)
    assert (table.state.ending, table.state.turn, table.view().round) == (Ending.LAST_ROUND, 6, 2)


def test_a_fifth_word_counts_and_a_second_fourth_word_adds_no_round(judge):
    table = Table(judge, "CAT", "CATDOG", turn=1, nooks=(nook(*THREE_WORDS),) * 2)
    table.do(table.shelving("cat"))
    assert LastRoundsBegan(0) not in table.do(table.shelving("cat")).events
    table.do(table.shelving("dog"))
    assert table.match.outcome.scores == (4 * AMBIENCE[3].points, 5 * AMBIENCE[3].points)


def test_decorations_move_at_any_time_one_to_a_word(judge):
    theirs = nook("CAT", "DOG", held=["fern", "candle"])
    table = Table(judge, "A", "B", nooks=(nook("SUN"), theirs))
    table.do(DrawBook(0))
    table.do(Arrange(1, (CANDLE, FERN)))
    assert table.state.nooks[1].beside(1).key == "fern"
    assert (table.state.phase, table.state.current) == (Phase.SECOND_DRAW, 0)
    assert table.refusal(Arrange(1, (FERN, FERN))) is Why.ONE_TO_A_WORD
    assert table.refusal(Arrange(1, (FERN,))) is Why.ONE_TO_A_WORD
    assert table.refusal(Arrange(0, (FERN,))) is Why.NOT_YOUR_DECORATION
    assert table.refusal(Confirm(1)) is SharedWhy.NOT_NOW
    table.match.undo()
    assert table.state.phase is Phase.CHOOSE


def test_each_seat_with_something_to_arrange_confirms_before_scoring(judge):
    nooks = (nook("TENT", held=["candle"]), nook("HOUSE", held=["fern"]), nook("CAT"))
    table = Table(judge, "A", "B", "C", nooks=nooks)
    table.do(EndNow(0))
    assert (table.match.actors, table.state.ending) == ((0, 1), Ending.EARLY)
    assert table.refusal(DrawBook(0)) is Why.PLAY_IS_OVER
    table.do(Confirm(1))
    assert table.refusal(Arrange(1, (FERN,))) is Why.ALREADY_CONFIRMED
    table.do(Arrange(0, (CANDLE,)))
    assert table.match.outcome is None
    table.do(Confirm(0))
    assert table.match.outcome.scores[0] == AMBIENCE[4].points + DECORATIONS["candle"].points


def test_ending_twice_scores_the_nooks_as_they_stand(judge):
    table = Table(judge, "A", nooks=(nook("TENT", held=["candle"]),))
    table.do(EndNow(0))
    table.do(EndNow(0))
    assert table.match.outcome.scores == (AMBIENCE[4].points,)


def test_a_tie_goes_to_fewer_wilds_and_then_is_shared(judge):
    wild = replace(nook("CAT=C?T"), bonus=1)
    table = Table(judge, "A", "B", "??", nooks=(wild, nook("DOG"), nook("SUN")))
    table.do(EndNow(0))
    assert len(set(table.match.outcome.scores)) == 1
    assert table.match.outcome.winners == (1, 2)


def test_each_solo_discard_costs_two_points(judge):
    table = Table(judge, "ABCDEFGHIJ")
    table.do(DrawBook(0))
    table.do(DrawBook(0))
    table.do(Discard(0, ids(table.state.hands[0][:2])))
    assert GAME.scores(table.state) == (-4,)


def test_solo_has_one_last_turn_after_the_fourth_word(judge):
    table = Table(judge, "CAT", nooks=(nook(*THREE_WORDS),))
    table.do(table.shelving("cat"))
    assert table.view().turns_left(0) == 1
    assert PlayEnded(Ending.LAST_ROUND) in draw_decorations(table).events


def test_solo_may_draw_every_decoration_for_nothing(judge):
    table = Table(judge, "CAT")
    for _ in range(27):
        open_cards = [d.id for d in table.state.decoration_market if d]
        table.do(DrawDecoration(0, open_cards[0]))
    assert (len(table.state.nooks[0].decorations), GAME.scores(table.state)) == (27, (0,))
    assert table.view().in_play


def test_the_challenge_limits_a_solo_game_only(judge):
    table = Table(judge, "CAT", options={"challenge": 8}, turn=7, nooks=(nook(*THREE_WORDS),))
    assert table.view().turns_left(0) == 1
    events = table.do(table.shelving("cat")).events
    assert PlayEnded(Ending.OUT_OF_TURNS) in events
    assert LastRoundsBegan(0) not in events
    assert Table(judge, "A", "B", options={"challenge": 8}).state.turn_limit is None
