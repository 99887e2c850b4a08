"""SIGKILL at random moments of play and of saving, always on the same home folder."""

import random
import threading
from collections import Counter
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from tests.process.robot import NAME
from tests.process.running import KILLED, PATIENCE_SECONDS
from tests.soak.length import soak
from tests.storage.homes import FIRST, documents_in
from tests.web.laptop import eventually
from tests.web.phone import Phone
from wordshelf.engine.replay import restore
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.storage.statistics import gather
from wordshelf.storage.store import Store

MOMENTS = ("finishing", "playing", "saving", "finishing", "starting", "saving", "playing")


def play_until_killed(game, moment, chance):
    """What the window reported before it died."""
    if moment == "finishing":
        game.ask("die_at_file_step", number=chance.randint(2, 5), after="/finished/")
    elif moment == "saving":
        game.ask("die_at_file_step", number=chance.randint(1, 60))
    game.order("play_for_ever", games=GAME_IDS, seed=chance.randrange(10**6))
    if moment == "starting":
        threading.Timer(chance.uniform(0, 1.5), game.process.kill).start()
    reports, last = [], chance.randint(1, 30)
    while message := game.message():
        reports += [message] if "game" in message else []
        if moment == "playing" and len(reports) == last:
            threading.Timer(chance.uniform(0, 0.05), game.process.kill).start()
    assert game.process.wait() == KILLED, game.errors
    assert "Traceback" not in game.errors
    return reports


def stored_games(replayed):
    """The actions of each game by its id, once all that is stored is shown to be whole."""
    store = Store(read_only=True)
    finished, unfinished = list(store.saves.finished()), store.saves.unfinished()
    assert store.documents.problems == []
    assert not {save.id for save in finished} & {save.id for save in unfinished}
    for save in (*unfinished, *(save for save in finished if save.id not in replayed)):
        match = restore(find_game(save.record.setup.game), save.record)
        assert match.outcome == (save.result and save.result.outcome)
    replayed |= {save.id for save in finished}
    if finished or unfinished:
        [profile] = store.profiles.all()
        assert profile.name == NAME
        played = Counter(save.record.setup.game for save in finished)
        # The robot deals each game from a seed of its own.
        assert len({save.record.setup.seed for save in finished}) == len(finished)
        assert not finished or gather(finished)[profile.id].games == played
        for game in GAME_IDS:
            # The rating is written first, so it may know of a last move that the save lacks.
            rating = store.progress.rating(profile.id, game)
            ahead = rating.last_game in {save.id for save in unfinished}
            assert rating.games == played[game] + ahead
    return {save.id: len(save.record.actions) for save in (*finished, *unfinished)}


def test_a_kill_costs_the_last_action_at_most(wordshelf):
    chance, stored, finished, lost = random.Random(6), {}, set(), 0
    kills = soak(5, 300)
    for kill in range(kills):
        reports = play_until_killed(wordshelf(), MOMENTS[kill % len(MOMENTS)], chance)
        unfinished = stored.keys() - finished
        if reports and unfinished:
            assert reports[0]["game"] in unfinished
            assert reports[0]["opened_with"] == stored[reports[0]["game"]]
        before, stored = stored, stored_games(finished)
        assert all(stored[game] >= actions for game, actions in before.items())
        made = {report["game"]: report["actions"] for report in reports if "actions" in report}
        # The deal counts as an action.
        missing = sum(max(actions - stored.get(game, -1), 0) for game, actions in made.items())
        assert missing <= 1, (kill, reports[-4:], [stored.get(game) for game in made])
        lost += missing
    assert finished
    print(f"{kills} kills, {sum(stored.values())} actions, {len(finished)} games, {lost} lost")
    again = wordshelf()
    assert again.ask("look")["page"] == "Home"
    again.quit()


def begin_move(game, phones):
    """Types a word on the phone whose turn it is. Gives that phone, and what it should press."""
    seat, word = game.ask("next_word")
    phones[seat].catch_up()
    assert phones[seat].do("type", text=word) is None
    return phones[seat], "play" if word else "pass"


@pytest.mark.parametrize("batch", range(soak(1, 50)))
def test_a_kill_costs_a_phone_neither_its_seat_nor_a_confirmed_move(wordshelf, batch):
    chance, table = random.Random(batch), ("--seats", "device,device", "--seed", str(batch))
    game = wordshelf("play", "verba", *table, "--listen", "127.0.0.1:0")
    url = urlsplit(game.message()["join"])
    door = SimpleNamespace(port=url.port, lobby=SimpleNamespace(code=url.query[5:]))
    phones = [Phone(door), Phone(door)]
    for phone, name in zip(phones, phones[0].free, strict=True):
        phone.sit(name)
    game.see_page("TableScreen")
    for _ in range(2):
        phone, offer = begin_move(game, phones)
        assert phone.do("press", offer=offer) is None
        made = game.ask("look")["actions"]
        phone, offer = begin_move(game, phones)
        press = {"gesture": {"do": "press", "offer": offer}, "seen": phone.shown["moment"]}
        phone.send({"type": "act", "id": 1000, **press})
        threading.Timer(chance.uniform(0, 0.04), game.process.kill).start()
        assert game.process.wait(PATIENCE_SECONDS) == KILLED
        for each in phones:
            each.close()
        was_confirmed = phone.shown["done"] == 1000

        game = wordshelf()
        game.ask("listen_at", port=door.port)
        game.press("continue")
        assert made + was_confirmed <= game.see(lambda now: "actions" in now)["actions"] <= made + 1
        phones = [Phone(door, token=each.token, code="") for each in phones]
        assert [eventually(lambda p=p: p.scene)["viewer"] for p in phones] == [0, 1]
        game.see_page("TableScreen")
    for each in phones:
        each.close()


def test_a_restore_that_is_killed_half_way_is_finished_at_the_next_start(wordshelf, home):
    game = wordshelf()
    game.ask("restore", backup=str(FIRST / "backup.zip"))
    game.see_page("Question")
    game.ask("die_at_file_step", number=6, after="/.restoring/")
    game.order("press", name="agree")
    assert game.process.wait(PATIENCE_SECONDS) == KILLED
    assert 0 < len(documents_in(home)) < len(documents_in(FIRST))
    assert "Drei Wortspiele" in wordshelf().ask("look")["text"]
    assert documents_in(home) == documents_in(FIRST)
