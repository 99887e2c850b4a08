import pytest

from wordshelf import __version__
from wordshelf.bundled import resource
from wordshelf.ui.about.panel import AboutPanel


@pytest.fixture
def about(player):
    player.window.open_panel(AboutPanel(player.window))
    player.settle()
    return player


def shown(player):
    return player.find("notice").toPlainText()


def test_it_opens_with_the_version_and_the_licence(about):
    assert f"Wordshelf {__version__}" in about.texts()
    assert shown(about).split()[:6] == ["GNU", "GENERAL", "PUBLIC", "LICENSE", "Version", "3,"]


def test_the_arrow_keys_reach_every_notice_in_full(about):
    files, seen = list(resource("licences").rglob("*.txt")), []
    for _ in files:
        seen.append(shown(about).split())
        about.press("Down")
    assert sorted(seen) == sorted(file.read_text(encoding="utf-8").split() for file in files)


def test_a_change_of_language_keeps_the_place_and_cuts_nothing_off(about):
    about.press("End")
    about.speak("de")
    about.window.change_settings(large_type=True)
    about.settle()
    assert about.find("credits").currentItem().text() == "XlsxWriter"
    assert "McNamara" in shown(about)
    assert about.faults() == []
