"""The backup file: a ZIP archive of documents with a list of its contents. Reading checks it."""

import contextlib
import re
import struct
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, BinaryIO

from msgspec import Meta, Struct

from wordshelf import __version__
from wordshelf.storage.backup.names import LONGEST_NAME, is_safe
from wordshelf.storage.formats import Damaged, Format, TooNew, label_of

MEGABYTE = 1_000_000
LARGEST_ARCHIVE = 200 * MEGABYTE
LARGEST_UNPACKED = 1000 * MEGABYTE
LARGEST_DOCUMENT = 20 * MEGABYTE
MOST_FILES = 50_000
MANIFEST_NAME = "wordshelf-backup.json"

Formats = Mapping[str, Format[Any]]
"""By name."""
Report = Callable[[float], object]
"""Is told the share that is done, and may raise to stop the work."""

_ENTRY_MARK = b"PK\1\2"
"""Begins each entry of a ZIP file's directory."""
_BROKEN_ZIP = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    OverflowError,
    RuntimeError,
    ValueError,
)


class Manifest(Struct, frozen=True):
    made_at: Annotated[float, Meta(ge=0, lt=1e10)]
    """Seconds since 1970."""
    release: str
    documents: tuple[str, ...]


BACKUP = Format("backup", Manifest)


class Flaw(StrEnum):
    NOT_A_BACKUP = "not_a_backup"
    DAMAGED = "damaged"
    TOO_NEW = "too_new"
    TOO_LARGE = "too_large"
    TOO_LARGE_UNPACKED = "too_large_unpacked"
    DOCUMENT_TOO_LARGE = "document_too_large"
    TOO_MANY_FILES = "too_many_files"
    UNSAFE_NAME = "unsafe_name"
    PLACE_TAKEN = "place_taken"


class BackupRefused(Exception):
    def __init__(self, flaw: Flaw, name: str = "") -> None:
        super().__init__(f"{flaw} {name}".strip())
        self.flaw, self.name = flaw, name[:LONGEST_NAME]


class Contents(Struct, frozen=True):
    made_at: float
    counts: Counter[str]
    """Documents by the first part of their path, such as `finished` or `profiles.json`."""


def check_document(data: bytes, formats: Formats) -> None:
    """Raises Damaged or TooNew. A format that this release does not know is carried along."""
    if format_ := formats.get(label_of(data).format):
        format_.decode(data)


def check_sizes(entries: list[zipfile.ZipInfo]) -> None:
    if len(entries) > MOST_FILES:
        raise BackupRefused(Flaw.TOO_MANY_FILES)
    if sum(entry.file_size for entry in entries) > LARGEST_UNPACKED:
        raise BackupRefused(Flaw.TOO_LARGE_UNPACKED)
    for entry in entries:
        if entry.file_size > LARGEST_DOCUMENT:
            raise BackupRefused(Flaw.DOCUMENT_TOO_LARGE, entry.filename)


def _rough_count(file: BinaryIO) -> int:
    return sum(part.count(_ENTRY_MARK) for part in iter(lambda: file.read(MEGABYTE), b""))


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", release)]


class Archive:
    def __init__(self, zipped: zipfile.ZipFile) -> None:
        self._zipped = zipped
        check_sizes(zipped.infolist())
        # Whoever unpacks a backup and packs it again gets a folder round its contents.
        found = [n for n in zipped.namelist() if n.rpartition("/")[2] == MANIFEST_NAME]
        if len(found) != 1:
            raise BackupRefused(Flaw.NOT_A_BACKUP)
        self._prefix = found[0].removesuffix(MANIFEST_NAME)
        with _refusing(MANIFEST_NAME):
            self.manifest = BACKUP.decode(self._read(MANIFEST_NAME))
        seen = set()
        for name in self.manifest.documents:
            if not is_safe(name) or name.casefold() in seen:
                raise BackupRefused(Flaw.UNSAFE_NAME, name)
            seen.add(name.casefold())

    def documents(self, formats: Formats, report: Report) -> Iterator[tuple[str, bytes]]:
        """Each one checked, by its name."""
        for done, name in enumerate(self.manifest.documents):
            report(done / len(self.manifest.documents))
            with _refusing(name):
                data = self._read(name)
                try:
                    check_document(data, formats)
                except TooNew:
                    # The release that made the backup could not open it either, and carried it.
                    if _numbers(self.manifest.release) > _numbers(__version__):
                        raise
            yield name, data

    def _read(self, name: str) -> bytes:
        entry = self._zipped.getinfo(self._prefix + name)
        # The other methods unpack without a bound, whatever size the entry states.
        plain = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if not plain or not 0 <= entry.header_offset < LARGEST_ARCHIVE:
            raise BackupRefused(Flaw.DAMAGED, name)
        with self._zipped.open(entry) as file:
            return file.read(entry.file_size + 1)


@contextlib.contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    """Raises Refused, or OSError for a file that cannot be read."""
    if path.stat().st_size > LARGEST_ARCHIVE:
        raise BackupRefused(Flaw.TOO_LARGE)
    if not path.is_file():
        raise BackupRefused(Flaw.NOT_A_BACKUP)
    with path.open("rb") as file:
        begins_as_zip = file.read(2) == b"PK"
        # Opening reads the whole directory, which could take minutes. The exact count follows.
        if _rough_count(file) > 2 * MOST_FILES:
            raise BackupRefused(Flaw.TOO_MANY_FILES)
        try:
            zipped = zipfile.ZipFile(file)
        except _BROKEN_ZIP as error:
            raise BackupRefused(Flaw.DAMAGED if begins_as_zip else Flaw.NOT_A_BACKUP) from error
        with zipped:
            yield Archive(zipped)


def check_backup(path: Path, formats: Formats, report: Report) -> Contents:
    with open_archive(path) as archive:
        counts = Counter(name.split("/")[1] for name, _ in archive.documents(formats, report))
        return Contents(archive.manifest.made_at, counts)


@contextlib.contextmanager
def _refusing(name: str) -> Iterator[None]:
    try:
        yield
    except TooNew as error:
        raise BackupRefused(Flaw.TOO_NEW, name) from error
    except (Damaged, KeyError, *_BROKEN_ZIP) as error:
        raise BackupRefused(Flaw.DAMAGED, name) from error
