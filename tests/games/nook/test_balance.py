import pytest

from wordshelf.benchmarks.nook_balance import DUEL_LEVEL, STRATEGIES, duel, equal_play
from wordshelf.games.nook import bot
from wordshelf.games.nook.computer.styles import STYLES
from wordshelf.words.spelling import Language


def test_the_seats_share_all_wins_and_one_game_is_no_balance(judge):
    figures = equal_play(Language.EN, 2, range(4), judge)
    shares = [figure for figure in figures if figure.name.startswith("wins of seat")]
    assert sum(figure.value for figure in shares) == pytest.approx(400)
    assert False in [figure.met for figure in shares]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_one_sided_strategy_clearly_loses_to_patient_play(judge, strategy):
    figure = duel(strategy, Language.EN, DUEL_LEVEL, range(8), judge)
    assert figure.met, figure


def test_a_strategy_that_holds_its_own_misses_the_target(judge):
    def patient(view, mind):
        return bot.move(view, mind, STYLES[mind.level])

    figure = duel(patient, Language.EN, DUEL_LEVEL, range(8), judge)
    assert (figure.value, figure.met) == (50, False)
