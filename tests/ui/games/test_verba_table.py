import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from tests.tables import setup_for, verba_deal
from tests.ui.player import CONTROL
from wordshelf.coach.hints import choose_hint
from wordshelf.engine.actions import Refusal
from wordshelf.games.verba.actions import Why
from wordshelf.present.verba.sentences import explain
from wordshelf.words.lexicon import Tier


def sit(player, *stocks, language="en", levels=(0, 0), **options):
    return player.sit_down(setup_for("verba", language, levels, **options), verba_deal(*stocks))


def held(player, face):
    free = [c for c in player.seen.view.hand if c.id not in player.composer.draft.cards]
    return ("card", next(card.id for card in free if card.face == face))


def pile(player, place):
    return ("card", player.seen.view.row[place].card.id)


def good_word(player):
    match, seat = player.match, player.seen.viewer
    suggestions = match.game.suggest(match.view(seat), match.mind(seat, player.store.judge()))
    return choose_hint(suggestions, Tier.EVERYDAY)


def play_to_the_end(player, move):
    while not player.match.outcome:
        player.wait_for_turn()
        if player.panel == "Curtain":
            player.press("Return")
        elif player.seen.can_move:
            before = len(player.match.log)
            move(good_word(player))
            assert len(player.match.log) > before, player.status()
    player.wait_for_panel("ResultPanel")


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_whole_game_from_the_home_screen_with_keys_alone(player, language):
    player.speak(language)
    player.use("play-verba")
    player.choose("stock", 20)
    player.use("deal")
    assert player.match.setup.language == language

    def move(hint):
        if hint:
            player.enter(hint.spelling)
        elif player.seen.view.can_discard:
            player.use_sprite(("card", player.seen.view.hand[0].id))
        else:
            player.press("P", CONTROL)

    play_to_the_end(player, move)
    assert any(play.seat == 0 for play in player.match.plays())
    assert [save.result.outcome for save in player.store.saves.finished()] == [player.match.outcome]
    assert player.store.saves.unfinished() == []


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_whole_game_behind_the_curtain_with_the_mouse_alone(player, language):
    player.sit_down(setup_for("verba", language, (0, 0, 3), stock=12, open_hands=0))
    player.click("reveal")
    player.click("letters")

    def move(hint):
        assert [hand is not None for hand in player.seen.view.hands].count(True) == 1
        if not hint:
            return player.click("pass")
        for letter in hint.form:
            player.click(f"key-{letter}")
        player.click("play")

    play_to_the_end(player, move)
    assert min(player.match.outcome.scores) == 0


def test_every_kind_of_move_by_clicks(player):
    sit(player, "CARTM@SX", "H_ZZZZZZ")
    for face in "CART":
        player.click_sprite(held(player, face))
    assert player.status() == "CART plays 4 cards"
    player.click("play")
    player.click_sprite(held(player, "H"))
    player.click_sprite(("gap", 1))
    player.click("play")
    player.click_sprite(held(player, "M"))
    player.click_sprite(pile(player, 4))
    player.click("play")
    player.click_sprite(held(player, "_"))
    player.click_sprite(pile(player, 0))
    player.click("play")
    player.click_sprite(held(player, "@"))
    for place, gap in ((3, 0), (0, 4)):
        player.click_sprite(pile(player, place))
        player.click_sprite(("gap", gap))
    player.click_sprite(held(player, "S"))
    player.click_sprite(("gap", 3))
    player.click("play")
    assert player.seen.view.used == ("CART", "CHART", "CHARM", "HARM", "MARSH")


def test_dragging_covers_inserts_and_takes_back(player):
    sit(player, "CATZZZZZ", "BO?XXXXX")
    player.enter("cat")
    player.drag(held(player, "B"), pile(player, 0))
    between = player.sprite(pile(player, 1)).rect
    player.drag(held(player, "O"), QPointF(between.left() - 5, between.center().y()))
    assert player.table.entry.text() == "boat"
    stray = held(player, "X")
    player.drag(stray, QPointF(1000, 300))
    player.drag(stray, QPointF(640, 640))
    player.drag(held(player, "?"), QPointF(1000, 300))
    player.type("s")
    assert player.status() == "BOATS plays 3 cards"
    player.click("play")
    assert player.seen.view.word == "BOATS"


