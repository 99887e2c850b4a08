import errno

import pytest

from wordshelf.storage import disk
from wordshelf.storage.documents import Documents, Trouble
from wordshelf.storage.formats import Format

NUMBERS = Format("numbers", list[int])


@pytest.fixture
def path(tmp_path):
    return tmp_path / "folder" / "numbers.json"


def write(path, *versions):
    documents = Documents()
    for numbers in versions:
        documents.write(path, NUMBERS, numbers)
    documents.disk.wait()


@pytest.mark.parametrize(
    "damage",
    [b"", b"\xff\x00", b'{"format":"numbers"', b'{"format":"other","version":1}', b"[" * 100_000],
    ids=range(5),
)
def test_a_damaged_file_is_set_aside_and_its_last_good_copy_opens(path, damage):
    write(path, [1], [2])
    path.write_bytes(damage)
    documents = Documents()
    assert documents.read(path, NUMBERS) == [1]
    [problem] = documents.problems
    assert (problem.trouble, problem.kept_as.read_bytes()) == (Trouble.RECOVERED, damage)
    assert Documents().read(path, NUMBERS) == [1]


def test_a_newer_file_is_never_touched(path):
    path.parent.mkdir()
    newer = b'{"format":"numbers","version":2,"content":{}}'
    path.write_bytes(newer)
    documents = Documents()
    assert documents.read(path, NUMBERS) is None
    documents.write(path, NUMBERS, [1])
    documents.delete(path)
    documents.disk.wait()
    assert path.read_bytes() == newer
    assert [problem.trouble for problem in documents.problems] == [Trouble.TOO_NEW]


def test_an_older_file_goes_through_each_migration(path):
    write(path, [1, 2])
    third = Format("numbers", str, (sum, "total {}".format))
    assert Documents().read(path, third) == "total 3"


def test_a_full_disk_loses_nothing_once_it_has_room(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    write(path, [1])
    documents = Documents()
    with monkeypatch.context() as patch:
        patch.setattr(disk.os, "fsync", full)
        documents.write(path, NUMBERS, [2])
        documents.disk.wait()
        assert documents.disk.error.errno == errno.ENOSPC
        assert (documents.read(path, NUMBERS), Documents().read(path, NUMBERS)) == ([2], [1])
    documents.disk.retry()
    documents.disk.wait()
    assert (documents.disk.error, Documents().read(path, NUMBERS)) == (None, [2])


def test_a_deleted_document_does_not_return_from_its_spare(path):
    write(path, [1], [2])
    documents = Documents()
    documents.delete(path)
    assert (documents.read(path, NUMBERS), documents.paths(path.parent)) == (None, [])
    documents.disk.wait()
    assert list(path.parent.iterdir()) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_that_an_editor_saved_in_its_own_encoding_opens(path, encoding):
    words = Format("words", list[str])
    path.parent.mkdir()
    path.write_bytes(words.encode(["Bär"]).decode().encode(encoding))
    assert Documents().read(path, words) == ["Bär"]
