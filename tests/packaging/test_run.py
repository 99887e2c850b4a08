"""packaging/run.py sets up .venv, and again when it must."""

import importlib.util
import os
import subprocess
import venv
from pathlib import Path

import pytest


@pytest.fixture
def script(tmp_path):
    """The script, as if from a checkout in an empty folder."""
    source = Path(__file__).parents[2] / "packaging" / "run.py"
    (copy := tmp_path / "packaging" / "run.py").parent.mkdir()
    copy.write_bytes(source.read_bytes())
    (tmp_path / "pyproject.toml").touch()
    (tmp_path / "packaging/constraints.txt").touch()
    spec = importlib.util.spec_from_file_location("run", copy)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


@pytest.fixture
def installs(monkeypatch):
    """The commands that would download, which are not run."""
    run, commands = subprocess.run, []

    def without_downloads(command, **options):
        return commands.append(command) if "--editable" in command else run(command, **options)

    monkeypatch.setattr(subprocess, "run", without_downloads)
    return commands


def test_it_installs_the_pinned_versions_and_again_when_they_change(script, installs):
    for pinned in ("segno==1.6.5", "segno==1.6.5", "segno==1.6.6"):
        script.PINNED.write_text(pinned)
        script.install("")
    assert [each[each.index("--constraint") + 1] for each in installs] == [str(script.PINNED)] * 2


def test_it_names_the_missing_package_and_recovers_once_that_is_there(
    script, installs, monkeypatch
):
    venv.create(script.VENV)  # What a Python without ensurepip leaves.
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"python3\.\d+-venv"):
        patch.setattr(importlib.util, "find_spec", lambda name: None)
        script.install("")
    for _ in range(2):
        script.install("")
    assert (script.has_pip(), len(installs)) == (True, 1)
    assert script.PYTHON.is_symlink() is (os.name != "nt")
