"""Starts the application that was just frozen, so that a broken one is never packed."""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src/wordshelf"
_PATIENCE_SECONDS = 300
_PIPED = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


def start(program: list[object], environment: dict[str, str], *, with_enchant: bool) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        offscreen = dict.fromkeys(("QT_QPA_PLATFORM", "WINEQT_QPA_PLATFORM"), "offscreen")
        own = environment | offscreen | {"WORDSHELF_HOME": home}
        everything = own | {"WORDSHELF_IMPORTS": " ".join(_imported())}
        doctor = subprocess.run([*program, "doctor"], env=everything, **_PIPED)
        report = doctor.stdout.decode(errors="replace")
        if doctor.returncode or (with_enchant and "missing" in report):
            sys.exit(f"The frozen application lacks something:\n{report}")
        _see_a_move(program, own, Path(home))


def _imported() -> list[str]:
    """Of the standard library, each system has its own parts. The benchmarks need a checkout."""
    files = [file for file in SOURCE.rglob("*.py") if "benchmarks" not in file.parts]
    statement = re.compile(r"^ *(?:from ([\w.]+) import |import ([\w.]+)(?: as \w+)?$)", re.M)
    found = {"".join(m) for file in files for m in statement.findall(file.read_text("utf-8"))}
    # Enchant may be missing from the system, and `doctor` reports on it.
    left_out = {*sys.stdlib_module_names, "enchant"}
    return sorted(
        name
        for name in found
        if name.partition(".")[0] not in left_out and "benchmarks" not in name
    )


def _see_a_move(program: list[object], environment: dict[str, str], home: Path) -> None:
    table = ("play", "verba", "--lang", "de", "--seats", "bot2,human", "--seed", "1")
    deadline = time.monotonic() + _PATIENCE_SECONDS
    with subprocess.Popen([*program, *table], env=environment, **_PIPED) as window:
        while not (saved := list(home.glob("data/unfinished/*.json"))):
            if window.poll() is not None or time.monotonic() > deadline:
                break
            time.sleep(0.2)
        window.kill()
        said = window.stdout.read().decode(errors="replace")
    if not saved or "Traceback" in said:
        sys.exit(f"The frozen application deals no game in its window:\n{said}")
