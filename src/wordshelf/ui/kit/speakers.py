"""The system's voices, which say one text at a time."""

import re
import subprocess
from collections.abc import Collection
from typing import Any

from PySide6.QtCore import QLocale, QObject, Qt, Signal

from wordshelf.ui.i18n import locale_of
from wordshelf.ui.kit.jobs import Job
from wordshelf.words.spelling import Language

LONGEST_TEXT_SECONDS = 10
_LISTING_SECONDS = 30
_BEST_ENGINE = ""
"""Without a name, Qt takes the engine that it ranks first. Its list of engines has no order."""


class Speaker(QObject):
    loaded = Signal()
    finished = Signal()
    languages: Collection[Language] | None = None
    """None until `loaded`, unless they are known at once."""


class DispatcherSpeaker(Speaker):
    """For Linux. Qt's engine there waits for each answer of speech-dispatcher, which can hang."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        Job(self, lambda _: _spd_say(_LISTING_SECONDS, "--list-synthesis-voices"), self._listed)

    def say(self, text: str, language: Language) -> None:
        arguments = ("--wait", "--language", language, "--", text)
        Job(self, lambda _: _spd_say(LONGEST_TEXT_SECONDS, *arguments), self._said)

    def _listed(self, voices: str) -> None:
        self.languages = [each for each in Language if re.search(rf"\s{each}[-\s]", voices)]
        self.loaded.emit()

    def _said(self, _: str) -> None:
        self.finished.emit()


def _spd_say(seconds: float, *arguments: str) -> str:
    try:
        done = subprocess.run(["spd-say", *arguments], capture_output=True, timeout=seconds)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode(errors="replace")


class QtSpeaker(Speaker):
    """For Windows and macOS, whose engines start quickly."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._locales: dict[Language, QLocale] = {}
        self.languages, self._engine = self._locales.keys(), _working_engine()
        if self._engine is None:
            return
        self._engine.setParent(self)
        self._engine.stateChanged.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        available = self._engine.availableLocales()
        for language in Language:
            wanted = locale_of(language)
            if fitting := [each for each in available if each.language() == wanted.language()]:
                self._locales[language] = wanted if wanted in fitting else fitting[0]

    def say(self, text: str, language: Language) -> None:
        self._engine.setLocale(self._locales[language])
        self._engine.say(text)

    def _follow(self, state: Any) -> None:
        if state in (state.Ready, state.Error):
            self.finished.emit()


def _working_engine() -> Any:
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:
        return None
    names = sorted(name for name in QTextToSpeech.availableEngines() if name != "mock")
    engines = map(QTextToSpeech, [_BEST_ENGINE, *names] if names else [])
    return next((e for e in engines if e.state() != e.State.Error and e.availableLocales()), None)
