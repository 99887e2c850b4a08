"""What a screen reader says of its own accord."""

from PySide6 import QtGui  # Its classes are made on first use, which the start can do without.
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel, QWidget

_GATHER_MS = 80


class Announcer:
    """A reader breaks off for each new message, and for each move of the focus.

    So all that one moment has to say goes out as one message, once the focus has settled.
    """

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._gathered: list[str] = []
        self._timer = QTimer(window, singleShot=True, interval=_GATHER_MS)
        self._timer.timeout.connect(self._send)

    def say(self, text: str) -> None:
        if not text or not QtGui.QAccessible.isActive():
            return
        self._gathered.append(text.replace("\u200b", ""))
        if not self._timer.isActive():
            self._timer.start()

    def read_out(self, page: QWidget) -> None:
        """Labels never have the focus, so a page's question or message would go unheard."""
        if QtGui.QAccessible.isActive():
            labels = [each.text() for each in page.findChildren(QLabel) if each.isVisibleTo(page)]
            heading = page.accessibleName()
            for text in (heading, *(text for text in labels if text != heading)):
                self.say(text)

    def _send(self) -> None:
        message, self._gathered = "\n".join(self._gathered), []
        event = QtGui.QAccessibleAnnouncementEvent(self._window, message)
        QtGui.QAccessible.updateAccessibility(event)
