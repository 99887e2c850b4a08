"""The options that describe a table, for `play` and `simulate`."""

import re
from argparse import ArgumentParser, Namespace

from wordshelf.cli.usage import UsageError, add_language, positive
from wordshelf.engine.setup import LEVELS, PERSON, Seat, Setup
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.words.spelling import Language

_SEAT = re.compile(rf"(?:human|device|bot([{LEVELS[0]}-{LEVELS[-1]}]))(?::({'|'.join(Language)}))?")


def add_table_options(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=GAME_IDS, metavar="GAME", help=", ".join(GAME_IDS))
    add_language(parser, required=False)
    parser.add_argument("--seats", metavar="SEATS", help="such as human,device,bot5 or bot3:de")
    parser.add_argument("--seed", type=int, metavar="N")
    parser.add_argument("--variant", action="append", default=[], help="may be repeated")
    parser.add_argument("--rounds", type=positive, metavar="N", help="a match of N deals")


def table_from(arguments: Namespace, seats: str, language: Language, seed: int) -> Setup:
    """The table asked for. The other arguments stand in for options that were left out."""
    game = find_game(arguments.game)
    variants = [option.key for option in game.options if option.variant]
    for variant in arguments.variant:
        if variant not in variants:
            known = f"use {', '.join(variants)}" if variants else "it has none"
            raise UsageError(f"{variant!r} is no variant of {game.id}: {known}")
    if arguments.rounds and not game.is_short:
        raise UsageError(f"{game.id} is not played in rounds")
    if arguments.seats is None:
        # Races need a third seat.
        seats += "," + seats.rpartition(",")[2] if arguments.variant else ""
    setup = Setup(
        game.id,
        arguments.lang or language,
        tuple(map(_seat, (seats if arguments.seats is None else arguments.seats).split(","))),
        seed if arguments.seed is None else arguments.seed,
        dict.fromkeys(arguments.variant, 1),
        games=arguments.rounds or 1,
    )
    if refusal := game.check(setup):
        raise UsageError(game.explain_setup(refusal))
    return setup


def _seat(text: str) -> Seat:
    found = _SEAT.fullmatch(text.strip().lower())
    if not found:
        raise UsageError(
            f"unknown seat {text!r}: use human, device or bot{LEVELS[0]} to bot{LEVELS[-1]},"
            " with :en or :de where the game allows it"
        )
    level, language = found.groups()
    own, device = Language(language) if language else None, found[0].startswith("device")
    return Seat(level=int(level or PERSON), language=own, device=device)
