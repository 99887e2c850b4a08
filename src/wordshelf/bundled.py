"""Finds the files that ship with Wordshelf."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def bundled(folder: str) -> Path:
    """A data folder: inside the package when installed, at the repository's root in a checkout."""
    installed = _PACKAGE / folder
    return installed if installed.is_dir() else _PACKAGE.parents[1] / folder


def resource(name: str) -> Path:
    return bundled("resources") / name


class DataError(Exception):
    """A data file is missing or faulty. The message names the file and the cause."""
