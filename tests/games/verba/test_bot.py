import pytest
from msgspec.structs import replace

from tests.cancelling import cancelled
from tests.games.contract import table
from tests.games.verba.tables import judge_of, view_at
from wordshelf.benchmarks.verba_self_play import matches
from wordshelf.engine.chance import Chance
from wordshelf.engine.checkpoint import Cancelled
from wordshelf.engine.match import Match
from wordshelf.engine.mind import Mind
from wordshelf.engine.setup import LEVELS
from wordshelf.games.verba.actions import Discard, Pass
from wordshelf.games.verba.game import GAME
from wordshelf.host.ladder import measure_rung
from wordshelf.host.simulation import play_out
from wordshelf.words.house_words import HouseWord
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language


def move(level, judge, word, *hands, avoid=(), languages=("en",), passes=0, **rules):
    view = replace(view_at(word, *hands, languages=languages, **rules), passes=passes)
    action = GAME.think(view, Mind(level, judge, Chance(1), avoid=frozenset(avoid))).action
    return getattr(action, "word", action)


@pytest.mark.parametrize("level", LEVELS)
class TestEveryLevel:
    def test_plays_the_only_word_however_many_cards_it_takes(self, level):
        assert move(level, judge_of(en=["elephant"]), "ANT", "ELEPHQ") == "ELEPHANT"

    def test_takes_an_obvious_win(self, level):
        assert move(level, judge_of(en=["bat", "cats", "bats"]), "CAT", "BS") == "BATS"

    def test_plays_no_used_or_struck_word_and_only_what_may_be_offered(self, level):
        words = ["bat", "hat", "mat", ("rat", Tier.BLOCKED), ("cab", Tier.DELICATE)]
        words.append(("cam", Tier.RARE))
        judge = judge_of(en=words, de=[("mat", Tier.BLOCKED)], family_filter=False)
        barred = {"used": ["BAT"], "avoid": ["HAT"], "languages": ("en", "de")}
        assert move(level, judge, "CAT", "BHMR", **barred) == Pass(0)

    def test_opens_with_a_used_letter_or_discards(self, level):
        assert move(level, judge_of(), "", "Q_", used=["Q"]) == "Q"
        assert move(level, judge_of(), "", "_@") == Discard(0, 1)

    def test_can_be_cancelled(self, level):
        with pytest.raises(Cancelled):
            GAME.think(view_at("CAT", "BS"), Mind(level, judge_of(), Chance(1), check=cancelled))


@pytest.mark.parametrize(("level", "tier"), [(1, Tier.EVERYDAY), (3, Tier.WELL_READ)])
def test_a_weak_level_does_not_know_the_next_tier(level, tier):
    judge = judge_of(en=[("bat", tier)])
    assert [move(n, judge, "CAT", "BQ") for n in (level, level + 1)] == [Pass(0), "BAT"]


def test_house_words_are_learnt():
    judge = judge_of(house=[HouseWord(Language.EN, "zat")])
    assert move(2, judge, "CAT", "ZQ") == "ZAT"


def test_level_1_keeps_to_small_moves_and_level_4_plays_the_most_cards():
    judge = judge_of(en=["bat", "boats"])
    assert [move(level, judge, "CAT", "BOSQ") for level in (1, 4)] == ["BAT", "BOATS"]


def test_level_5_leaves_no_word_on_which_the_next_seat_goes_out():
    judge = judge_of(en=["cot", "bats", "baths"])
    assert [move(level, judge, "CAT", "BSOQ", "H") for level in (4, 5)] == ["BATS", "COT"]


def test_level_5_sheds_a_hard_letter_first(judge):
    action = GAME.think(view_at("SUITE", "QN", languages=("en",)), Mind(5, judge, Chance(1))).action
    assert 0 in action.cards


def test_level_5_passes_when_it_can_then_open_with_all_its_cards():
    judge = judge_of(en=["dart", "dog"])
    assert [move(5, judge, "CART", "DOG", passes=n) for n in (0, 1)] == ["DART", Pass(0)]


def test_level_5_finds_the_only_win_in_the_endgame():
    # CANE sheds one card but leads to SNORTED, while CANOES strands D, R and T.
    judge = judge_of(en=["canoes", "cane", "snorted"])
    assert move(4, judge, "CAN", "OESTRD", "QQ") == "CANOES"
    assert move(5, judge, "CAN", "OESTRD", "QQ") == "CANE"


def test_hints_give_the_best_word_of_each_tier():
    judge = judge_of(en=["bat", ("boats", Tier.WELL_READ), ("bats", Tier.BLOCKED)])
    hints = GAME.suggest(view_at("CAT", "BOS", languages=("en",)), Mind(0, judge, Chance(1)))
    assert [(h.spelling, h.value, h.cards, h.tier) for h in hints] == [
        ("boats", 3, ("B", "O", "S"), Tier.WELL_READ),
        ("bat", 1, ("B",), Tier.CHILD),
    ]


@pytest.mark.parametrize("language", Language)
def test_level_1_plays_only_a_childs_words(judge, language):
    match = Match.dealt(GAME, table(GAME, language, (1, 1)), judge)
    play_out(match, judge)
    lexicon = judge.library.lexicon(language)
    words = [play.word for play in match.plays() if len(play.word) > 1]
    assert {lexicon.tier[lexicon.find(word)] for word in words} == {Tier.CHILD}


def test_games_of_every_seat_count_end_with_a_seat_going_out(judge):
    ends = {len(m.setup.seats): min(m.outcome.scores) for m in matches(Language.EN, 7, judge)}
    assert ends == dict.fromkeys(range(2, 9), 0)


def test_a_much_stronger_level_wins(judge):
    assert measure_rung(GAME, Language.EN, (4, 1), range(4), judge).share > 0.7
