"""Wraps the self-contained folder as a Debian package."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
LARGEST_BYTES = 80_000_000

_OPTIONAL = re.compile(r"libqgtk3")
"""Qt does without this plugin where its libraries are missing."""
_CONTROL = """\
Package: wordshelf
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kibibytes}
Depends: {depends}, hicolor-icon-theme
Recommends: libenchant-2-2, hunspell-en-us, hunspell-de-de
Suggests: speech-dispatcher, speech-dispatcher-espeak-ng
Section: games
Priority: optional
Description: three word card games in English and German
 Play Bücherwurm, Verba and My Book Nook with the family round one laptop,
 alone against the computer, or with a class and its own word lists.
 It works offline and needs no account.
"""


def build_deb(folder: Path, icons: Path, work: Path, version: str) -> Path:
    shutil.rmtree(work, ignore_errors=True)
    root = work / "debian/wordshelf"
    _lay_out(root, folder, icons)
    _document(root / "usr/share/doc/wordshelf")
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = _CONTROL.format(
        version=version,
        architecture=architecture,
        maintainer=_maintainer(),
        kibibytes=sum(file.stat().st_size // 1024 + 1 for file in files),
        depends=_dependencies(work, files),
    )
    (root / "DEBIAN/control").write_text(control, encoding="utf-8")
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(root)}\n" for f in files)
    (root / "DEBIAN/md5sums").write_text("".join(sums), encoding="utf-8")
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            runs = path.is_dir() or path == root / "usr/lib/wordshelf/wordshelf"
            path.chmod(0o755 if runs else 0o644)
    deb = folder.parent / f"wordshelf_{version}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb], check=True)
    if deb.stat().st_size >= LARGEST_BYTES:
        sys.exit(f"{deb} has grown past {LARGEST_BYTES // 10**6} MB.")
    return deb


def _maintainer() -> str:
    name, address = os.environ.get("DEBFULLNAME"), os.environ.get("DEBEMAIL")
    return (name or "The Wordshelf project") + (f" <{address}>" if address else "")


def _lay_out(root: Path, folder: Path, icons: Path) -> None:
    share = root / "usr/share"
    application = shutil.copytree(folder, root / "usr/lib/wordshelf", symlinks=True)
    (application / "LICENSE").unlink()
    drawing = application / "_internal/wordshelf/resources/art/icon.svg"
    copies = {
        share / "applications/wordshelf.desktop": HERE / "wordshelf.desktop",
        share / "metainfo/local.wordshelf.Wordshelf.metainfo.xml": HERE / "metainfo.xml",
        share / "icons/hicolor/scalable/apps/wordshelf.svg": drawing,
    }
    for icon in icons.glob("*.png"):
        copies[share / f"icons/hicolor/{icon.stem}x{icon.stem}/apps/wordshelf.png"] = icon
    for target, source in copies.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, target)
    for name in ("DEBIAN", "usr/bin"):
        (root / name).mkdir()
    (root / "usr/bin/wordshelf").symlink_to("../lib/wordshelf/wordshelf")


def _document(folder: Path) -> None:
    folder.mkdir(parents=True)
    shutil.copy(HERE / "copyright", folder)
    notices = "../../../lib/wordshelf/_internal/wordshelf/resources/licences"
    (folder / "licences").symlink_to(notices)


def _dependencies(work: Path, files: list[Path]) -> str:
    """What Debian's own tool finds that the programs and libraries link to."""
    (work / "debian/control").write_text(
        "Source: wordshelf\n\nPackage: wordshelf\nArchitecture: any\n"
    )
    linked = [file for file in files if _is_elf(file) and not _OPTIONAL.match(file.name)]
    private = [f"-l{folder}" for folder in sorted({file.parent for file in linked})]
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", *private, *linked]
    found = subprocess.run(command, cwd=work, capture_output=True, text=True, check=False)
    if found.returncode:
        sys.exit(f"{found.stderr}\nInstall the packages in {HERE / 'build-packages.txt'}.")
    return found.stdout.strip().removeprefix("shlibs:Depends=")


def _is_elf(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"
