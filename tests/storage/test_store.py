from msgspec import structs

from tests.storage.homes import fill
from tests.tables import play_of, verba_match
from wordshelf.engine.record import Record
from wordshelf.engine.setup import Outcome, Seat, Setup
from wordshelf.storage.documents import Problem, Trouble
from wordshelf.storage.saves import Result, Save
from wordshelf.storage.saving import save_of
from wordshelf.storage.statistics import gather
from wordshelf.storage.store import Store
from wordshelf.words.spelling import Language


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


def test_records_and_the_score_against_each_animal():
    def game(game_id, levels, outcome, assisted=False):
        seats = tuple(Seat(level=level) for level in levels)
        record = Record(Setup(game_id, Language.EN, seats), None, [], assisted)
        return Save("", 0, record, Result(outcome, ()))

    guests = gather(
        [
            game("verba", (0, 1), Outcome((0,), (0, 7))),
            game("verba", (0, 1), Outcome((0,), (0, 9)), assisted=True),
            game("verba", (5, 0, 1), Outcome((0,), (0, 3, 12))),
            game("nook", (0, 3), Outcome((1,), (60, 60))),
            game("nook", (0, 4), Outcome((0, 1), (50, 50))),
        ]
    )[""]
    assert (+guests.ahead_of, +guests.behind) == ({1: 3}, {5: 1, 3: 1})
    assert guests.best == {"verba": 7, "nook": 60}
