"""Writes the notices of the fonts and libraries from the licence files that they come with.

    python packaging/notices.py

Run it after changing a dependency: on Debian, with Wordshelf, PyInstaller, mingw-w64-common and the
packages in windows/packages.txt installed.
"""

import json
import re
import sysconfig
from importlib import metadata
from pathlib import Path

NOTICES = Path(__file__).resolve().parents[1] / "resources/licences"
DEBIAN = Path("/usr/share/doc")
_XCB_HELPERS = ("cursor0", "icccm4", "image0", "keysyms1", "render-util0", "util1")
_GAP = "\n\n" + "-" * 40 + "\n\n"

_FROM_MSYS2 = """\
The Windows application holds it unchanged, as PyEnchant's wheel has it from MSYS2, in files that
you may replace. Source code: https://github.com/msys2/MINGW-packages"""
_GNU_LIBRARIES = """\
Copyright Free Software Foundation, Inc. Used under the GNU Lesser General Public License,
version 2.1 or later. libintl is part of gettext: https://www.gnu.org/software/gettext/"""
_VISUAL_C = """\
Copyright Microsoft Corporation. These files come with Python and Qt for Windows, and are passed on
unchanged as Distributable Code of Visual Studio: https://visualstudio.microsoft.com/license-terms/"""
_QT = """\
Copyright The Qt Company Ltd. and other contributors.
Used unchanged under the GNU Lesser General Public License, version 3. The libraries are
separate files, which you may replace. Source code: https://code.qt.io/
Qt holds code by others, which it credits at https://doc.qt.io/qt-6/licenses-used-in-qt.html"""


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8").replace("\f", "").strip("\n")


def _of_package(name: str) -> str:
    files = [
        file
        for file in metadata.files(name)
        if ".dist-info" in file.parts[0] and re.search("LICEN[CS]E|COPYING", file.name)
    ]
    files.sort(key=lambda file: len(file.parts))
    return _GAP.join(dict.fromkeys(_read(file.locate()) for file in files))


def _of_debian(*packages: str) -> str:
    return _GAP.join(dict.fromkeys(_read(DEBIAN / name / "copyright") for name in packages))


def _common(name: str) -> str:
    return _read(Path("/usr/share/common-licenses", name))


def _beside_enchant(package: str, *licences: str) -> str:
    return _GAP.join([_FROM_MSYS2, _of_debian(package), *map(_common, licences)])


def _gcc_runtime() -> str:
    terms = "libgcc and libstdc++: Copyright Free Software Foundation, Inc. GPL 3 or later, with:"
    exception = r"GCC RUNTIME LIBRARY EXCEPTION.*?requirements of\s+the license of GCC\."
    return f"{terms}\n\n{re.search(exception, _of_debian('libgcc-s1'), re.DOTALL)[0]}"


def _crates(name: str) -> str:
    bill = next(file for file in metadata.files(name) if file.name.endswith("cyclonedx.json"))
    lines = ["It is built from these Rust crates:"]
    for crate in json.loads(bill.read_text())["components"]:
        terms = " AND ".join(each["expression"] for each in crate.get("licenses", []))
        authors = re.sub(r" ?<.*?>", "", crate.get("author", ""))
        lines.append(f"{crate['name']} ({terms}){', by ' * bool(authors)}{authors}")
    return "\n".join(lines)


