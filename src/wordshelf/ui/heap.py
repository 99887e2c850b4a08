"""Keeps glibc's heap small. Other C libraries are left alone."""

import ctypes
import sys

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


def return_free_memory() -> None:
    """Left to itself, glibc keeps for good what loading and thinking have once needed."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
