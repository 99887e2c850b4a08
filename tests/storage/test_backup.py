import contextlib
import errno
import io
import json
import os
import random
import zipfile
from collections import Counter

import pytest

from tests.needs import require
from tests.soak.caps import capped
from tests.soak.length import soak
from tests.storage.crashes import crash_states
from tests.storage.homes import FIRST, documents_in, fill, with_changed_bytes, with_changed_value
from wordshelf.storage import disk
from wordshelf.storage.backup import archive, restoring
from wordshelf.storage.backup.archive import MANIFEST_NAME, BackupRefused, Flaw, check_backup
from wordshelf.storage.backup.making import make_backup
from wordshelf.storage.backup.restoring import commit_restore, prepare_restore, replaced_backups
from wordshelf.storage.documents import Trouble
from wordshelf.storage.folders import Folders
from wordshelf.storage.store import Store
from wordshelf.stored import FORMATS

SAMPLE = FIRST / "backup.zip"
SAMPLED = documents_in(FIRST)
OTHER = b'{"format":"of-tomorrow","version":1,"content":[]}'


def quietly(share):
    assert 0 <= share <= 1


def back_up(store, target):
    return make_backup(target, store.folders, store.documents.disk, FORMATS, quietly)


def restore(backup, folders=None):
    folders = folders or Folders.of_user()
    prepare_restore(backup, folders, FORMATS, quietly)
    commit_restore(folders)
    return Store(folders)


def packed(
    documents, *, listed=None, version=1, release="1", prefix="", method=zipfile.ZIP_DEFLATED
):
    content = {"made_at": 0, "release": release, "documents": listed or list(documents)}
    manifest = json.dumps({"format": "backup", "version": version, "content": content})
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as zipped:
        for name, data in {MANIFEST_NAME: manifest, **documents}.items():
            zipped.writestr(prefix + name, data)
    return file.getvalue()


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.zip"


@pytest.fixture
def before(home):
    """A home with other things in it than the sample, and spare copies of them."""
    store = Store()
    for on in (False, True):
        store.change_settings(high_contrast=on)
        store.profiles.keep(store.profiles.new("Max"))
    store.documents.disk.wait()
    (home / "data/classes/9c").mkdir(parents=True)
    (home / "data/classes/9c/other.json").write_bytes(OTHER)
    return documents_in(home)


def test_a_backup_takes_every_document_in_any_folder(home, backup, tmp_path, monkeypatch):
    fill(home)
    (home / "data/new/deep").mkdir(parents=True)
    (home / "data/new/deep/Größe 李.json").write_bytes(OTHER)
    assert back_up(Store(), backup) == []
    monkeypatch.setenv("WORDSHELF_HOME", str(tmp_path / "other"))
    restore(backup)
    assert documents_in(tmp_path / "other") == SAMPLED | {"data/new/deep/Größe 李.json": OTHER}


def test_a_restore_replaces_everything_and_can_be_undone(home, before):
    store = restore(SAMPLE)
    assert documents_in(home) == SAMPLED
    assert (list(home.rglob("*.bak")), (home / "data/classes/9c").exists()) == ([], False)
    restore(replaced_backups(store.folders)[-1])
    assert documents_in(home) == before
    restore(replaced_backups(store.folders)[-1])
    assert documents_in(home) == SAMPLED


def test_a_backup_travels_to_and_from_the_one_folder_of_windows(tmp_path, backup):
    own = tmp_path / "Local"
    (own / "Cache").mkdir(parents=True)
    (own / "Cache/index.json").write_bytes(OTHER)
    back_up(restore(SAMPLE, Folders(own, own, own / "Cache")), backup)
    with archive.open_archive(backup) as opened:
        assert dict(opened.documents(FORMATS, quietly)) == SAMPLED
    assert (own / "Cache/index.json").exists()


def test_damaged_files_are_named_and_their_bytes_kept(home, before, backup):
    for name in ("data/profiles.json", "data/progress.json"):
        (home / name).write_bytes(b"torn")
    assert back_up(Store(read_only=True), backup) == [home / "data/progress.json"]
    with zipfile.ZipFile(backup) as zipped:
        assert zipped.read("damaged/data/progress.json") == b"torn"
        assert zipped.read("damaged/data/profiles.json") == b"torn"
    assert [profile.name for profile in restore(backup).profiles.all()] == ["Max"]


