import pytest
from msgspec.structs import replace

from tests.games.contract import table
from tests.games.verba.tables import judge_of, state_of
from wordshelf.engine import actions as shared
from wordshelf.engine.actions import Played, Refusal, Vote
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Outcome, Seat, Setup
from wordshelf.engine.tournament import next_game
from wordshelf.games.verba.actions import Cleared, Discard, Pass, Passed, Place, Play, TimeOut, Why
from wordshelf.games.verba.cards import Card, faces
from wordshelf.games.verba.deck import Deal
from wordshelf.games.verba.game import GAME
from wordshelf.games.verba.legality import declarable
from wordshelf.games.verba.plan import plan_typed, plan_word
from wordshelf.words.judge import Ground
from wordshelf.words.spelling import Language

JUDGE = judge_of(en=["cart", "chart", "charm", "harm", "marsh", "bat"], de=["Maße", "Masse", "Bär"])


def laid(text, whites=(), anagram=None, **more):
    """A play by seat 0: "C0" keeps pile 0, "H+1" inserts card 1, "M3+1" covers pile 3 with it."""
    row = []
    for part in text.split():
        pile, _, card = part[1:].partition("+")
        row.append(Place(part[0], int(pile) if pile else None, int(card) if card else None))
    return Play(0, tuple(row), whites, anagram, **more)


def after(state, *actions):
    for action in actions:
        if isinstance(action, str):
            action = plan_word(GAME.view(state, state.to_move), action)
        elif isinstance(action, type):
            action = action(state.to_move)
        state = GAME.apply(state, action).state
    return state


def match_of(*stocks, language="en", **options):
    ids = iter(range(120))
    deal = Deal(tuple(tuple(Card(next(ids), face) for face in stock) for stock in stocks))
    return Match(GAME, table(GAME, language, (0,) * len(stocks), **options), deal)


def type_in(match, text, **claim):
    play = plan_typed(match.view(match.actors[0]), text, JUDGE, **claim)
    return play if isinstance(play, Refusal) else match.submit(play, JUDGE)


def test_the_example_game():
    match = match_of("CARTM@SQ", "H_QQ")
    for word in ("cart", "chart", "charm", "harm", "marsh"):
        type_in(match, word)
    assert [(p.word, "".join(p.cards), p.details["on"]) for p in match.plays()] == [
        ("CART", "CART", ""),
        ("CHART", "H", "CART"),
        ("CHARM", "M", "CHART"),
        ("HARM", "_", "CHARM"),
        ("MARSH", "S@", "HARM"),
    ]
    assert [pile.depth for pile in match.state.row] == [2, 1, 1, 1, 1]


@pytest.mark.parametrize(
    ("hand", "play", "reason"),
    [
        ("B", laid(""), Why.NO_WORD),
        ("___", laid("", (0, 1, 2)), Why.NO_WORD),
        ("B", laid("C0 A1 T2"), Why.NO_CARD),
        ("B", laid("B0+1 A1 T2"), Why.CARD_NOT_IN_HAND),
        ("B", laid("B0+0 A1 B2+0"), Why.CARD_NOT_IN_HAND),
        ("B", laid("B0+0 A1 T7"), Why.BAD_ROW),
        ("B", laid("B0+0 A1 T2 T2"), Why.BAD_ROW),
        ("B", laid("B0+0 A1 T2 S"), Why.BAD_ROW),
        ("B", laid("H0+0 A1 T2"), Why.WRONG_CARD),
        ("_", laid("_0+0 A1 T2"), Why.WRONG_CARD),
        ("?", laid("?0+0 A1 T2"), Why.WRONG_CARD),
        ("B", laid("A1 T2", (0,)), Why.WRONG_CARD),
        ("B", laid("A1 C0 T2", anagram=0), Why.WRONG_CARD),
        ("S", laid("C0 Ä1 T2 S+0"), Why.LETTER_FIXED),
        ("CS", laid("C0+0 A1 T2 S+1"), Why.SAME_LETTER),
        ("?S", laid("C0+0 A1 T2 S+1"), Why.SAME_LETTER),
        ("S", laid("A1 T2 S+0"), Why.NEEDS_WHITE),
        ("S_", laid("C0 A1 T2 S+0", (1,)), Why.IDLE_WHITE),
        ("S", laid("A1 C0 T2 S+0"), Why.NEEDS_ANAGRAM),
        ("S@", laid("C0 A1 T2 S+0", anagram=1), Why.IDLE_ANAGRAM),
        ("T@", laid("T2 A1 T0+0", anagram=1), Why.IDLE_ANAGRAM),
        ("C_", laid("C+0 A1 T2", (1,)), Why.SAME_WORD),
        ("H", laid("H0+0 A1 T2"), Why.USED_BEFORE),
    ],
)
def test_each_rule_of_a_move_refuses_by_name(hand, play, reason):
    assert GAME.apply(state_of("CAT", hand, used=["HAT"]), play).reason is reason


