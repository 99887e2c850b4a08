"""What stops a build."""

import runpy
from pathlib import Path, PurePath

ROOT = Path(__file__).parents[2]
INSPECTION = runpy.run_path(str(ROOT / "packaging/app/inspection.py"))


def test_a_dll_must_be_shipped_or_be_part_of_every_windows():
    needs = {
        "PySide6/Qt6Core.dll": ["KERNEL32.dll", "api-ms-win-crt-heap-l1-1-0.dll", "MSVCP140.dll"],
        "PySide6/QtCore.pyd": ["qt6core.dll"],
        "_ctypes.pyd": ["ffi-8.dll"],
    }
    assert list(INSPECTION["missing_dlls"](needs, ["kernel32.dll", "msvcp140.dll"])) == [
        "PySide6/Qt6Core.dll needs msvcp140.dll, which is missing.",
        "_ctypes.pyd needs ffi-8.dll, which is missing.",
    ]


def test_a_library_from_elsewhere_needs_its_own_notice():
    known = ["python311.dll", "ffi-8.dll", "enchant/bin/libglib-2.0-0.dll", "PySide6/Qt6Gui.dll"]
    unknown = ["libcrypto-3-x64.dll", "libzstd.so.1", "enchant/bin/libreadline8.dll"]
    found = INSPECTION["unknown_libraries"](map(PurePath, known + unknown))
    assert [place.as_posix() for place in found] == unknown


def test_a_package_may_share_a_notice():
    packages = ["PySide6_Addons", "shiboken6", "typing_extensions", "wcwidth", "fontpkg-lexend"]
    assert INSPECTION["without_notice"]([*packages, "requests"]) == ["requests"]
