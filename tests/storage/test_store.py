from msgspec import structs

from tests.storage.homes import fill
from tests.tables import play_of, verba_match
from wordshelf.engine.setup import Seat
from wordshelf.storage.documents import Problem, Trouble
from wordshelf.storage.saving import save_of
from wordshelf.storage.statistics import gather
from wordshelf.storage.store import Store


def test_a_game_is_counted_once_however_often_it_ends(judge):
    store, match = Store(), verba_match("CAT", "XX")
    for _ in range(2):
        match.undo()
        store.saves.store(save_of(match, "one"))
        assert gather(store.saves.finished()) == {}
        match.submit(play_of(match, "CAT"), judge)
        store.saves.store(save_of(match, "one"))
    store.documents.disk.wait()
    guests = gather(Store().saves.finished())[""]
    assert (guests.games["verba"], guests.wins["verba"], len(guests.words)) == (1, 1, 1)
    assert [word.spelling for word in guests.longest(3)] == ["cat"]
    assert Store().saves.unfinished() == []


def test_a_save_of_an_unknown_game_is_named_once_and_left_alone(home):
    fill(home)
    path = home / "data/unfinished/verba-begun.json"
    path.write_bytes(path.read_bytes().replace(b'"game":"verba"', b'"game":"fourth"'))
    store = Store()
    assert [len(store.saves.unfinished()) for _ in range(2)] == [2, 2]
    assert store.documents.problems == [Problem(Trouble.TOO_NEW, path)]


def test_a_typed_name_becomes_a_profile_and_brings_its_choices_back():
    store = Store()
    first = store.profiles.enrol(Seat("Zoë", options={"stock": 10}), "verba", with_language=False)
    store.documents.disk.wait()
    assert Store().profiles.enrol(Seat(" ZOË "), "verba", with_language=False) == first
    without = store.profiles.enrol(structs.replace(first, options={}), "verba", with_language=False)
    assert (without.options, len(store.profiles.all())) == ({}, 1)
    assert store.profiles.enrol(Seat(), "verba", with_language=False).profile == ""
