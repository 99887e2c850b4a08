import pytest

from wordshelf.benchmarks.nook_balance import STRATEGIES, duel, equal_play
from wordshelf.words.spelling import Language


def test_the_seats_share_all_wins_and_one_game_is_no_balance(judge):
    figures = equal_play(Language.EN, 2, range(4), judge)
    shares = [figure for figure in figures if figure.name.startswith("wins of seat")]
    assert sum(figure.value for figure in shares) == pytest.approx(400)
    assert False in [figure.met for figure in shares]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_one_sided_strategy_loses_games_to_patient_play(judge, strategy):
    assert duel(strategy, Language.EN, 3, range(2), judge).value < 100
