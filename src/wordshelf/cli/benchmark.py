"""`wordshelf benchmark`."""

import os
import pkgutil
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from importlib import import_module

from wordshelf import benchmarks
from wordshelf.benchmarks.figure import Figure
from wordshelf.benchmarks.targets.bench import open_bench
from wordshelf.benchmarks.targets.rows import ROWS
from wordshelf.cli.usage import UsageError
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.words.judge import Judge
from wordshelf.words.library import Library

_MARKS = {True: "met", False: "MISSED", None: ""}


def add_arguments(parser: ArgumentParser) -> None:
    choices = f"default: {', '.join(ROWS)}; when named: {', '.join(_further_parts())}"
    parser.add_argument("parts", nargs="*", metavar="PART", help=choices)


def run(arguments: Namespace) -> int:
    further, names = _further_parts(), arguments.parts or list(ROWS)
    for name in names:
        if name not in ROWS and name not in further:
            raise UsageError(f"unknown part {name!r}: use one of {', '.join([*ROWS, *further])}")
    if rows := [name for name in names if name in ROWS]:
        with open_bench() as bench:
            print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}", flush=True)
            bench.warm_up(GAME_IDS)
            for name in rows:
                _print(name, ROWS[name](bench))
    judge = Judge(Library())
    for name in names:
        if name in further:
            _print(name, further[name](judge))
    return 0


def _further_parts() -> dict[str, Callable[[Judge], Iterable[Figure]]]:
    names = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    modules = {name: import_module(f"{benchmarks.__name__}.{name}") for name in names}
    return {name: module.measure for name, module in modules.items() if hasattr(module, "measure")}


def _print(heading: str, lines: Iterable[Figure | str]) -> None:
    print(heading, flush=True)
    for line in lines:
        if isinstance(line, Figure):
            value = f"{line.value:9.2f} {line.unit:<6}"
            line = f"{line.name:<58}{value} {line.target:<17}{_MARKS[line.met]}"
        print(f"  {line}".rstrip(), flush=True)
