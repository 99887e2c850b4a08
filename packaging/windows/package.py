"""Wraps the self-contained folder as an installer and as a portable ZIP."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
LARGEST_BYTES = 50_000_000


def build_installer(folder: Path, icons: Path, dist: Path, version: str) -> Path:
    installer = dist / f"wordshelf-{version}-setup.exe"
    values = {
        "VERSION": version,
        "FOLDER": folder,
        "ICON": icons / "wordshelf.ico",
        "INSTALLER": installer,
    }
    options = [f"-D{name}={value}" for name, value in values.items()]
    if os.name != "nt":
        # Wine would need a second, 32-bit system for the usual kind, the only one on Windows.
        options.append("-XTarget amd64-unicode")
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    compiler = (shutil.which("makensis") or usual, "-V2", "-WX", "-INPUTCHARSET", "UTF8")
    subprocess.run([*compiler, *options, HERE / "setup.nsi"], check=True)
    if installer.stat().st_size > LARGEST_BYTES:
        sys.exit(f"{installer} has grown past {LARGEST_BYTES // 10**6} MB.")
    return installer


def build_portable(folder: Path, dist: Path, version: str) -> Path:
    portable = dist / f"wordshelf-{version}-portable.zip"
    with zipfile.ZipFile(portable, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(folder.rglob("*")):
            archive.write(file, "Wordshelf" / file.relative_to(folder))
        archive.write(HERE / "portable.txt", "Wordshelf/user-data/README.txt")
    return portable
