"""Whatever has happened to a save, it comes onto the table or a message names it."""

import random
import re
import shutil
from collections import Counter

import pytest

from tests.soak.caps import capped
from tests.soak.length import soak
from tests.storage.homes import FIRST, SAVES, with_changed_bytes, with_changed_value
from wordshelf.engine.actions import EndNow, Handover
from wordshelf.engine.replay import RecordError, restore
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.host.simulation import play_next
from wordshelf.present.gestures import Press
from wordshelf.storage.formats import Damaged, TooNew
from wordshelf.storage.saves import SAVE
from wordshelf.storage.saving import save_of
from wordshelf.storage.statistics import gather


def damaged_saves(game, count, seed):
    chance = random.Random(seed)
    whole = [path.read_bytes() for path in SAVES if path.stem.startswith(game)]
    for number in range(count):
        change = with_changed_value if number % 5 else with_changed_bytes
        yield change(chance.choice(whole), chance)


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_damaged_save_plays_on_or_is_refused(game, judge):
    outcomes = Counter()
    for data in damaged_saves(game, soak(80, 5000), seed=1):
        try:
            with capped():
                save = SAVE.decode(data)
                gather([save])
                match = restore(find_game(game), save.record)
        except (Damaged, TooNew, RecordError) as refusal:
            outcomes[type(refusal)] += 1
            continue
        for seat in range(len(match.setup.seats)):
            match.submit(Handover(seat, 1), judge)
        for _ in range(3):
            if not match.outcome:
                play_next(match, judge)
        match.submit(EndNow(0), judge)
        saved_again = SAVE.decode(SAVE.encode(save_of(match, "")))
        assert restore(match.game, saved_again.record).state == match.state
        outcomes["played"] += 1
    assert outcomes.keys() >= {Damaged, RecordError, "played"}


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_damaged_save_comes_onto_the_table_or_is_named(game, player, home):
    outcomes, folder = Counter(), home / "data/unfinished"
    for number, data in enumerate(damaged_saves(game, soak(10, 300), seed=2)):
        player.store.documents.disk.wait()
        shutil.rmtree(home / "data", ignore_errors=True)
        folder.mkdir(parents=True)
        (folder / f"{number}.json").write_bytes(data)
        player.window.go_home()
        player.settle()
        if not player.panel and player.find("continue"):
            player.click("continue")
        player.window.storage_watch.check()
        if hasattr(player.table, "client"):
            player.window.grab()
            player.table.act(Press("pause"))
            outcomes["table"] += 1
        else:
            assert f"{number}.json" in "".join(player.texts())
            assert [path.read_bytes() for path in folder.iterdir()] == [data]
            player.click("close")
            outcomes["named"] += 1
        player.window.go_home()
    assert len(outcomes) == 2


def test_a_save_with_huge_numbers_and_names_comes_onto_the_table(player):
    save = SAVE.decode((FIRST / "data/finished/nook.json").read_bytes())
    data = re.sub(rb'"key":"\w+"', b'"key":"' + b"A" * 300 + b'"', SAVE.encode(save))
    data = re.sub(rb'"points":\d+', b'"points":9000000000000000000', data)
    player.window.dealer.resume(SAVE.decode(data))
    player.settle()
    assert player.window.grab() and min(player.match.outcome.scores) > 2**31


@pytest.mark.parametrize("face", ["", "AB", "ß"])
def test_a_verba_card_with_an_unknown_face_is_refused(face):
    record = SAVE.decode((FIRST / "data/unfinished/verba-begun.json").read_bytes()).record
    record.deal["stocks"][1][-1][1] = face
    with pytest.raises(RecordError, match="unknown face"):
        restore(find_game("verba"), record)
