"""Whole games, played through real events."""

import pytest

from tests.ui.player import CONTROL, setup_for
from wordshelf.games.buecherwurm.game import GAME
from wordshelf.games.buecherwurm.state import Phase


class Keyboard:
    def __init__(self, player):
        self.player = player

    def reveal(self):
        self.player.use("reveal")

    def choose(self):
        self.player.type("2")

    def buzz(self, seat):
        self.player.press(self.player.composer.turn.buzzer_keys[seat])

    def answer(self, suggestion):
        self.player.enter(suggestion.spelling)

    def give_way(self):
        self.player.press("P", CONTROL)


class Mouse(Keyboard):
    def reveal(self):
        self.player.click("reveal")

    def choose(self):
        self.player.click_sprite(("pair" if self.player.composer.turn.offers_pairs else "row", 0))

    def buzz(self, seat):
        if len(self.player.match.people) > 1:
            self.player.click_sprite(("buzzer", seat))
        else:
            self.player.click("play")

    def answer(self, suggestion):
        """The first word with the letters on the screen, the others aloud."""
        player = self.player
        if suggestion.form.isascii() and not player.match.plays():
            player.click("letters")
            for letter in suggestion.form:
                player.click(f"key-{letter}")
            player.click("letters")
        else:
            player.click_sprite(("card", suggestion.action.card))
        player.click("play")

    def give_way(self):
        self.player.click("change")


def make_a_move(player, hands):
    match = player.match
    seat, board = player.seen.waiting[0], match.state.board
    words = GAME.suggest(match.view(seat), match.mind(seat, player.table.connection.judge))
    if board.phase is Phase.CHOOSE:
        hands.choose()
    elif words:
        if player.composer.turn.may_buzz(seat):
            hands.buzz(seat)
        hands.answer(words[0])
    elif board.phase is not Phase.ANSWER or (
        player.composer.turn.changer is not None and not board.head_start
    ):
        hands.give_way()


def play_to_the_end(player, hands):
    """The computers get their go whenever the people have made no move."""
    match = player.match
    while not match.outcome:
        before = len(match.log)
        player.hold(True)
        player.settle()
        if player.panel == "Curtain":
            hands.reveal()
            player.hold(True)
        if player.seen.waiting:
            make_a_move(player, hands)
        if len(match.log) == before:
            player.hold(False)
            player.pass_time(3 if match.state.board.head_start else 0)
            player.wait(lambda before=before: len(match.log) > before)
    player.wait(lambda: player.panel)


@pytest.mark.parametrize(
    ("hands", "language", "levels", "variants"),
    [
        (Keyboard, "en", (0, 0, 1), ()),
        (Mouse, "de", (1, 0), ()),
        (Keyboard, "de", (0, 2), ("challenging",)),
        (Keyboard, "de", (0, 0, 2), ("quiz",)),
        (Mouse, "en", (0, 2, 3), ("quiz", "challenging")),
        (Keyboard, "en", (2, 3, 0), ("fast",)),
        (Mouse, "de", (0, 0, 0), ("fast", "challenging")),
    ],
)
def test_every_variant_is_played_to_its_end(player, hands, language, levels, variants):
    player.speak(language)
    options = dict.fromkeys(variants, 1)
    player.sit_down(setup_for("buecherwurm", language, levels, cards=4, seconds=0, **options))
    play_to_the_end(player, hands(player))
    assert player.panel.endswith("ResultPanel")
    assert min(player.match.outcome.scores) == 0
    assert any(play.seat in player.match.people for play in player.match.plays())
    assert player.faults() == []


@pytest.mark.parametrize(
    ("language", "animal", "fruit"), [("en", "bear", "apple"), ("de", "Blumentopf", "Apfel")]
)
def test_the_guide_leads_to_a_win(player, language, animal, fruit):
    player.window.change_settings(large_type=True)
    player.speak(language)
    player.window.dealer.teach("buecherwurm")
    player.settle()

    def next_note(number):
        player.wait(
            lambda: player.piece(("note",)) and player.seen.snapshot.details.number == number
        )
        assert player.faults() == []

    next_note(0)
    player.type("2")
    assert not player.match.log
    player.type("1")
    next_note(1)
    player.enter(animal)
    if player.panel == "VotePanel":
        player.type("1")
    next_note(2)
    player.click_sprite(("card", player.seen.view.hand[0].id))
    player.press("Return")
    next_note(3)
    player.click("change")
    next_note(4)
    player.click_sprite(("row", 0))
    next_note(5)
    player.enter(fruit)
    player.wait(lambda: player.panel == "TutorialDone")
    assert player.match.outcome.winners == (0,)
