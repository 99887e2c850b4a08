"""A backup and a restore, from the chosen file to the last message."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QProgressBar

from wordshelf.present.language import tr
from wordshelf.storage.backup.archive import BackupRefused, Contents, Report, check_backup
from wordshelf.storage.backup.making import make_backup
from wordshelf.storage.backup.restoring import commit_restore, prepare_restore
from wordshelf.stored import FORMATS
from wordshelf.ui.backup.wording import describe, explain, wrappable
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.layout import Part
from wordshelf.ui.kit.notices import Notice, Question, Waiting
from wordshelf.ui.kit.shell import Shell

T = TypeVar("T")
_MOST_NAMED = 10
_one_at_a_time = threading.Lock()


class _Cancelled(Exception):
    pass


def back_up(shell: Shell, target: Path) -> None:
    store = shell.store

    def work(report: Report) -> list[Path]:
        return make_backup(target, store.folders, store.documents.disk, FORMATS, report)

    def done(left_out: list[Path]) -> None:
        lines = [wrappable(target)]
        if left_out:
            text = tr(
                "backup", "%n file(s) left out, as damaged or oddly named:", None, len(left_out)
            )
            lines += [text, *map(wrappable, left_out[:_MOST_NAMED])]
        shell.open_panel(Notice(shell, tr("backup", "The backup is saved"), *lines))

    failed = partial(_tell_failure, shell, tr("backup", "No backup was made"))
    _wait(shell, tr("backup", "Backing up…"), work, done, failed)


def offer_restore(shell: Shell, backup: Path) -> None:
    """Check the backup, say what it holds, and ask."""

    def work(report: Report) -> Contents:
        return check_backup(backup, FORMATS, report)

    def done(contents: Contents) -> None:
        warning = tr(
            "backup",
            "It replaces all games, players, word lists and settings on this computer."
            " You can undo that afterwards.",
        )
        heading, verb = tr("backup", "Restore this backup?"), tr("backup", "Restore")
        text = f"{describe(contents)}\n\n{warning}"
        shell.open_panel(Question(shell, heading, text, verb, partial(_restore, shell, backup)))

    _wait(shell, tr("backup", "Checking the backup…"), work, done, partial(_not_restored, shell))


def _restore(shell: Shell, backup: Path) -> None:
    store = shell.store
    # A game on the table is saved now, and not later over what was restored.
    shell.go_home()

    def work(report: Report) -> Path:
        disk = store.documents.disk
        disk.retry()
        disk.wait()
        if disk.error:
            raise disk.error
        return prepare_restore(backup, store.folders, FORMATS, report)

    def done(_: Path) -> None:
        shell.open_panel(_Replacing(shell))

    _wait(shell, tr("backup", "Restoring…"), work, done, partial(_not_restored, shell))


class _Replacing(Waiting):
    """The last step, which cannot be cancelled."""

    def __init__(self, shell: Shell) -> None:
        def work(_: Job) -> bool:
            commit_restore(shell.store.folders)
            return shell.store.finish_restore()

        done, failed = partial(_show_restored, shell), partial(_not_restored, shell)
        super().__init__(shell, tr("backup", "Restoring…"), work, done, failed)

    def body(self) -> list[Part]:
        bar = QProgressBar(maximum=0, textVisible=False)
        bar.setAccessibleName(self.subject)
        return [bar]

    def buttons(self) -> list[Part]:
        return []

    def go_back(self) -> None:
        """There is no way back from here."""


def _show_restored(shell: Shell, whole: bool) -> None:
    shell.reload()
    if whole:
        text = tr("backup", "To get back what was here before, open Backup in the settings.")
        shell.open_panel(Notice(shell, tr("backup", "The backup is restored"), text))


def _not_restored(shell: Shell, error: Exception) -> None:
    calm = tr("backup", "Everything on this computer is as it was.")
    _tell_failure(shell, tr("backup", "Nothing was restored"), error, calm)


def _tell_failure(shell: Shell, heading: str, error: Exception, *more: str) -> None:
    if not isinstance(error, BackupRefused | OSError):
        raise error
    shell.open_panel(Notice(shell, heading, explain(error), *more))


def _wait(
    shell: Shell,
    heading: str,
    work: Callable[[Report], T],
    done: Callable[[T], object],
    failed: Callable[[Exception], object],
) -> None:
    def run(job: Job) -> T:
        shown = 0.0

        def report(share: float) -> None:
            nonlocal shown
            if job.cancelled.is_set():
                raise _Cancelled
            if share - shown >= 0.01:
                shown = share
                job.report(share)

        # A cancelled job may still be tidying up the folder that this one is about to use.
        with _one_at_a_time:
            return work(report)

    shell.open_panel(Waiting(shell, heading, run, done, failed))
