"""Games on disk, a file to each: unfinished ones to continue, finished ones to look back on."""

import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec import Struct, structs

from wordshelf.engine.record import Record
from wordshelf.engine.setup import Outcome
from wordshelf.engine.tournament import next_game
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.storage.documents import Documents
from wordshelf.storage.formats import Format
from wordshelf.words.spelling import Language


class PlayedWord(Struct, frozen=True, array_like=True):
    seat: int
    language: Language
    spelling: str


class Result(Struct, frozen=True):
    """What statistics need of a finished game, so that they need not replay it."""

    outcome: Outcome
    words: tuple[PlayedWord, ...]
    has_house_words: bool = False
    hinted: tuple[int, ...] = ()
    """The places in `words` that a hint has led to."""


class Save(Struct, frozen=True):
    id: str
    saved_at: float
    """Seconds since 1970."""
    record: Record
    result: Result | None = None

    @property
    def has_next_game(self) -> bool:
        return len(self.record.setup.earlier) + 1 < self.record.setup.games


SAVE = Format("game", Save)
_FILES_PER_REPORT = 100


def new_save_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"


class Saves:
    """A game is counted by its one file in `finished`, and so exactly once."""

    def __init__(self, documents: Documents, data: Path) -> None:
        self._documents = documents
        self._unfinished, self._finished = data / "unfinished", data / "finished"

    def store(self, save: Save) -> None:
        unfinished, finished = self._paths(save.id)
        if save.result is None:
            # A challenge or an undo can reopen a game that was over.
            self._documents.write(unfinished, SAVE, save)
            if self._documents.disk.has(finished):
                self._documents.delete(finished)
            return
        self._documents.write(finished, SAVE, save)
        if save.has_next_game:
            self._documents.write(unfinished, SAVE, save)
        else:
            self._documents.delete(unfinished)

    def discard(self, save_id: str) -> None:
        """Take a game off the list of those to continue."""
        self._documents.delete(self._paths(save_id)[0])

    def recover(self, save_id: str) -> Save | None:
        """For an unfinished game that does not replay: set it aside and try the copy before."""
        return self._documents.recover(self._paths(save_id)[0], SAVE)

    def unfinished(self) -> list[Save]:
        """The latest first. A tournament stays here between its games."""
        known = filter(self._is_known, self._read_all(self._unfinished))
        saves = list(filter(None, map(self._unless_finished, known)))
        # A crash just after a tournament's next game was dealt leaves the one before it too.
        dealt = {(save.record.setup.seed, save.record.setup.earlier) for save in saves}
        for save in saves[:]:
            following = save.result and next_game(save.record.setup, save.result.outcome)
            if following and (following.seed, following.earlier) in dealt:
                self.discard(save.id)
                saves.remove(save)
        return sorted(saves, key=lambda save: -save.saved_at)

    def finished(self, progress: Callable[[float], object] | None = None) -> Iterator[Save]:
        """The oldest first, read one by one."""
        return self._read_all(self._finished, progress)

    def _is_known(self, save: Save) -> bool:
        if save.record.setup.game not in GAME_IDS:
            self._documents.leave_to_newer_release(self._paths(save.id)[0])
        return save.record.setup.game in GAME_IDS

    def _unless_finished(self, save: Save) -> Save | None:
        """A crash between the two steps of `store` leaves both files. The finished one holds."""
        finished = None if save.result else self._documents.read(self._paths(save.id)[1], SAVE)
        if finished is None or finished.result is None:
            return save
        if finished.has_next_game:
            return structs.replace(finished, id=save.id)
        self.discard(save.id)
        return None

    def _read_all(
        self, folder: Path, progress: Callable[[float], object] | None = None
    ) -> Iterator[Save]:
        paths = self._documents.paths(folder)
        for done, path in enumerate(paths):
            if progress and done % _FILES_PER_REPORT == 0:
                progress(done / len(paths))
            if save := self._documents.read(path, SAVE):
                # The file's name decides, so that a copied or edited file never points elsewhere.
                yield structs.replace(save, id=path.stem)

    def _paths(self, save_id: str) -> tuple[Path, Path]:
        return self._unfinished / f"{save_id}.json", self._finished / f"{save_id}.json"
