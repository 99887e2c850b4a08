"""Replaces all documents with those of a backup: wholly or not at all, whenever the process dies.

The backup is unpacked beside the documents. One rename then commits it, and from there
`finish_restore` can run any number of times, also at the next start.
"""

import contextlib
import errno
import os
import shutil
import time
from pathlib import Path

from wordshelf.storage.backup.archive import (
    BACKUP,
    MANIFEST_NAME,
    BackupRefused,
    Flaw,
    Formats,
    Report,
    open_archive,
)
from wordshelf.storage.backup.making import make_backup
from wordshelf.storage.backup.names import (
    documents_on_disk,
    is_safe,
    name_of,
    own_folders,
    place_of,
    root_of,
)
from wordshelf.storage.disk import Disk, spare_copy, sync_folder, write_atomically
from wordshelf.storage.folders import Folders


def replaced_backups(folders: Folders) -> list[Path]:
    """What earlier restores replaced, the oldest first."""
    return sorted(_replaced(folders).glob("[0-9]*.zip"))


def prepare_restore(backup: Path, folders: Folders, formats: Formats, report: Report) -> Path:
    """Check and unpack the backup, back up what it will replace, and give that file.

    No document changes, and whatever is raised leaves all as it was.
    """
    unpacked = folders.unpacked
    shutil.rmtree(unpacked, ignore_errors=True)
    try:
        with open_archive(backup) as archive:
            for name, data in archive.documents(formats, lambda share: report(share / 2)):
                _check_place(name, folders)
                write_atomically(unpacked / name, data)
            write_atomically(unpacked / MANIFEST_NAME, BACKUP.encode(archive.manifest))
        kept = _new_replaced_backup(folders)
        make_backup(kept, folders, Disk(), formats, lambda share: report((1 + share) / 2))
    except BaseException:
        shutil.rmtree(unpacked, ignore_errors=True)
        raise
    return kept


def commit_restore(folders: Folders) -> None:
    folders.unpacked.rename(folders.restoring)
    sync_folder(folders.data)


def finish_restore(folders: Folders) -> None:
    """Put the documents of a committed restore in place."""
    manifest = folders.restoring / MANIFEST_NAME
    if manifest.exists():
        names = BACKUP.decode(manifest.read_bytes()).documents
        places = {name: place_of(name, folders) for name in names if is_safe(name)}
        wanted = set(places.values())
        present = [p for p in documents_on_disk(folders) if is_safe(name_of(p, folders))]
        for path in present:
            spare_copy(path).unlink(missing_ok=True)
            if path not in wanted:
                path.unlink(missing_ok=True)
        for name, place in places.items():
            _move(folders.restoring / name, place)
        for folder, _ in reversed(list(own_folders(folders))):
            sync_folder(folder)
            # An empty folder can mean something, such as a class that has lost its file.
            if folder not in (folders.settings, folders.data):
                with contextlib.suppress(OSError):
                    folder.rmdir()
        manifest.unlink()
    shutil.rmtree(folders.restoring)


def _move(source: Path, place: Path) -> None:
    if not source.exists():
        return
    place.parent.mkdir(parents=True, exist_ok=True)
    try:
        source.replace(place)
    except OSError:
        # The settings may be on another disk.
        write_atomically(place, source.read_bytes())
        source.unlink()


def _check_place(name: str, folders: Folders) -> None:
    root, place = root_of(name, folders), place_of(name, folders)
    on_the_way = [folder for folder in place.parents if root in folder.parents]
    if place.is_dir() or any(folder.is_symlink() or folder.is_file() for folder in on_the_way):
        raise BackupRefused(Flaw.PLACE_TAKEN, name)
    # Better to find a read-only folder now than half-way.
    nearest = next(folder for folder in place.parents if folder.exists())
    if not os.access(nearest, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(nearest))


def _new_replaced_backup(folders: Folders) -> Path:
    # Numbered, since the clock may be wrong.
    folder = _replaced(folders)
    folder.mkdir(exist_ok=True)
    numbers = [path.name.partition("-")[0] for path in replaced_backups(folders)]
    number = max((int(n) for n in numbers if n.isdecimal()), default=0) + 1
    return folder / f"{number:04}-{time.strftime('%Y-%m-%d')}.zip"


def _replaced(folders: Folders) -> Path:
    return folders.data / "replaced"
