import pytest
from msgspec import structs

from tests.cancelling import cancelled
from tests.games.contract import table as computers
from tests.games.nook.tables import DECORATIONS, Table, books, nook
from wordshelf.engine.actions import Played
from wordshelf.engine.chance import Chance
from wordshelf.engine.checkpoint import Cancelled
from wordshelf.engine.match import Match
from wordshelf.engine.mind import Mind
from wordshelf.engine.setup import LEVELS, Seat
from wordshelf.games.nook.actions import Pass
from wordshelf.games.nook.computer.styles import STYLES
from wordshelf.games.nook.game import GAME
from wordshelf.host.ladder import measure_rung
from wordshelf.host.simulation import par, play_out
from wordshelf.words.house_words import HouseWord, HouseWords
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language

PLANNERS = LEVELS[1:]
LAST_TURN = {"last_rounds_end": 2}
NO_DECORATIONS = {"decoration_deck": (), "decoration_market": (None,) * 6}


def take_turn(table, level, avoid=()):
    """Let a computer play the current turn, and give the words that it shelved."""
    turn, seat, events = table.state.turn, table.state.current, []
    while table.state.turn == turn:
        mind = Mind(level, table.judge, Chance(len(events)), avoid=frozenset(avoid))
        events += table.do(GAME.think(table.view(seat), mind).action).events
    return [event.word for event in events if isinstance(event, Played)]


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_weak_levels_keep_to_short_common_words(judge, language, level):
    lexicon = judge.library.lexicon(language)
    match = Match.dealt(GAME, computers(GAME, language, [level] * 4), judge)
    play_out(match, judge)
    words = [lexicon.find(play.word) for play in match.plays()]
    assert max(lexicon.tier[words]) <= (Tier.CHILD if level == 1 else Tier.EVERYDAY)
    assert max(lexicon.length[words]) <= STYLES[level].longest


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_turn_is_not_wasted_on_books(judge, level):
    assert take_turn(Table(judge, "CAT", "A", **LAST_TURN), level)


@pytest.mark.parametrize("level", PLANNERS)
def test_it_draws_rather_than_shelve_a_short_word_early(judge, level):
    assert not take_turn(Table(judge, "ITNR", "A"), level)


@pytest.mark.parametrize("level", [4, 5])
def test_it_takes_the_cards_that_complete_a_long_word(judge, level):
    table = Table(judge, "STRAWBER", "A", book_market=books("QRZYXJ"), last_rounds_end=4)
    assert not take_turn(table, level)
    take_turn(table, 1)
    assert take_turn(table, level) == ["STRAWBERRY"]


@pytest.mark.parametrize("level", PLANNERS)
def test_it_takes_the_decoration_that_suits_its_words(judge, level):
    market = tuple(DECORATIONS[k] for k in ("fern", "apple", "candle", "socks", "ladder", "teacup"))
    nooks = (nook("TENT"), nook())
    table = Table(judge, "QZ", "A", nooks=nooks, decoration_market=market, **LAST_TURN)
    take_turn(table, level)
    assert table.state.nooks[0].decorations[0].key == "candle"


def test_level_5_takes_away_the_decoration_that_the_next_seat_wants(judge):
    market = tuple(DECORATIONS[k] for k in ("fern", "apple", "ladder", "candle", "socks", "roses"))
    nooks = (nook(), nook("TENT"))
    table = Table(judge, "QZ", "A", nooks=nooks, decoration_market=market, **LAST_TURN)
    take_turn(table, 5)
    assert table.state.nooks[0].decorations[0].key == "candle"


@pytest.mark.parametrize("level", [3, 4, 5])
def test_it_lays_the_genre_that_its_decoration_wants(judge, level):
    nooks = (nook(held=["fern"]), nook())
    table = Table(judge, "Ch Af An Th", "A", nooks=nooks, **LAST_TURN, **NO_DECORATIONS)
    take_turn(table, level)
    assert "nature" in [book.genre for book in table.state.nooks[0].words[0].books]


@pytest.mark.parametrize("level", LEVELS)
def test_it_never_plays_a_struck_word(judge, level):
    words = take_turn(Table(judge, "CAT", "A", **LAST_TURN), level, avoid={"CAT", "ACT"})
    assert words not in ([], ["CAT"], ["ACT"])


@pytest.mark.parametrize("level", PLANNERS)
def test_it_learns_house_words(library, level):
    judge = Judge(library, HouseWords([HouseWord(Language.EN, "zqkzq")]))
    assert take_turn(Table(judge, "QQZZK", "A", **LAST_TURN), level) == ["ZQKZQ"]


def test_it_does_not_learn_a_blocked_word_from_the_house(library):
    lexicon = library.lexicon(Language.EN)
    form = lexicon.form(int(((lexicon.tier == Tier.BLOCKED) & (lexicon.length == 4)).argmax()))
    judge = Judge(library, HouseWords([HouseWord(Language.EN, form)]), family_filter=False)
    assert take_turn(Table(judge, form, "A", **LAST_TURN), 4) != [form]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("left", [0, 1, 3])
def test_it_plays_on_to_the_last_card(judge, level, left):
    market = (*books("QQQ")[:left], *[None] * (6 - left))
    table = Table(judge, "QZ", "", book_deck=(), book_market=market, **NO_DECORATIONS)
    while table.match.outcome is None:
        take_turn(table, level)
    assert [type(entry.action) for entry in table.match.log[left:]] == [Pass, Pass]


def test_thinking_can_be_cancelled(judge):
    with pytest.raises(Cancelled):
        GAME.think(Table(judge, "HOUSE").view(), Mind(5, judge, Chance(1), check=cancelled))


def test_a_strong_level_beats_a_weak_one(judge):
    assert measure_rung(GAME, Language.EN, (4, 2), range(5), judge).share > 0.6


def test_suggestions_lead_with_the_most_points(judge):
    table = Table(judge, "HOUSEZ", nooks=(nook(held=["teacup"]),))
    best, *others = GAME.suggest(table.view(), table.match.mind(0, judge))
    assert best.value == table.state.box.ambience_for(5).points + DECORATIONS["teacup"].points
    assert "HOUSE" in [s.form for s in (best, *others) if s.value == best.value]


def test_a_handicap_does_not_raise_the_par_of_a_challenge(judge):
    setup = computers(GAME, "en", [0], challenge=12)
    helped = structs.replace(setup, seats=(Seat(options={"bonus": 20}),))
    assert par(GAME, helped, judge) == par(GAME, setup, judge) > 0
