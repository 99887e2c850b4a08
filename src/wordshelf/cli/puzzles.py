"""`wordshelf puzzles`."""

import json
from argparse import ArgumentParser, Namespace

import msgspec

from wordshelf.cli.usage import add_language
from wordshelf.coach.journey import GAMES, load_stops
from wordshelf.words.library import Library


def add_arguments(parser: ArgumentParser) -> None:
    add_language(parser)


def run(arguments: Namespace) -> int:
    library = Library()
    for game in GAMES:
        for stop in load_stops(library, game, arguments.lang):
            line = {"id": stop.id, "game": game, **msgspec.to_builtins(stop.puzzle)}
            print(json.dumps(line, ensure_ascii=False))
    return 0
