"""Finds every stored format, so that a backup's check needs no list to be kept up."""

import pkgutil
from importlib import import_module

from wordshelf import classroom, storage
from wordshelf.storage.backup.archive import Formats
from wordshelf.storage.formats import Format


def stored_formats() -> Formats:
    modules = (
        import_module(module.name)
        for package in (storage, classroom)
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    )
    values = (value for module in modules for value in vars(module).values())
    return {value.name: value for value in values if isinstance(value, Format)}