def test_a_letter_may_be_deleted_and_laid_again_when_the_word_changes():
    assert after(state_of("CAT", "CS_"), laid("C+0 A1 T2 S+1", (2,))).word == "CATS"


def test_covering_every_letter_is_legal_unless_one_must_be_kept():
    play = laid("D0+0 O1+1 G2+2")
    assert after(state_of("CAT", "DOG"), play).word == "DOG"
    assert GAME.apply(state_of("CAT", "DOG", keep_one=True), play).reason is Why.KEEP_ONE
    assert after(state_of("", "DOG", keep_one=True), "DOG").word == "DOG"


def test_a_joker_stays_its_letter():
    state = after(state_of("CAT", "?S", "X"), laid("B0+0 A1 T2"), Pass)
    assert (state.row[0].card.face, state.row[0].letter) == ("?", "B")
    assert GAME.apply(state, laid("H0 A1 T2 S+1")).reason is Why.LETTER_FIXED


def test_umlauts_are_declared_only_where_german_counts():
    play = laid("Ä0+0 P1")
    assert after(state_of("AP", "A"), play).word == "ÄP"
    assert after(state_of("AP", "A", languages=("en", "de")), play).word == "ÄP"
    assert GAME.apply(state_of("AP", "A", languages=("en",)), play).reason is Why.WRONG_CARD
    view = GAME.view(state_of("", "O?_"), 0)
    assert [len(declarable(view, card)) for card in view.hand] == [2, 29, 0]


def test_two_spellings_with_the_same_cards_are_one_word():
    match = match_of("MASSEQ", "XX", language="de")
    type_in(match, "Maße")
    for seat in (1, 0):
        match.submit(Pass(seat), JUDGE)
    assert type_in(match, "Masse").reason is Why.USED_BEFORE


def test_words_of_the_other_language_count_only_by_house_rule():
    assert type_in(match_of("BARQ", "X", both_languages=1), "Bär").state.state.word == "BÄR"
    assert type_in(match_of("BATQ", "X", language="de"), "bat").state.ballot is not None


@pytest.mark.parametrize("accepted", [True, False])
def test_another_meaning_goes_to_the_vote(accepted):
    match = match_of("BATQ", "B_Q")
    type_in(match, "bat")
    assert type_in(match, "bat").details["can_claim"] == 1
    type_in(match, "bat", other_meaning=True)
    assert match.position.ballot.ruling.ground is Ground.OTHER_MEANING
    match.submit(Vote(0, accepted), JUDGE)
    assert faces(match.state.hands[1]) == ("Q" if accepted else "B_Q")


def test_another_meaning_needs_a_white_card():
    play = laid("A0+0 T1+1", other_meaning=True)
    swapped = replace(play, row=(Place("T", 1, 1), Place("A", 0, 0)), anagram=2)
    assert GAME.apply(state_of("TA", "AT@"), swapped).reason is Why.SAME_WORD


def test_a_name_is_refused_and_an_unknown_word_is_put_to_the_table():
    assert type_in(match_of("TOMQ", "X"), "Tom").reason is Ground.NAME
    assert type_in(match_of("TOMQ", "X"), "mot").state.ballot.ruling.ground is Ground.UNKNOWN


