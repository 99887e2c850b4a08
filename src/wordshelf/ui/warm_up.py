"""Loads what a game will need while people are still looking and choosing."""

import contextlib
from collections.abc import Callable
from importlib import import_module

from PySide6 import QtGui  # Its classes are made on first use, which the start can do without.
from PySide6.QtCore import QEvent, QObject, QTimer

from wordshelf.bundled import DataError, resource
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.memory import keep_loaded, return_free_memory, tune_heap
from wordshelf.present.language import reader_language
from wordshelf.ui.home import Home
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.window import Window

_AFTER_PAINTING_MS = 50


class WarmUp(QObject):
    """Begins once the window is painted. Modules that use Qt are loaded on the GUI thread only."""

    def __init__(self, shell: Window) -> None:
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
        from wordshelf.words.glosses import glossary_of

        store = self._shell.store
        library, tables = store.library, list(store.settings.last_tables.values())
        language = tables[-1].language if tables else reader_language()

        def load_the_rest() -> None:
            for game_id in GAME_IDS:
                find_game(game_id)
            glossary_of(library, language)
            library.names(language)

        _in_background(self, lambda: library.lexicon(language))
        _in_background(self, load_the_rest, self._load_screens)

    def _load_screens(self) -> None:
        for module in ("screens.setup", "dealer"):
            import_module(f"wordshelf.ui.{module}")
        if isinstance(self._shell.top, Home):
            keep_loaded()
            # Play again is one click, with no set-up panel behind which to load.
            for setup in list(self._shell.store.settings.last_tables.values())[-1:]:
                self._shell.dealer.prepare(setup)


def _in_background(
    owner: QObject, load: Callable[[], object], then: Callable[[], None] = lambda: None
) -> None:
    def work(job: Job) -> None:
        # The deal meets a faulty file again, and names it.
        with contextlib.suppress(DataError):
            load()

    Job(owner, work, lambda _: then())
