"""What each operating system does in its own way, and what a kill leaves behind."""

import errno
import sys
from types import SimpleNamespace

import pytest

from tests.needs import require_linux
from tests.storage.homes import FIRST, documents_in, fill
from wordshelf.storage import disk
from wordshelf.storage.folders import Folders
from wordshelf.storage.leftovers import delete_leftovers


@pytest.mark.parametrize("value", ["", "here"])
def test_an_empty_or_relative_xdg_variable_counts_as_unset(monkeypatch, tmp_path, value):
    require_linux("XDG folders")
    monkeypatch.delenv("WORDSHELF_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", value)
    monkeypatch.setenv("XDG_DATA_HOME", value)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "quick"))
    places = (tmp_path / name / "wordshelf" for name in (".config", ".local/share", "quick"))
    assert Folders.of_user() == Folders(*places)


@pytest.mark.parametrize(("offered", "used"), [(True, "full"), (False, "plain")])
def test_macos_syncs_down_to_the_drive_where_it_can(monkeypatch, tmp_path, offered, used):
    calls = []

    def control(descriptor, command):
        if not offered:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        calls.append(command)

    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"))
        patch.setattr(disk.os, "fsync", lambda descriptor: calls.append("plain"))
        patch.setattr(sys, "platform", "darwin")
        disk.write_atomically(tmp_path / "file", b"whole")
    assert set(calls) == {used}


@pytest.mark.parametrize(
    ("code", "target", "held"),
    [(32, None, True), (5, "b", True), (5, None, False), (None, "b", False)],
)
def test_a_file_held_open_is_told_from_a_read_only_folder(code, target, held):
    error = PermissionError(errno.EACCES, "Access is denied", "a", None, target)
    error.winerror = code
    assert disk.is_held_open(error) is held


def test_leftovers_go_and_documents_stay(home):
    fill(home)
    (home / "cache").mkdir(exist_ok=True)
    (home / "cache/not-ours.txt").touch()
    before = set(home.rglob("*"))
    (home / "data/.unpacked").mkdir()
    for name in (
        *("cache/de.7.part", "cache/de.index", "cache/en.names", "cache/glossary-de.text"),
        *("data/classes/5b/class.json.part", "data/.unpacked/a.json"),
    ):
        (home / name).touch()
    delete_leftovers(Folders.of_user())
    assert (set(home.rglob("*")), documents_in(home)) == (before, documents_in(FIRST))
