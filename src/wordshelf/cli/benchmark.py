"""`wordshelf benchmark`."""

import pkgutil
from argparse import ArgumentParser, Namespace
from importlib import import_module

from wordshelf import benchmarks
from wordshelf.cli.usage import UsageError
from wordshelf.storage.folders import Folders
from wordshelf.words.judge import Judge
from wordshelf.words.library import Library

_MARKS = {True: "met", False: "MISSED", None: ""}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("parts", nargs="*", metavar="PART", help="default: all")


def run(arguments: Namespace) -> int:
    names = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    modules = {name: import_module(f"{benchmarks.__name__}.{name}") for name in names}
    parts = {name: module.measure for name, module in modules.items() if hasattr(module, "measure")}
    for name in arguments.parts:
        if name not in parts:
            raise UsageError(f"unknown part {name!r}: use one of {', '.join(parts)}")
    judge = Judge(Library(Folders.of_user().cache))
    for name in arguments.parts or parts:
        print(name, flush=True)
        for figure in parts[name](judge):
            value = f"{figure.value:9.2f} {figure.unit:<6}"
            print(f"  {figure.name:<62}{value} {figure.target:<20}{_MARKS[figure.met]}".rstrip())
    return 0
