"""The stack of pages in the window: one screen, with panels over it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from wordshelf.present.language import reader_language
from wordshelf.storage.store import Store
from wordshelf.ui.kit.announcer import Announcer
from wordshelf.ui.kit.audio import Audio
from wordshelf.ui.kit.scheduler import QtScheduler


class Layer(QWidget):
    """What the stack asks of a screen or a panel."""

    last_focus = ""

    def rebuild(self) -> None:
        """The state, the language or the scale has changed."""

    def take_focus(self, name: str = "") -> None:
        self.setFocus()

    def covered(self, covered: bool) -> None:
        """For the screen: a panel has opened over it, or the last one has closed."""

    def uncovered(self) -> None:
        """The panel over this page has closed, and may have changed what the page shows."""

    def lost_focus(self) -> None:
        """The user has switched to another application."""

    def may_close(self) -> bool:
        """The window is to close. A page with unsaved work asks the user, and says no."""
        return True

    def leaving(self) -> None:
        """Called once, before the page is taken away."""


class Shell(QWidget):
    """All that a page may know of its window. It names no page, so any page can import it."""

    closed = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store
        self.audio = Audio(store, self)
        self.announcer = Announcer(self)
        self.scheduler = QtScheduler(self)
        self.listen_at: tuple[str, int] | None = None
        """Where to listen for devices, if the command line has said so."""
        self.prints_invitation = False
        self.current: Layer
        self.panels: list[Layer] = []

    def go_home(self) -> None:
        raise NotImplementedError

    def apply_settings(self) -> None:
        """Take on the language, the look and the scale, and build every page anew."""
        raise NotImplementedError

    def reload(self) -> None:
        """Read all that is stored anew, as after a restore."""
        raise NotImplementedError

    @property
    def top(self) -> Layer:
        return self.panels[-1] if self.panels else self.current

    def show_screen(self, screen: Layer) -> None:
        while self.panels:
            self._remove(self.panels.pop())
        old, self.current = self.current, screen
        self._remove(old)
        self._add(screen)

    def open_panel(self, panel: Layer) -> None:
        focus = self.focusWidget()
        self.top.last_focus = focus.objectName() if focus else ""
        self._drop_focus(self.top)
        self.top.setEnabled(False)
        self.panels.append(panel)
        self.current.covered(True)
        self._add(panel)

    def close_panel(self, panel: Layer) -> None:
        if panel not in self.panels:
            return
        self.panels.remove(panel)
        self._remove(panel)
        self.top.setEnabled(True)
        self.top.uncovered()
        self.current.covered(bool(self.panels))

    def change_settings(self, **changes: object) -> None:
        self.store.change_settings(**changes)
        self.apply_settings()

    def switch_language(self) -> None:
        self.change_settings(language=reader_language().other)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _add(self, page: Layer) -> None:
        page.setGeometry(self.rect())
        page.rebuild()
        page.show()
        page.raise_()
        page.take_focus()
        self.announcer.read_out(page)

    def _drop_focus(self, page: Layer) -> None:
        """Qt would pass it from control to control, and a screen reader would name each."""
        if (focus := self.focusWidget()) and page.isAncestorOf(focus):
            focus.clearFocus()

    def _remove(self, page: Layer) -> None:
        page.leaving()
        self._drop_focus(page)
        page.hide()
        page.deleteLater()
