"""The game evening that is going on: who is there, and what has been played."""

import os
from pathlib import Path

from msgspec import Struct, structs

from wordshelf.engine.setup import Seat
from wordshelf.storage.documents import Documents
from wordshelf.storage.formats import Format
from wordshelf.storage.saves import Result
from wordshelf.words.spelling import Language

KIND = "evening"


class EveningGame(Struct, frozen=True):
    save_id: str
    game: str
    result: Result
    points: tuple[int, ...] = ()
    """Empty for a round of a match that is not its last."""


class Evening(Struct, frozen=True):
    id: str
    language: Language
    seats: tuple[Seat, ...]
    games: tuple[EveningGame, ...] = ()

    @property
    def mode(self) -> str:
        """For the set-up of each of its games."""
        return f"{KIND}:{self.id}"

    @property
    def decided(self) -> list[EveningGame]:
        return [game for game in self.games if len(game.points) == len(self.seats)]

    @property
    def totals(self) -> list[int]:
        return [sum(game.points[seat] for game in self.decided) for seat in range(len(self.seats))]

    @property
    def starter(self) -> int:
        return len(self.decided) % len(self.seats)


EVENING = Format("evening", Evening)


class Evenings:
    def __init__(self, documents: Documents, data: Path) -> None:
        self._documents, self._path = documents, data / "evening.json"

    def current(self) -> Evening | None:
        evening = self._documents.read(self._path, EVENING)
        return evening if evening and evening.seats else None

    def begin(self, language: Language, seats: tuple[Seat, ...]) -> None:
        self._documents.write(self._path, EVENING, Evening(os.urandom(4).hex(), language, seats))

    def enter(self, mode: str, save_id: str, game: EveningGame | None) -> None:
        """With None the game is taken out again, as after an undo."""
        if (evening := self.current()) and evening.mode == mode:
            others = tuple(each for each in evening.games if each.save_id != save_id)
            if (games := (*others, game) if game else others) != evening.games:
                self._documents.write(self._path, EVENING, structs.replace(evening, games=games))

    def end(self) -> None:
        self._documents.delete(self._path)
