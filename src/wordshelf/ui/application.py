"""Starts Qt, keeps a second copy out, and catches what nobody expected."""

import contextlib
import ctypes
import signal
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLoggingCategory, QTimer
from PySide6.QtWidgets import QApplication

from wordshelf import __version__
from wordshelf.present.language import tr
from wordshelf.storage.folders import Folders
from wordshelf.storage.leftovers import delete_leftovers
from wordshelf.storage.lock import claim
from wordshelf.storage.store import Store
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.jobs import stop_all_jobs
from wordshelf.ui.kit.layout import Part
from wordshelf.ui.kit.notices import Notice, breakable
from wordshelf.ui.warm_up import WarmUp
from wordshelf.ui.window import Window

Errand = Callable[[Dealing], None]
"""What the command line wants opened."""

_THREAD_SWITCH_SECONDS = 0.0003
"""Python's 5 ms would make every call from Qt wait for a thinking computer."""
_LARGEST_LOG = 1_000_000


def prepare_application(application: QApplication) -> None:
    _use_plain_capitals()
    application.setApplicationName("Wordshelf")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("wordshelf")
    # Qt warns of every missing sound server or voice, which `wordshelf doctor` says better, and
    # of each font that it tries in vain for a cue in another script.
    QLoggingCategory.setFilterRules("qt.multimedia*=false\nqt.speech*=false\nqt.text.font.db=false")
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)


def _use_plain_capitals() -> None:
    """PySide finds `setInterval` by C's capital of `interval`, and a Turkish i has none there."""
    if sys.platform == "linux" and ctypes.CDLL(None).toupper(ord("i")) != ord("I"):
        import locale

        try:
            locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
        except locale.Error:
            locale.setlocale(locale.LC_CTYPE, "C")


def run_application(errand: Errand | None, listen_at: tuple[str, int] | None = None) -> int:
    folders = Folders.of_user()
    with claim(folders) as is_first:
        if is_first:
            delete_leftovers(folders)
        return _run_window(folders, errand, listen_at, is_second=not is_first)


def start_window(folders: Folders, *, read_only: bool = False) -> Window:
    # With setStyle, PySide would first spend 10 ms on wrapping QStyle.
    prepare_application(QApplication(["wordshelf", "-style", "Fusion"]))
    window = Window(Store(folders, read_only=read_only))
    WarmUp(window)
    return window


def _run_window(
    folders: Folders, errand: Errand | None, listen_at: tuple[str, int] | None, *, is_second: bool
) -> int:
    window = start_window(folders, read_only=is_second)
    window.listen_at, window.prints_invitation = listen_at, errand is not None
    sys.excepthook = ErrorReport(window, folders.data / "errors.log")
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: window.close())
    window.show_within_screen()
    if is_second:
        window.open_panel(AlreadyOpen(window))
    elif errand:
        QTimer.singleShot(0, window, lambda: errand(window.dealer))
    status = QApplication.exec()
    stop_all_jobs()
    return status


class AlreadyOpen(Notice):
    def __init__(self, shell: Window) -> None:
        text = tr(
            "shell", "Use the window that is open. Two at once would overwrite each other’s games."
        )
        super().__init__(shell, tr("shell", "Wordshelf is already open"), text)

    def buttons(self) -> list[Part]:
        return [None, Button("close", tr("shell", "Close this one"), self.go_back, Emphasis.MAIN)]

    def go_back(self) -> None:
        self.shell.close()


class ErrorReport:
    """Logs an unexpected error, leaves the table with its game saved, and says so calmly."""

    def __init__(self, window: Window, log: Path) -> None:
        self._window, self._log = window, log
        self._reporting = False

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        with contextlib.suppress(OSError):
            is_full = self._log.exists() and self._log.stat().st_size > _LARGEST_LOG
            with self._log.open("w" if is_full else "a", encoding="utf-8", errors="replace") as log:
                log.write(
                    f"{time.strftime('%Y-%m-%d %H:%M:%S')} Wordshelf {__version__}\n{details}\n"
                )
        if not self._reporting:
            self._reporting = True
            QTimer.singleShot(0, self._window, self._tell)

    def _tell(self) -> None:
        window = self._window
        window.go_home()
        window.open_panel(
            Notice(
                window,
                tr("shell", "Something went wrong"),
                tr("shell", "Sorry! Your game is saved, and you can continue it from here."),
                tr("shell", "The details are in {file}.").format(file=breakable(self._log)),
            )
        )
        self._reporting = False
