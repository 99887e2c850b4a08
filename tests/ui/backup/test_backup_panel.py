import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.storage.homes import FIRST, documents_in
from tests.tables import setup_for, verba_deal
from wordshelf.storage.backup.archive import BackupRefused, Flaw
from wordshelf.storage.settings import Settings
from wordshelf.ui.backup.wording import explain
from wordshelf.ui.kit.notices import Notice


def choose_file(player, button, path):
    player.click(button)
    [dialog] = [each for each in player.window.findChildren(QFileDialog) if each.isVisible()]
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    player.window.activateWindow()
    player.settle()


def open_backup(player):
    player.click("settings")
    player.click("backup")
    assert player.faults() == []


def agree(player):
    assert player.faults() == []
    player.click("agree")
    player.wait_for_panel("Notice")


def test_a_backup_brings_a_game_back(player, tmp_path):
    player.sit_down(setup_for("verba", levels=(0, 0)), verba_deal("CATXXXXX", "SXXXXXXX"))
    player.enter("cat")
    player.click("pause")
    open_backup(player)
    choose_file(player, "back-up", tmp_path / "Meine Sicherung")
    assert "The backup is saved" in player.texts()
    for name in ("close", "close", "close", "resume"):
        player.click(name)
    player.enter("cast")
    assert player.seen.view.word == "CAST"
    player.click("pause")
    open_backup(player)
    choose_file(player, "restore", tmp_path / "Meine Sicherung.zip")
    assert "0 finished games and 1 game to continue" in "".join(player.texts())
    agree(player)
    player.click("close")
    player.click("continue")
    assert player.seen.view.word == "CAT"


def test_the_window_shows_what_was_restored_and_can_go_back(player, home):
    player.window.change_settings(hints=False)
    open_backup(player)
    choose_file(player, "restore", FIRST / "backup.zip")
    agree(player)
    assert "Alles ist wiederhergestellt" in player.texts()
    player.click("close")
    assert player.find("continue")
    assert documents_in(home) == documents_in(FIRST)
    open_backup(player)
    player.click("undo-restore")
    agree(player)
    player.click("close")
    assert (player.find("continue"), player.store.settings.hints) == (None, False)
    assert player.store.profiles.all() == []


def test_a_wrong_file_is_refused_and_saying_no_changes_nothing(player, home):
    open_backup(player)
    choose_file(player, "restore", FIRST / "data/profiles.json")
    assert "This file is not a Wordshelf backup." in player.texts()
    player.click("close")
    choose_file(player, "restore", FIRST / "backup.zip")
    player.click("cancel")
    player.store.documents.disk.wait()
    assert (player.panel, list(documents_in(home))) == ("BackupPanel", ["settings/settings.json"])
    assert player.store.settings == Settings(last_folders={"backups": str(FIRST)})


def test_a_backup_that_cannot_be_written_says_why(player, tmp_path):
    (tmp_path / "stick.zip.part").mkdir()
    open_backup(player)
    choose_file(player, "back-up", tmp_path / "stick.zip")
    assert "No backup was made" in player.texts()
    assert "stick.zip" in "".join(player.texts()).replace("\u200b", "")


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_refusal_has_its_own_sentence_that_fits(player, language):
    player.speak(language)
    sentences = {explain(BackupRefused(flaw, "data/" + "i" * 300)) for flaw in Flaw}
    player.window.open_panel(Notice(player.window, "", *sentences))
    assert (len(sentences), player.faults()) == (len(Flaw), [])
