"""Builds the Windows installer and the portable ZIP into dist/, and uses both under Wine.

    python3 packaging/checks/check_windows.py [--built] [--older INSTALLER]
    python3 packaging/checks/check_windows.py --tests [ARGUMENTS OF PYTEST]

It runs on Linux, needs no root, and names the packages that it lacks.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from argparse import REMAINDER, ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

from desktop import PATIENCE_SECONDS, Failure, Screen, expect, open_screen, running, wait_for
from playing import (
    GAMES,
    NO_INPUT,
    PHONE_TABLE,
    ROOT,
    SCREENSHOTS,
    Installed,
    german_table,
    play_a_word,
    play_among_computers,
    play_on_a_phone,
)
from windows.wine import Wine, require_tools, windows_path

import build

_FIRST_RELEASES_DATA = ROOT / "tests/storage/samples/1/data"
_IS_OPEN, _FAILED = 3, 2
_PIPED = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, **NO_INPUT}
_HOLD_OPEN = "import sys; held = open(sys.argv[1]); print(flush=True); sys.stdin.read()"


class Computer:
    """A German Windows, as far as Wine is one, on which Wordshelf has never been."""

    def __init__(self, screen: Screen, work: Path) -> None:
        self.screen = screen
        subprocess.run(
            ["localedef", "-i", "de_DE", "-f", "UTF-8", work / "de_DE.UTF-8"], check=True
        )
        german = {"LANG": "de_DE.UTF-8", "LOCPATH": work, "DISPLAY": screen.display}
        variables = (
            f"{name}={value}" for name, value in (build.WINE.environment() | german).items()
        )
        self.bare = ["env", "-i", *variables]
        self.user = next((build.WINE.drive / "users").glob("*/AppData/Local")).parents[1]
        self.program = self.user / "AppData/Local/Programs/Wordshelf"
        self.data = self.user / "AppData/Local/wordshelf"
        self.wordshelf = self.start_of("windows", self.program, self.data)
        self.forget()

    def forget(self) -> None:
        for folder in (self.program, self.data, self.data.with_name("enchant")):
            shutil.rmtree(folder, ignore_errors=True)

    def start_of(self, name: str, folder: Path, data: Path) -> Installed:
        command = [*self.bare, "wine", folder / "wordshelf-console.exe"]
        return Installed(name, command, self.user, str(data))

    def run(self, *command: object) -> int:
        return subprocess.run([*self.bare, "wine", *command], **_PIPED).returncode

    @contextmanager
    def switched_on(self) -> Iterator[None]:
        """Wine's own processes would otherwise hold the first program's output open."""
        subprocess.run([*self.bare, "wineserver", "--wait"], check=True)
        subprocess.run([*self.bare, "wineserver", "--persistent"], check=True)
        subprocess.run([*self.bare, "wine", "wineboot"], stderr=subprocess.DEVNULL, check=True)
        try:
            yield
        finally:
            subprocess.run([*self.bare, "wineserver", "--kill"], check=False)

    @contextmanager
    def window(self, name: str, folder: Path, *arguments: object) -> Iterator[subprocess.Popen]:
        command = [*self.bare, "wine", folder / "wordshelf.exe", *arguments]
        with running(command, **_PIPED) as window:
            try:
                self.screen.focus_window()
                yield window
            finally:
                self.screen.photograph(SCREENSHOTS / f"{name}.png")
            self.screen.focus_window()
            self.screen.press("ctrl+q")
            said = window.communicate(timeout=PATIENCE_SECONDS)[0]
        expect(not window.returncode and not said, f"a quiet end of {name}: {said}")

    def is_listed(self) -> tuple[bool, bool]:
        """In the Start menu, and among the installed programs."""
        key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordshelf"
        return any(self.user.rglob("Wordshelf.lnk")), not self.run("reg", "query", key)


def contents(folder: Path) -> dict[Path, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {file.relative_to(folder): hashlib.sha256(file.read_bytes()).digest() for file in files}


def install_by_hand(computer: Computer, installer: Path) -> None:
    screen = computer.screen
    with running([*computer.bare, "wine", installer], **_PIPED) as setup:
        screen.focus_window("Installation von Wordshelf")
        screen.photograph(SCREENSHOTS / "windows-installer.png")
        # The last page offers to start the game.
        wait_for(lambda: screen.press("Return") or setup.poll() is not None, "the installer's end")
        screen.focus_window()
        screen.photograph(SCREENSHOTS / "windows-home.png")
        wait_for(lambda: screen.press("ctrl+q") or not screen.windows("^Wordshelf$"), "an end")
    expect(computer.is_listed() == (True, True), "a Start menu entry and an uninstaller")


def play(computer: Computer) -> None:
    expect_advice(computer.wordshelf)
    for game in GAMES:
        play_among_computers(computer.wordshelf, game)
        with computer.window(f"windows-{game}", computer.program, *german_table(game)):
            print(f"played {play_a_word(computer.wordshelf, computer.screen, game)} in {game}")


def invite_a_phone(computer: Computer) -> None:
    build.pip("install", "playwright")
    for save in computer.wordshelf.saves():
        save.unlink()
    with computer.window("windows-with-a-phone", computer.program, *PHONE_TABLE) as window:
        print(f"played {play_on_a_phone(computer.wordshelf, window, build.PYTHON)} on a phone")


def expect_advice(wordshelf: Installed) -> None:
    report = wordshelf.output("doctor")
    expect("missing" not in report, f"nothing to be missing:\n{report}")
    with tempfile.TemporaryDirectory() as folder:
        slips = Path(folder, "slips.txt")
        slips.write_text("English\tDeutsch\nelephamt\tSchmeterling\ndog\tHund\ncat\tKatze\n")
        said = subprocess.run([*wordshelf.command, "import", windows_path(slips)], **_PIPED).stdout
    expect("elephant" in said and "Schmetterling" in said, f"advice in both languages: {said}")


def install_while_open(computer: Computer, installer: Path) -> None:
    before, screen = contents(computer.program), computer.screen
    with computer.window("windows-still-open", computer.program):
        expect(computer.run(installer, "/S") == _IS_OPEN, "the installer to give way")
        with running([*computer.bare, "wine", installer], **_PIPED) as setup:
            title = "Installation von Wordshelf"
            screen.focus_window(title)
            screen.press("Return")
            wait_for(lambda: len(screen.windows(title)) == 2, "a request to close the game")
            screen.focus_window(title)
            screen.photograph(SCREENSHOTS / "windows-asks-to-close.png")
            screen.press("Escape")
            expect(setup.wait(PATIENCE_SECONDS) == _IS_OPEN, "Cancel to end the installer")
    expect(contents(computer.program) == before, "an open game's files to be untouched")


def fail_to_upgrade(computer: Computer, installer: Path) -> None:
    """Another program holds the part that is replaced last, when all others have been."""
    before = contents(computer.program)
    held = windows_path(computer.program / "uninstall.exe")
    command = [*computer.bare, "wine", build.WINE.python, "-c", _HOLD_OPEN, held]
    with running(command, **_PIPED | {"stdin": subprocess.PIPE}) as holder:
        holder.stdout.readline()
        expect(computer.run(installer, "/S") == _FAILED, "the upgrade to fail")
    expect(contents(computer.program) == before, "the older version to be as it was")
    play_among_computers(computer.wordshelf, "verba")


def upgrade(computer: Computer, installer: Path, older: Path) -> None:
    expect(not computer.run(older, "/S"), "the older version to be installed")
    stale = computer.program / "_internal/only-in-the-older-version.dll"
    stale.touch()
    shutil.copytree(_FIRST_RELEASES_DATA, computer.data, dirs_exist_ok=True)
    install_while_open(computer, installer)
    fail_to_upgrade(computer, installer)
    data = contents(computer.data)
    expect(not computer.run(installer, "/S"), "the upgrade to succeed")
    installed = contents(computer.program)
    del installed[Path("uninstall.exe")]
    expect(installed == contents(build.DIST / "windows/wordshelf"), "the new files and no others")
    expect(data.items() <= contents(computer.data).items(), "the user's files to be untouched")
    stored = list(map(json.loads, computer.wordshelf.output("doctor", "--stored").splitlines()))
    opened = {Path(document["file"]).name for document in stored if document["opens"]}
    wanted = {file.name for file in _FIRST_RELEASES_DATA.rglob("*.json")}
    expect(wanted <= opened, f"the first release's files to open: {stored}")


def uninstall(computer: Computer) -> int:
    """From a copy, as the uninstaller runs itself, but so that it can be waited for."""
    copy = shutil.copy(computer.program / "uninstall.exe", computer.user / "uninstall.exe")
    folder = computer.program.relative_to(build.WINE.drive)
    return computer.run(copy, "/S", "_?=C:\\" + "\\".join(folder.parts))


def remove(computer: Computer) -> None:
    program = contents(computer.program)
    with computer.window("windows-before-removal", computer.program):
        expect(uninstall(computer) == _IS_OPEN, "the uninstaller to give way")
    expect(contents(computer.program) == program, "an open game's files to be untouched")
    data = contents(computer.data)
    expect(not uninstall(computer) and not computer.program.exists(), "the program to be gone")
    expect(computer.is_listed() == (False, False), "its entries to be gone")
    expect(data and contents(computer.data) == data, "the user's files to stay")
    computer.forget()


def play_from_a_stick(computer: Computer, portable: Path, work: Path) -> None:
    with zipfile.ZipFile(portable) as archive:
        archive.extractall(work / "Frau Müllers Stick")
    folder = work / "Frau Müllers Stick/Wordshelf"
    before = contents(computer.user)
    wordshelf = computer.start_of("portable", folder, folder / "user-data/data")
    expect_advice(wordshelf)
    with computer.window("windows-portable", folder, *german_table("verba")):
        play_a_word(wordshelf, computer.screen, "verba")
    expect(contents(computer.user) == before, "nothing to be stored on the computer")


def check(work: Path, older: Path | None) -> None:
    installer, portable = (
        max(build.DIST.glob(pattern), key=lambda file: file.stat().st_mtime)
        for pattern in ("wordshelf-*-setup.exe", "wordshelf-*-portable.zip")
    )
    with open_screen() as screen, (computer := Computer(screen, work)).switched_on():
        for step, *arguments in (
            (install_by_hand, installer),
            (play,),
            (invite_a_phone,),
            (remove,),
            (upgrade, installer, older or installer),
            (remove,),
            (play_from_a_stick, portable, work),
        ):
            step(computer, *arguments)
            print(f"windows: {step.__name__.replace('_', ' ')}: passed", flush=True)


def run_tests(arguments: list[str]) -> int:
    """The checkout's own tests, in Windows' Python."""
    tools = ("cffi", "colorama", "tzdata")  # Linux's pip does not see that Windows needs them.
    wine = Wine(build.BUILD / "wine-tests")  # In the build's Python, pytest would be shipped.
    wine.install(build.PYTHON, *build.PINNED, f"{build.build_wheel()}[dev]", *tools)
    own = {"PYTHONPATH": windows_path(ROOT / "src"), "WINEQT_QPA_PLATFORM": "offscreen"}
    command = ["wine", wine.python, "-m", "pytest", "-rfEs", *arguments]
    with running(command, cwd=ROOT, env=wine.python_environment() | own, **_PIPED) as tests:
        for line in tests.stdout:
            print(line, end="", flush=True)
        return tests.wait()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--built", action="store_true", help="use what is in dist/")
    parser.add_argument("--older", type=Path, help="an installer to upgrade from, or this one")
    parser.add_argument("--tests", nargs=REMAINDER, help="run pytest under Wine instead")
    options = parser.parse_args()
    require_tools("Xvfb", "xdotool", "import", "localedef", "chromium")
    if options.tests is not None:
        sys.exit(run_tests(options.tests))
    if not options.built:
        build.main(["--wine"])
    with tempfile.TemporaryDirectory(prefix="wordshelf-windows-") as folder:
        try:
            check(Path(folder), options.older and options.older.resolve())
        except Failure as failure:
            sys.exit(f"The check failed: {failure}")
