"""The migration suite: what any release has stored must open whole. See docs/formats.md."""

import json
import re
import zipfile
from pathlib import Path

import pytest
from msgspec import structs

import wordshelf
from tests.storage.homes import FIRST, SAMPLES, documents_in, fill
from wordshelf.classroom.lessons.register import Register
from wordshelf.classroom.lists.own_cards import OwnCards
from wordshelf.classroom.lists.shelf import ListShelf
from wordshelf.engine.replay import restore
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.storage.backup.archive import MANIFEST_NAME, open_archive
from wordshelf.storage.progress import DailyResult
from wordshelf.storage.statistics import gather
from wordshelf.storage.store import Store
from wordshelf.stored import FORMATS

SETS = sorted(SAMPLES.iterdir())
MOVED = {}
"""For a migration that moves values, by format and the version that it starts from: a function
that finds the old content again in the new. A migration that only adds needs none."""


def all_documents():
    for folder in SETS:
        yield from documents_in(folder).values()
        yield from map(Path.read_bytes, folder.glob("*.wordshelf"))
        for backup in folder.glob("*.zip"):
            with zipfile.ZipFile(backup) as zipped:
                yield zipped.read(MANIFEST_NAME)


def parsed(data):
    head, *lines = map(json.loads, data.splitlines())
    return {"content": lines} | head


def lost(stored, read, where=""):
    """The places of values that did not come through. New fields may have come."""
    if isinstance(stored, dict) and isinstance(read, dict):
        return [x for k, v in stored.items() for x in lost(v, read.get(k, ...), f"{where}/{k}")]
    if isinstance(stored, list) and isinstance(read, list) and len(stored) == len(read):
        return lost(dict(enumerate(stored)), dict(enumerate(read)), where)
    return [] if stored == read else [where]


def test_every_version_of_every_format_has_a_sample():
    sources = (p.read_text("utf-8") for p in Path(wordshelf.__file__).parent.rglob("*.py"))
    declared = [
        name for text in sources for name in re.findall(r'\b(?:Line)?Format\(\s*"(.+?)"', text)
    ]
    assert sorted(declared) == sorted(FORMATS)
    sampled = {(each["format"], each["version"]) for each in map(parsed, all_documents())}
    assert sampled == {(name, n + 1) for name in FORMATS for n in range(FORMATS[name].version)}


def lost_in_opening(data, format_, moved=MOVED):
    stored = parsed(data)
    content = parsed(format_.encode(format_.decode(data)))["content"]
    for version in reversed(range(stored["version"], format_.version)):
        if move_back := moved.get((format_.name, version)):
            content = move_back(content)
    return lost(stored["content"], content)


def test_no_value_of_a_sample_is_dropped():
    for data in all_documents():
        assert lost_in_opening(data, FORMATS[parsed(data)["format"]]) == []


@pytest.mark.parametrize(
    ("migration", "places"),
    [
        (lambda old: old | {"motto": ""}, []),
        (lambda old: old | {"pupils": old["pupils"][:-1]}, ["/pupils"]),
        (lambda old: old | {"pupils": ["Zoe", *old["pupils"][1:]]}, ["/pupils/0"]),
        (lambda old: old | {"name": ""}, ["/name"]),
    ],
)
def test_a_migration_that_loses_something_is_found_out(migration, places):
    data = documents_in(FIRST)["data/classes/5b/class.json"]
    second = structs.replace(FORMATS["class"], migrations=(migration,))
    assert lost_in_opening(data, second) == places


@pytest.mark.parametrize(("kept", "places"), [(4, []), (3, ["/pupils"])])
def test_values_that_a_migration_moves_are_compared_at_their_new_place(kept, places):
    def move(old):
        return old | {"pupils": [{"name": name} for name in old["pupils"][:kept]]}

    def move_back(new):
        return new | {"pupils": [pupil["name"] for pupil in new["pupils"]]}

    data = documents_in(FIRST)["data/classes/5b/class.json"]
    second = structs.replace(FORMATS["class"], content_type=dict, migrations=(move,))
    assert lost_in_opening(data, second, {("class", 1): move_back}) == places
    assert lost_in_opening(data, second, {}) != []


@pytest.mark.parametrize("sample", SETS, ids=lambda folder: folder.name)
def test_every_game_replays_to_where_it_was(sample, home):
    fill(home, sample)
    store = Store()
    for save in (*store.saves.finished(), *store.saves.unfinished()):
        match = restore(find_game(save.record.setup.game), save.record)
        assert len(match.log) == len(save.record.actions)
        assert match.outcome == (save.result and save.result.outcome)
    assert store.documents.problems == []


def test_the_first_release_left_this(home):
    fill(home)
    store = Store()
    [zoe] = store.profiles.all()
    assert (zoe.name, zoe.avatar) == ("<b>Zoë</b> & 李/..", "frog")
    settings = store.settings
    assert (settings.language, settings.large_type, settings.sound) == ("de", True, False)
    assert settings.last_tables["verba"].options == {"stock": 12}
    assert [word.spelling for word in store.house.all()] == ["Schnuffeltuch", "quokka"]
    assert store.progress.rating(zoe.id, "nook").strength == pytest.approx(2.9)
    assert store.progress.daily_results(zoe.id, "verba", "en") == {
        "2026-12-24": DailyResult(3, won=True)
    }
    assert [word.spelling for word in store.progress.kept_words(zoe.id)] == ["Bär"]
    figures = gather(store.saves.finished())[zoe.id]
    assert (figures.games, +figures.wins) == (dict.fromkeys(GAME_IDS, 1), {"nook": 1})
    records = {save.record.setup.game: save.record for save in store.saves.unfinished()}
    plays = {game: restore(find_game(game), records[game]).plays() for game in GAME_IDS}
    assert {game: [play.word for play in plays[game]] for game in GAME_IDS} == {
        "buecherwurm": ["crazy eights", "drumming"],
        "verba": ["LETTER", "EASTER"],
        "nook": ["OXIDE", "GROWL"],
    }
    [animals], [card] = ListShelf(store).own(), OwnCards(store).all()
    assert (animals.name, animals.entries[3].en) == ("Tiere & Co", ("hare", "rabbit"))
    assert [category.de for category in card.categories] == ["Haustiere", "Im Wald", "Hat ein Fell"]
    [school_class], [label] = Register(store).classes(), Register(store).lessons("5b")
    lesson = Register(store).lesson("5b", label.id)
    assert school_class.pupils == ("Zoë", "Ömer", "Lina", "Max")
    assert len(restore(find_game(lesson.game), lesson.rounds[0].record).plays()) == 3
    assert store.documents.problems == []


def test_the_first_release_backed_that_up():
    with open_archive(FIRST / "backup.zip") as archive:
        assert dict(archive.documents(FORMATS, lambda _: None)) == documents_in(FIRST)
