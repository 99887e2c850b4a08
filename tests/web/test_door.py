"""Nobody gets in who does not belong."""

import gzip
import http.client
import json
import socket
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.web.laptop import eventually, setup_of
from tests.web.phone import open_socket
from wordshelf.web import limits


def fetch(laptop, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", laptop.port, timeout=5)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def test_the_join_address_serves_the_page_under_a_policy(laptop):
    assert not laptop.lobby.has_been_reached
    address = laptop.lobby.join_url("127.0.0.1")
    page = fetch(laptop, address.removeprefix(f"http://127.0.0.1:{laptop.port}"))
    assert (page.status, page.headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert laptop.lobby.code in address and laptop.lobby.code.encode() not in page.body
    assert gzip.decompress(fetch(laptop, "/", Accept_Encoding="gzip").body) == page.body
    assert fetch(laptop, "/", If_None_Match=page.headers["ETag"]).status == 304
    eventually(lambda: laptop.lobby.has_been_reached)


def test_other_paths_are_not_found(laptop):
    paths = ("/x", "/../lobby.py", "/%2e%2e/lobby.py", "//main.js", "/style", "/types.d.ts")
    for path in (*paths, "/resources/nook/books.en.toml", "/resources/../pyproject.toml"):
        assert fetch(laptop, path).status == 404, path


def test_a_strangers_name_or_page_is_refused(laptop):
    for host in ("stranger.example", "127.0.0.1.stranger.example", "127.0.0.1; img-src *", ""):
        assert fetch(laptop, "/", Host=host).status == 403, host
    for origin in (None, "null", "http://stranger.example", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(laptop.port, origin=origin)


def test_the_port_is_closed_with_the_lobby_and_a_taken_one_is_an_error(laptop, start):
    with pytest.raises(OSError):
        start(laptop.port)
    other = start(None)
    assert other.port != laptop.port
    laptop.close()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", laptop.port))


def test_a_wrong_code_learns_nothing_and_guesses_are_throttled(laptop, phone):
    laptop.deal(setup_of("verba"))
    anna = phone().sit("Anna")
    for _ in range(limits.GUESSES_A_MINUTE):
        assert phone(code="ä", token="made up").heard == [
            {"type": "goodbye", "reason": "wrong_code"}
        ]
    assert phone().parting == "too_many_guesses"
    assert phone(code="", token=anna.token).pieces("hand")


def test_guesses_come_back_and_are_counted_over_all_addresses():
    now = [0.0]
    guesses = limits.Guesses(lambda: now[0])
    for _ in range(limits.GUESSES_A_MINUTE):
        guesses.count("a")
    assert guesses.are_used_up("a") and not guesses.are_used_up("b")
    now[0] += 60
    assert not guesses.are_used_up("a")
    for number in range(limits.ALL_GUESSES_A_MINUTE):
        guesses.count(str(number))
    assert guesses.are_used_up("b")


def test_a_locked_table_keeps_newcomers_out_and_a_removed_device_too(laptop, phone):
    laptop.deal(setup_of("verba"))
    anna, ben = phone().sit("Anna"), phone().sit("Ben")
    laptop.do(setattr, laptop.lobby, "locked", True)
    assert phone().parting == "locked"
    laptop.do(laptop.lobby.remove, laptop.lobby.devices[1])
    assert eventually(lambda: ben.parting) == "removed"
    assert phone(token=ben.token).parting == "locked"
    assert phone(token=anna.token).pieces("hand")
    assert laptop.do(laptop.host.snapshot).away == {1}


def test_the_sixty_fifth_device_waits_until_one_leaves(laptop, phone):
    phones = [phone() for _ in range(limits.MOST_DEVICES)]
    assert not any(each.parting for each in phones)
    assert phone().parting == "full"
    phones[0].close()
    eventually(lambda: len(laptop.lobby.devices) < limits.MOST_DEVICES)
    assert phone().parting is None


def test_a_flood_a_large_message_and_a_wrong_greeting_end_the_socket(laptop, phone):
    flood = phone()
    with pytest.raises(ConnectionClosed):
        for _ in range(1_000_000):
            flood.send({"type": "ping", "sent": 0})
    large = phone()
    large.socket.send("x" * (limits.LARGEST_MESSAGE + 1))
    assert eventually(lambda: large.socket.close_code) == 1009
    rude = open_socket(laptop.port)
    rude.send(json.dumps({"type": "sit", "id": 1, "seat": "name:Anna"}))
    assert [json.loads(each)["reason"] for each in rude] == ["malformed"]
    eventually(lambda: not laptop.lobby.devices)


def test_silence_and_too_many_connections_are_cut_off(start, monkeypatch):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 1)
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 2)
    laptop = start()
    mute = open_socket(laptop.port)
    with socket.create_connection(("127.0.0.1", laptop.port), 5) as idle:
        with pytest.raises(ConnectionError):
            fetch(laptop, "/")
        assert idle.recv(1) == b""
    with pytest.raises(ConnectionClosed):
        mute.recv(5)
    assert fetch(laptop, "/").status == 200


def test_the_server_needs_neither_qt_nor_what_the_installers_leave_out():
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['ssl', '_ssl', '_hashlib', 'PySide6']));"
        "import wordshelf.web.lobby, wordshelf.web.table_room, wordshelf.web.waiting_room"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
