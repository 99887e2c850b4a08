from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from tests.ui.player import LEFT
from wordshelf.engine.actions import EndNow
from wordshelf.engine.setup import Seat

NAME = "<b>Zoë</b> & 李/.."


def test_the_focus_starts_on_play(player):
    assert player.window.focusWidget().objectName().startswith("play-")


def test_two_clicks_lead_to_a_dealt_hand(player):
    player.click("play-verba")
    player.click("deal")
    assert len(player.seen.view.hand) == 8


def test_a_click_counts_though_the_page_is_built_anew_while_the_button_is_down(player):
    player.click("play-verba")
    deal = player.find("deal")
    QTest.mousePress(deal, LEFT)
    player.speak("de")
    QTest.mouseRelease(deal, LEFT)
    player.settle()
    assert len(player.seen.view.hand) == 8


def test_a_page_that_waited_for_a_button_is_built_anew_once_it_is_let_go(player):
    play = player.find("play-verba")
    QTest.mousePress(play, LEFT)
    player.speak("de")
    QTest.mouseRelease(play, LEFT, pos=QPoint(-20, -20))
    player.wait(lambda: player.find("play-verba").label == "Spielen")
    assert player.panel is None


def test_a_table_with_a_team_and_a_handicap_is_dealt_and_remembered(launch):
    player = launch()
    player.click("play-verba")
    player.click("add-person")
    player.type("Ada")
    for name in ("more-2", "avatar-bear", "members"):
        player.click(name)
    player.type("Ben, Cem")
    player.choose("verba-stock", 10)
    player.click("close")
    player.choose("first", 2)
    player.click("deal")
    assert player.seen.view.cards_left == (40, 40, 10)
    assert player.seen.names[player.seen.viewer] == "Ada, Ben and Cem"
    seats = player.match.setup.seats
    player = launch()
    player.click("again")
    assert player.match.setup.seats == seats
    assert [(p.name, p.avatar) for p in player.store.profiles.all()] == [("Ada", "bear")]


def test_a_name_is_shown_as_typed_and_stays_out_of_file_names(player, home):
    player.click("play-verba")
    player.click("name-0")
    player.type(NAME)
    player.click("deal")
    assert any(sprite.name.startswith(NAME) for sprite in player.table.model.pieces())
    player.attempt(EndNow(0))
    player.wait_for_panel("ResultPanel")
    labels = [label for label in player.window.findChildren(QLabel) if NAME in label.text()]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    assert not [path for path in home.rglob("*") if "Zo" in path.name]


def test_leaving_asks_first_if_a_name_has_been_typed(player):
    player.click("play-verba")
    player.press("Escape")
    assert player.panel is None
    player.click("play-verba")
    player.tab_to("name-0")
    player.type("Oma")
    for answer in ("Escape", None):
        player.press("Escape")
        assert "Discard your changes?" in player.texts()
        player.press(answer) if answer else player.click("agree")
    assert player.panel is None


def test_leaving_asks_first_if_team_mates_have_been_typed(player):
    player.click("play-verba")
    player.click("more-0")
    player.tab_to("members")
    player.type("Oma, Opa")
    for _ in range(2):
        player.press("Escape")
    assert "Discard your changes?" in player.texts()


def test_a_removed_seat_comes_back_with_its_name(player):
    player.click("play-verba")
    player.click("add-person")
    player.tab_to("name-0")
    player.type("Mia")
    before = player.window.top.setup
    player.click("remove-0")
    assert len(player.window.top.setup.seats) == 2
    player.click("undo")
    assert player.window.top.setup == before


def test_a_long_stored_name_leaves_room_to_type_another(player):
    player.click("play-verba")
    width = player.find("name-0").width()
    player.press("Escape")
    player.store.profiles.enrol(Seat("W" * 40), "verba", with_language=False)
    player.click("play-verba")
    assert player.find("name-0").width() > 0.8 * width


def test_match_me_gets_weaker_after_a_loss(player):
    player.click("play-verba")
    player.choose("seat-1", -1)
    player.click("deal")
    before = player.match.setup.seats[1]
    player.click("pass")
    player.wait(lambda: player.match.plays())
    player.attempt(EndNow(0))
    player.wait_for_panel("ResultPanel")
    player.click("again")
    after = player.match.setup.seats[1]
    assert after.level + after.boost < before.level + before.boost


def test_a_profile_needs_a_name_of_its_own(player):
    for name in ("settings", "profiles"):
        player.click(name)
    for typed in ("Ada", "ada"):
        player.click("new-profile")
        player.type(typed)
        player.click("save")
    assert "There is a player of that name already." in player.texts()
    for name in ("cancel", "agree", "delete-0", "agree"):
        player.click(name)
    assert player.store.profiles.all() == []