def test_the_hand_is_refilled_from_its_own_stock_while_that_lasts():
    step = GAME.apply(state_of("", "CATQ", "X", stocks=("EN", "ZZ")), laid("C+0 A+1 T+2"))
    assert (faces(step.state.hands[0]), step.state.stocks[0], step.reveals) == ("QEN", (), True)
    assert not GAME.apply(state_of("", "CATQ"), laid("C+0")).reveals


def test_only_the_seat_whose_turn_it_is_moves():
    assert GAME.apply(state_of("CAT", "B"), Pass(1)).reason is shared.Why.NOT_YOUR_TURN


def test_a_round_of_passes_clears_the_word_and_its_maker_opens():
    state = after(state_of("CAT", "BQ", "X", "Y"), "BAT", Pass, TimeOut)
    assert (state.word, state.to_move) == ("BAT", 0)
    step = GAME.apply(state, Pass(0))
    assert step.events == (Passed(0), Cleared("BAT", 0))
    assert (step.state.word, step.state.to_move, step.state.passes) == ("", 0, 0)


def test_a_play_starts_the_count_of_passes_afresh():
    assert after(state_of("CAT", "BHQ", "X"), "BAT", Pass, "HAT", Pass).word == "HAT"


def test_a_used_letter_may_open_but_not_follow():
    assert after(state_of("", "AT", used=["A"]), laid("A+0")).word == "A"
    assert GAME.apply(state_of("B", "AT", used=["A"]), laid("A0+0")).reason is Why.USED_BEFORE
    assert GAME.apply(state_of("", "AT", used=["AT"]), laid("A+0 T+1")).reason is Why.USED_BEFORE


def test_an_opener_with_no_letter_discards():
    step = GAME.apply(state_of("", "_@", "X", stocks=("E", "")), Discard(0, 1))
    assert step.events == (Played(0, "", ("@",), Language.DE, details={"on": ""}),)
    assert (faces(step.state.hands[0]), step.state.to_move) == ("_E", 1)
    assert GAME.outcome(after(state_of("", "_"), Discard(0, 0))).winners == (0,)
    assert GAME.apply(state_of("", "_"), Discard(0, 1)).reason is Why.CARD_NOT_IN_HAND
    for state in (state_of("", "_?"), state_of("CAT", "_")):
        assert GAME.apply(state, Discard(0, 0)).reason is Why.CANNOT_DISCARD


def test_if_nobody_opens_the_fewest_cards_win():
    state = after(state_of("", "ABC", "D", "E"), Pass, Pass)
    assert (state.to_move, GAME.outcome(state)) == (2, None)
    assert GAME.outcome(after(state, Pass)) == Outcome((1, 2), (3, 1, 1))


def test_an_early_end_counts_hand_and_stock():
    state = GAME.finish(state_of("CAT", "A", "BC", stocks=("EEE", ""))).state
    assert GAME.outcome(state) == Outcome((1,), (4, 2))


def test_the_first_seat_with_no_cards_wins():
    assert GAME.outcome(after(state_of("CAT", "B", "XY", stocks=("E", "")), "BAT")) is None
    assert GAME.outcome(after(state_of("CAT", "B", "XY"), "BAT")) == Outcome((0,), (0, 2))


def test_each_seat_has_its_own_clock():
    seats = (Seat(), Seat(options={"seconds": 120}), Seat(options={"seconds": 0}))
    match = Match.dealt(GAME, Setup("verba", Language.EN, seats), JUDGE)
    for seconds in (60, 120):
        (timer,) = match.timers.running
        assert match.timers.remaining(timer) == seconds
        match.timers.advance(seconds)
        assert match.submit(timer.action, JUDGE).events[0].timed_out
    assert match.timers.running == ()


def test_hands_lie_open_unless_the_house_hides_them():
    assert None not in match_of("AB", "CD").view(None).hands
    hidden = match_of("AB", "CD", open_hands=0)
    assert [hand is None for hand in hidden.view(1).hands] == [True, False]
    assert (hidden.view(None).hands, hidden.view(None).hand_counts) == ((None, None), (2, 2))


def test_the_first_seat_rotates_in_a_tournament():
    second = next_game(replace(table(GAME, "en", (0, 0)), games=2), Outcome((0,), (0, 5)))
    assert GAME.has_tournaments
    assert Match.dealt(GAME, second, JUDGE).actors == (1,)
