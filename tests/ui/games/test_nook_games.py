"""Whole games of My Book Nook, through real events."""

import pytest
from PySide6.QtCore import Qt

from tests.ui.games.nook_tables import held, ornament
from tests.ui.player import CONTROL, setup_for
from wordshelf.games.nook.scoring import score_lines
from wordshelf.games.nook.state import Ending, Phase
from wordshelf.words.lexicon import Tier

ALT = Qt.KeyboardModifier.AltModifier


@pytest.fixture(autouse=True)
def no_motion(player):
    player.window.change_settings(reduced_motion=True)


class Keys:
    def __init__(self, player):
        self.player, self.button = player, player.use

    def shelve(self, suggestion):
        self.player.enter(suggestion.spelling)

    def take_book(self):
        self.player.press("2" if self.player.seen.view.book_market[1] else "0", CONTROL)

    def take_decoration(self):
        self.player.press("1", ALT)

    def discard(self, book):
        self.player.enter(book.letter)

    def arrange(self):
        self.player.press("F7")


class Mouse:
    def __init__(self, player):
        self.player, self.button = player, player.click

    def shelve(self, suggestion):
        player = self.player
        for book in suggestion.action.books:
            player.click_sprite(("book", book))
        for place, letter in enumerate(suggestion.form):
            if player.composer.eye.rack.draft.form[place] != letter:
                player.click_sprite(("change", place))
                player.click(f"letter-{letter}")
        player.click("play")

    def take_book(self):
        self.player.click_sprite(("book deck",))

    def take_decoration(self):
        self.player.click_sprite(("decoration", self.player.seen.view.decoration_market[0].id))

    def discard(self, book):
        self.player.click_sprite(("book", book.id))
        self.player.click("play")

    def arrange(self):
        self.player.click("arrange")


def move(player, hands):
    player.settle()
    match, view = player.match, player.seen.view
    if view.can_confirm:
        hands.arrange()
        hands.button("play")
    elif view.to_discard:
        hands.discard(view.hand[0])
    elif not view.nooks[view.seat].decorations:
        hands.take_decoration()
    else:
        found = match.game.suggest(view, match.mind(view.seat, player.store.judge()))
        words = [s for s in found if s.tier <= Tier.EVERYDAY and len(s.form) > 3]
        hands.shelve(words[0]) if words else hands.take_book()


def play_to_the_end(player, hands):
    curtains = 0
    while not player.match.outcome:
        player.wait_for_turn()
        if player.panel == "Curtain":
            curtains += 1
            hands.button("reveal")
        elif player.seen.can_move:
            before = len(player.match.log)
            move(player, hands)
            assert len(player.match.log) > before, player.status()
    player.wait(lambda: player.panel == "Counting")
    while player.panel == "Counting":
        hands.button("next")
    assert player.panel.endswith("ResultPanel")
    return curtains


@pytest.mark.parametrize(
    ("language", "levels", "hands"),
    [("en", (0,), Keys), ("de", (0,), Mouse), ("en", (0, 1, 0), Mouse), ("de", (0, 2, 1), Keys)],
)
def test_a_whole_game(player, language, levels, hands):
    player.speak(language)
    player.sit_down(setup_for("nook", language, levels))
    curtains = play_to_the_end(player, hands(player))
    nooks = player.match.state.nooks
    assert player.match.state.ending is Ending.LAST_ROUND
    assert nooks[0].words and any(nooks[0].placement)
    assert (curtains > 0) == (levels.count(0) > 1)
    assert [save.result.outcome for save in player.store.saves.finished()] == [player.match.outcome]
    assert player.faults() == []


def test_the_challenge_counts_its_turns_and_ends(player):
    player.sit_down(setup_for("nook", levels=(0,), challenge=8))
    for turn in range(1, 9):
        assert f"turn {turn} of 8" in player.composer.caption()
        player.click_sprite(("decoration deck",))
        player.click_sprite(("decoration deck",))
    player.wait(lambda: player.panel == "Counting")
    assert "This nook has no words." in player.texts()
    player.wait(lambda: any(text.startswith("Par: ") for text in player.texts()))


@pytest.mark.parametrize(
    ("language", "letter", "first", "second"),
    [("en", "S", "FOREST", "owl"), ("de", "C", "BUCHER", "eis")],
)
def test_the_guided_game(player, language, letter, first, second):
    player.speak(language)
    player.click("learn-nook")
    player.click_sprite(("book deck",))
    assert player.match.log == []
    wanted = next(book for book in player.seen.view.book_market if book.letter == letter)
    player.click_sprite(("book", wanted.id))
    player.click_sprite(ornament("fern"))
    player.wait(lambda: player.find("guide-skip") and player.seen.can_move)
    for card in first:
        player.click_sprite(held(player, card))
    assert player.faults() == []
    player.click("play")
    player.drag(ornament("fern"), ("coin", 0))
    player.wait(lambda: player.find("guide-skip") and player.seen.can_move)
    player.enter(second)
    player.click("guide-next")
    player.wait(lambda: player.match.state.phase is Phase.ARRANGE and player.find("guide-skip"))
    assert player.faults() == []
    player.click("play")
    player.wait(lambda: player.panel == "Counting")
    player.click("result")
    assert player.panel == "TutorialDone"
    assert player.match.outcome.winners == (0,)
    assert any(line.worth and line.points for line in score_lines(player.match.state.nooks, 0))
