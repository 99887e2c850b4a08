import pytest
from msgspec.structs import replace

from tests.games.buecherwurm.tables import Game
from tests.games.contract import table
from wordshelf.engine.actions import Vote
from wordshelf.engine.actions import Why as General
from wordshelf.engine.setup import Seat
from wordshelf.games.buecherwurm.actions import Answer, Begin, Buzz, Change, GiveUp, Why
from wordshelf.games.buecherwurm.game import GAME
from wordshelf.games.buecherwurm.state import Phase


@pytest.fixture
def quiz(judge):
    return Game(judge, "B H", "D F G", "C/K L", quiz=1).choose()


@pytest.fixture
def fast(judge):
    return Game(judge, "B H", "D F G", "C/K L", fast=1).choose()


def test_races_are_played_with_open_hands(quiz, fast):
    assert None not in (*quiz.match.view(None).hands, *fast.match.view(None).hands)


def test_quiz_the_drawer_sits_out_and_the_others_must_buzz(quiz):
    assert quiz.match.actors == (1, 2)
    assert quiz.refusal(Buzz(0)) is Why.SITS_OUT
    assert quiz.refusal(Answer(1, "dog")) is Why.BUZZ_FIRST
    assert quiz.do(Buzz(2)).refusal(Buzz(1)) is General.NOT_YOUR_TURN
    assert quiz.refusal(Answer(1, "dog")) is General.NOT_YOUR_TURN
    assert quiz.refusal(Change(2)) is General.NOT_NOW


def test_quiz_the_winner_plays_and_draws_next(quiz):
    quiz.do(Buzz(2)).say(2, "cat")
    assert (quiz.hand(2), quiz.board.phase, quiz.match.actors) == ("L", Phase.CHOOSE, (2,))
    assert quiz.choose().match.actors == (0, 1)


def test_quiz_two_seconds_of_silence_lock_the_seat_out(quiz):
    assert quiz.do(Buzz(1)).wait() == 2
    assert quiz.match.actors == (2,)
    assert quiz.refusal(Buzz(1)) is Why.LOCKED_OUT
    assert quiz.do(Buzz(2), Begin(2)).countdown().seconds == 12
    assert quiz.say(2, "cat").choose().match.actors == (0, 1)


def test_quiz_a_refused_answer_locks_the_seat_out(quiz):
    assert quiz.do(Buzz(1)).say(1, "cat").match.actors == (2,)
    quiz.do(Buzz(2)).say(2, "lamp").do(Vote(2, False))
    assert (quiz.board.phase, quiz.match.actors, quiz.hand(2)) == (Phase.CHOOSE, (0,), "C/K L")


def test_quiz_a_slip_costs_nothing(quiz):
    quiz.do(Buzz(1)).refusal(Answer(1, "girafe"))
    assert quiz.say(1, "giraffe").hand(1) == "D F"


def test_quiz_the_same_seat_draws_again_when_nobody_answers(quiz):
    assert quiz.wait() == 15
    assert (quiz.board.books_turned, quiz.match.actors) == (2, (0,))
    quiz.choose().do(GiveUp(2), Buzz(1), GiveUp(1))
    assert (quiz.board.books_turned, quiz.match.actors) == (3, (0,))


@pytest.mark.parametrize("variant", ["quiz", "fast"])
@pytest.mark.parametrize(("own", "shared"), [(30, 35), (0, None)])
def test_racers_share_the_most_generous_clock(judge, variant, own, shared):
    seats = (Seat(), Seat(), Seat(options={"seconds": own}))
    setup = replace(table(GAME, "en", (), **{variant: 1}), seats=seats)
    countdown = Game(judge, "B", "D", "F", setup=setup).choose().countdown()
    assert (countdown and countdown.seconds) == shared


def test_fast_the_active_seat_plays_on_until_its_neighbour_plays(fast):
    assert fast.refusal(Answer(0, "bear")) is General.NOT_YOUR_TURN
    assert fast.say(1, "dog", "fox").match.actors == (1, 2)
    assert fast.say(2, "cat").match.actors == (2, 0)
    assert fast.refusal(Answer(1, "goat")) is General.NOT_YOUR_TURN
    assert fast.say(2, "lion").match.outcome.winners == (2,)


def test_fast_a_word_takes_over_only_once_it_is_accepted(fast):
    assert fast.say(2, "lamp").do(Vote(2, False)).match.actors == (1, 2)


def test_fast_the_neighbour_changes_after_the_head_start_and_is_then_active(fast):
    assert fast.refusal(Change(2)) is Why.HEAD_START
    assert fast.wait() == 3
    assert fast.refusal(Change(1)) is Why.NEIGHBOUR_CHANGES
    assert fast.do(Change(2)).choose().match.actors == (2, 0)
    assert fast.refusal(Change(0)) is Why.HEAD_START


def test_fast_as_printed_has_no_head_start(judge):
    game = Game(judge, "B", "D", "F", fast=1, head_start=0).choose()
    assert game.do(Change(2)).match.actors == (2,)


def test_fast_the_clock_makes_the_neighbour_change(fast):
    assert fast.wait() + fast.wait() == 15
    assert (fast.board.phase, fast.match.actors) == (Phase.CHOOSE, (2,))
