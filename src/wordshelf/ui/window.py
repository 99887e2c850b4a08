"""The one window: a screen, with panels stacked over it."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication

from wordshelf.storage.store import Store
from wordshelf.ui.home import Home
from wordshelf.ui.i18n import use_language
from wordshelf.ui.kit.doubles import DoubleGuard
from wordshelf.ui.kit.keys import FULL_SCREEN, LANGUAGE, QUIT
from wordshelf.ui.kit.look import HEIGHT, HIGH_CONTRAST, USUAL, WIDTH, apply_look, look, style_sheet
from wordshelf.ui.kit.painting import table_cloth
from wordshelf.ui.kit.shell import Layer, Shell
from wordshelf.ui.storage_watch import StorageWatch
from wordshelf.ui.system import system_language

if TYPE_CHECKING:
    from wordshelf.ui.dealer import Dealer

_SMALLEST = QSize(720, 400)
"""Less than 1366×768 leaves at a scale of 1.5, between the title bar and the taskbar."""
_FRAME = QSize(16, 48)
"""A guess on the safe side. The system tells the real one only once the window is up."""
_RESCALE_MS = 120
_FOCUS_GAP_MS = 700
"""On Wayland no window has the keyboard while the projector's moves to its screen."""


class Window(Shell):
    went_home = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.audio.voice_missing.connect(lambda: self.top.rebuild())
        self._focus_gap = QTimer(self, singleShot=True, interval=_FOCUS_GAP_MS)
        self._focus_gap.timeout.connect(self._check_focus)
        self._cloth = QPixmap()
        self._doubles = DoubleGuard(self)
        self._rescale = QTimer(self, singleShot=True, interval=_RESCALE_MS)
        self._rescale.timeout.connect(self.apply_settings)
        self.setWindowTitle("Wordshelf")
        self.setMinimumSize(_SMALLEST)
        self.resize(QSize(WIDTH, HEIGHT).boundedTo(self.screen().availableSize()))
        self.current = Home(self, lambda: self.dealer)
        self.storage_watch = StorageWatch(self)
        self.apply_settings()
        self.current.take_focus()
        for command, action in (
            (FULL_SCREEN, self.toggle_full_screen),
            (LANGUAGE, self.switch_language),
            (QUIT, self.close),
        ):
            QShortcut(QKeySequence(command.keys[0]), self).activated.connect(action)

    @cached_property
    def dealer(self) -> "Dealer":
        from wordshelf.ui.dealer import (
            Dealer,  # With NumPy and the tables, it would slow the start.
        )

        return Dealer(self)

    def show_within_screen(self) -> None:
        """Maximised where the screen is small, so that the system fits it with its frame."""
        room = self.screen().availableSize() - _FRAME
        self.resize(self.size().boundedTo(room))
        if self.size() != QSize(WIDTH, HEIGHT):
            self.setWindowState(Qt.WindowState.WindowMaximized)
            self.apply_settings()
        self.show()

    def go_home(self) -> None:
        self.show_screen(Home(self, lambda: self.dealer))
        self.went_home.emit()

    def reload(self) -> None:
        self.dealer.send_devices_away()
        self.store.load()
        self.go_home()
        self.apply_settings()
        self.storage_watch.check()

    def apply_settings(self) -> None:
        settings = self.store.settings
        use_language(settings.language or system_language())
        look.scale = self._fitting_scale()
        look.colours = HIGH_CONTRAST if settings.high_contrast else USUAL
        look.large_type, look.reduced_motion = settings.large_type, settings.reduced_motion
        apply_look()
        self.setStyleSheet(style_sheet())
        self._cloth = QPixmap()
        for page in (self.current, *self.panels):
            page.setGeometry(self.rect())
            page.rebuild()
        self.storage_watch.refresh()
        self.update()

    def _fitting_scale(self) -> float:
        return min(self.width() / WIDTH, self.height() / HEIGHT)

    def _add(self, page: Layer) -> None:
        self._focus_gap.stop()  # It was started for the page before.
        super()._add(page)
        self.storage_watch.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._doubles)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for page in (self.current, *self.panels):
            page.setGeometry(self.rect())
        if self._fitting_scale() != look.scale:
            self._rescale.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._cloth.size() != self.size() * self.devicePixelRatioF():
            self._cloth = table_cloth(self.size(), self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.panels:
            self._focus_gap.start()

    def _check_focus(self) -> None:
        if self.panels or not self.isVisible():
            return
        # A dialog or a projector window of our own does not count as leaving.
        active = QApplication.activeWindow()
        if active is None or (active is not self and active.parentWidget() is None):
            self.current.lost_focus()

    def closeEvent(self, event: QCloseEvent) -> None:
        pages = (*reversed(self.panels), self.current)
        if not (all(page.may_close() for page in pages) and self.storage_watch.may_close()):
            event.ignore()
            return
        for page in pages:
            page.leaving()
        self.closed.emit()
        self.store.documents.disk.wait()
