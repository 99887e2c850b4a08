"""All tuning of memory: Python's collector and glibc's heap."""

import contextlib
import ctypes
import gc
import linecache
import sys
from collections.abc import Iterator

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_GLIBC = _LIBC if hasattr(_LIBC, "malloc_trim") else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_MB = 1 << 20


def tune_heap() -> None:
    """One heap for all threads, and large arrays outside it, or it grows by 30 MB in a game."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, 2 * _MB)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 4 * _MB)


@contextlib.contextmanager
def loading() -> Iterator[None]:
    """Loading makes many objects and no garbage, so the collector rests until `keep_loaded`."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def keep_loaded() -> None:
    """All that exists now stays to the end, garbage too, and costs the collector no more time."""
    # PySide reads the source of each module that is imported after it, 8 MB in all.
    linecache.clearcache()
    gc.freeze()
    gc.enable()


def return_free_memory(*, collect: bool = False) -> None:
    """Left to itself, glibc keeps for good what loading and thinking have once needed."""
    linecache.clearcache()
    if collect:
        gc.collect()
    if _GLIBC:
        _GLIBC.malloc_trim(0)
