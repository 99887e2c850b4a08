import os
import random
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from wordshelf.present.language import set_usual_reader, usual_reader
from wordshelf.words.judge import Judge
from wordshelf.words.library import Library

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":
    # Without a screen, Qt does not ask Windows for its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def library():
    return Library()


@pytest.fixture(scope="session")
def judge(library):
    return Judge(library)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's folders."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WORDSHELF_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_voices(tmp_path, monkeypatch):
    """No test reaches or starts the real user's speech-dispatcher."""
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path / 'none'}")
    monkeypatch.setenv("SPEECHD_CMD", str(tmp_path / "none"))


@pytest.fixture(autouse=True)
def same_fresh_seeds(request):
    """A deal that the window makes is the same in every run of a test."""
    random.seed(request.node.name)


@pytest.fixture(autouse=True)
def same_reader():
    """The language that one test chooses is not left to the next."""
    before = usual_reader()
    yield
    set_usual_reader(before)
