"""Installs the last commit from a wheel, an sdist and a git URL, each afresh, and plays it.

python3 packaging/checks/check_pip.py
"""

import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from desktop import Failure, expect, open_desktop
from playing import ROOT, Installed, bare_environment, play_everything


def run(*command: object) -> None:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    expect(not done.returncode, f"success of {command}:\n{done.stdout[-2000:]}{done.stderr}")


def environment_with(folder: Path, *requirements: object) -> Path:
    venv.create(folder, with_pip=True)
    run(folder / "bin/pip", "install", "--no-compile", *requirements)
    return folder / "bin"


def check(work: Path) -> None:
    clone, dist, sound_socket = work / "clone", work / "dist", work / "sound"
    run("git", "clone", ROOT, clone)
    tools = environment_with(work / "tools", "-c", ROOT / "packaging/constraints.txt", "build")
    run(tools / "python", "-m", "build", "--sdist", "--wheel", "--outdir", dist, clone)
    shutil.rmtree(clone)
    sources = {
        "wheel": next(dist.glob("*.whl")),
        "sdist": next(dist.glob("*.tar.gz")),
        "git": f"git+{ROOT.as_uri()}",
    }
    with open_desktop(work, sound_socket) as desktop:
        for name, source in sources.items():
            home = work / name
            program = environment_with(home / "venv", source) / "wordshelf"
            command = [*bare_environment(home, desktop, sound_socket), program]
            play_everything(Installed(name, command, home), desktop)
            shutil.rmtree(home)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="wordshelf-pip-") as folder:
        try:
            check(Path(folder))
        except Failure as failure:
            sys.exit(f"The check failed: {failure}")
