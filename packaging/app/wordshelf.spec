# The one PyInstaller specification, for Linux, Windows and macOS. packaging/build.py runs it.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from wordshelf import __version__

sys.path.insert(0, SPECPATH)
from inspection import faults
from trimming import UNUSED_MODULES, is_wanted

icons = Path(SPECPATH).parents[1] / "build" / "icons"
fonts = ["fontpkg_lexend", "fontpkg_vollkorn"]

found = Analysis(
    [str(Path(SPECPATH) / "launch.py")],
    # Games, presenters, commands, benchmarks and fonts are all looked up by name.
    hiddenimports=[*collect_submodules("wordshelf"), *collect_submodules("chardet"), *fonts],
    datas=[
        *(file for package in ("wordshelf", "chardet", *fonts) for file in collect_data_files(package)),
        # `wordshelf doctor` reads their versions.
        *(file for name in ("PySide6_Essentials", "numpy", "pyenchant") for file in copy_metadata(name)),
    ],
    excludes=list(UNUSED_MODULES),
    hookspath=[str(Path(SPECPATH) / "hooks")],
)
modules = PYZ(found.pure)


def program(name, *, console):
    manifest = Path(SPECPATH).parent / "windows/manifest.xml"
    on_windows = {"icon": str(icons / "wordshelf.ico"), "manifest": str(manifest)}
    more = on_windows if sys.platform == "win32" else {}
    return EXE(
        modules, found.scripts, exclude_binaries=True, name=name, console=console, upx=False, **more
    )


programs = [program("wordshelf", console=False)]
if sys.platform == "win32":
    # A Windows program has either a window or a console.
    programs.append(program("wordshelf-console", console=True))

files = list(filter(is_wanted, [*found.binaries, *found.datas]))
if problems := list(faults(files, found.pure)):
    sys.exit("\n".join(problems))
folder = COLLECT(*programs, files, name="wordshelf", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Wordshelf.app",
        icon=str(icons / "wordshelf.icns"),
        bundle_identifier="local.wordshelf.Wordshelf",
        version=__version__,
        info_plist={
            "CFBundleLocalizations": ["en", "de"],
            "LSApplicationCategoryType": "public.app-category.word-games",
            # What the pinned Qt needs.
            "LSMinimumSystemVersion": "14.4",
            "NSHighResolutionCapable": True,
        },
    )
