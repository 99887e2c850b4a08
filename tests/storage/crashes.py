"""Every state of a home folder that a kill could leave."""

import contextlib
import os
import shutil
import sys

_watchers = []


def _audit(event, arguments):
    writes = event == "open" and arguments[2] & os.O_WRONLY
    if _watchers and (writes or event in ("os.rename", "os.remove", "os.rmdir")):
        watcher = _watchers.pop()  # Its own copying is no step.
        watcher()
        _watchers.append(watcher)


sys.addaudithook(_audit)


@contextlib.contextmanager
def crash_states(home):
    """Copies of the folder as it is before each change to a file, and at the end."""
    states = []

    def copy():
        states.append(shutil.copytree(home, home.with_name(f"crash-{len(states)}")))

    _watchers.append(copy)
    try:
        yield states
    finally:
        _watchers.clear()
    copy()