def test_a_refusal_names_the_rule_and_leaves_the_cards(player):
    sit(player, "CATZZZZZ", "TXXXXXXX")
    player.enter("cat")
    player.click_sprite(held(player, "T"))
    player.click_sprite(pile(player, 2))
    player.click("play")
    assert player.status() == "T can only be covered with a different letter."
    assert len(player.composer.draft.cards) == 1
    player.click("clear")
    player.enter("act")
    assert player.status() == "Changing the order of the letters takes an anagram card."
    assert (player.table.entry.text(), len(player.match.log)) == ("act", 1)


def test_umlauts_by_click_by_ae_and_by_dead_key(player):
    sit(player, "BAUMEZZZ", "XXXXXXXX", language="de")
    player.type("baeume")
    assert player.status() == "BÄUME plays 5 cards"
    player.click_sprite(("declare", 1))
    assert player.table.entry.text() == "baume"
    player.press("Escape")
    player.type("b")
    QApplication.sendEvent(player.table.entry, QInputMethodEvent("¨", []))
    player.table.refresh()
    composed = QInputMethodEvent()
    composed.setCommitString("ä")
    QApplication.sendEvent(player.table.entry, composed)
    player.enter("ume")
    assert player.seen.view.word == "BÄUME"


def test_the_same_spelling_with_another_meaning_goes_to_a_vote(player):
    sit(player, "BATZZZZZ", "_BXXXXXX")
    player.enter("bat")
    player.enter("bat")
    player.click("appeal")
    assert player.find("remember") is None
    player.press("1")
    assert player.seen.view.cards_left == (5, 6)


def test_an_opener_without_letters_discards(player):
    sit(player, "_@", "XX")
    player.click_sprite(held(player, "_"))
    assert player.seen.view.cards_left == (1, 2)


def test_a_tournament_can_be_left_between_its_games(launch):
    player = launch()
    player.click("play-verba")
    player.choose("games", 2)
    player.click("deal")
    for first in (0, 1):
        assert player.match.setup.first == first
        player.click("pause")
        player.click("end")
        player.click("agree")
        player.wait_for_panel("ResultPanel")
        if first == 0:
            player = launch()
            player.click("continue")
            player.wait_for_panel("ResultPanel")
            player.click("again")
    assert "the tournament" in player.window.top.heading()
    assert player.store.saves.unfinished() == []
    assert len(list(player.store.saves.finished())) == 2


@pytest.mark.parametrize(
    ("language", "words"), [("en", "cat boat oat toast"), ("de", "hut laut aus schau")]
)
def test_the_guide(player, language, words):
    player.speak(language)
    player.click("learn-verba")
    player.enter("e")
    assert player.match.log == []
    player.press("Escape")
    for word in words.split():
        player.wait(lambda: player.find("guide-skip"))
        assert player.faults() == []
        player.enter(word)
    player.click("guide-next")
    player.wait_for_panel("TutorialDone")
    assert len(player.match.plays()) == 7
    assert list(player.store.saves.finished()) == []


def test_the_fullest_table_fits(player):
    player.speak("de")
    sit(player, *["ABCDE?_@" * 2] * 8, language="de", levels=(0, 1, 2, 3, 4, 5, 0, 0))
    assert player.faults() == []


def test_every_rule_has_its_sentence(application):
    details = {"word": "W", "letter": "L", "letters": "L", "held": 0, "count": 1, "needed": 1}
    assert len({explain(Refusal(why, details)) for why in Why}) == len(Why)


@pytest.mark.parametrize(
    ("needed", "in_hand", "ending"), [(1, 0, "you are one short."), (3, 1, "you are 2 short.")]
)
def test_a_refusal_counts_the_white_cards_that_are_lacking(player, needed, in_hand, ending):
    assert explain(Refusal(Why.NEEDS_WHITE, {"needed": needed, "held": in_hand})).endswith(ending)
