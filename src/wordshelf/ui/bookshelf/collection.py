"""Reads the finished games into what the bookshelf shows. Runs off the GUI thread."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from wordshelf.coach.reading_room import furnishings
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.host.openings import last_view
from wordshelf.storage.saves import PlayedWord, Save
from wordshelf.storage.statistics import PlayerStatistics, gather
from wordshelf.storage.store import Store
from wordshelf.ui.kit.jobs import Job
from wordshelf.words.glosses import glossary_of
from wordshelf.words.spelling import Language

_LATEST_OF_EACH_GAME = 12


@dataclass(frozen=True)
class Collection:
    players: dict[str, PlayerStatistics]
    latest: list[tuple[Save, Any]]
    """With their last views, for their keepsakes. The latest first."""


def collect(store: Store, job: Job) -> Collection:
    latest: dict[str, deque[Save]] = {game: deque(maxlen=_LATEST_OF_EACH_GAME) for game in GAME_IDS}

    def finished() -> Iterator[Save]:
        for save in store.saves.finished(job.report):
            if job.cancelled.is_set():
                return
            latest.get(save.record.setup.game, deque()).append(save)
            yield save

    found = [
        (profile, PlayedWord(0, language, word))
        for profile in ("", *(each.id for each in store.profiles.all()))
        for game in GAME_IDS
        for language in Language
        for word in store.progress.journey(profile, game, language).words
    ]
    players = gather(finished(), found)
    saves = [save for each in latest.values() for save in each]
    for language in Language:
        glossary_of(store.library, language)
    furnishings(store.library)
    saves.sort(key=lambda save: -save.saved_at)
    return Collection(players, [(save, view) for save in saves if (view := last_view(save.record))])
