"""Reads the finished games into what the bookshelf shows. Runs off the GUI thread."""

import contextlib
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from wordshelf.engine.match import Match
from wordshelf.engine.replay import RecordError, restore
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.storage.saves import Save
from wordshelf.storage.statistics import PlayerStatistics, gather
from wordshelf.storage.store import Store
from wordshelf.ui.glosses import glossary_of
from wordshelf.ui.kit.jobs import Job
from wordshelf.words.spelling import Language

_LATEST_OF_EACH_GAME = 12


@dataclass(frozen=True)
class Collection:
    players: dict[str, PlayerStatistics]
    latest: list[tuple[float, Match]]
    """Replayed, for their keepsakes. The latest first."""


def collect(store: Store, job: Job) -> Collection:
    latest: dict[str, deque[Save]] = {game: deque(maxlen=_LATEST_OF_EACH_GAME) for game in GAME_IDS}

    def finished() -> Iterator[Save]:
        for save in store.saves.finished(job.report):
            if job.cancelled.is_set():
                return
            latest.get(save.record.setup.game, deque()).append(save)
            yield save

    players, matches = gather(finished()), []
    for game_id, saves in latest.items():
        for save in saves:
            with contextlib.suppress(RecordError):
                matches.append((save.saved_at, restore(find_game(game_id), save.record)))
    for language in Language:
        glossary_of(store.library, language)
    return Collection(players, sorted(matches, key=lambda entry: -entry[0]))
