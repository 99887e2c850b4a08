"""What the commands share: one-line errors, and the arguments that several of them take."""

from argparse import ArgumentParser, ArgumentTypeError
from typing import NoReturn

from wordshelf.words.spelling import Language


class UsageError(Exception):
    """Bad use. The message is one line that names the cause."""


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def language(text: str) -> Language:
    try:
        return Language(text.lower())
    except ValueError:
        raise ArgumentTypeError(f"unknown language {text!r}: use en or de") from None


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a number of 1 or more")
    return int(text)


def add_language(parser: ArgumentParser, *, required: bool = True) -> None:
    parser.add_argument("--lang", type=language, required=required, metavar="L", help="en or de")
