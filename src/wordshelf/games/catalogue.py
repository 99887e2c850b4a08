"""The one list of games. Each is imported when first asked for, which keeps the start quick."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordshelf.engine.game import AnyGame

GAME_IDS = ["buecherwurm", "verba", "nook"]


def find_game(game_id: str) -> "AnyGame":
    """The `GAME` of the module `wordshelf.games.<id>.game`."""
    if game_id not in GAME_IDS:
        raise KeyError(game_id)
    game: AnyGame = import_module(f"wordshelf.games.{game_id}.game").GAME
    return game
