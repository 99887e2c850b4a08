"""The laptop's side, with phones on real sockets."""

import contextlib
import socket
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QApplication

from tests.web import laptop as waiting
from tests.web.laptop import ANNA, BEN, eventually, setup_of
from tests.web.phone import Phone
from wordshelf.engine.actions import EndNow
from wordshelf.engine.setup import Seat
from wordshelf.ui.devices.addresses import Adapter, ranked


@pytest.fixture
def phone(monkeypatch, application):
    """The window goes on while a phone waits for it."""
    sleep = waiting.sleep
    monkeypatch.setattr(waiting, "sleep", lambda s: (QApplication.processEvents(), sleep(s)))

    def join(player, **hello):
        lobby = player.window.dealer.reception.lobby
        door = SimpleNamespace(port=lobby.port, lobby=lobby)
        return stack.enter_context(contextlib.closing(Phone(door, **hello)))

    with contextlib.ExitStack() as stack:
        yield join


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def seated(player, phone, setup):
    player.sit_down(setup)
    phones = [phone(player).sit(seat.name) for seat in setup.seats if seat.device]
    player.wait(lambda: hasattr(player.window.top, "client"))
    eventually(lambda: all(each.pieces("hand") for each in phones))
    player.settle()
    return phones


@pytest.mark.parametrize("language", ["en", "de"])
def test_set_up_invites_and_deals_when_all_have_come(player, phone, language):
    player.speak(language)
    for name in ("play-nook", "add-person"):
        player.click(name)
    player.type("Ben")
    for name in ("phones", "add-person"):
        player.click(name)
    player.type("Cem")
    player.click("device-0")
    assert (player.faults(), player.window.dealer.reception.lobby) == ([], None)
    player.click("deal")
    assert (player.panel, player.faults()) == ("Gathering", [])
    assert f"http://127.0.0.1:{player.window.dealer.reception.lobby.port}" in player.texts()
    player.click("help")
    assert player.faults() == []
    player.click("close")
    ben = phone(player).sit("Ben")
    player.settle()
    assert (player.panel, player.faults()) == ("Gathering", [])
    phone(player).sit("Cem")
    player.wait_for_panel("Curtain")
    assert [seat.device for seat in player.match.setup.seats] == [False, False, True, True]
    shown = [piece["face"] for piece in eventually(lambda: ben.pieces("hand"))]
    assert shown == [book.letter for book in player.match.state.hands[2]]
    assert player.table.client.display().zone("hand") is None


def test_no_port_is_open_without_an_invitation(player, phone):
    player.sit_down(setup_of("verba", (Seat(), Seat(level=1))))
    assert player.window.dealer.reception.lobby is None
    seated(player, phone, setup_of("verba"))
    port = player.window.dealer.reception.lobby.port
    assert is_listening(port)
    player.sit_down(setup_of("verba", (Seat(), Seat(level=1))))
    assert not is_listening(port)


def test_going_back_from_the_invitation_closes_the_port(player):
    player.sit_down(setup_of("verba"))
    port = player.window.dealer.reception.lobby.port
    player.press("Escape")
    assert (player.panel, is_listening(port)) == (None, False)


