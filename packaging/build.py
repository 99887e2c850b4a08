"""Builds the self-contained application and its installer, into dist/.

    python3 packaging/build.py           for this system
    python3 packaging/build.py --wine    for Windows, on Linux

All that it installs goes into build/. It needs no root.
"""

import os
import platform
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path

from app.first_start import start
from linux.deb import build_deb
from windows.package import build_installer, build_portable
from windows.wine import Wine, require_tools

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
PYTHON = BUILD / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
ICONS = BUILD / "icons"
PINNED = ("--constraint", PACKAGING / "constraints.txt")
WINE = Wine(BUILD / "wine")


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), cwd=BUILD, check=True)


def pip(verb: str, *arguments: object) -> None:
    if not PYTHON.exists():
        venv.create(BUILD / "venv", with_pip=True)
    run(PYTHON, "-m", "pip", verb, "--quiet", "--disable-pip-version-check", *PINNED, *arguments)


def build_wheel() -> Path:
    pip("install", "hatchling")
    shutil.rmtree(BUILD / "wheel", ignore_errors=True)
    pip("wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", BUILD / "wheel", ROOT)
    return next((BUILD / "wheel").iterdir())


def freeze(python: Callable[..., object], dist: Path) -> Path:
    python(PACKAGING / "app/icons.py", ICONS)
    options = ("--noconfirm", "--clean", "--log-level=WARN", "--workpath", BUILD / "freezing")
    python("-m", "PyInstaller", *options, "--distpath", dist, PACKAGING / "app/wordshelf.spec")
    shutil.copy(ROOT / "LICENSE", dist / "wordshelf")
    return dist / "wordshelf"


def windows_packages(folder: Path, version: str) -> list[Path]:
    return [build_installer(folder, ICONS, DIST, version), build_portable(folder, DIST, version)]


def macos_image(version: str) -> Path:
    image, stage = DIST / f"wordshelf-{version}-{platform.machine()}.dmg", BUILD / "dmg"
    shutil.rmtree(stage, ignore_errors=True)
    run("ditto", DIST / "Wordshelf.app", stage / "Wordshelf.app")
    (stage / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-ov", "-volname", "Wordshelf", "-srcfolder", stage, image)
    return image


def debian_package(folder: Path, version: str) -> Path:
    if not shutil.which("dpkg-shlibdeps"):
        sys.exit(f"Built {folder}. The .deb needs Debian's dpkg-dev.")
    return build_deb(folder, ICONS, BUILD / "deb", version)


def build_here() -> list[Path]:
    wheel = build_wheel()
    version = wheel.name.split("-")[1]
    pip("install", "pyinstaller", "pillow", wheel)
    pip("install", "--force-reinstall", "--no-deps", wheel)  # Its version may be the same.
    folder = freeze(lambda *arguments: run(PYTHON, *arguments), DIST)
    if sys.platform == "win32":
        bare = os.environ | {"PATH": str(Path(os.environ["SYSTEMROOT"], "System32"))}
        start([folder / "wordshelf-console.exe"], bare, with_enchant=True)
        return windows_packages(folder, version)
    start([folder / "wordshelf"], dict(os.environ), with_enchant=False)
    return [macos_image(version) if sys.platform == "darwin" else debian_package(folder, version)]


def build_under_wine() -> list[Path]:
    require_tools()
    wheel = build_wheel()
    # Linux's pip does not see what a package asks for on Windows alone.
    WINE.install(PYTHON, *PINNED, wheel, "pyinstaller", "pillow", "pefile", "pywin32-ctypes")
    folder = freeze(lambda *arguments: WINE.run(WINE.python, *arguments), DIST / "windows")
    start(["wine", folder / "wordshelf-console.exe"], WINE.environment(), with_enchant=True)
    return windows_packages(folder, wheel.name.split("-")[1])


def main(arguments: list[str]) -> None:
    if arguments not in ([], ["--wine"]):
        sys.exit(__doc__)
    try:
        packages = build_under_wine() if arguments else build_here()
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"The build failed: {error}")
    for package in packages:
        print(f"Built {package} ({package.stat().st_size / 1e6:.1f} MB).")


if __name__ == "__main__":
    main(sys.argv[1:])
