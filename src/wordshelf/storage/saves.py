"""Games on disk, a file to each: unfinished ones to continue, finished ones to look back on."""

import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, structs

from wordshelf.engine.record import Record
from wordshelf.engine.setup import Outcome, Setup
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
        return _has_next_game(self.record.setup)


class RecordLabel(Struct, frozen=True):
    setup: Setup


class SaveLabel(Struct, frozen=True):
    """The little of a save that it takes to list it. The moves take far longer to read."""

    id: str
    saved_at: float
    record: RecordLabel
    result: Result | None = None


SAVE = Format("game", Save)
_LABEL = Format(SAVE.name, SaveLabel, SAVE.migrations)
_Part = TypeVar("_Part", Save, SaveLabel)
_FILES_PER_REPORT = 100


def _has_next_game(setup: Setup) -> bool:
    return len(setup.earlier) + 1 < setup.games


def new_save_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"


class Saves:
    """A game is counted by its one file in `finished`, and so exactly once."""

    def __init__(self, documents: Documents, data: Path) -> None:
        self._documents = documents
        self._unfinished, self._finished = data / "unfinished", data / "finished"
        self._labels: dict[str, SaveLabel] = {}
        """By id, so that only a game that has changed is read again."""

    def store(self, save: Save) -> None:
        self._labels.pop(save.id, None)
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
        self._labels.pop(save_id, None)
        self._documents.delete(self._paths(save_id)[0])

    def recover(self, save_id: str) -> Save | None:
        """For an unfinished game that does not replay: set it aside and try the copy before."""
        self._labels.pop(save_id, None)
        return self._documents.recover(self._paths(save_id)[0], SAVE)

    def unfinished(self) -> list[Save]:
        """Each read whole, in the order of `labels`."""
        return list(filter(None, (self.open(label.id) for label in self.labels())))

    def labels(self) -> list[SaveLabel]:
        """Of the unfinished games, the latest first. A tournament stays here between its games."""
        ids = (path.stem for path in self._documents.paths(self._unfinished))
        found = (self._labels.get(each) or self._read_unfinished(each, _LABEL) for each in ids)
        labels = list(filter(None, found))
        self._labels = {label.id: label for label in labels}
        # A crash just after a tournament's next game was dealt leaves the one before it too.
        dealt = {(label.record.setup.seed, label.record.setup.earlier) for label in labels}
        for label in labels[:]:
            following = label.result and next_game(label.record.setup, label.result.outcome)
            if following and (following.seed, following.earlier) in dealt:
                self.discard(label.id)
                labels.remove(label)
        return sorted(labels, key=lambda label: -label.saved_at)

    def open(self, save_id: str) -> Save | None:
        """An unfinished game."""
        self._labels.pop(save_id, None)
        return self._read_unfinished(save_id, SAVE)

    def finished(self, progress: Callable[[float], object] | None = None) -> Iterator[Save]:
        """The oldest first, read one by one."""
        paths = self._documents.paths(self._finished)
        for done, path in enumerate(paths):
            if progress and done % _FILES_PER_REPORT == 0:
                progress(done / len(paths))
            if save := self._read(path, SAVE):
                yield save

    def _read_unfinished(self, save_id: str, format_: Format[_Part]) -> _Part | None:
        path, finished_path = self._paths(save_id)
        if (save := self._read(path, format_)) is None:
            return None
        if save.record.setup.game not in GAME_IDS:
            self._documents.leave_to_newer_release(path)
            return None
        # A crash between the two steps of `store` leaves both files. The finished one holds.
        finished = None if save.result else self._read(finished_path, format_)
        if finished is None or finished.result is None:
            return save
        if _has_next_game(finished.record.setup):
            return finished
        self.discard(save_id)
        return None

    def _read(self, path: Path, format_: Format[_Part]) -> _Part | None:
        save = self._documents.read(path, format_)
        # The file's name decides, so that a copied or edited file never points elsewhere.
        return None if save is None else structs.replace(save, id=path.stem)

    def _paths(self, save_id: str) -> tuple[Path, Path]:
        return self._unfinished / f"{save_id}.json", self._finished / f"{save_id}.json"
