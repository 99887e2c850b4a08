import msgspec
import pytest

from tests.tables import play_of, verba_match
from wordshelf.engine.chance import Chance
from wordshelf.engine.replay import RecordError, record_of, restore
from wordshelf.engine.setup import Outcome
from wordshelf.engine.tournament import standings
from wordshelf.words.house_words import HouseWord, HouseWords
from wordshelf.words.judge import Judge


def test_a_record_replays_without_the_words_that_judged_it(library):
    match = verba_match("BLORPXXX", "XXXXXXXX")
    match.submit(play_of(match, "BLORP"), Judge(library, HouseWords([HouseWord("en", "blorp")])))
    match.timers.advance(12)
    again = restore(match.game, record_of(match))
    assert again.state.word == "BLORP"
    assert again.timers.remaining(again.timers.soonest()) == 48


@pytest.mark.parametrize(
    "change",
    [{"deal": 7}, {"actions": [{"type": "Pass", "seat": 1}]}, {"actions": [{"type": "X"}]}],
)
def test_a_record_that_does_not_replay_is_refused(change):
    match = verba_match("AB", "CD")
    with pytest.raises(RecordError):
        restore(match.game, msgspec.structs.replace(record_of(match), **change))


def test_chance_never_changes():
    assert Chance(1, "deal").shuffled(range(8)) == [5, 4, 7, 2, 6, 1, 3, 0]


def test_tournament_standings():
    won_twice = [Outcome((0,), (0, 2)), Outcome((0,), (0, 2)), Outcome((1,), (4, 0))]
    assert standings(won_twice) == Outcome((0,), (4, 4))
    assert standings([Outcome((0,), (0, 3)), Outcome((1,), (3, 0))]).winners == (0, 1)
    assert standings([Outcome((0,), (5, 7))]).scores == (0, 7)
