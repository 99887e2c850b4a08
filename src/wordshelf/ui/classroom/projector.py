"""Shows a slide: in a widget, and full screen where there is a second screen."""

import warnings

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent, QResizeEvent, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from wordshelf.present.language import tr
from wordshelf.ui.classroom.slides import HEIGHT, WIDTH
from wordshelf.ui.kit.faces import Box, Face, Picture
from wordshelf.ui.kit.look import look
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.table.layout import Layout
from wordshelf.ui.table.model import TableModel
from wordshelf.ui.table.view import TableView


class SlideView(Picture):
    def __init__(self, slide: Face | None = None) -> None:
        super().__init__(slide or Box(None), WIDTH, HEIGHT, fixed=False)
        self.setAccessibleName(tr("classroom", "Projector view"))

    def show_slide(self, slide: Face) -> None:
        if slide != self.face:
            self.face = slide
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), look.colours.edge)
        super().paintEvent(event)


def second_screen(shell: QWidget) -> QScreen | None:
    """A screen that only mirrors the window's own does not count."""
    own = shell.screen().geometry()
    return next((s for s in QGuiApplication.screens() if not s.geometry().intersects(own)), None)


class Projector(SlideView):
    """It stays up from one game to the next, and leaves the keyboard to the teacher's window.

    On Wayland a window cannot decline the keyboard, so there it passes every key on.
    """

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        kind = Qt.WindowType
        self.setParent(shell, kind.Window | kind.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle(tr("classroom", "Projector view"))
        self.setCursor(Qt.CursorShape.BlankCursor)
        self._shell = shell
        self._user: QObject | None = None
        self._screen: QScreen | None = None
        self._mirror: TableView | None = None

    @classmethod
    def borrow(cls, shell: Shell, user: QObject) -> "Projector":
        """It goes dark with `user`, unless another has borrowed it by then."""
        projector = shell.findChild(cls) or cls(shell)
        projector.mirror(None)
        if projector._user is not None:
            projector._user.destroyed.disconnect(projector._release)
        projector._user = user
        user.destroyed.connect(projector._release)
        return projector

    def follow_screens(self) -> bool:
        """Whether there is a second screen. One may come or go at any time."""
        screen = second_screen(self._shell) if self._shell.isVisible() else None
        if screen is not self._screen:
            self._screen = screen
            self.hide()
            if screen:
                self.setScreen(screen)
                self.setGeometry(screen.geometry())
                self.setWindowState(Qt.WindowState.WindowFullScreen)
                self.show()
        return screen is not None

    def mirror(self, table: tuple[TableModel, Layout] | None) -> None:
        """Show a whole table in place of the slide, or with None the slide again."""
        if self._mirror and table is None:
            self._mirror.hide()
            self._mirror.deleteLater()
            self._mirror = None
        elif table and not self._mirror:
            self._mirror = TableView(*table, self)
            self._mirror.setInteractive(False)
            self._mirror.setGeometry(self.rect())
            self._mirror.show()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            QTimer.singleShot(0, self, self._hand_back)
        elif event.type() in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            if not self._shell.isActiveWindow():
                self._hand_back()
            QApplication.sendEvent(self._shell.windowHandle(), event)
            return True
        return super().event(event)

    def _hand_back(self) -> None:
        self._shell.activateWindow()
        # A compositor may refuse that. Shortcuts, the caret and focus rings go by what Qt believes.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            QApplication.setActiveWindow(self._shell)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._mirror:
            self._mirror.setGeometry(self.rect())

    def _release(self) -> None:
        self._user = self._screen = None
        self.hide()
        self.mirror(None)