def test_what_a_full_disk_refused_is_in_the_backup(backup, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = Store()
    with monkeypatch.context() as patch:
        patch.setattr(disk.os, "fsync", full)
        store.change_settings(large_type=True)
        store.documents.disk.wait()
    assert not Store().settings.large_type
    back_up(store, backup)
    assert restore(backup).settings.large_type


def test_a_backup_that_could_not_be_restored_is_not_made(home, backup, monkeypatch):
    fill(home)
    backup.write_bytes(b"last week's")
    monkeypatch.setattr(archive, "MOST_FILES", 5)
    with pytest.raises(BackupRefused, match=Flaw.TOO_MANY_FILES):
        back_up(Store(), backup)
    assert backup.read_bytes() == b"last week's"


def test_a_backup_that_was_unpacked_and_packed_again_restores(home, backup):
    junk = {"../__MACOSX/._data": b"\0"}
    backup.write_bytes(packed(SAMPLED | junk, listed=list(SAMPLED), prefix="Sicherung/"))
    restore(backup)
    assert documents_in(home) == SAMPLED


def test_a_kill_at_any_step_leaves_all_of_the_old_or_all_of_the_new(
    home, before, backup, monkeypatch
):
    small = {name: data for name, data in SAMPLED.items() if name.count("/") == 1}
    backup.write_bytes(packed(small))
    with crash_states(home) as states:
        restore(backup)
    assert any(documents_in(state) not in (before, small) for state in states)
    outcomes = []
    for state in states:
        monkeypatch.setenv("WORDSHELF_HOME", str(state))
        store = Store()
        assert (store.documents.problems, store.folders.restoring.exists()) == ([], False)
        outcomes.append([before, small].index(documents_in(state)))
        assert not outcomes[-1] or replaced_backups(store.folders)
    assert (outcomes, set(outcomes)) == (sorted(outcomes), {0, 1})


def test_nothing_is_saved_over_half_a_restore(home, before, monkeypatch):
    def refuse(source, place):
        raise OSError(errno.EROFS, "Read-only file system")

    with monkeypatch.context() as patch:
        patch.setattr(restoring, "_move", refuse)
        store = restore(SAMPLE)
    assert [problem.trouble for problem in store.documents.problems] == [Trouble.HALF_RESTORED]
    store.change_settings(hints=False)
    store.documents.disk.wait()
    assert Store(read_only=True).settings.hints
    Store()
    assert documents_in(home) == SAMPLED


UNSAFE_NAMES = (
    "../outside.json",
    "data/../../outside.json",
    "data/..\\..\\outside.json",
    "data//outside.json",
    "data/C:outside.json",
    "data/.restoring/x.json",
    "data/profiles.json/x.json",
    "data/nul.json",
    "data/running.lock",
    "data/line\n.json",
    f"data/{'x' * 300}.json",
    "cache/x.json",
)
NEWER = SAMPLED["data/profiles.json"].replace(b'"version":1', b'"version":99')
FAULTY = [
    (b"", Flaw.NOT_A_BACKUP),
    (SAMPLED["data/profiles.json"], Flaw.NOT_A_BACKUP),
    (packed({}).replace(b"wordshelf-", b"something-"), Flaw.NOT_A_BACKUP),
    (SAMPLE.read_bytes()[:5000], Flaw.DAMAGED),
    (packed(SAMPLED, listed=[*SAMPLED, "data/missing.json"]), Flaw.DAMAGED),
    (packed(SAMPLED | {"data/profiles.json": b'{"format":"profiles","version":1}'}), Flaw.DAMAGED),
    (packed(SAMPLED, method=zipfile.ZIP_BZIP2), Flaw.DAMAGED),
    (packed(SAMPLED, version=99), Flaw.TOO_NEW),
    (packed(SAMPLED | {"data/profiles.json": NEWER}, release="99.0.0"), Flaw.TOO_NEW),
    (packed({"data/a.json": OTHER, "data/A.json": OTHER}), Flaw.UNSAFE_NAME),
    *((packed({name: OTHER}), Flaw.UNSAFE_NAME) for name in UNSAFE_NAMES),
]


@pytest.mark.parametrize(("data", "flaw"), FAULTY, ids=range(len(FAULTY)))
def test_a_faulty_backup_changes_nothing(home, before, backup, data, flaw):
    backup.write_bytes(data)
    files = set(home.parent.rglob("*"))
    with pytest.raises(BackupRefused) as refusal:
        restore(backup)
    assert (refusal.value.flaw, documents_in(home)) == (flaw, before)
    assert set(home.parent.rglob("*")) == files


def test_a_backup_with_a_file_of_a_newer_release_restores_whole(home, backup):
    fill(home)
    (home / "data/profiles.json").write_bytes(NEWER)
    assert back_up(Store(), backup) == []
    restore(SAMPLE)
    for source in (backup, replaced_backups(Folders.of_user())[0]):
        store = restore(source)
        assert documents_in(home) == SAMPLED | {"data/profiles.json": NEWER}
        store.profiles.all()
        assert [problem.trouble for problem in store.documents.problems] == [Trouble.TOO_NEW]


def test_a_restore_follows_no_link_out_of_our_folder(home, before, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    with contextlib.suppress(OSError):
        (home / "data/lists").symlink_to(outside)
    require((home / "data/lists").is_symlink(), "symbolic links")
    with pytest.raises(BackupRefused, match=Flaw.PLACE_TAKEN):
        restore(SAMPLE)
    assert list(outside.iterdir()) == []


def stating(sizes):
    """An archive whose directory states these sizes."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as zipped:
        zipped.writestr(MANIFEST_NAME, "")
        for number, size in enumerate(sizes):
            zipped.filelist.append(entry := zipfile.ZipInfo(str(number)))
            entry.file_size, entry.CRC, entry.header_offset = size, 0, 0
    return file.getvalue()


@pytest.mark.parametrize(
    ("sizes", "flaw"),
    [
        ([0] * archive.MOST_FILES, Flaw.TOO_MANY_FILES),
        ([archive.LARGEST_DOCUMENT] * 51, Flaw.TOO_LARGE_UNPACKED),
        ([archive.LARGEST_DOCUMENT + 1], Flaw.DOCUMENT_TOO_LARGE),
    ],
    ids=range(3),
)
def test_too_much_is_refused_before_anything_is_unpacked(backup, monkeypatch, sizes, flaw):
    backup.write_bytes(stating(sizes))
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(BackupRefused) as refusal:
        check_backup(backup, FORMATS, quietly)
    assert refusal.value.flaw is flaw


def test_a_huge_file_or_directory_is_refused_unread(backup, monkeypatch):
    entry = stating([0]).partition(b"PK\5\6")[0][-47:]
    monkeypatch.delattr(zipfile, "ZipFile")
    backup.touch()
    os.truncate(backup, archive.LARGEST_ARCHIVE + 1)
    with pytest.raises(BackupRefused, match=Flaw.TOO_LARGE):
        check_backup(backup, FORMATS, quietly)
    directory = entry * 3 * archive.MOST_FILES
    end = b"PK\5\6" + bytes(8) + len(directory).to_bytes(4, "little") + bytes(6)
    backup.write_bytes(directory + end)
    with pytest.raises(BackupRefused, match=Flaw.TOO_MANY_FILES):
        check_backup(backup, FORMATS, quietly)


def test_an_entry_is_unpacked_no_further_than_it_states(backup):
    data = packed({"data/x.json": OTHER + b" " * 5_000_000})
    true, stated = (size.to_bytes(4, "little") for size in (len(OTHER) + 5_000_000, len(OTHER)))
    backup.write_bytes(data.replace(true, stated))
    with pytest.raises(BackupRefused, match=Flaw.DAMAGED):
        check_backup(backup, FORMATS, quietly)


def test_a_backup_with_changed_bytes_is_read_exactly_or_refused(backup):
    chance, outcomes = random.Random(1), Counter()
    small = {name: data for name, data in SAMPLED.items() if len(data) < 300}
    whole = packed(small)
    for _ in range(soak(500, 50_000)):
        backup.write_bytes(with_changed_bytes(whole, chance))
        try:
            with capped(), archive.open_archive(backup) as opened:
                assert dict(opened.documents(FORMATS, quietly)) == small
            outcomes["read"] += 1
        except BackupRefused as refusal:
            outcomes[refusal.flaw] += 1
    assert outcomes.keys() >= {"read", Flaw.DAMAGED}


def test_a_backup_with_a_changed_value_opens_whole_or_is_refused(home, before, backup):
    chance, outcomes = random.Random(2), Counter()
    for _ in range(soak(30, 500)):
        name = chance.choice(sorted(SAMPLED))
        changed = {name: with_changed_value(SAMPLED[name], chance)}
        backup.write_bytes(packed(changed))
        try:
            assert restore(backup).documents.problems == []
            before = changed
        except BackupRefused as refusal:
            assert refusal.name == name
        assert documents_in(home) == before
        outcomes[before is changed] += 1
    assert len(outcomes) == 2