def credits() -> dict[str, tuple[str, str, str]]:
    """By file: who made it, what it is used for, and its terms."""
    python = _read(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"))
    icu = next(DEBIAN.glob("libicu[0-9]*")).name
    return {
        "fonts/lexend": (
            "Lexend, by the Lexend Project Authors: https://github.com/googlefonts/lexend",
            "all text but titles",
            _of_package("fontpkg-lexend"),
        ),
        "fonts/vollkorn": (
            "Vollkorn, by the Vollkorn Project Authors: "
            "https://github.com/FAlthausen/Vollkorn-Typeface",
            "titles",
            _of_package("fontpkg-vollkorn"),
        ),
        "libraries/appdirs": (
            "appdirs: https://github.com/ActiveState/appdirs",
            "finding the user's folders",
            _of_package("appdirs"),
        ),
        "libraries/chardet": (
            "chardet: https://github.com/chardet/chardet",
            "telling the encoding of a word list",
            _of_package("chardet"),
        ),
        "libraries/cologne-phonetics": (
            "cologne-phonetics: https://github.com/provinzkraut/cologne_phonetics",
            "understanding German that is spelled by ear",
            _of_package("cologne-phonetics"),
        ),
        "libraries/enchant": (
            "Enchant: https://rrthomas.github.io/enchant/",
            "a second opinion on spelling, on Windows",
            _beside_enchant("libenchant-2-2", "LGPL-2.1"),
        ),
        "libraries/fsrs": (
            "Py-FSRS: https://github.com/open-spaced-repetition/py-fsrs",
            "when a pupil's word is due again",
            _of_package("fsrs"),
        ),
        "libraries/ftfy": (
            "ftfy and wcwidth: https://github.com/rspeer/python-ftfy",
            "mending word lists that were encoded twice",
            _GAP.join([_of_package("ftfy"), _common("Apache-2.0"), _of_package("wcwidth")]),
        ),
        "libraries/glib": (
            "GLib: https://gitlab.gnome.org/GNOME/glib",
            "running Enchant, on Windows",
            _beside_enchant("libglib2.0-0", "LGPL-2.1"),
        ),
        "libraries/hunspell": (
            "Hunspell and its dictionaries: https://hunspell.github.io/",
            "Enchant's opinion, on Windows, with igerman98 for German and SCOWL for English",
            _GAP.join(
                [
                    _beside_enchant("libhunspell-1.7-0", "LGPL-2.1"),
                    _of_debian("hunspell-de-de", "hunspell-en-us"),
                ]
            ),
        ),
        "libraries/icu": (
            "ICU, by Unicode, Inc. and others: https://icu.unicode.org/",
            "Qt's handling of text, on Linux",
            _of_debian(icu),
        ),
        "libraries/jellyfish": (
            "Jellyfish: https://codeberg.org/jpt/jellyfish",
            "understanding slips, and English that is spelled by ear",
            _GAP.join([_of_package("jellyfish"), _crates("jellyfish"), _common("Apache-2.0")]),
        ),
        "libraries/libiconv": (
            "GNU libiconv and libintl: https://www.gnu.org/software/libiconv/",
            "running Enchant, on Windows",
            _GAP.join([_FROM_MSYS2, _GNU_LIBRARIES, _common("LGPL-2.1")]),
        ),
        "libraries/lxml": ("lxml: https://lxml.de", "reading Word files", _of_package("lxml")),
        "libraries/mingw-runtime": (
            "The runtime libraries of GCC and MinGW-w64: https://www.mingw-w64.org/",
            "running Hunspell, on Windows",
            _GAP.join([_FROM_MSYS2, _gcc_runtime(), _of_debian("mingw-w64-common")]),
        ),
        "libraries/msgspec": (
            "msgspec: https://github.com/msgspec/msgspec",
            "reading and writing stored files",
            _of_package("msgspec"),
        ),
        "libraries/nsis": (
            "NSIS: https://nsis.sourceforge.io/",
            "the installer for Windows",
            _of_debian("nsis-common"),
        ),
        "libraries/numpy": (
            "NumPy: https://numpy.org",
            "searching for words",
            _of_package("numpy"),
        ),
        "libraries/pcre2": (
            "PCRE2: https://github.com/PCRE2Project/pcre2",
            "running Enchant, on Windows",
            _beside_enchant("libpcre2-8-0"),
        ),
        "libraries/preact": (
            "Preact: https://preactjs.com",
            "the page on phones and tablets",
            _read(NOTICES.parents[1] / "src/wordshelf/web/page/vendor/preact.LICENSE.txt"),
        ),
        "libraries/pyenchant": (
            "PyEnchant: https://pyenchant.github.io/pyenchant/",
            "a second opinion on spelling",
            _of_package("pyenchant"),
        ),
        "libraries/pyinstaller": (
            "PyInstaller: https://pyinstaller.org",
            "starting the installed application",
            _of_package("pyinstaller"),
        ),
        "libraries/pyside6": (
            "Qt, PySide6-Essentials, PySide6-Addons and Shiboken6: https://pyside.org",
            "the window, sound, speech and PDF",
            _GAP.join([_QT, _common("LGPL-3")]),
        ),
        "libraries/python": ("Python: https://www.python.org", "running Wordshelf", python),
        "libraries/python-calamine": (
            "python-calamine: https://github.com/dimastbk/python-calamine",
            "reading spreadsheets",
            _GAP.join(
                [_of_package("python-calamine"), _crates("python-calamine"), _common("Apache-2.0")]
            ),
        ),
        "libraries/python-docx": (
            "python-docx and typing_extensions: https://github.com/python-openxml/python-docx",
            "reading Word files",
            _GAP.join([_of_package("python-docx"), _of_package("typing_extensions")]),
        ),
        "libraries/python-libraries": (
            "Expat, libffi, liblzma and zlib, by their authors",
            "running Python, on Windows and macOS",
            _of_debian("libexpat1", "libffi8", "liblzma5", "zlib1g"),
        ),
        "libraries/visual-c-runtime": (
            "The Microsoft Visual C++ runtime: https://visualstudio.microsoft.com/",
            "running Python and Qt, on Windows",
            _VISUAL_C,
        ),
        "libraries/segno": (
            "Segno: https://github.com/heuer/segno",
            "the QR code that invites phones",
            _of_package("segno"),
        ),
        "libraries/websockets": (
            "websockets: https://github.com/python-websockets/websockets",
            "talking to phones and tablets",
            _of_package("websockets"),
        ),
        "libraries/xcb-util": (
            "The XCB utility libraries: https://xcb.freedesktop.org",
            "the window under X11, in the Linux application",
            _of_debian(*(f"libxcb-{name}" for name in _XCB_HELPERS)),
        ),
        "libraries/xlsxwriter": (
            "XlsxWriter: https://github.com/jmcnamara/XlsxWriter",
            "writing spreadsheets",
            _of_package("XlsxWriter"),
        ),
    }


if __name__ == "__main__":
    for name, (who, use, terms) in credits().items():
        path = NOTICES / f"{name}.txt"
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"{who}\nUsed for: {use}.\n\n{terms}\n", encoding="utf-8")
