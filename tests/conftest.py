import os
import random
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from wordshelf.present.language import set_usual_reader, usual_reader
from wordshelf.words.glossary import load_glossary
from wordshelf.words.judge import Judge
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def library(pytestconfig):
    """The real words, with an index that is kept from one run to the next."""
    cache = getattr(pytestconfig, "cache", None)
    return Library(cache.mkdir("index") if cache else Path(tempfile.mkdtemp()))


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
def same_fresh_seeds(request):
    """A deal that the window makes is the same in every run of a test."""
    random.seed(request.node.name)


@pytest.fixture(autouse=True)
def same_reader():
    """The language that one test chooses is not left to the next."""
    before = usual_reader()
    yield
    set_usual_reader(before)


@pytest.fixture
def warm_home(home, library):
    """The home folder with the word indexes in it, for code that makes its own Library."""
    (home / "cache").mkdir(parents=True, exist_ok=True)
    for language in Language:
        library.lexicon(language)
        library.names(language)
        load_glossary(library, language)
    # Wordshelf replaces a cached file whole, so nothing is ever written through a link.
    share = shutil.copy if sys.platform == "win32" else os.symlink
    for file in library.cache.iterdir():
        if file.suffix != ".part":  # Another worker is still writing it.
            share(file, home / "cache" / file.name)
    return home
