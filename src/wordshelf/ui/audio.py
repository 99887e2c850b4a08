"""Sounds and speech. Both load on first use, and a machine without them plays on."""

from enum import StrEnum
from functools import cached_property
from typing import Any

from PySide6.QtCore import QObject, QUrl

from wordshelf.bundled import resource
from wordshelf.storage.store import Store
from wordshelf.ui.i18n import locale_of
from wordshelf.words.spelling import Language


class Sound(StrEnum):
    CARD = "card"
    WORD = "word"
    REFUSED = "refused"
    TICK = "tick"
    TIME_UP = "time-up"
    BUZZ = "buzz"
    WIN = "win"


class Audio(QObject):
    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._effects: dict[Sound, Any] = {}

    @cached_property
    def has_speakers(self) -> bool:
        try:
            from PySide6.QtMultimedia import QMediaDevices
        except ImportError:
            return False
        return bool(QMediaDevices.audioOutputs())

    def play(self, sound: Sound) -> None:
        if not self._store.settings.sound or not self.has_speakers:
            return
        if sound not in self._effects:
            from PySide6.QtMultimedia import QSoundEffect

            self._effects[sound] = QSoundEffect(self)
            file = resource(f"sounds/{sound}.wav")
            self._effects[sound].setSource(QUrl.fromLocalFile(str(file)))
        self._effects[sound].play()

    @cached_property
    def _speaker(self) -> Any | None:
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            return None
        for engine in QTextToSpeech.availableEngines():
            if engine != "mock":
                speaker = QTextToSpeech(engine, self)
                if speaker.state() != QTextToSpeech.State.Error and speaker.availableLocales():
                    return speaker
        return None

    def has_voice(self, language: Language) -> bool:
        return self._voice_locale(language) is not None

    def speak(self, text: str, language: Language) -> None:
        """Read a word or a category aloud in its own language, if the user wants that."""
        if self._store.settings.read_aloud and (locale := self._voice_locale(language)):
            assert self._speaker
            self._speaker.setLocale(locale)
            self._speaker.enqueue(text)

    def _voice_locale(self, language: Language) -> Any | None:
        wanted = locale_of(language)
        locales = self._speaker.availableLocales() if self._speaker else []
        fitting = [locale for locale in locales if locale.language() == wanted.language()]
        return max(fitting, key=lambda locale: locale == wanted, default=None)
