"""What an install will hold, without installing. packaging/checks/ installs and plays."""

import re
import runpy
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
INSPECTION = runpy.run_path(str(ROOT / "packaging/app/inspection.py"))
DEPENDENCIES = [re.match(r"[\w-]+", line)[0].lower() for line in PROJECT["dependencies"]]


def build(target, source, folder):
    command = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", folder]
    subprocess.run(command, cwd=source, check=True, capture_output=True)
    return next(path for path in folder.iterdir() if path.is_file())


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the sdist, so that a file which either leaves out is missed."""
    folder = tmp_path_factory.mktemp("distribution")
    with tarfile.open(build("sdist", ROOT, folder / "sdist")) as sdist:
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)
        sdist.extractall(folder / "source")
    return build("wheel", next((folder / "source").iterdir()), folder / "wheel")


def test_the_wheel_holds_all_code_and_data(wheel):
    wanted = {
        f"wordshelf/{path.relative_to(base).as_posix()}"
        for base, pattern in (
            (ROOT, "resources/**/*.*"),
            (ROOT, "translations/*.qm"),
            (ROOT / "src/wordshelf", "**/*.py"),
            (ROOT / "src/wordshelf", "web/page/**/*.*"),
        )
        for path in base.glob(pattern)
    }
    assert "wordshelf/resources/lexicons/de.words.npy" in wanted
    assert wanted - set(zipfile.ZipFile(wheel).namelist()) == set()


def test_the_unpacked_wheel_finds_its_data_away_from_the_checkout(wheel, tmp_path):
    zipfile.ZipFile(wheel).extractall(tmp_path)
    ask = "from wordshelf.bundled import *; print(resource('sounds'), bundled('translations'))"
    said = subprocess.check_output([sys.executable, "-c", ask], cwd=tmp_path, text=True)
    package = tmp_path.resolve() / "wordshelf"
    assert said.strip() == f"{package / 'resources/sounds'} {package / 'translations'}"


@pytest.mark.parametrize("name", DEPENDENCIES)
def test_every_dependency_has_a_notice_and_a_pinned_version(name):
    assert INSPECTION["without_notice"]([name, "unknown"]) == ["unknown"]
    assert f"\n{name}==" in (ROOT / "packaging/constraints.txt").read_text().lower()


@pytest.mark.parametrize("name", PROJECT["optional-dependencies"]["dev"])
def test_every_tool_has_a_pinned_version(name):
    assert f"\n{name}==" in (ROOT / "packaging/constraints.txt").read_text()


def test_the_about_screen_has_the_licence_of_the_repository():
    own = ROOT / "resources/licences/own/wordshelf.txt"
    assert own.read_bytes() == (ROOT / "LICENSE").read_bytes()


def test_no_dependency_is_allowed_in_a_lower_version_than_the_pinned_one():
    pinned = (ROOT / "packaging/constraints.txt").read_text().splitlines()
    assert [
        line for line in PROJECT["dependencies"] if line.replace(">=", "==") not in pinned
    ] == []
