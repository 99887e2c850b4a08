import json
import random

import pytest

from tests.storage.homes import FIRST, SAMPLES, documents_in, fill, with_changed_value
from wordshelf.cli.main import main

SAMPLED = documents_in(FIRST)
GAME, LESSON = "data/unfinished/verba-begun.json", "data/classes/5b/lessons/first.json"
LIST = "data/lists/animals.json"


@pytest.fixture
def check(capsys, home):
    def all_files():
        return {p: (p.stat().st_mtime_ns, p.is_file() and p.read_bytes()) for p in home.rglob("*")}

    def check():
        before = all_files()
        assert main(["doctor", "--stored"]) == 0
        assert all_files() == before
        return {row["file"]: row for row in map(json.loads, capsys.readouterr().out.splitlines())}

    return check


def test_an_empty_home_stays_empty(check):
    assert check() == {}


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda folder: folder.name)
def test_all_that_a_release_stored_opens(check, home, sample):
    fill(home, sample)
    stated = {name: json.loads(data.splitlines()[0]) for name, data in documents_in(sample).items()}
    assert {name: (r["format"], r["version"], r["opens"]) for name, r in check().items()} == {
        name: (each["format"], each["version"], True) for name, each in stated.items()
    }


def test_items_are_actions_entries_and_pupils(check, home):
    fill(home)
    items = {name: row["items"] for name, row in check().items()}
    assert items[GAME] == len(json.loads(SAMPLED[GAME])["content"]["record"]["actions"])
    assert items[LIST] == len(json.loads(SAMPLED[LIST])["content"]["entries"])
    assert items["data/classes/5b/class.json"] == 4


@pytest.mark.parametrize(
    ("name", "data", "problem"),
    [
        ("settings/settings.json", b"torn", "damaged"),
        (LIST, SAMPLED["data/profiles.json"], "damaged: not a file of the format 'word-list'"),
        (LIST, SAMPLED[LIST].replace(b'"version":1', b'"version":99'), "unknown"),
        ("data/x.json", b'{"format":"of-tomorrow","version":1}', "unknown"),
        (GAME, SAMPLED[GAME].replace(b'"verba"', b'"chess"'), "unknown"),
        (GAME, SAMPLED[GAME].replace(b'"seat":0', b'"seat":1'), "does not replay"),
        (LESSON, SAMPLED[LESSON].replace(b'"seat":0', b'"seat":7'), "does not replay"),
    ],
    ids=range(7),
)
def test_a_document_that_does_not_open_is_named_and_left_alone(check, home, name, data, problem):
    fill(home)
    (home / name).write_bytes(data)
    [failed] = [row for row in check().values() if not row["opens"]]
    assert failed["file"] == name
    assert failed["problem"].startswith(problem)


def test_the_copy_before_is_tried(check, home):
    fill(home)
    (home / LIST).rename(home / f"{LIST}.bak")
    assert check()[LIST]["opens"]
    (home / LIST).write_bytes(b"")
    assert check()[LIST]["problem"].endswith("the copy before it opens")


def test_no_changed_value_stops_the_check(check, home):
    chance, outcomes = random.Random(1), set()
    for _ in range(15):
        fill(home)
        for name, data in SAMPLED.items():
            (home / name).write_bytes(with_changed_value(data, chance))
        rows = check()
        assert rows.keys() == SAMPLED.keys()
        outcomes |= {row["opens"] for row in rows.values()}
    assert outcomes == {True, False}
