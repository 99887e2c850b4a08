"""The frozen application leaves much out. None of it may be something that Wordshelf uses."""

import re
import runpy
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TRIMMING = runpy.run_path(str(ROOT / "packaging/app/trimming.py"))
IMPORTED = {
    module
    for file in (ROOT / "src").rglob("*.py")
    if "benchmarks" not in file.parts  # They may use the tools of a checkout.
    for module in re.findall(r"^ *(?:from|import) ([\w.]+)", file.read_text("utf-8"), re.MULTILINE)
}


def is_kept(place):
    return TRIMMING["is_wanted"]((place, f"{sys.prefix}/{place}", "BINARY"))


def test_no_imported_module_is_left_out():
    with_parents = IMPORTED | {module.partition(".")[0] for module in IMPORTED}
    assert "msgspec" in with_parents
    assert with_parents & set(TRIMMING["UNUSED_MODULES"]) == set()


@pytest.mark.parametrize(
    "pattern",
    [
        "PySide6/Qt/lib/libQt6{0}.so.6",
        "PySide6/Qt6{0}.dll",
        "PySide6/Qt/lib/Qt{0}.framework/Versions/A/Qt{0}",
    ],
)
def test_every_system_keeps_the_parts_of_qt_that_are_imported(pattern):
    used = {name.removeprefix("PySide6.Qt") for name in IMPORTED if name.startswith("PySide6.Qt")}
    assert "Widgets" in used
    assert {name for name in used | {"Quick", "Pdf"} if is_kept(pattern.format(name))} == used


def test_every_system_keeps_its_window_plugin_and_the_drawings():
    kept = [
        "PySide6/Qt/plugins/platforms/libqxcb.so",
        "PySide6/plugins/platforms/qwindows.dll",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/plugins/iconengines/qsvgicon.dll",
        "PySide6/translations/qtbase_de.qm",
    ]
    dropped = ["PySide6/Qt/plugins/platforms/libqvnc.so", "PySide6/avcodec-61.dll"]
    dropped += ["libssl-3-x64.dll", "ucrtbase.dll", "icuuc.dll", "icudt78.dll", "MSCMS.dll"]
    assert list(filter(is_kept, kept + dropped)) == kept
