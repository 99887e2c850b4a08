"""Sets up a checkout on a machine with only Python, then opens Wordshelf or runs its tests.

    python3 packaging/run.py [ARGUMENTS OF WORDSHELF]
    python3 packaging/run.py test [ARGUMENTS OF PYTEST]

All that it installs goes into .venv, in the versions of constraints.txt. It needs no root.
"""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINNED = ROOT / "packaging/constraints.txt"
BORROWED = VENV / "system-libraries"


def has_pip() -> bool:
    """False also for what a failed first run has left, or if its Python has since been removed."""
    try:
        return not subprocess.run(
            [PYTHON, "-m", "pip", "--version"], capture_output=True, check=False
        ).returncode
    except OSError:
        return False


def create_environment() -> None:
    if importlib.util.find_spec("ensurepip") is None:
        package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
        sys.exit(
            "This Python lacks ensurepip, so it cannot set up .venv. On Debian or Ubuntu, "
            f"run `sudo apt install {package}`, and then this command again."
        )
    venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)


def install(extras: str) -> None:
    """Only the first time, and again when the project's dependencies have changed."""
    wanted = hashlib.sha256(
        (ROOT / "pyproject.toml").read_bytes() + PINNED.read_bytes()
    ).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv, which takes a minute the first time.", file=sys.stderr)
    if not has_pip():
        create_environment()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    what = ["--constraint", str(PINNED), "--editable", f".{extras}"]
    subprocess.run([*pip, *what], cwd=ROOT, check=True)
    stamp.write_text(wanted)


def environment() -> dict[str, str]:
    folders = [str(folder) for folder in BORROWED.glob("**/lib/*-linux-gnu*")]
    paths = os.pathsep.join(filter(None, [*folders, os.environ.get("LD_LIBRARY_PATH")]))
    return {**os.environ, "LD_LIBRARY_PATH": paths} if folders else dict(os.environ)


def borrow_libraries() -> None:
    """Unpack what Qt lacks from the distribution's own packages, where that is Debian's kind.

    If this fails, Wordshelf names the command that installs them.
    """
    ask = "from wordshelf.ui.system import *; print(*(p.debian for p in lacking().values()))"
    packages = subprocess.check_output([PYTHON, "-c", ask], env=environment(), text=True).split()
    if not packages or not shutil.which("apt-get"):
        return
    print(f"Fetching {', '.join(packages)} into .venv.", file=sys.stderr)
    work = VENV / "apt"
    for folder in ("lists", "archives"):
        (work / folder / "partial").mkdir(parents=True, exist_ok=True)
    apt = ["apt-get", "-qq", "-o", f"Dir::State::Lists={work / 'lists'}"]
    apt += ["-o", f"Dir::Cache={work}", "-o", "Debug::NoLocking=1"]
    fetch = ["install", "--download-only", "--no-install-recommends", "--reinstall", *packages]
    for step in (["update"], fetch):
        subprocess.run([*apt, *step], capture_output=True, check=False)
    for package in (work / "archives").glob("*.deb"):
        subprocess.run(["dpkg-deb", "--extract", package, BORROWED], check=False)
    shutil.rmtree(work)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Wordshelf needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    try:
        install("[dev]" if testing else "")
        borrow_libraries()
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"The set-up failed: {error}\nThe next run takes it up again.")
    if testing:
        command = ["-m", "pytest", "--numprocesses=auto", "--dist=loadscope", *arguments[1:]]
        return subprocess.call([PYTHON, *command], cwd=ROOT, env=environment())
    return subprocess.call([PYTHON, "-m", "wordshelf", *arguments], env=environment())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
