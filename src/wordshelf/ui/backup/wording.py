"""Why a backup was refused, and what one holds."""

from PySide6.QtCore import QDateTime, QLocale

from wordshelf.present.language import tr
from wordshelf.storage.backup import archive
from wordshelf.storage.backup.archive import MEGABYTE, BackupRefused, Contents, Flaw
from wordshelf.storage.disk import is_held_open
from wordshelf.ui.kit.notices import breakable
from wordshelf.ui.storage_watch import cause_of

_LONGEST_RUN = 40


def wrappable(text: object) -> str:
    """A path from anywhere, whose parts may be longer than a line."""
    parts = breakable(text).split("\u200b")
    runs = (p[n : n + _LONGEST_RUN] for p in parts for n in range(0, len(p), _LONGEST_RUN))
    return "\u200b".join(runs).encode(errors="replace").decode()


def explain(error: BackupRefused | OSError) -> str:
    if isinstance(error, OSError):
        if isinstance(error, FileNotFoundError):
            cause = tr("backup", "the file or its folder is not there")
        elif isinstance(error, PermissionError) and not is_held_open(error):
            cause = tr("backup", "you do not have access to it")
        else:
            cause = cause_of(error)
        text = tr("backup", "The cause: {cause}.").format(cause=cause)
        return f"{text} ({wrappable(error.filename)})" if error.filename else text
    if error.flaw is Flaw.DAMAGED and not error.name:
        return tr("backup", "The file is damaged, or was not copied completely.")
    sentence, limit = {
        Flaw.NOT_A_BACKUP: (tr("backup", "This file is not a Wordshelf backup."), 0),
        Flaw.DAMAGED: (tr("backup", "In the backup, {name} is damaged or missing."), 0),
        Flaw.TOO_NEW: (
            tr("backup", "The backup is from a newer Wordshelf. Update Wordshelf to restore it."),
            0,
        ),
        Flaw.TOO_LARGE: (
            tr("backup", "The file is too large: a backup can have up to {limit} MB."),
            archive.LARGEST_ARCHIVE // MEGABYTE,
        ),
        Flaw.TOO_LARGE_UNPACKED: (
            tr("backup", "The contents are too large: a backup can unpack to up to {limit} MB."),
            archive.LARGEST_UNPACKED // MEGABYTE,
        ),
        Flaw.DOCUMENT_TOO_LARGE: (
            tr("backup", "{name} is too large: a file in a backup can have up to {limit} MB."),
            archive.LARGEST_DOCUMENT // MEGABYTE,
        ),
        Flaw.TOO_MANY_FILES: (
            tr("backup", "There are too many files: a backup can hold up to {limit}."),
            archive.MOST_FILES,
        ),
        Flaw.UNSAFE_NAME: (
            tr("backup", "The backup lists a file that does not belong in it: {name}"),
            0,
        ),
        Flaw.PLACE_TAKEN: (
            tr("backup", "In Wordshelf’s folder, a link, file or folder is in the way of {name}."),
            0,
        ),
    }[error.flaw]
    return sentence.format(name=wrappable(error.name), limit=QLocale().toString(limit))


def describe(contents: Contents) -> str:
    made, locale = QDateTime.fromSecsSinceEpoch(int(contents.made_at)), QLocale()
    text = tr("backup", "It was made on {day} at {time}, and holds {finished} and {unfinished}.")
    return text.format(
        day=locale.toString(made.date(), tr("backup", "d MMMM yyyy")),
        time=locale.toString(made.time(), QLocale.FormatType.ShortFormat),
        finished=tr("backup", "%n finished game(s)", None, contents.counts["finished"]),
        unfinished=tr("backup", "%n game(s) to continue", None, contents.counts["unfinished"]),
    )
