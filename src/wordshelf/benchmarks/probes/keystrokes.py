"""Types the words of real games, each into the position in which it was played."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, cycle
from time import perf_counter

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from wordshelf.benchmarks.probes.driver import Driver, Paints, Series
from wordshelf.benchmarks.probes.tables import played, show, sit_down
from wordshelf.engine.actions import Played
from wordshelf.engine.match import Match
from wordshelf.engine.setup import LEVELS, PERSON
from wordshelf.ui.kit.jobs import Job

_KEYS = 120
_BETWEEN_KEYS_SECONDS = 0.035

Turn = tuple[Match, str]


def probe(driver: Driver, game: str) -> Series:
    table = sit_down(driver, game, PERSON, LEVELS[-1])
    turns: list[Turn] = []
    for turn in _turns(driver, game):
        turns.append(turn)
        if sum(len(word) for _, word in turns) >= _KEYS:
            break
    judge = table.connection.judge

    def think(job: Job) -> None:
        for match, _ in cycle(turns):
            mind = replace(match.mind(0, judge, job.check), level=LEVELS[-1])
            mind.check()
            match.game.think(match.view(0), mind)

    alone = list(_type(driver, turns))
    driver.window.apply_settings()  # Forgets the pictures that the first round has drawn.
    thought = Job(table, think, print)
    beside = list(_type(driver, turns))
    thought.cancel()
    return {"alone": alone, "while level 5 thinks": beside}


def _turns(driver: Driver, game: str) -> Iterator[Turn]:
    for seed in count(1):
        match = played(driver, game, 4, 4, seed=seed)
        for length, entry in enumerate(match.log):
            for event in entry.step.events:
                if isinstance(event, Played) and event.seat == 0 and event.word:
                    yield match.branch(length), (event.spelling or event.word).lower()


def _type(driver: Driver, turns: list[Turn]) -> Iterator[float]:
    """From the moment that a key is due, so that the wait for a busy window counts."""
    table = driver.table
    paints = Paints(table.entry)
    for match, word in turns:
        table.client.composer.clear()
        show(driver, match.branch(len(match.log)))
        driver.wait(0.1)
        for letter in word:
            due = perf_counter() + _BETWEEN_KEYS_SECONDS
            driver.wait(_BETWEEN_KEYS_SECONDS)
            due, before = min(due, perf_counter()), paints.count
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                key = QKeyEvent(kind, 0, Qt.KeyboardModifier.NoModifier, letter)
                QApplication.sendEvent(table.entry, key)
            driver.paint()
            yield (perf_counter() - due) * 1000
            assert paints.count > before, "the key was not painted"
        assert table.entry.text() == word
