"""Decides which of the files that PyInstaller finds go into the application."""

import re
import sys
from pathlib import Path, PurePath

Entry = tuple[str, str, str]
"""PyInstaller's place in the application, source and kind."""

UNUSED_MODULES = (
    "_bz2",
    "_hashlib",
    "_ssl",
    "_uuid",
    "curses",
    "PIL",
    "playwright",
    "pydoc",
    "PySide6.QtMultimediaWidgets",
    "readline",
    "setuptools",
    "sqlite3",
    "ssl",
    "tkinter",
    "unittest",
)

_QT_LIBRARIES = {
    *("Core", "Gui", "Widgets", "Svg", "DBus", "OpenGL", "XcbQpa", "WaylandClient"),
    # Sound and speech, and what they link to.
    *("Multimedia", "TextToSpeech", "Network", "Concurrent"),
}
_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\."
    r"|(imageformats|iconengines)/(lib)?qsvg"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/"
    r"|wayland-decoration-client/"
    r"|wayland-shell-integration/libxdg-shell"
    r"|multimedia/(lib)?(windows|darwin)"
    r"|texttospeech/(?!.*(mock|speechd))"
)
_QT_LIBRARY = re.compile(
    r"(?:^|/)(?:libQt6([\w-]+)\.so|Qt6(\w+)\.dll|Qt([A-Z]\w+)(?:\.framework|$))"
)
_VIDEO_3D_AND_TLS = re.compile(
    r"(^|/)(lib)?(av(codec|format|util)|sw(resample|scale)|opengl32sw|(crypto|ssl)[-.]\d)\b"
)
_PART_OF_WINDOWS = re.compile(r"(api-ms-win-.*|ucrtbase|icu(uc|dt)\d*|mscms|bcryptprimitives)\.dll")
"""Windows 10 has these. What PyInstaller finds is a copy for older systems, or Wine's stand-in."""
_SYSTEM_HELPERS = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.so")
"""Desktops often lack these. All other system libraries must match the user's drivers and fonts."""


def is_wanted(entry: Entry) -> bool:
    place = PurePath(entry[0]).as_posix()
    if place.startswith("wordshelf"):
        return True
    if (
        _VIDEO_3D_AND_TLS.search(place)
        or "Italic" in place
        or _PART_OF_WINDOWS.match(place.lower())
    ):
        return False
    if place.startswith("PySide6/") and "/plugins/" in place:
        return bool(_QT_PLUGINS.match(place.partition("/plugins/")[2]))
    if place.startswith("PySide6/") and place.endswith(".qm"):
        return place.endswith("/qtbase_de.qm")
    if library := _QT_LIBRARY.search(place):
        return library[library.lastindex] in _QT_LIBRARIES
    if sys.platform == "linux" and entry[2] == "BINARY" and _is_of_the_system(entry):
        return bool(_SYSTEM_HELPERS.match(place))
    return True


def _is_of_the_system(entry: Entry) -> bool:
    place, source, _ = entry
    is_loose = "/" not in place and not place.startswith("libpython")
    return is_loose and not Path(source).is_relative_to(sys.prefix)
