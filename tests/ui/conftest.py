from datetime import date

import pytest

from tests.ui.player import Player
from wordshelf.storage.store import Store
from wordshelf.ui.application import prepare_application
from wordshelf.ui.kit import painting
from wordshelf.ui.kit.jobs import stop_all_jobs
from wordshelf.ui.window import Window


class FixedDate(date):
    """The daily deal comes from the date, and a test deals the same cards on every day."""

    @classmethod
    def today(cls):
        return date(2026, 3, 14)


@pytest.fixture(scope="session")
def application(qapp):
    qapp.setStyle("Fusion")
    prepare_application(qapp)
    return qapp


@pytest.fixture
def launch(application, qtbot, library, monkeypatch):
    """Starts Wordshelf on the test's home folder. A second call is a restart."""
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr("wordshelf.ui.coach.daily.date", FixedDate)
    monkeypatch.setattr("wordshelf.host.household.date", FixedDate)
    windows = []

    def close():
        while windows:
            window = windows.pop()
            if not window.close():  # It asks about unsaved work.
                window.closed.emit()
            window.hide()
            window.deleteLater()
        stop_all_jobs()

    def start(port=0):
        close()
        store = Store()
        store.library = library
        window = Window(store)
        window.scheduler.pace = 0
        window.listen_at = ("127.0.0.1", port)
        window.audio.has_speakers = False
        windows.append(window)
        window.resize(1280, 720)
        window.apply_settings()
        window.show()
        window.activateWindow()
        player = Player(qtbot, window)
        player.settle()
        painting.cut_texts.clear()
        return player

    yield start
    close()


@pytest.fixture
def player(launch):
    return launch()
