"""Work off the GUI thread, with its result delivered on it."""

import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from shiboken6 import isValid

from wordshelf.engine.checkpoint import Cancelled

T = TypeVar("T")


class _Courier(QObject):
    """Lives as long as the application, so that no thread ever touches a dying object."""

    arrived = Signal(object)

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self.arrived.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def _call(self, function: Callable[[], None]) -> None:
        function()


_window_busy_until = 0.0


def give_way(seconds: float) -> None:
    """Have jobs wait at their next `check`, as the window needs Python's one lock for a moment."""
    global _window_busy_until
    _window_busy_until = max(_window_busy_until, time.monotonic() + seconds)


_couriers: list[_Courier] = []


def courier() -> Callable[[Callable[[], object]], None]:
    """A way for any thread to have a function called on the GUI thread, which asks for it."""
    if not _couriers:
        _couriers.append(_Courier())
    return _couriers[0].arrived.emit


_running: set["Job"] = set()


class Job:
    """The work gets this job, to call `check` between its steps and to `report` its progress.

    Nothing is delivered once the job is cancelled or its owner is gone. An error goes to `failed`,
    or else is raised on the GUI thread.
    """

    def __init__(
        self,
        owner: QObject,
        work: Callable[["Job"], T],
        done: Callable[[T], object],
        *,
        progress: Callable[[float], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        self.cancelled = threading.Event()
        self._owner, self._progress = owner, progress
        self._post = courier()
        self._thread = threading.Thread(target=self._run, args=(work, done, failed), daemon=True)
        _running.add(self)
        self._thread.start()

    def cancel(self) -> None:
        self.cancelled.set()

    def check(self) -> None:
        """The checkpoint of the work."""
        if self.cancelled.wait(max(0.0, _window_busy_until - time.monotonic())):
            raise Cancelled

    def report(self, share: float) -> None:
        if self._progress:
            self._deliver(self._progress, share)

    def _run(
        self,
        work: Callable[["Job"], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object] | None,
    ) -> None:
        try:
            self._deliver(done, work(self))
        except Exception as error:
            self._deliver(failed or _raise, error)
        # Let go on the GUI thread, where the Qt objects that we hold may be destroyed.
        held: list[Any] = [work, done, failed]
        del work, done, failed
        self._post(lambda: self._end(held))

    def _end(self, held: list[Any]) -> None:
        _running.discard(self)
        held.clear()

    def _deliver(self, receiver: Callable[[Any], object], value: object) -> None:
        def call() -> None:
            if not self.cancelled.is_set() and isValid(self._owner):
                receiver(value)

        self._post(call)


def _raise(error: Exception) -> None:
    raise error


def stop_all_jobs(patience: float = 2.0) -> None:
    """Before the application goes, so that no thread outlives it."""
    jobs = list(_running)
    for job in jobs:
        job.cancel()
    for job in jobs:
        job._thread.join(patience)
