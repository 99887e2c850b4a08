"""Windows' Python under Wine, so that Linux can build and check the Windows application."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

PYTHON_VERSION = "3.11"
_ICU = 78
_LINKER, _ASSEMBLER, _DUMPER = (f"x86_64-w64-mingw32-{tool}" for tool in ("ld", "as", "objdump"))
# Wine 8 has only the outline of Windows.Media.Speech, and Qt's speech engine crashes on it.
_SWITCHED_OFF = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,winealsa.drv,windows.media.speech"
_OVERRIDES = f"{_SWITCHED_OFF}=d;ucrtbase=n,b;mscms=n"


def require_tools(*more: str) -> None:
    tools = ("wine", "makensis", "micromamba", _LINKER, *more)
    missing = [tool for tool in tools if not shutil.which(tool)]
    missing += [name for name in ("de_DE.dic", "en_US.dic") if not (dictionaries() / name).exists()]
    if missing:
        packages = Path(__file__).with_name("packages.txt").read_text().split()
        sys.exit(
            f"Missing: {', '.join(missing)}. It needs micromamba on the PATH, and on Debian:\n"
            f"sudo apt install --no-install-recommends {' '.join(packages)}"
        )


def dictionaries() -> Path:
    return Path(os.environ.get("DICPATH", "/usr/share/hunspell"))


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class Wine:
    folder: Path

    @property
    def python(self) -> Path:
        return self.folder / "python/python.exe"

    @property
    def packages(self) -> Path:
        return self.python.parent / "Lib/site-packages"

    @property
    def drive(self) -> Path:
        return self.folder / "prefix/drive_c"

    def environment(self) -> dict[str, str]:
        """What a program gets. Nothing of the build's Python is on its path."""
        return {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _OVERRIDES,
            # Wine's DirectWrite draws no bold text from a variable font.
            "WINEQT_QPA_PLATFORM": "windows:fontengine=freetype",
        }

    def python_environment(self) -> dict[str, str]:
        libraries = windows_path(self.python.parent / "Library/bin")
        return self.environment() | {"WINEPATH": libraries, "DICPATH": str(dictionaries())}

    def run(self, *command: object) -> str:
        """Run a tool of the build. Its output goes through a pipe, as Wine 8 can use no file."""
        done = subprocess.run(
            ["wine", *map(str, command)],
            env=self.python_environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        print(done.stderr, end="", file=sys.stderr)
        done.check_returncode()
        return done.stdout

    def install(self, host_python: Path, *requirements: object) -> None:
        """Linux's pip fetches Windows' wheels, which is many times faster than pip under Wine."""
        if not self.python.exists():
            self._fetch("python", f"python={PYTHON_VERSION}")
            shutil.rmtree(self.python.parent / "lib", ignore_errors=True)  # It clashes with Lib.
        target = ("--platform=win_amd64", f"--python-version={PYTHON_VERSION}")
        options = ("--quiet", "--no-compile", "--upgrade", "--only-binary=:all:", *target)
        pip = (host_python, "-m", "pip", "install", *options, "--target", self.packages)
        subprocess.run(list(map(str, [*pip, *requirements])), check=True)
        if not (self.folder / "ready").exists():
            self.run("wineboot", "--init")
            self.run("winecfg", "-v", "win10")
            self._add_stand_ins()
            (self.folder / "ready").touch()

    def _fetch(self, name: str, *requirements: str) -> None:
        place = ("--root-prefix", self.folder / "mamba", "--prefix", self.folder / name)
        source = ("--platform", "win-64", "--channel", "conda-forge")
        command = ["micromamba", "create", "--quiet", "--yes", *place, *source, *requirements]
        subprocess.run(command, env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}, check=True)

    def _add_stand_ins(self) -> None:
        """For DLLs that Windows 10 has and Wine 8 lacks. trimming.py keeps them from shipping."""
        self._fetch("icu", "--no-deps", f"icu={_ICU}.3")
        system, qt = self.drive / "windows/system32", self.packages / "PySide6"
        icu = (self.folder / f"icu/Library/bin/icu{part}{_ICU}.dll" for part in ("uc", "dt"))
        for library in (self.python.with_name("ucrtbase.dll"), *icu):
            (system / library.name).unlink(missing_ok=True)
            shutil.copy(library, system)
        fails = self.folder / "fails.o"
        code = b".globl fails\nfails: xorl %eax,%eax\nret\n"
        subprocess.run([_ASSEMBLER, "-o", fails], input=code, check=True)
        unicode = _imports(qt / "Qt6Core.dll", "icuuc")
        colours = _imports(qt / "plugins/platforms/qwindows.dll", "mscms")
        for name, exports in {
            "icuuc": [f"{function} = icuuc{_ICU}.{function}_{_ICU}" for function in unicode],
            "mscms": [f"{function} = fails" for function in colours],
            "bcryptprimitives": ["ProcessPrng = advapi32.SystemFunction036"],
        }.items():
            definition, library = self.folder / f"{name}.def", system / f"{name}.dll"
            definition.write_text("\n".join([f"LIBRARY {library.name}", "EXPORTS", *exports, ""]))
            library.unlink(missing_ok=True)
            link = [_LINKER, "--shared", "-e", "0", "-o", library, fails, definition]
            subprocess.run(link, check=True)


def _imports(file: Path, library: str) -> list[str]:
    headers = subprocess.check_output([_DUMPER, "-p", file], text=True)
    table = re.search(rf"DLL Name: {library}.*?\n.*?\n(.*?)\n\n", headers, re.DOTALL | re.I)[1]
    return [line.split()[-1] for line in table.splitlines()]
