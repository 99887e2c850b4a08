"""`wordshelf check`."""

import re
import sys
from argparse import ArgumentParser, Namespace

from wordshelf.cli.categories import add_category, chosen_categories
from wordshelf.cli.usage import UsageError, add_language
from wordshelf.storage.store import Store
from wordshelf.words.categories.judge import judge_answer
from wordshelf.words.judge import Verdict

_NOT_DECODED = re.compile("[\ufffd\udc80-\udcff]")
_ADVICE = "Save the input as UTF-8"


def add_arguments(parser: ArgumentParser) -> None:
    add_language(parser)
    add_category(parser)
    parser.add_argument("words", nargs="*", metavar="WORD", help="default: lines of standard input")


def run(arguments: Namespace) -> int:
    judge = Store(read_only=True).judge()
    ids = chosen_categories(arguments, judge)
    status = 0
    for number, line in enumerate(arguments.words or sys.stdin, 1):
        if "\0" in line:
            raise UsageError(f"line {number} is not UTF-8; it may be UTF-16. {_ADVICE}")
        if _NOT_DECODED.search(line):
            print(f"wordshelf: line {number} is not UTF-8. {_ADVICE}", file=sys.stderr, flush=True)
            status = 2
            continue
        # A tab or a line break inside the input would shift the columns.
        text = " ".join(line.lstrip("\ufeff").replace("\t", " ").splitlines())
        if not text.strip() and not arguments.words:
            continue
        if ids:
            ruling = judge_answer(judge, text, arguments.lang, ids)
        else:
            ruling = judge.word(text, arguments.lang)
        known = ruling.verdict in (Verdict.YES, Verdict.CLOSE)
        print(text, ruling.verdict, ruling.spelling if known else "", sep="\t", flush=True)
    return status
