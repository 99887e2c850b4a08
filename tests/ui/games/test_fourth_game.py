"""A game that the product has never heard of gets the shared table, vote, hints and result."""

import sys
from types import SimpleNamespace

from PySide6.QtCore import QRectF

from tests.games.fourth import chain
from tests.tables import setup_for
from wordshelf.games import catalogue
from wordshelf.ui.games.presenter import Presenter
from wordshelf.ui.kit.faces import LetterCard
from wordshelf.ui.table.pieces import in_a_row
from wordshelf.ui.table.sprites import Sprite
from wordshelf.ui.table.table import Table


class ChainTable(Table):
    def lay_out(self):
        hand = self.view[1]
        self.place_entry(QRectF(400, 400, 400, 52), "", open_=self.can_move)
        self.place_hint(QRectF(820, 400, 130, 52))
        places = zip(hand, in_a_row(len(hand), QRectF(300, 540, 680, 130), 0.72), strict=True)
        cards = [Sprite(letter, LetterCard(letter), rect, letter) for letter, rect in places]
        return [*self.status(QRectF(190, 300, 900, 42)), *cards]

    def describe(self, event):
        return event.spelling

    def confirm(self):
        if self.attempt(chain.Name(self.viewer, self.entry.text())):
            self.entry.clear()


class ChainPresenter(Presenter):
    id, title, cover = "chain", "Chain", LetterCard("C")
    tagline = facts = option_label = choice_label = explain = guide = None
    score_label = value_label = staticmethod(str)
    table_type = staticmethod(lambda: ChainTable)

    def rules(self):
        return [("The aim", "Name a word for each of your cards.")]


def test_a_fourth_game_is_played_on_the_shared_table(player, monkeypatch):
    presenter = SimpleNamespace(PRESENTER=ChainPresenter())
    monkeypatch.setattr(catalogue, "GAME_IDS", (*catalogue.GAME_IDS, "chain"))
    monkeypatch.setitem(sys.modules, "wordshelf.games.chain.game", chain)
    monkeypatch.setitem(sys.modules, "wordshelf.ui.games.chain.presenter", presenter)
    table = player.sit_down(setup_for("chain"))
    player.enter(table.view[1][0] + "xqzx")
    player.click("accept")
    for _ in range(2):
        player.wait_for_turn()
        while not table.entry.text():
            player.click("hint")
        player.press("Return")
    player.wait_for_panel("ResultPanel")
    assert player.window.top.heading() == "Player 1 wins!"
