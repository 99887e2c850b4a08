"""`wordshelf check`."""

import sys
from argparse import ArgumentParser, Namespace

from wordshelf.cli.categories import add_category, chosen_categories
from wordshelf.cli.usage import add_language
from wordshelf.storage.store import Store
from wordshelf.words.categories.judge import judge_answer
from wordshelf.words.judge import Verdict


def add_arguments(parser: ArgumentParser) -> None:
    add_language(parser)
    add_category(parser)
    parser.add_argument("words", nargs="*", metavar="WORD", help="default: lines of standard input")


def run(arguments: Namespace) -> int:
    judge = Store(read_only=True).judge()
    ids = chosen_categories(arguments, judge)
    for line in arguments.words or sys.stdin:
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
    return 0
