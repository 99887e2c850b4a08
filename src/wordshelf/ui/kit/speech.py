"""Reads texts aloud, each in its own language."""

from collections import deque
from time import monotonic
from typing import Any

from PySide6.QtCore import Q_ARG, QEventLoop, QLocale, QMetaObject, QObject, Qt, QThread, Signal

from wordshelf.ui.i18n import locale_of
from wordshelf.ui.kit.jobs import Job
from wordshelf.words.spelling import Language

_MOST_WAITING = 4
"""When play is faster than speech, the oldest words go unsaid."""
_LONGEST_TEXT_SECONDS = 10
_BEST_ENGINE = ""
"""Without a name, Qt takes the engine that it ranks first. Its list of engines has no order."""


class Speech(QObject):
    voice_missing = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._to_say: deque[tuple[str, Language]] = deque(maxlen=_MOST_WAITING)
        self._speaks_until = 0.0
        """Qt’s state tells of a text only once it is heard, and too late to hold the next back."""
        self._speaker: Any | None = None
        self._locales: dict[Language, QLocale] | None = None
        self._load_voices()

    def has_voice(self, language: Language) -> bool:
        """True also while the voices load. `voice_missing` follows if that was too hopeful."""
        return self._locales is None or language in self._locales

    def say(self, text: str, language: Language) -> None:
        if self.has_voice(language):
            self._to_say.append((text, language))
            self._say_next()

    def _load_voices(self) -> None:
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            self._locales = {}
            return
        engines = [engine for engine in QTextToSpeech.availableEngines() if engine != "mock"]
        if "speechd" in engines:
            Job(self, lambda _: _speech_dispatcher(self.thread()), self._loaded)
        else:
            # The engines of Windows and macOS start quickly, and belong on this thread.
            speakers = map(QTextToSpeech, [_BEST_ENGINE, *sorted(engines)] if engines else [])
            self._use(next(filter(_works, speakers), None))

    def _loaded(self, speaker: Any) -> None:
        self._use(speaker if _works(speaker) else None)
        self._say_next()
        if not all(map(self.has_voice, Language)):
            self.voice_missing.emit()

    def _use(self, speaker: Any | None) -> None:
        self._speaker, self._locales = speaker, {}
        if speaker is None:
            return
        speaker.setParent(self)
        speaker.stateChanged.connect(self._follow_speaker, Qt.ConnectionType.QueuedConnection)
        for language in Language:
            wanted = locale_of(language)
            fitting = [x for x in speaker.availableLocales() if x.language() == wanted.language()]
            if fitting:
                self._locales[language] = wanted if wanted in fitting else fitting[0]

    def _follow_speaker(self, state: Any) -> None:
        if state in (state.Ready, state.Error):
            self._speaks_until = 0
            self._say_next()

    def _say_next(self) -> None:
        # Qt's own queue would read every waiting text in the language that was set last.
        speaker = self._speaker
        while speaker and self._to_say and monotonic() > self._speaks_until:
            text, language = self._to_say.popleft()
            if self._locales and language in self._locales:
                speaker.setLocale(self._locales[language])
                self._speaks_until = monotonic() + _LONGEST_TEXT_SECONDS
                speaker.say(text)


def _works(speaker: Any) -> bool:
    return bool(speaker.state() != speaker.State.Error and speaker.availableLocales())


def _speech_dispatcher(home: QThread) -> Any:
    """It takes seconds to list its voices, so this runs off the GUI thread."""
    from PySide6.QtTextToSpeech import QTextToSpeech

    loop, speaker = QEventLoop(), QTextToSpeech("none")
    # Called through the event queue, since a direct call would hold Python's lock throughout.
    engine: Any = Q_ARG(str, "speechd")
    QMetaObject.invokeMethod(speaker, "setEngine", Qt.ConnectionType.QueuedConnection, engine)
    QMetaObject.invokeMethod(loop, "quit", Qt.ConnectionType.QueuedConnection)
    loop.exec()
    speaker.moveToThread(home)
    return speaker
