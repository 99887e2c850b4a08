"""Watches an X display from outside, so that every program's start is timed in the same way."""

import ctypes
import struct
from typing import NamedTuple

_VIEWABLE, _Z_PIXMAP, _ALL_PLANES = 2, 2, 0xFFFFFFFF
_REPLY_HEAD = 32
_SMALLEST_WINDOW = 200
_SAMPLED_ROWS = 5


class Region(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class _Screens(ctypes.Structure):
    _fields_ = (("root", ctypes.POINTER(ctypes.c_uint32)), ("rest", ctypes.c_int * 2))


class Screen:
    def __init__(self, display: str) -> None:
        self._xcb = xcb = ctypes.CDLL("libxcb.so.1")
        xcb.xcb_connect.restype = xcb.xcb_get_setup.restype = ctypes.c_void_p
        xcb.xcb_setup_roots_iterator.restype = _Screens
        self._free = ctypes.CDLL(None).free
        self._connection = ctypes.c_void_p(xcb.xcb_connect(display.encode(), None))
        if xcb.xcb_connection_has_error(self._connection):
            raise OSError(f"the display {display} does not answer")
        setup = ctypes.c_void_p(xcb.xcb_get_setup(self._connection))
        self._root: int = xcb.xcb_setup_roots_iterator(setup).root[0]
        self.size = self._box(self._root)
        self.remember()

    def close(self) -> None:
        self._xcb.xcb_disconnect(self._connection)

    def remember(self) -> None:
        """Take what is on the screen now as old."""
        self._old_windows, self._old_picture = self._windows(), self._pixels(self.size)

    def shows_new_window(self) -> bool:
        """Until it is painted, a window is black, or shows what lay there before."""
        for window in self._windows() - self._old_windows:
            attributes = self._ask("get_window_attributes", window)
            if attributes and attributes[26] == _VIEWABLE:
                box = self._box(window)
                if min(box.width, box.height) >= _SMALLEST_WINDOW and self._is_painted(box):
                    return True
        return False

    def _is_painted(self, box: Region) -> bool:
        """Looks at the middle, clear of a window manager's frame."""
        left, width = box.left + box.width // 4, box.width // 2
        for row in range(1, _SAMPLED_ROWS + 1):
            top = box.top + box.height * row // (_SAMPLED_ROWS + 1)
            pixels, start = self._pixels(Region(left, top, width, 1)), top * self.size.width + left
            if pixels.strip(b"\0") and not self._old_picture.startswith(pixels, 4 * start):
                return True
        return False

    def _windows(self) -> set[int]:
        children = self._ask("query_tree", self._root)[_REPLY_HEAD:]
        return set(memoryview(children).cast("I"))

    def _box(self, window: int) -> Region:
        reply = self._ask("get_geometry", window) or bytes(_REPLY_HEAD)
        return Region(*struct.unpack_from("hhHH", reply, 12))

    def _pixels(self, box: Region) -> bytes:
        return self._ask("get_image", _Z_PIXMAP, self._root, *box, _ALL_PLANES)[_REPLY_HEAD:]

    def _ask(self, request: str, *arguments: int) -> bytes:
        """The reply as the X protocol lays it out, or nothing if the window has gone."""
        cookie = getattr(self._xcb, f"xcb_{request}")(self._connection, *arguments)
        wait = getattr(self._xcb, f"xcb_{request}_reply")
        wait.restype = ctypes.c_void_p
        if not (address := wait(self._connection, cookie, None)):
            return b""
        length = _REPLY_HEAD + 4 * ctypes.c_uint32.from_address(address + 4).value
        reply = ctypes.string_at(address, length)
        self._free(ctypes.c_void_p(address))
        return reply
