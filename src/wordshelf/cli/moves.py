"""`wordshelf moves`."""

import sys
from argparse import ArgumentParser, Namespace

from wordshelf.cli.usage import UsageError, add_language
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.storage.store import Store


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=GAME_IDS, metavar="GAME")
    add_language(parser)
    parser.add_argument(
        "--hand", required=True, metavar="CARDS", help="letters, ? joker, _ white, @ anagram"
    )
    parser.add_argument("--word", default="", help="the word on the table")


def run(arguments: Namespace) -> int:
    game, judge = find_game(arguments.game), Store(read_only=True).judge()
    try:
        moves = game.moves(arguments.hand, arguments.word, arguments.lang, judge)
    except ValueError as error:
        raise UsageError(str(error)) from error
    ranked = sorted(moves.items(), key=lambda move: (-move[1], move[0]))
    sys.stdout.writelines(f"{word}\t{count}\n" for word, count in ranked)
    return 0
