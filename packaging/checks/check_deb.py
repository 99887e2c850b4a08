"""Installs the .deb in a minimal Debian, plays there without root or Python, and removes it.

sudo python3 packaging/checks/check_deb.py dist/wordshelf_*.deb [SUITE [MIRROR]]
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from desktop import Failure, expect, open_desktop
from playing import Installed, bare_environment, play_everything

_SOUND_SOCKET = "tmp/sound"
_ENTER = 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$@"'


def inside(root: Path, user: str = "root") -> list[object]:
    """The mounts are private to the command, and so gone before the folder is deleted."""
    return ["unshare", "--mount", "sh", "-c", _ENTER, root, f"--userspec={user}:{user}", root]


def run(*command: object) -> None:
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive", "LC_ALL": "C.UTF-8"}
    environment.pop("TMPDIR", None)
    done = subprocess.run(list(map(str, command)), env=environment, capture_output=True, text=True)
    expect(not done.returncode, f"success of {command}:\n{done.stdout[-2000:]}{done.stderr}")


def install(root: Path, deb: Path, suite: str = "bookworm", *mirror: str) -> None:
    run("debootstrap", "--variant=minbase", suite, root, *mirror)
    shutil.copy(deb, root / "tmp/wordshelf.deb")
    run(*inside(root), "apt-get", "update")
    run(*inside(root), "apt-get", "install", "-y", "--no-install-recommends", "/tmp/wordshelf.deb")
    run(*inside(root), "useradd", "--create-home", "--user-group", "player")
    expect(not list(root.glob("usr/bin/python*")), "a system without Python")
    run("desktop-file-validate", root / "usr/share/applications/wordshelf.desktop")
    run("appstreamcli", "validate-tree", "--no-net", root)
    expect((root / "usr/share/doc/wordshelf/licences/fonts").is_dir(), "the notices")


def check(work: Path, deb: Path, *debian: str) -> None:
    root = work / "debian"
    install(root, deb, *debian)
    with open_desktop(work, root / _SOUND_SOCKET) as desktop:
        environment = bare_environment("/home/player", desktop, f"/{_SOUND_SOCKET}")
        command = [*inside(root, "player"), *environment, "wordshelf"]
        installed = Installed("deb", command, root / "home/player")
        play_everything(installed, desktop)
        run(
            *inside(root), "apt-get", "install", "-y", "--no-install-recommends", *_recommended(deb)
        )
        report = installed.output("doctor")
        expect("missing" not in report, f"nothing to be missing:\n{report}")
    saves = {save: save.read_bytes() for save in installed.saves()}
    run(*inside(root), "apt-get", "purge", "-y", "wordshelf")
    expect(not list(root.glob("usr/**/*wordshelf*")), "the package to be gone")
    expect(saves and saves == {s: s.read_bytes() for s in installed.saves()}, "the saves to stay")
    print(f"deb: removed, and {len(saves)} saved games stay")


def _recommended(deb: Path) -> list[str]:
    field = subprocess.check_output(["dpkg-deb", "--field", deb, "Recommends"], text=True)
    return field.replace(",", " ").split()


if __name__ == "__main__":
    if len(sys.argv) < 2 or os.geteuid():
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory(prefix="wordshelf-deb-") as folder:
        try:
            check(Path(folder), Path(sys.argv[1]).resolve(), *sys.argv[2:])
        except Failure as failure:
            sys.exit(f"The check failed: {failure}")
