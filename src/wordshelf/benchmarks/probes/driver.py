"""Starts the window as `wordshelf` does, and works it. It loads no more than the home screen."""

from collections.abc import Callable
from time import perf_counter
from typing import TYPE_CHECKING, TypeVar, cast

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from wordshelf.storage.folders import Folders

if TYPE_CHECKING:
    from wordshelf.host.host import Host
    from wordshelf.ui.table.screen import TableScreen

Series = dict[str, list[float]]
W = TypeVar("W", bound=QWidget)

_PATIENCE_SECONDS = 120


class Driver:
    def __init__(self) -> None:
        from wordshelf.ui.application import start_window

        self.window = start_window(Folders.of_user())
        # One for all waits: PySide leaks a little with each, which would count as growth.
        self._loop = QEventLoop()
        self._timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._loop.quit)
        paints = Paints(self.window)
        self.window.show()
        self.window.activateWindow()
        self.wait_for(lambda: paints.count)
        self.flush()
        self.window.removeEventFilter(paints)

    @property
    def table(self) -> "TableScreen":
        return cast("TableScreen", self.window.current)

    @property
    def host(self) -> "Host":
        assert self.window.dealer.host
        return self.window.dealer.host

    def wait(self, seconds: float) -> None:
        self._timer.start(round(seconds * 1000))
        self._loop.exec()

    def wait_for(self, condition: Callable[[], object]) -> None:
        end = perf_counter() + _PATIENCE_SECONDS
        while not condition():
            if perf_counter() > end:
                raise TimeoutError(f"the window is stuck at {type(self.window.top).__name__}")
            self.wait(0.004)

    def flush(self) -> None:
        """Run the timers that are due, and paint."""
        QApplication.processEvents()
        self.paint()

    def paint(self) -> None:
        """Return once all that has changed is painted, and the X server has taken it."""
        QApplication.sendPostedEvents()
        QCursor.pos()  # The server answers in order.

    def click(self, name: str) -> None:
        self._find(QAbstractButton, name).click()
        self.flush()

    def choose(self, name: str, value: object) -> None:
        from wordshelf.ui.kit.choices import Choice

        choice = self._find(Choice, name)
        choice.activated.emit(choice.values.index(value))
        self.flush()

    def wait_for_table(self) -> None:
        self.wait_for(lambda: hasattr(self.window.top, "client"))
        self.flush()

    def _find(self, kind: type[W], name: str) -> W:
        if (widget := self.window.top.findChild(kind, name)) is None:
            raise LookupError(f"no {kind.__name__} {name} on {type(self.window.top).__name__}")
        return widget


class Paints(QObject):
    """Counts how often a widget is painted."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.count += event.type() == QEvent.Type.Paint
        return False
