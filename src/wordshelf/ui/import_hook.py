"""Takes PySide's hook out of Python's imports.

To find `from __feature__ import`, which we never use, it reads the source of every module that is
imported after it, and keeps it: 9 MB, and a quarter of the time of each import.
"""

import builtins
from importlib import import_module


def remove_import_hook() -> None:
    import_module("PySide6.QtCore")
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
