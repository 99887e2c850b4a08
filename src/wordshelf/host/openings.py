"""From a set-up or a save to a table that is ready to open.

These load words and replay games, so the window calls them off its own thread.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import structs

from wordshelf.coach.daily import KIND as DAILY
from wordshelf.coach.journey import DOOR, Stop, staged
from wordshelf.coach.review import review
from wordshelf.engine.checkpoint import Checkpoint
from wordshelf.engine.match import Match
from wordshelf.engine.record import Record
from wordshelf.engine.replay import RecordError, restore
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.host.evening import EveningMode
from wordshelf.host.host import Host
from wordshelf.host.household import DailyMode, GameMode
from wordshelf.host.journey import DoorMode, PuzzleMode
from wordshelf.host.modes import TableMode
from wordshelf.host.review import ReviewMode
from wordshelf.host.scheduler import Scheduler
from wordshelf.host.simulation import winnable
from wordshelf.host.tutorial import Script, TutorialMode
from wordshelf.memory import keep_loaded, return_free_memory
from wordshelf.storage.evening import KIND as EVENING
from wordshelf.storage.saves import Save
from wordshelf.storage.store import Store
from wordshelf.words.glosses import glossary_of
from wordshelf.words.judge import Judge

Report = Callable[[float], None]

_PREPARING = threading.Lock()
_frozen: set[tuple[str, ...]] = set()


@dataclass(frozen=True)
class Opening:
    match: Match
    mode: TableMode

    def host(self, scheduler: Scheduler) -> Host:
        return Host(self.match, self.mode, scheduler)


def new_game(store: Store, setup: Setup) -> Opening:
    mode = _mode_of(store, setup)
    load_words(setup, mode.judge())
    if isinstance(mode, DailyMode):
        setup = winnable(find_game(setup.game), setup, Judge(store.library))
        mode.work_out_par(setup)
    return Opening(Match.dealt(find_game(setup.game), setup, mode.judge()), mode)


def saved_game(store: Store, save: Save) -> Opening | None:
    """None if it does not replay."""
    mode, match = _mode_of(store, save.record.setup, save.id), restored(save.record)
    if match is None:
        return None
    load_words(match.setup, mode.judge())
    if isinstance(mode, DailyMode):
        mode.work_out_par(match.setup)
    return Opening(match, mode)


def same_deal(store: Store, record: Record, length: int = 0) -> Opening:
    """A single new game on the same cards, after the first `length` actions of the old one."""
    setup = structs.replace(record.setup, games=1, earlier=(), mode="")
    again = Record(setup, record.deal, record.actions[:length], assisted=True)
    return Opening(restore(find_game(setup.game), again), GameMode(store))


def game_review(store: Store, record: Record, check: Checkpoint, report: Report) -> Opening:
    match, judge = (
        restore(find_game(record.setup.game), record),
        _mode_of(store, record.setup).judge(),
    )
    return Opening(match, ReviewMode(store, match, review(match, judge, check, report)))


def tutorial(store: Store, script: Script) -> Opening:
    mode = TutorialMode(store, script)
    load_words(script.setup, mode.judge())
    return Opening(Match(find_game(script.setup.game), script.setup, script.deal), mode)


def puzzle(store: Store, stop: Stop, player: Seat) -> Opening:
    mode = PuzzleMode(store, stop, player.profile)
    load_words(Setup(stop.game, stop.language, (player,)), mode.judge())
    return Opening(staged(stop, player, mode.judge()), mode)


def last_view(record: Record) -> Any:
    """What everyone saw at the end of a stored game, or None if it does not replay."""
    match = restored(record)
    return match and match.view(None)


def prepare_game(setup: Setup, judge: Judge) -> None:
    """A deal that overtakes the warm-up waits for it, and repeats nothing."""
    game = find_game(setup.game)
    with _PREPARING:
        for language in game.languages(setup):
            judge.lexicons(language)
            glossary_of(judge.library, language)
        game.prepare(setup, judge)
        if (loaded := (game.id, *game.languages(setup))) not in _frozen:
            # Or the collector would spend a frame on the cards. Once, as garbage is frozen too.
            _frozen.add(loaded)
            keep_loaded()


def _mode_of(store: Store, setup: Setup, save_id: str = "") -> GameMode:
    modes: dict[str, type[GameMode]] = {DAILY: DailyMode, DOOR: DoorMode, EVENING: EveningMode}
    return modes.get(setup.mode.partition(":")[0], GameMode)(store, save_id)


def restored(record: Record) -> Match | None:
    try:
        return (
            restore(find_game(record.setup.game), record) if record.setup.game in GAME_IDS else None
        )
    except RecordError:
        return None


def load_words(setup: Setup, judge: Judge) -> None:
    prepare_game(setup, judge)
    judge.library.tidy()
    return_free_memory()
