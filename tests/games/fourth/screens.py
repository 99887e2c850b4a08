"""All that Chain has to say to its players, and the way to register it."""

import sys
from types import SimpleNamespace

from tests.games.fourth import chain
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.present.composer import Composer
from wordshelf.present.presenter import Presenter


class ChainPresenter(Presenter):
    id, title = "chain", "Chain"

    def rules(self):
        return [("The aim", "Name a word for each of your cards.")]


class ChainComposer(Composer):
    def hand(self):
        return self.view.hand

    def confirm(self):
        self.table.attempt(chain.Name(self.table.viewer, self.table.text))


def register(monkeypatch):
    """As if its three modules lay in the package, and its id stood in the catalogue."""
    modules = {
        "games.chain.game": chain,
        "present.chain.presenter": SimpleNamespace(PRESENTER=ChainPresenter()),
        "present.chain.composer": SimpleNamespace(COMPOSER=ChainComposer),
    }
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, f"wordshelf.{name}", module)
    GAME_IDS.append("chain")
    yield
    GAME_IDS.remove("chain")
