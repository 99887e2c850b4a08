"""Finds the command and reports its failure in one line."""

import errno
import io
import os
import sys
from argparse import RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from wordshelf import __version__
from wordshelf.bundled import DataError
from wordshelf.cli.usage import Parser, UsageError
from wordshelf.memory import loading

COMMANDS = {
    "play": "open the window at the table, cards dealt",
    "lesson": "a quick lesson on a word list, for pupils with phones or tablets",
    "simulate": "play games among computers, a line of JSON to each",
    "check": "judge words",
    "words": "list every playable word, or the answers of categories",
    "categories": "list the categories of Bücherwurm, a line of JSON to each",
    "moves": "list every legal word for a hand",
    "puzzles": "list the puzzles of the journey with their solutions, a line of JSON to each",
    "import": "read a word list and store it",
    "doctor": "show what was found on this machine, and how to get what was not",
    "ladder": "measure how often each computer level beats the one below",
    "benchmark": "measure speed and memory",
}
"""A command is the module of its name here, with `add_arguments(parser)` and `run(arguments)`."""


def main(arguments: Sequence[str] | None = None) -> int:
    # We do no linear algebra, so NumPy need not start a thread for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _prepare_streams()
    try:
        status = _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except (UsageError, DataError) as error:
        print("wordshelf:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except OSError as error:
        if _is_closed_pipe(error):
            # The reader has had enough. Python would complain when it flushes on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        print(f"wordshelf: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _prepare_streams() -> None:
    """All three speak UTF-8. A closed one reads as empty, or swallows what is written."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument, and names no file."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _dispatch(arguments: list[str]) -> int:
    if not arguments:
        with loading():
            from wordshelf.cli.play import open_window

            return open_window(None)
    name = arguments[0]
    if name not in COMMANDS:
        _overview().parse_known_args(arguments)
        raise UsageError(f"unknown command {name!r}: use one of {', '.join(COMMANDS)}")
    command = import_module(f"wordshelf.cli.{name}")
    parser = Parser(prog=f"wordshelf {name}", description=COMMANDS[name])
    command.add_arguments(parser)
    status: int = command.run(parser.parse_intermixed_args(arguments[1:]))
    return status


def _overview() -> Parser:
    parser = Parser(
        prog="wordshelf",
        usage="wordshelf [COMMAND ...]",
        description="Three word games in English and German. With no command, opens the window.",
        epilog="commands:\n" + "\n".join(f"  {n:<12}{text}" for n, text in COMMANDS.items()),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"wordshelf {__version__}")
    return parser
