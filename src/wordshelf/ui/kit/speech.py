"""Reads texts aloud, each in its own language."""

import sys
from collections import deque
from time import monotonic

from PySide6.QtCore import QObject, Signal

from wordshelf.ui.kit.speakers import LONGEST_TEXT_SECONDS, DispatcherSpeaker, QtSpeaker
from wordshelf.words.spelling import Language

_MOST_WAITING = 4
"""When play is faster than speech, the oldest words go unsaid."""


class Speech(QObject):
    voice_missing = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._to_say: deque[tuple[str, Language]] = deque(maxlen=_MOST_WAITING)
        self._speaks_until = 0.0
        """Qt’s state tells of a text only once it is heard, and too late to hold the next back."""
        self._speaker = DispatcherSpeaker(self) if sys.platform == "linux" else QtSpeaker(self)
        self._speaker.loaded.connect(self._loaded)
        self._speaker.finished.connect(self._finished)

    def has_voice(self, language: Language) -> bool:
        """True also while the voices load. `voice_missing` follows if that was too hopeful."""
        return self._speaker.languages is None or language in self._speaker.languages

    def say(self, text: str, language: Language) -> None:
        if self.has_voice(language):
            self._to_say.append((text, language))
            self._say_next()

    def _loaded(self) -> None:
        self._say_next()
        if not all(map(self.has_voice, Language)):
            self.voice_missing.emit()

    def _finished(self) -> None:
        self._speaks_until = 0
        self._say_next()

    def _say_next(self) -> None:
        # Qt's own queue would read every waiting text in the language that was set last.
        while self._speaker.languages and self._to_say and monotonic() > self._speaks_until:
            text, language = self._to_say.popleft()
            if language in self._speaker.languages:
                self._speaks_until = monotonic() + LONGEST_TEXT_SECONDS
                self._speaker.say(text, language)
