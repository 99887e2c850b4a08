import pytest
from msgspec import structs

from tests.games.verba.tables import view_at
from wordshelf.benchmarks.hint_words import positions
from wordshelf.coach.hints import HintStep, beginning, cards_tell_more, choose_hint, next_step
from wordshelf.engine.chance import Chance
from wordshelf.engine.mind import Mind, Suggestion
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.games.verba.actions import Pass
from wordshelf.games.verba.game import GAME as VERBA
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language, playing_form

CHILD, ADULT = Tier.CHILD, Tier.EVERYDAY


def word(spelling, value=1, tier=Tier.CHILD, commonness=30, cards=""):
    form = playing_form(spelling, Language.DE)
    return Suggestion(Pass(0), form, spelling, Language.DE, tuple(cards), value, tier, commonness)


def hinted(words, known, favoured=()):
    return choose_hint(words, known, favoured).spelling


def test_a_plain_word_comes_before_a_better_one():
    words = [word("cat", 3), word("cater", 5, Tier.EVERYDAY), word("carat", 6, Tier.WELL_READ)]
    assert [hinted(words, known) for known in (CHILD, ADULT)] == ["cat", "cat"]
    assert [hinted(words[1:], known) for known in (CHILD, ADULT)] == ["cater", "cater"]
    assert hinted(words, CHILD, {"CARAT"}) == "carat"
    assert choose_hint([], CHILD) is None


def test_a_very_common_word_is_plain_to_an_adult_alone():
    words = [word("cat", 3), word("contact", 7, Tier.EVERYDAY, 50)]
    assert [hinted(words, known) for known in (CHILD, ADULT)] == ["cat", "contact"]


def test_the_commonest_word_must_be_nearly_the_best():
    words = [word("laziest", 12), word("lazy", 9, commonness=42), word("at", 3, commonness=67)]
    assert hinted(words, CHILD) == "lazy"


def test_a_known_word_that_wins_comes_first():
    words = [word("cat", 3), structs.replace(word("cater", 5, Tier.EVERYDAY), wins=True)]
    assert [hinted(words, known) for known in (CHILD, ADULT)] == ["cat", "cater"]


@pytest.mark.parametrize("known", [CHILD, ADULT])
@pytest.mark.parametrize(
    ("table", "hand", "playable", "expected"),
    [("RABE", "AALPHXY", "ALPHA", "halbe"), ("RABE", "HGXY", "GABE", "habe")],
)
def test_verba_leads_to_the_plain_word(judge, known, table, hand, playable, expected):
    view = view_at(table, hand, languages=("de",))
    words = VERBA.suggest(view, Mind(0, judge, Chance(1), favoured=frozenset({playable})))
    assert playable in [each.form for each in words]
    assert hinted(words, known) == expected


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("game", GAME_IDS)
def test_a_child_gets_a_childs_word_wherever_there_is_one(judge, game, language):
    turns = [words for words, _ in zip(positions(game, language, judge), range(6), strict=False)]
    easy = [ws for ws in turns if any(w.tier is CHILD and len(w.form) > 1 for w in ws)]
    assert {choose_hint(words, CHILD).tier for words in easy} == {CHILD}


@pytest.mark.parametrize(
    ("spelling", "steps"), [("A", [3]), ("Öl", [1, 3]), ("aß", [1, 3]), ("Tee", [1, 2, 3])]
)
def test_no_step_before_the_last_spells_the_word_out(spelling, steps):
    given = [0, *steps]
    assert [next_step(word(spelling), step) for step in given] == [*steps, HintStep.WORD]


@pytest.mark.parametrize(
    ("spelling", "start"), [("Tee", "Te"), ("E-Bike", "E-B"), ("Fuß", "Fu"), ("Waschbär", "Wasc")]
)
def test_the_beginning_tells_more_than_the_first_letter(spelling, start):
    assert beginning(word(spelling)) == start


@pytest.mark.parametrize(
    ("cards", "more"), [("H", False), ("?", False), ("H_", False), ("HL", True)]
)
def test_cards_that_repeat_the_first_letter_tell_nothing(cards, more):
    assert cards_tell_more(word("halb", cards=cards)) is more
