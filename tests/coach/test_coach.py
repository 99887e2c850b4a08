from datetime import date

import pytest
from msgspec import structs

from tests.cancelling import cancelled
from tests.games.buecherwurm.tables import Game
from tests.tables import play_of, setup_for, verba_match
from wordshelf.coach.daily import daily_score, daily_setup, streak
from wordshelf.coach.rating import Rating, at_strength, results
from wordshelf.coach.review import WordChoice, missed_chances, review
from wordshelf.engine.actions import Vote
from wordshelf.engine.chance import Chance
from wordshelf.engine.checkpoint import Cancelled
from wordshelf.engine.setup import Outcome, Seat
from wordshelf.games.buecherwurm.actions import Change, SayAloud
from wordshelf.games.verba.actions import Pass
from wordshelf.games.verba.game import GAME as VERBA
from wordshelf.words.spelling import Language


def test_a_review_sets_each_move_beside_the_best(judge):
    match = verba_match("FRIENDXX", "QQQQQQQZ")
    match.submit(play_of(match, "RED"), judge)
    match.submit(play_of(match, "QRED"), judge)
    match.submit(Vote(1, accepted=True), judge)
    match.submit(Pass(0), judge)
    moments = review(match, judge)
    assert [(m.length, m.played and m.played.gain) for m in moments] == [(0, 3), (1, 1), (3, None)]
    assert (moments[0].best_common.spelling, moments[0].missed) == ("friend", 3)
    assert missed_chances(moments)[0] is moments[0]


@pytest.mark.parametrize("language", Language)
def test_an_answer_said_aloud_is_played_and_no_missed_chance(judge, language):
    game = Game(judge, "B H", "K M", language=language).choose()
    game.do(SayAloud(1, game.card(1, "K")), Change(0))
    spoken, passed = review(game.match, judge)
    assert (spoken.played, spoken.missed) == (WordChoice("", language, 1), 0)
    assert (spoken.best_common.gain, passed.played) == (1, None)
    assert missed_chances([spoken, passed]) == [passed]


def test_a_review_can_be_cancelled(judge):
    match = verba_match("CATX", "XX")
    match.submit(play_of(match, "CAT"), judge)
    with pytest.raises(Cancelled):
        review(match, judge, cancelled)


def test_the_daily_deal_depends_on_day_and_language_alone():
    days = (date(2027, 1, 1), date(2027, 1, 2))
    seeds = [daily_setup(VERBA, language, day).seed for language in Language for day in days]
    assert len(set(seeds)) == 4
    assert seeds[0] == Chance("daily/verba/en/2027-01-01").seed()
    assert daily_score(VERBA, Outcome((0,), (0, 7))) == 7


def test_a_streak_lives_until_a_whole_day_is_missed():
    days = {"2026-12-29", "2026-12-31", "2027-01-01"}
    assert [streak(days, date(2027, 1, day)) for day in (1, 2, 3)] == [2, 2, 0]


@pytest.mark.parametrize("true_strength", [1.5, 3, 4.5])
def test_a_rating_settles_where_the_player_wins_half(true_strength):
    rating, chance, strengths = Rating(), Chance(1), []
    for game in range(400):
        odds = 1 / (1 + 3 ** (rating.strength - true_strength))
        rating = rating.after(chance.fraction() < odds, str(game))
        strengths.append(rating.strength)
    assert sum(strengths[20:]) / 380 == pytest.approx(true_strength, abs=0.25)
    assert rating.after(1, "399") == rating


def test_a_matched_computer_mixes_two_levels(judge):
    seat = at_strength(Seat(level=1, matched=True), [Rating(2), Rating(3)])
    assert (seat.level, seat.boost) == (2, 0.5)
    match, levels = verba_match("AB", "CD"), set()
    for seed in range(20):
        match = type(match)(
            VERBA, structs.replace(match.setup, seats=(Seat(), seat), seed=seed), match.deal
        )
        levels.add(match.mind(1, judge).level)
    assert levels == {2, 3}
    assert results(match.setup, Outcome((0,), (0, 2)), lowest_wins=True) == {0: 1}
    assert results(setup_for("verba"), Outcome((0,), (0, 2)), lowest_wins=True) == {}
