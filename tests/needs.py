"""For tests that need something of the system. A skipped test names what it lacks."""

import os
import shutil
import sys

import pytest

__tracebackhide__ = True  # A skip is reported at its test.


def require(present, what):
    """Skip without it, except in CI, which installs everything."""
    if not present:
        outcome = pytest.fail if os.environ.get("WORDSHELF_TESTS_SKIP_NOTHING") else pytest.skip
        outcome(f"this system lacks {what}")


def require_program(name):
    require(shutil.which(name), name)


def require_linux(what):
    """For what cannot be installed on another system."""
    require(sys.platform == "linux", f"Linux's {what}")
