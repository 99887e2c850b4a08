"""For tests that need something of the system."""

import os

import pytest


def require(present, what):
    """Skip without it, except in CI, which installs everything."""
    if not present:
        outcome = pytest.fail if os.environ.get("WORDSHELF_TESTS_SKIP_NOTHING") else pytest.skip
        outcome(f"{what} is not installed")
