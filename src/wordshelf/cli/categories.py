"""`wordshelf categories`, and the `--category` option of other commands."""

import json
import sys
from argparse import ArgumentParser, Namespace
from difflib import get_close_matches

from wordshelf.cli.usage import UsageError
from wordshelf.storage.store import Store
from wordshelf.words.categories.cards import CategoryDeck
from wordshelf.words.categories.deck import deck_of
from wordshelf.words.judge import Judge


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> int:
    deck = deck_of(Store(read_only=True).judge())
    report_damage(deck)
    for each in deck.categories.values():
        row = {"card": each.card, "level": each.level, "id": each.id, "en": each.en, "de": each.de}
        print(json.dumps(row, ensure_ascii=False))
    return 0


def report_damage(deck: CategoryDeck) -> None:
    for problem in deck.problems:
        print(f"wordshelf: {problem}", file=sys.stderr)


def add_category(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--category",
        action="append",
        default=[],
        metavar="ID",
        help="an id from `wordshelf categories`; if repeated, a word must fit them all",
    )


def chosen_categories(arguments: Namespace, judge: Judge) -> list[str]:
    ids = list(dict.fromkeys(arguments.category))
    for id in ids:
        deck = deck_of(judge)
        if deck.category(id):
            continue
        if deck.problems:
            hint = f"it may be on a damaged card ({deck.problems[0]})"
        elif near := get_close_matches(id.lower(), deck.categories, 1):
            hint = f"did you mean {near[0]}?"
        else:
            hint = "`wordshelf categories` lists them"
        raise UsageError(f"unknown category {id!r}: {hint}")
    return ids