@pytest.mark.parametrize("language", ["en", "de"])
def test_windows_firewall_is_explained_once_before_a_port_is_opened(player, monkeypatch, language):
    for module in ("reception", "invitation"):
        monkeypatch.setattr(f"wordshelf.ui.devices.{module}.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("wordshelf.ui.devices.reception.EVERY_ADDRESS", "127.0.0.1")
    player.window.listen_at, reception = None, player.window.dealer.reception
    player.speak(language)
    player.sit_down(setup_of("verba"))
    assert (player.panel, player.faults(), reception.lobby) == ("Question", [], None)
    player.click("agree")
    assert player.panel == "Gathering" and is_listening(reception.lobby.port)
    player.click("help")
    assert player.faults() == [] and any("Windows" in text for text in player.texts())
    player.click("close")
    player.press("Escape")
    assert reception.lobby is None
    player.sit_down(setup_of("verba"))
    assert player.panel == "Gathering"


def test_a_port_that_is_taken_is_named(launch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        player = launch(port := taken.getsockname()[1])
        player.sit_down(setup_of("verba"))
    assert f"127.0.0.1:{port}" in " ".join(player.texts())


def test_everyone_stays_joined_from_game_to_game(player, phone):
    anna, ben = seated(player, phone, setup_of("verba"))
    player.attempt(EndNow(0))
    player.wait_for_panel("ResultPanel")
    first = player.match
    player.click("again")
    assert (player.match is not first, player.panel, player.seen.snapshot.away) == (
        True,
        None,
        set(),
    )
    player.window.go_home()
    player.settle()
    eventually(lambda: anna.scene is None)
    player.sit_down(setup_of("buecherwurm", (BEN, ANNA)))
    eventually(lambda: anna.pieces("category") and ben.pieces("category"))
    assert [p["face"] for p in anna.pieces("hand")] == [c.face for c in player.match.state.hands[1]]


def test_a_restart_of_the_laptop_costs_nobody_their_seat(launch, phone):
    player = launch()
    anna, _ = seated(player, phone, setup_of("verba"))
    assert anna.do("press", offer="pass") is None
    token, port = anna.token, player.window.dealer.reception.lobby.port
    player = launch(port)
    assert not is_listening(port)
    player.click("continue")
    again = phone(player, token=token, code="")
    assert eventually(lambda: again.pieces("hand")) and len(player.match.log) == 1
    player.settle()
    assert player.piece(("seat", 1)).caption.startswith("Away")


def test_a_seat_goes_to_another_device_to_the_laptop_and_to_a_computer(player, phone):
    anna, ben = seated(player, phone, setup_of("verba", open_hands=0))
    for name in ("devices", "remove-0"):
        player.click(name)
    assert eventually(lambda: anna.parting) == "removed"
    spare = phone(player).sit("Anna")
    assert eventually(lambda: spare.pieces("hand"))
    player.settle()
    for name in ("lock", "take-over-0", "close"):
        player.click(name)
    assert phone(player).parting == "locked"
    eventually(lambda: not spare.pieces("hand"))
    for name in ("reveal", "pass", "pause", "seats"):
        player.click(name)
    eventually(lambda: (ben.scene["dialog"] or {}).get("id") == "pause")
    player.choose("seat-1", 3)
    for name in ("close", "resume"):
        player.click(name)
    player.wait(lambda: player.match.plays())


def test_a_phone_joins_a_game_that_began_at_the_laptop(player, phone):
    player.sit_down(setup_of("verba", (Seat("Anna"), Seat("Ben"))))
    for name in ("pause", "seats"):
        player.click(name)
    player.choose("seat-1", -1)
    assert player.panel == "InvitationPanel"
    ben = phone(player).sit("Ben")
    assert eventually(lambda: ben.pieces("hand"))


def test_a_pause_on_a_phone_shows_on_the_laptop_and_ends_there(player, phone):
    anna, _ = seated(player, phone, setup_of("verba"))
    anna.do("press", offer="pause")
    player.wait_for_panel("PausePanel")
    player.click("resume")
    eventually(lambda: not anna.scene["dialog"])


def test_wifi_comes_first_and_virtual_adapters_last():
    adapters = [
        Adapter("172.17.0.1", "docker0", False),
        Adapter("127.0.0.1", "lo", False),
        Adapter("10.8.0.2", "OpenVPN TAP-Windows6", False),
        Adapter("169.254.3.4", "eth1", False),
        Adapter("192.168.0.7", "eth0", False),
        Adapter("192.168.1.5", "wlan0", True),
    ]
    assert [a.name for a in ranked(adapters)][:3] == ["wlan0", "eth0", "docker0"]
    assert len(ranked(adapters)) == 4


def test_a_laptop_that_has_voted_can_pause_while_a_phone_does_not_vote(player, phone):
    anna, ben = seated(player, phone, setup_of("buecherwurm", (ANNA, BEN, Seat("Cem")), seconds=0))
    anna.do("tap", key=["row", 0])
    ben.catch_up()
    ben.do("type", text=max(card["face"][0] for card in ben.pieces("hand")) + "orkelwomp")
    assert ben.do("press", offer="play") is None
    player.wait(lambda: player.find("refuse"))
    player.click("refuse")
    assert "Still to vote: Anna" in player.texts()
    player.click("pause")
    assert player.host.is_paused and player.find("home")
