"""What this machine offers the window. Loads no Qt, which aborts when a library is missing."""

import ctypes
import os
import platform
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from wordshelf.words.spelling import Language


class Package(NamedTuple):
    """One thing to install, by its name in each family of Linux."""

    debian: str
    fedora: str
    arch: str


_QT = {
    "libEGL.so.1": Package("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": Package("libgl1", "libglvnd-glx", "libglvnd"),
    "libfontconfig.so.1": Package("libfontconfig1", "fontconfig", "fontconfig"),
    "libdbus-1.so.3": Package("libdbus-1-3", "dbus-libs", "dbus"),
    "libglib-2.0.so.0": Package("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": Package("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
_X11 = {
    "libxkbcommon-x11.so.0": Package("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libX11-xcb.so.1": Package("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxcb-cursor.so.0": Package("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": Package("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": Package("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": Package("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": Package(
        "libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"
    ),
    **{
        f"libxcb-{name}.so.{version}": Package(f"libxcb-{name}{version}", "libxcb", "libxcb")
        for name, version in (("randr", 0), ("shape", 0), ("sync", 1), ("xfixes", 0), ("xkb", 1))
    },
}
ENCHANT = Package("libenchant-2-2", "enchant2", "enchant")
SPELLING_DICTIONARIES = {
    Language.EN: Package("hunspell-en-us", "hunspell-en-US", "hunspell-en_us"),
    Language.DE: Package("hunspell-de-de", "hunspell-de", "hunspell-de"),
}
SOUND = {
    "libpulse.so.0": Package("libpulse0", "pulseaudio-libs", "libpulse"),
    # For video, but Qt's sound does not load without them.
    "libva.so.2": Package("libva2", "libva", "libva"),
    "libva-drm.so.2": Package("libva-drm2", "libva", "libva"),
}
SPEECH = (
    Package("speech-dispatcher", "speech-dispatcher-utils", "speech-dispatcher"),
    Package("speech-dispatcher-espeak-ng", "speech-dispatcher-espeak-ng", "espeak-ng"),
)


def install_command(packages: Iterable[Package]) -> str:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        release = {}
    family = f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".split()
    if "fedora" in family or "rhel" in family:
        command, names = "sudo dnf install", [package.fedora for package in packages]
    elif "arch" in family:
        command, names = "sudo pacman -S", [package.arch for package in packages]
    else:
        command, names = "sudo apt install", [package.debian for package in packages]
    return " ".join([command, *dict.fromkeys(names)])


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def qt_platform() -> str:
    """The platform that Qt will end up with on Linux. It passes over a Wayland that is silent."""
    is_wayland = (
        os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    )
    listed = os.environ.get("QT_QPA_PLATFORM") or ("wayland;xcb" if is_wayland else "xcb")
    names = [name.split(":")[0] for name in listed.split(";") if name] or ["xcb"]
    for name in names:
        if name == "xcb" and name != names[0] and not os.environ.get("DISPLAY"):
            continue
        if not name.startswith("wayland") or _compositor_answers():
            return name
    return names[0]


def lacking() -> dict[str, Package]:
    """The system libraries that Qt needs and cannot load."""
    if sys.platform != "linux":
        return {}
    needed = _QT | (_X11 if qt_platform() == "xcb" else {})
    return {name: package for name, package in needed.items() if not can_load(name)}


def missing_libraries() -> str | None:
    """A line that names them, and how to get them."""
    if not (missing := lacking()):
        return None
    return f"Qt needs {', '.join(missing)}. Install with: {install_command(missing.values())}"


def missing_for_window() -> str | None:
    """A line on why no window can open, if none can."""
    if libraries := missing_libraries():
        return libraries
    name = qt_platform() if sys.platform == "linux" else ""
    if name == "xcb" and not _display_answers():
        display = os.environ.get("DISPLAY")
        cause = f"the display {display} does not answer" if display else "DISPLAY is not set"
    elif name.startswith("wayland") and not _compositor_answers():
        cause = f"the Wayland display {_wayland_socket()} does not answer"
    else:
        return None
    return f"there is no screen to open the window on: {cause}"


def _wayland_socket() -> str:
    name = os.environ.get("WAYLAND_DISPLAY", "wayland-0")
    return str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), name))


def _compositor_answers() -> bool:
    if "WAYLAND_SOCKET" in os.environ:
        return True  # The compositor has handed us an open connection.
    import socket

    with socket.socket(socket.AF_UNIX) as connection:
        try:
            connection.connect(_wayland_socket())
        except OSError:
            return False
    return True


def _display_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # Left open: an X server with no other client would reset itself on our leaving.
    return not xcb.xcb_connection_has_error(connection)


@contextmanager
def fonts_being_listed() -> Iterator[None]:
    """Fontconfig reads the system's fonts on another core meanwhile, so that Qt need not wait."""
    if sys.platform != "linux":
        yield
        return
    listing = threading.Thread(target=ctypes.CDLL("libfontconfig.so.1").FcInit)
    listing.start()
    yield
    listing.join()


def system_language() -> Language:
    names = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform != "linux":
        from PySide6.QtCore import QLocale

        names = QLocale.system().uiLanguages()
    preferred = next(filter(None, names), "")
    return Language.DE if preferred.lower().startswith(Language.DE) else Language.EN
