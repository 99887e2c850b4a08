"""Tells the user about stored files that could not be read, and about a disk that is full."""

import errno

from PySide6.QtCore import Qt, QTimer

from wordshelf.present.language import tr
from wordshelf.storage.disk import is_held_open
from wordshelf.storage.documents import Documents, Problem, Trouble
from wordshelf.ui.kit.layout import label
from wordshelf.ui.kit.look import look, px, widget_font
from wordshelf.ui.kit.notices import Notice, Question, breakable
from wordshelf.ui.kit.shell import Shell

_LOOK_EVERY_MS = 1500


class ProblemNotice(Notice):
    """It comes back if a new screen sweeps it away unread."""

    def __init__(self, shell: Shell, problems: list[Problem]) -> None:
        super().__init__(shell, tr("shell", "About your saved files"), *map(_describe, problems))
        self._unread = problems

    def dismiss(self) -> None:
        self._unread = []
        super().dismiss()

    def leaving(self) -> None:
        self.store.documents.problems.extend(self._unread)


class StorageWatch:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._may_lose = False
        self.banner = label("", centre=True, wrap=False)
        self.banner.setParent(shell)
        self.banner.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        timer = QTimer(shell, interval=_LOOK_EVERY_MS)
        timer.timeout.connect(self.check)
        timer.start()
        QTimer.singleShot(0, shell, self.check)

    @property
    def _documents(self) -> Documents:
        return self._shell.store.documents

    def check(self) -> None:
        if self._documents.disk.error:
            self._documents.disk.retry()
        self.refresh()
        problems = self._documents.problems
        if found := problems[:]:
            del problems[: len(found)]
            self._shell.open_panel(ProblemNotice(self._shell, found))

    def refresh(self) -> None:
        error = self._documents.disk.error
        is_news = self.banner.isHidden()
        self.banner.setVisible(error is not None)
        if error:
            text = tr("shell", "Cannot save: {cause}. Play on; Wordshelf saves as soon as it can.")
            self.banner.setText(text.format(cause=cause_of(error)))
            self.banner.setFont(widget_font(14))
            self.banner.setStyleSheet(f"background: {look.colours.bad}; color: white;")
            self.banner.setGeometry(0, self._shell.height() - px(24), self._shell.width(), px(24))
            self.banner.raise_()
            if is_news:
                self._shell.announcer.say(self.banner.text())

    def may_close(self) -> bool:
        """Ask first, if closing would lose what is still unsaved."""
        disk = self._documents.disk
        disk.retry()
        disk.wait()
        if disk.error is None or self._may_lose:
            return True
        text = tr(
            "shell", "Wordshelf cannot save: {cause}. If you quit now, all that is unsaved is lost."
        )
        heading, verb = tr("shell", "Quit without saving?"), tr("shell", "Quit anyway")
        cause = cause_of(disk.error)
        self._shell.open_panel(
            Question(self._shell, heading, text.format(cause=cause), verb, self._quit)
        )
        return False

    def _quit(self) -> None:
        self._may_lose = True
        self._shell.close()


def cause_of(error: OSError) -> str:
    """Why a file could not be written, as part of a sentence."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return tr("shell", "the disk is full")
    if is_held_open(error):
        return tr("shell", "another program has the file open")
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return tr("shell", "the folder is read-only")
    return error.strerror or str(error)


def _describe(problem: Problem) -> str:
    text = {
        Trouble.DAMAGED: tr("shell", "{file} is damaged and could not be opened."),
        Trouble.RECOVERED: tr("shell", "{file} was damaged, so its last good copy is used."),
        Trouble.TOO_NEW: tr(
            "shell",
            "{file} is from a newer Wordshelf. It stays untouched, so changes to it are not saved.",
        ),
        Trouble.UNREADABLE: tr("shell", "{file} could not be read. It stays untouched."),
        Trouble.HALF_RESTORED: tr(
            "shell",
            "The backup in {file} could not be put in place completely. Nothing is saved until it"
            " is. Make sure that the disk has room and can be written to, then restart Wordshelf.",
        ),
    }[problem.trouble].format(file=breakable(problem.path))
    if problem.kept_as:
        text += " " + tr("shell", "The damaged file is kept as {name}.").format(
            name=problem.kept_as.name
        )
    return text
