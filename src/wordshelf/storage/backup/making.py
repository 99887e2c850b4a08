"""Packs every document into a backup."""

import contextlib
import time
import zipfile
from pathlib import Path

from wordshelf import __version__
from wordshelf.storage.backup import archive
from wordshelf.storage.backup.archive import BackupRefused, Flaw, Formats, Report
from wordshelf.storage.backup.names import documents_on_disk, is_safe, name_of
from wordshelf.storage.disk import Disk, atomic_file, spare_copy
from wordshelf.storage.folders import Folders
from wordshelf.storage.formats import Damaged, TooNew


def make_backup(
    target: Path, folders: Folders, disk: Disk, formats: Formats, report: Report
) -> list[Path]:
    """Write the backup, and give the files that a restore will not bring back.

    Changes that the disk still refuses are in it, so that a full disk can be left for another.
    """
    paths = sorted({*disk.unwritten(), *documents_on_disk(folders)})
    packed: dict[str, str] = {}
    left_out: list[Path] = []
    with atomic_file(target) as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
            for done, path in enumerate(paths):
                report(done / len(paths))
                name = name_of(path, folders)
                if not is_safe(name) or name.casefold() in packed:
                    left_out.append(path)
                    continue
                whole, damaged = _read(path, disk, formats)
                if whole is not None:
                    zipped.writestr(_entry(name), whole)
                    packed[name.casefold()] = name
                elif damaged:
                    left_out.append(path)
                for suffix, data in damaged.items():
                    zipped.writestr(_entry(f"damaged/{name}{suffix}"), data)
            manifest = archive.Manifest(time.time(), __version__, tuple(packed.values()))
            zipped.writestr(_entry(archive.MANIFEST_NAME), archive.BACKUP.encode(manifest))
            # Better to say so now than on the day the backup is needed.
            archive.check_sizes(zipped.infolist())
        if file.tell() > archive.LARGEST_ARCHIVE:
            raise BackupRefused(Flaw.TOO_LARGE)
    return left_out


def _read(path: Path, disk: Disk, formats: Formats) -> tuple[bytes | None, dict[str, bytes]]:
    """The latest whole version, and the damaged ones before it by their suffix."""
    damaged = {}
    for suffix, version in (("", path), (".bak", spare_copy(path))):
        if (data := disk.read(version)) is None:
            continue
        try:
            with contextlib.suppress(TooNew):
                archive.check_document(data, formats)
        except Damaged:
            damaged[suffix] = data
        else:
            return data, damaged
    return None, damaged


def _entry(name: str) -> zipfile.ZipInfo:
    # ZIP knows no year before 1980, and a flat battery may have set the clock to 1970.
    entry = zipfile.ZipInfo(name, max(time.localtime()[:6], (1980, 1, 1, 0, 0, 0)))
    entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
    return entry
