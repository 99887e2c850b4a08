"""Which engine speaks on Windows and macOS, whose engines cannot run here."""

from types import SimpleNamespace

import pytest
from PySide6 import QtTextToSpeech
from PySide6.QtCore import QLocale, QObject, Signal

from wordshelf.ui.kit.speakers import QtSpeaker
from wordshelf.words.spelling import Language


@pytest.mark.parametrize("listed", [["sapi", "mock", "winrt"], ["winrt", "sapi", "mock"]])
@pytest.mark.parametrize(("broken", "speaker"), [("", "winrt"), ("winrt", "sapi")])
def test_the_engine_that_qt_ranks_first_speaks_if_it_can(
    qapp, monkeypatch, listed, broken, speaker
):
    said = []

    class Engine(QObject):
        State = SimpleNamespace(Error="error")
        stateChanged = Signal(object)
        availableEngines = staticmethod(lambda: listed)

        def __init__(self, name):
            super().__init__()
            self.name = name or "winrt"

        def state(self):
            return "error" if self.name == broken else "ready"

        def availableLocales(self):
            return [QLocale("de_DE")]

        def setLocale(self, locale):
            pass

        def say(self, text):
            said.append((self.name, text))

    monkeypatch.setattr(QtTextToSpeech, "QTextToSpeech", Engine)
    owner = QObject()
    QtSpeaker(owner).say("Bär", Language.DE)
    assert said == [(speaker, "Bär")]
