"""Sounds and speech. Both load on first use, and a machine without them plays on."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QCoreApplication, QObject, Signal, qInstallMessageHandler

from wordshelf.bundled import resource
from wordshelf.present.effects import Sound
from wordshelf.storage.store import Store
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from wordshelf.ui.kit.speech import Speech


class Audio(QObject):
    voice_missing = Signal()

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._effects: dict[Sound, Any] = {}

    @cached_property
    def speech(self) -> "Speech":
        from wordshelf.ui.kit.speech import Speech

        speech = Speech(self)
        speech.voice_missing.connect(self.voice_missing)
        return speech

    @cached_property
    def has_speakers(self) -> bool:
        try:
            from PySide6.QtMultimedia import QMediaDevices
        except ImportError:
            return False
        with _without_video():
            devices = QMediaDevices(self)
            devices.audioOutputsChanged.connect(self._follow_outputs)
            return bool(devices.audioOutputs())

    def _follow_outputs(self) -> None:
        """A projector brings its own loudspeaker, and an effect keeps the one it began with."""
        from PySide6.QtMultimedia import QMediaDevices

        self.has_speakers = bool(QMediaDevices.audioOutputs())
        while self._effects:
            self._effects.popitem()[1].deleteLater()

    def prepare(self) -> bool:
        """Whether sounds are played. Finding that out takes two frames the first time."""
        return self._store.settings.sound and self.has_speakers

    def play(self, sound: Sound) -> None:
        if not self.prepare():
            return
        if sound not in self._effects:
            from PySide6.QtCore import QUrl
            from PySide6.QtMultimedia import QSoundEffect

            self._effects[sound] = QSoundEffect(self)
            file = resource(f"sounds/{sound}.wav")
            self._effects[sound].setSource(QUrl.fromLocalFile(str(file)))
        self._effects[sound].play()

    def speak(self, text: str, language: Language, *, always: bool = False) -> None:
        """Read a word or a category aloud in its own language, if the user wants that."""
        if always or self._store.settings.read_aloud:
            self.speech.say(text, language)


@contextmanager
def _without_video() -> Iterator[None]:
    """Hides Qt's plug-ins, or it loads FFmpeg and Qt Quick, which short sounds do not need."""
    if sys.platform != "linux":
        yield
        return
    paths = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    handler = qInstallMessageHandler(lambda *_: None)  # Qt remarks that it finds none.
    try:
        yield
    finally:
        qInstallMessageHandler(handler)
        QCoreApplication.setLibraryPaths(paths)
