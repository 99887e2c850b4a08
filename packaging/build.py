"""Builds the self-contained application and this system's installer, into dist/.

    python3 packaging/build.py

All that it installs goes into build/. It needs no root.
"""

import os
import platform
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from linux.deb import build_deb

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
PYTHON = BUILD / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
ICONS = BUILD / "icons"


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), cwd=BUILD, check=True)


def install() -> str:
    """Put the project and the pinned tools into an environment of their own. Gives the version."""
    if not PYTHON.exists():
        venv.create(BUILD / "venv", with_pip=True)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    run(
        *pip,
        "--constraint",
        PACKAGING / "app/constraints.txt",
        "hatchling",
        "pyinstaller",
        "pillow",
    )
    run(*pip, "--constraint", PACKAGING / "app/constraints.txt", "--no-build-isolation", ROOT)
    return subprocess.check_output([PYTHON, "-m", "wordshelf", "--version"], text=True).split()[-1]


def freeze() -> None:
    run(PYTHON, PACKAGING / "app/icons.py", ICONS)
    options = ("--noconfirm", "--clean", "--log-level=WARN", "--distpath", DIST)
    run(PYTHON, "-m", "PyInstaller", *options, PACKAGING / "app/wordshelf.spec")
    shutil.copy(ROOT / "LICENSE", DIST / "wordshelf")


def windows_installer(version: str) -> Path:
    installer = DIST / f"wordshelf-{version}-setup.exe"
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    values = {
        "VERSION": version,
        "FOLDER": DIST / "wordshelf",
        "ICON": ICONS / "wordshelf.ico",
        "INSTALLER": installer,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run(shutil.which("makensis") or usual, "-V2", "-WX", *defines, PACKAGING / "windows/setup.nsi")
    return installer


def macos_image(version: str) -> Path:
    image, stage = DIST / f"wordshelf-{version}-{platform.machine()}.dmg", BUILD / "dmg"
    shutil.rmtree(stage, ignore_errors=True)
    run("ditto", DIST / "Wordshelf.app", stage / "Wordshelf.app")
    (stage / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-ov", "-volname", "Wordshelf", "-srcfolder", stage, image)
    return image


def debian_package(version: str) -> Path:
    if not shutil.which("dpkg-shlibdeps"):
        sys.exit(f"Built {DIST / 'wordshelf'}. The .deb needs Debian's dpkg-dev.")
    return build_deb(DIST / "wordshelf", ICONS, BUILD / "deb", version)


def main() -> None:
    package = {"win32": windows_installer, "darwin": macos_image}.get(sys.platform, debian_package)
    try:
        version = install()
        freeze()
        installer = package(version)
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"The build failed: {error}")
    print(f"Built {DIST / 'wordshelf'} and {installer} ({installer.stat().st_size / 1e6:.1f} MB).")


if __name__ == "__main__":
    main()
