"""The journey through the library: five rooms of puzzles for each game and language."""

from collections.abc import Collection, Mapping
from importlib import import_module
from typing import TypeVar

import msgspec
from msgspec import Struct

from wordshelf.bundled import DataError, resource
from wordshelf.engine.actions import Refusal, Vote
from wordshelf.engine.match import Match
from wordshelf.engine.puzzle import KEEPER, SOLVER, Puzzle, Staging
from wordshelf.engine.setup import LEVELS, Seat, Setup, fresh_seed
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.words.judge import Judge
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language

T = TypeVar("T")

GAMES = tuple(game for game in GAME_IDS if resource(f"journey/{game}.en.toml").is_file())
ROOMS = LEVELS
"""A room is numbered by the level of the animal that keeps it."""
PUZZLES_IN_A_ROOM = 6
MOST_STARS = 3
STARS_TO_PASS = 12
"""In a room, for the way on without a match."""
DOOR = "door"


class Stop(Struct, frozen=True):
    """A puzzle at its place on the journey."""

    game: str
    language: Language
    number: int
    puzzle: Puzzle

    @property
    def id(self) -> str:
        return f"{self.game}-{self.number:02}"

    @property
    def room(self) -> int:
        return room_of(self.number)

    @property
    def staging(self) -> Staging:
        staging: Staging = import_module(f"wordshelf.games.{self.game}.puzzles").STAGING
        return staging


class _File(Struct, forbid_unknown_fields=True):
    version: int
    puzzles: list[Puzzle]


def read_file(library: Library, name: str, content: type[T]) -> T:
    try:
        return library.once(name, lambda: msgspec.toml.decode(library.text(name), type=content))
    except msgspec.DecodeError as error:
        raise DataError(f"{name}: {error}") from error


def load_stops(library: Library, game: str, language: Language) -> tuple[Stop, ...]:
    puzzles = read_file(library, f"journey/{game}.{language}.toml", _File).puzzles
    return tuple(Stop(game, language, n, each) for n, each in enumerate(puzzles, start=1))


def room_of(number: int) -> int:
    return (number - 1) // PUZZLES_IN_A_ROOM + 1


def stars_in(room: int, stars: Mapping[int, int]) -> int:
    return sum(count for number, count in stars.items() if room_of(number) == room)


def last_open_room(stars: Mapping[int, int], beaten: Collection[int]) -> int:
    """A door opens for a win against its animal, or for enough stars in the room before it."""
    shut = (room for room in ROOMS if room not in beaten and stars_in(room, stars) < STARS_TO_PASS)
    return next(shut, ROOMS[-1])


def door_setup(game: str, language: Language, room: int, player: Seat) -> Setup:
    usual = find_game(game)
    options = dict(usual.daily_options) if len(usual.daily_levels) > 1 else {}
    seats, first = (player, Seat(level=room)), usual.daily_first
    return Setup(game, language, seats, fresh_seed(), options, first, mode=DOOR)


def staged(stop: Stop, player: Seat, judge: Judge) -> Match:
    """The table as the player finds it."""
    staging, puzzle = stop.staging, stop.puzzle
    seats = (player, Seat(level=stop.room)) if staging.has_keeper else (player,)
    options, first = dict(staging.options(puzzle)), KEEPER if staging.has_keeper else SOLVER
    setup = Setup(stop.game, stop.language, seats, 0, options, first, mode=f"puzzle:{stop.id}")
    match = Match(find_game(stop.game), setup, staging.deal(puzzle, setup, judge))
    if opening := staging.reply(puzzle, match.state):
        match.submit(opening, judge)
    return match


def solved(stop: Stop, judge: Judge) -> Match | None:
    """The game after its solution, or None if the rules or the judge do not let that through."""
    match, staging, puzzle = staged(stop, Seat(), judge), stop.staging, stop.puzzle
    while not match.outcome:
        action = staging.reply(puzzle, match.state) or staging.solve(puzzle, match.state, judge)
        if not action or isinstance(match.submit(action, judge), Refusal) or match.position.ballot:
            return None
    return match


def had_help(match: Match) -> bool:
    """A hint, or a word that counts only because the player said so."""
    actions = (entry.action for entry in match.log)
    return bool(match.hints[SOLVER]) or any(isinstance(a, Vote) and a.accepted for a in actions)


def stars_earned(puzzle: Puzzle, match: Match) -> int:
    if match.outcome is None:
        return 0
    score, sign = match.outcome.scores[SOLVER], -1 if match.game.lowest_wins else 1
    reached = sum(sign * score >= sign * goal for goal in puzzle.goals)
    return min(reached, MOST_STARS - had_help(match))
