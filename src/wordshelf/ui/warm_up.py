"""Loads what a game will need while people are still looking and choosing."""

import contextlib
import threading
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6 import QtGui  # Its classes are made on first use, which the start can do without.
from PySide6.QtCore import QEvent, QObject, QTimer

from wordshelf.bundled import DataError, resource
from wordshelf.engine.setup import Setup
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.memory import keep_loaded, return_free_memory, tune_heap
from wordshelf.ui.games.presenter import find_presenter
from wordshelf.ui.i18n import interface_language
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.screens.home import Home

if TYPE_CHECKING:
    from wordshelf.ui.kit.shell import Shell
    from wordshelf.ui.window import Window
    from wordshelf.words.judge import Judge

_AFTER_PAINTING_MS = 50
_PREPARING = threading.Lock()
_frozen: set[tuple[str, ...]] = set()


class WarmUp(QObject):
    """Begins once the window is painted. Modules that use Qt are loaded on the GUI thread only."""

    def __init__(self, shell: "Window") -> None:
        super().__init__(shell)
        self._shell = shell
        shell.installEventFilter(self)
        shell.went_home.connect(lambda: QTimer.singleShot(_AFTER_PAINTING_MS, self, self._tidy))
        tune_heap()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._begin)
        return False

    def _begin(self) -> None:
        keep_loaded()
        QtGui.QGuiApplication.setWindowIcon(QtGui.QIcon(str(resource("art/icon.svg"))))
        Job(self, lambda _: import_module("wordshelf.words.judge"), lambda _: self._load_words())

    def _tidy(self) -> None:
        if isinstance(self._shell.top, Home):
            self._shell.store.library.tidy()
            return_free_memory(collect=True)

    def _load_words(self) -> None:
        if not isinstance(self._shell.top, Home):
            return
        from wordshelf.ui.glosses import glossary_of

        store = self._shell.store
        library, tables = store.library, list(store.settings.last_tables.values())
        language = tables[-1].language if tables else interface_language()

        def load_the_rest() -> None:
            for game_id in GAME_IDS:
                find_game(game_id)
            glossary_of(library, language)
            library.names(language)

        _in_background(self, lambda: library.lexicon(language))
        _in_background(self, load_the_rest, self._load_screens)

    def _load_screens(self) -> None:
        for module in ("screens.setup", "table.table"):
            import_module(f"wordshelf.ui.{module}")
        if isinstance(self._shell.top, Home):
            keep_loaded()
            # Play again is one click, with no set-up panel behind which to load.
            for setup in list(self._shell.store.settings.last_tables.values())[-1:]:
                prepare_table(self._shell, setup)


def prepare_table(shell: "Shell", setup: Setup) -> None:
    """For a table that is likely to be dealt soon. The index may take long, so it goes apart."""
    judge, languages = shell.store.judge(), find_game(setup.game).languages(setup)

    def load_the_screen() -> None:
        find_presenter(setup.game).table_type()
        shell.audio.prepare()

    _in_background(shell, lambda: [judge.library.lexicon(language) for language in languages])
    _in_background(shell, lambda: prepare_game(setup, judge))
    QTimer.singleShot(_AFTER_PAINTING_MS, shell, load_the_screen)


def prepare_game(setup: Setup, judge: "Judge") -> None:
    """Off the GUI thread. A deal that overtakes the warm-up waits for it, and repeats nothing."""
    from wordshelf.ui.glosses import glossary_of

    game = find_game(setup.game)
    with _PREPARING:
        for language in game.languages(setup):
            glossary_of(judge.library, language)
        game.prepare(setup, judge)
        if (loaded := (game.id, *game.languages(setup))) not in _frozen:
            # Or the collector would spend a frame on the cards. Once, as garbage is frozen too.
            _frozen.add(loaded)
            keep_loaded()


def _in_background(
    owner: QObject, load: Callable[[], object], then: Callable[[], None] = lambda: None
) -> None:
    def work(job: Job) -> None:
        # The deal meets a faulty file again, and names it.
        with contextlib.suppress(DataError):
            load()

    Job(owner, work, lambda _: then())
