"""Closed streams and displays that do not answer."""

import errno
import os
import socket
import subprocess
import sys

import pytest

from tests.needs import require_linux, require_program
from wordshelf.cli import main as cli
from wordshelf.ui import system


@pytest.mark.parametrize(
    ("line", "status"),
    [("check --lang en <&-", 0), ("check --lang en cat >&-", 0), ("nonsense 2>&-", 2)],
)
def test_a_closed_stream_is_no_error(line, status):
    require_program("sh")
    command = ["sh", "-c", f'"$0" -m wordshelf {line}', sys.executable]
    done = subprocess.run(command, capture_output=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (status, b"", b"")


def test_a_reader_that_has_had_enough_is_no_error():
    command = [sys.executable, "-m", "wordshelf", "words", "--lang", "en"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as words:
        assert words.stdout.readline()
        words.stdout.close()
        assert (words.stderr.read(), words.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("platform", "file", "status"), [("win32", None, 0), ("win32", "a?b", 1), ("linux", None, 1)]
)
def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, platform, file, status):
    def fail(arguments):
        raise OSError(errno.EINVAL, "Invalid argument", file)

    with open(os.devnull, "w") as nowhere, monkeypatch.context() as patch:  # noqa: PTH123
        patch.setattr(sys, "stdout", nowhere)
        patch.setattr(sys, "platform", platform)
        patch.setattr(cli, "_dispatch", fail)
        assert cli.main([]) == status


@pytest.fixture
def wayland(monkeypatch, tmp_path):
    """Where a compositor would listen, on a machine without X."""
    require_linux("Wayland sockets")
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_SOCKET"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("WAYLAND_DISPLAY", "w")
    monkeypatch.setattr(system, "can_load", lambda name: True)
    return tmp_path / "w"


def test_a_wayland_display_must_answer(wayland, capsys):
    assert cli.main([]) == 1
    assert f"the Wayland display {wayland} does not answer" in capsys.readouterr().err
    with socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind(str(wayland))
        compositor.listen()
        assert system.missing_for_window() is None
    assert "does not answer" in system.missing_for_window()


def test_x_stands_in_for_a_silent_wayland_unless_that_is_demanded(wayland, monkeypatch):
    monkeypatch.setenv("DISPLAY", "only named, never opened")
    assert system.qt_platform() == "xcb"
    monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")
    assert system.qt_platform() == "wayland"
