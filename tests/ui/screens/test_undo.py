"""Whatever is deleted can be brought back, and stays so after a restart."""

import pytest

from tests.live.classroom import PETS
from tests.tables import setup_for, verba_deal
from tests.ui.classroom.teacher import add_class, wait_for_class
from tests.ui.player import CONTROL
from wordshelf.classroom.knowledge import Help
from wordshelf.classroom.lists.own_cards import OwnCards, OwnCategory, new_card
from wordshelf.classroom.lists.shelf import ListShelf
from wordshelf.classroom.plan_shelf import PlanShelf
from wordshelf.classroom.records import ALONE, Attempt, Records
from wordshelf.storage.progress import KeptWord
from wordshelf.ui.word_lists.screen import WordListsScreen
from wordshelf.words.house_words import HouseWord
from wordshelf.words.spelling import Language


def click(player, names):
    for name in names.split():
        player.click(name)


def test_words_come_back_the_latest_first(launch):
    player, words = launch(), [HouseWord(Language.EN, f"blorp{each}") for each in "abc"]
    player.store.remember(words)
    click(player, "settings house-words")
    for key in ("Down", "Delete", "Delete"):
        player.press(key)
    assert player.store.house.all() == words[:1]
    assert "Deleted: blorpc" in player.texts()
    player.click("undo")
    assert player.store.house.all() == [words[0], words[2]]
    player.press("Z", CONTROL)
    assert (player.find("undo"), player.find("rows").currentRow()) == (None, 1)
    assert launch().store.house.all() == words


def test_a_double_click_forgets_one_word_and_a_long_list_keeps_its_place(player):
    player.store.remember(HouseWord(Language.EN, "a" * count) for count in range(1, 61))
    click(player, "settings house-words")
    for key in ("End", "PageUp", "PageUp", "Down", "Down"):
        player.press(key)
    rows = player.find("rows")
    place = rows.currentRow(), rows.verticalScrollBar().value()
    player.double_click(player.find("forget"))
    rows = player.find("rows")
    assert (rows.count(), rows.currentRow(), rows.verticalScrollBar().value()) == (59, *place)


def test_a_saved_game_comes_back_and_goes_on(player):
    player.sit_down(setup_for("verba", "en", (0, 0)), verba_deal("CATXXXXX", "SQQQQQQQ"))
    player.enter("cat")
    click(player, "pause home saved-games delete")
    assert player.store.saves.unfinished() == []
    player.click("undo")
    rows = player.find("rows")
    player.double_click(rows.viewport(), rows.visualItemRect(rows.item(0)).center())
    assert player.seen.view.word == "CAT"


def test_a_player_comes_back_with_all_that_was_gathered(launch):
    player = launch()
    store, kept = player.store, KeptWord(Language.EN, "owl")
    ada, ben = map(store.profiles.new, ("Ada", "Ben"))
    for profile in (ada, ben):
        store.profiles.keep(profile)
    store.progress.keep_word(ada.id, kept)
    attempt = Attempt(ALONE, "en:owl", "owl", True, next(iter(Help)), 1_700_000_000, "one")
    Records.of_profile(store, ada.id).add([attempt])
    click(player, "settings profiles delete-0 agree")
    assert (store.profiles.all(), store.progress.kept_words(ada.id)) == ([ben], [])
    assert Records.of_profile(store, ada.id).attempts("one") == []
    player.click("undo")
    store = launch().store
    assert (store.profiles.all(), store.progress.kept_words(ada.id)) == ([ada, ben], [kept])
    assert Records.of_profile(store, ada.id).attempts("one") == [attempt]


def test_a_player_whose_name_was_taken_meanwhile_gets_a_number(player):
    player.store.profiles.keep(player.store.profiles.new("Ada"))
    click(player, "settings profiles delete-0 agree new-profile")
    player.type("ada")
    click(player, "save undo")
    assert [profile.name for profile in player.store.profiles.all()] == ["Ada 2", "ada"]


def test_a_word_list_comes_back(player):
    shelf = ListShelf(player.store)
    own = shelf.keep(shelf.all()[0])
    player.window.show_screen(WordListsScreen(player.window, player.window.go_home))
    player.settle()
    click(player, "delete agree")
    assert shelf.own() == []
    player.click("undo")
    assert shelf.own() == [own] == [player.window.current.chosen]


def test_an_own_card_comes_back(player):
    cards = OwnCards(player.store)
    cards.keep(new_card([OwnCategory("Pets", "Haustiere", PETS.entries)]))
    kept = cards.all()
    click(player, "classroom word-lists own-cards delete agree")
    assert cards.all() == []
    player.click("undo")
    assert cards.all() == kept


def test_a_plan_comes_back(player):
    add_class(player)
    player.click("add-step")
    player.click("back")
    wait_for_class(player)
    [plan] = PlanShelf(player.store).all()
    click(player, "delete-0 agree")
    player.wait(lambda: not player.find("start-0"))
    player.click("undo")
    player.wait(lambda: player.find("start-0"))
    assert PlanShelf(player.store).all() == [plan]


@pytest.mark.parametrize("way", ["classroom new-class", "settings profiles new-profile"])
def test_what_was_typed_is_thrown_away_only_after_a_question(player, way):
    click(player, way)
    editor = player.panel
    player.type("Ada")
    for leave in (lambda: player.press("Escape"), lambda: player.click("cancel")):
        leave()
        assert "Discard your changes?" in player.texts()
        player.click("cancel")
        assert player.panel == editor
    assert not player.window.close()
    player.settle()
    player.click("agree")
    assert not player.window.isVisible()
