"""A kill before each single step of saving. tests/process kills the real process."""

import pytest
from msgspec import structs

from tests.storage.crashes import crash_states
from tests.tables import play_of, verba_match
from wordshelf.engine.match import Match
from wordshelf.engine.tournament import next_game
from wordshelf.storage.saving import save_of
from wordshelf.storage.store import Store


def keep(store, match, save_id="one"):
    store.saves.store(save_of(match, save_id))
    store.documents.disk.wait()


@pytest.fixture
def found_in(monkeypatch):
    """For each state: how many games are counted, and the ids and actions of those to continue."""

    def found(states):
        seen = []
        for state in states:
            monkeypatch.setenv("WORDSHELF_HOME", str(state))
            store = Store()
            to_continue = [(s.id, len(s.record.actions)) for s in store.saves.unfinished()]
            seen.append((len(list(store.saves.finished())), *to_continue))
            assert store.documents.problems == []
        return list(dict.fromkeys(seen))

    return found


def test_a_game_is_either_counted_or_can_be_continued(home, judge, found_in):
    store, match = Store(), verba_match("CAT", "XX")
    keep(store, match)
    with crash_states(home) as states:
        match.submit(play_of(match, "CAT"), judge)
        keep(store, match)
        keep(store, match)
        match.undo()
        keep(store, match)
    assert found_in(states) == [(0, ("one", 0)), (1,)]


def test_a_game_reopened_while_only_its_spare_is_left_is_not_counted(home, judge):
    store, match = Store(), verba_match("CAT", "XX")
    match.submit(play_of(match, "CAT"), judge)
    keep(store, match)
    (home / "data/finished/one.json").rename(home / "data/finished/one.json.bak")
    match.undo()
    keep(store, match)
    assert (list(store.saves.finished()), len(store.saves.unfinished())) == ([], 1)


def test_a_tournament_is_never_lost_or_doubled(home, judge, found_in):
    store, single = Store(), verba_match("CAT", "XX")
    match = Match(single.game, structs.replace(single.setup, games=2), single.deal)
    keep(store, match)
    with crash_states(home) as states:
        match.submit(play_of(match, "CAT"), judge)
        keep(store, match)
        keep(store, Match(match.game, next_game(match.setup, match.outcome), match.deal), "two")
        store.saves.discard("one")
        store.documents.disk.wait()
    assert found_in(states) == [(0, ("one", 0)), (1, ("one", 1)), (1, ("two", 0))]
