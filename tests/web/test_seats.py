"""Who sits where: from game to game, through a restart, and when the laptop steps in."""

import threading
from time import monotonic, time

from msgspec.structs import replace

from tests.web.laptop import ANNA, BEN, eventually, setup_of
from wordshelf.engine.actions import Handover
from wordshelf.engine.setup import Seat
from wordshelf.games.buecherwurm.actions import Buzz
from wordshelf.host.requests import MoveSeat
from wordshelf.storage import disk
from wordshelf.stored import check_stored
from wordshelf.web import guests
from wordshelf.web.seating import seat_keys
from wordshelf.web.waiting_room import WaitingRoom
from wordshelf.words.spelling import Language


def play_word(laptop, phone, seat):
    phone.catch_up()
    assert phone.do("type", text=laptop.word(seat)) is None
    return phone.do("press", offer="play")


def test_seats_are_known_by_profile_or_name_or_number():
    seats = [Seat("Anna", profile="p1"), Seat("Ben"), Seat("Ben"), Seat()]
    assert seat_keys(setup_of("verba", seats)) == ["profile:p1", "name:Ben", "number:2", "number:3"]


def test_devices_wait_together_and_stay_seated_from_game_to_game(laptop, phone):
    room, missing = WaitingRoom(setup_of("verba", [ANNA, Seat("Oma"), BEN, Seat(level=1)])), []
    laptop.do(laptop.lobby.subscribe, lambda: missing.append(room.missing))
    anna, ben = phone(), phone()
    assert anna.free == []
    laptop.do(laptop.lobby.open_room, room)
    assert eventually(lambda: anna.free) == ["Anna", "Ben"]
    anna.sit("Anna")
    assert anna.pieces("status")[0]["title"] == "Waiting for Ben."
    eventually(lambda: ben.free == ["Ben"])
    assert ben.ask("sit", seat="name:Anna") == ben.ask("sit", seat="name:Oma") == "not_your_seat"
    ben.sit("Ben")
    eventually(lambda: missing[-1] == [])
    assert [(d.name, d.connected) for d in laptop.lobby.devices] == [("Anna", True), ("Ben", True)]
    laptop.deal(setup_of("nook", [BEN, ANNA]))
    eventually(lambda: anna.pieces("hand"))
    assert anna.scene["viewer"] == 1
    laptop.deal(setup_of("verba", [BEN, Seat(level=1)]))
    eventually(lambda: anna.shown.get("taken") == ["Ben"])


def test_a_team_has_room_for_each_of_its_members_until_it_parts(laptop, phone):
    laptop.deal(setup_of("verba", [replace(ANNA, members=("Cleo",)), BEN]))
    first, second = phone().sit("Anna and Cleo"), phone().sit("Anna and Cleo")
    assert first.pieces("hand") == second.pieces("hand")
    assert phone().free == ["Ben"]
    laptop.deal(setup_of("verba", [ANNA, Seat("Cleo", device=True)]))
    eventually(lambda: first.free == second.free == ["Anna", "Cleo"])


def test_each_device_reads_its_own_language(laptop, phone):
    laptop.deal(setup_of("buecherwurm", [replace(ANNA, language=Language.DE), BEN]))
    anna, ben = phone(language="en").sit("Anna"), phone(language="en").sit("Ben")
    labels = [[o["label"] for o in each.scene["offers"]] for each in (anna, ben)]
    assert "Regeln" in labels[0] and "Rules" in labels[1]
    anna.ask("speak", language="en")
    assert anna.pieces("status")[0]["title"] == "Anna, choose a category."


def test_an_absent_seat_is_shown_and_its_clock_is_held(laptop, phone):
    laptop.deal(setup_of("verba"))
    anna, ben = phone().sit("Anna"), phone().sit("Ben")
    eventually(lambda: ben.shown["countdown"]["running"])
    anna.close()
    eventually(lambda: not ben.shown["countdown"]["running"])
    assert any("Away" in piece.get("caption", "") for piece in ben.pieces("seat"))
    assert phone().free == []
    again = phone(code="", token=anna.token)
    assert again.pieces("hand") == anna.pieces("hand") and again.shown["countdown"]["running"]
    assert phone(token=anna.token).pieces("hand")
    assert eventually(lambda: again.parting) == "elsewhere"


def test_the_laptop_hands_a_seat_to_a_device_to_itself_and_to_a_computer(laptop, phone):
    laptop.deal(setup_of("verba"))
    ben, other = phone().sit("Ben"), phone()
    laptop.do(laptop.lobby.free, laptop.lobby.devices[0])
    other.sit("Ben")
    assert ben.ask("act", gesture={"do": "back"}, seen="-") == "not_now" and not ben.scene
    for away, back in ((MoveSeat(1, False), MoveSeat(1, True)), (Handover(1, 2), Handover(1, 0))):
        laptop.ask(away)
        eventually(lambda: not other.scene)
        laptop.ask(back)
        eventually(lambda: other.pieces("hand"))


def test_a_restart_keeps_the_port_the_code_the_seats_and_the_move(laptop, phone, start):
    laptop.deal(setup_of("verba"))
    anna = phone().sit("Anna")
    assert play_word(laptop, anna, 0) is None
    laptop.close()
    assert anna.token not in (laptop.store.folders.data / "invitation.json").read_text()
    checked = {each.format: (each.opens, each.items) for each in check_stored(laptop.store.folders)}
    assert checked["invitation"] == (True, 1)
    again = start(None)
    again.resume()
    assert (again.port, again.lobby.code) == (laptop.port, laptop.lobby.code)
    assert phone(again).free == ["Ben"]
    assert phone(again, code="", token=anna.token).pieces("row") == anna.pieces("row")


def test_a_seat_that_nobody_came_back_to_for_a_day_can_be_taken(laptop, phone, monkeypatch):
    laptop.deal(setup_of("verba"))
    old = phone().sit("Anna")
    old.close()
    eventually(lambda: not laptop.lobby.devices[0].connected)
    monkeypatch.setattr(guests, "time", lambda: time() + 24 * 3600)
    phone().sit("Anna")
    assert phone(token=old.token).free == ["Ben"]


def test_a_move_is_confirmed_only_once_it_is_written(laptop, phone, monkeypatch):
    laptop.deal(setup_of("verba"))
    anna, ben = phone().sit("Anna"), phone().sit("Ben")
    anna.do("type", text=laptop.word(0))
    before, release, write = (
        (anna.shown["done"], anna.shown["moment"]),
        threading.Event(),
        disk.write_atomically,
    )
    monkeypatch.setattr(disk, "write_atomically", lambda *a, **k: (release.wait(9), write(*a, **k)))
    anna.send(
        {"type": "act", "id": 9, "gesture": {"do": "press", "offer": "play"}, "seen": before[1]}
    )
    eventually(lambda: ben.shown["moment"] != before[1])
    anna.send({"type": "ping", "sent": 7})
    eventually(lambda: anna.last("pong").get("sent") == 7)
    assert (anna.shown["done"], anna.shown["moment"]) == before
    release.set()
    eventually(lambda: anna.shown["done"] == 9)
    assert not laptop.store.documents.disk.unwritten()


def test_a_move_that_the_disk_refuses_is_held_and_confirmed(laptop, phone, monkeypatch):
    def refuse(*_, **__):
        raise OSError("full")

    laptop.deal(setup_of("verba"))
    anna = phone().sit("Anna")
    monkeypatch.setattr(disk, "write_atomically", refuse)
    assert play_word(laptop, anna, 0) is None
    assert laptop.store.documents.disk.error and laptop.store.documents.disk.unwritten()


def test_a_repeated_a_late_and_a_forbidden_request_change_nothing(laptop, phone):
    laptop.deal(setup_of("nook"))
    anna, ben = phone().sit("Anna"), phone().sit("Ben")
    deck, first = ["book deck"], anna.shown["moment"]
    assert ben.do("tap", key=deck) == "not_your_turn"
    assert anna.do("tap", key=deck) is None
    anna.send(
        {"type": "act", "id": anna.last_id, "gesture": {"do": "tap", "key": deck}, "seen": first}
    )
    eventually(lambda: anna.last("refused").get("reason") == "repeated")
    assert len(laptop.match.log) == 1
    assert anna.do("tap", key=deck) is None
    assert ben.do("tap", key=deck, seen=first) == "too_late"
    assert len(laptop.match.log) == 2


def test_the_race_goes_to_who_pressed_first_and_not_to_who_arrived_first(laptop, phone):
    laptop.deal(setup_of("buecherwurm", [Seat("Oma"), ANNA, BEN], quiz=1))
    anna, ben = phone().sit("Anna"), phone().sit("Ben")
    early = monotonic() - 0.2
    laptop.ask(laptop.decision(0))
    cue = monotonic()
    anna.catch_up()
    assert anna.do("press", offer="play", stamp=early) in ("not_now", "too_late")
    press = {"type": "act", "id": 9, "gesture": {"do": "press", "offer": "play"}}
    for each, stamp in ((anna, monotonic()), (ben, cue)):
        each.send(press | {"seen": anna.shown["moment"], "stamp": stamp})
    eventually(lambda: isinstance(laptop.match.log[-1].action, Buzz))
    assert laptop.match.log[-1].action.seat == 2


def test_a_vote_is_cast_on_the_devices(laptop, phone):
    laptop.deal(setup_of("buecherwurm", seconds=0))
    anna, ben = phone().sit("Anna"), phone().sit("Ben")
    anna.do("tap", key=["row", 0])
    ben.catch_up()
    ben.do("type", text=max(card["face"][0] for card in ben.pieces("hand")) + "orkelwomp")
    assert ben.do("press", offer="play") is None
    assert ben.do("press", offer="accept") == "not_now"
    eventually(lambda: anna.scene["dialog"])
    assert anna.do("press", offer="accept") is None
    eventually(lambda: len(ben.pieces("hand")) == 5)
