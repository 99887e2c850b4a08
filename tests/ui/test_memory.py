import gc
import weakref

import pytest

from tests.web.laptop import setup_of
from wordshelf.engine.setup import Seat
from wordshelf.games.catalogue import GAME_IDS


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_table_that_was_left_is_freed(player, game):
    player.sit_down(setup_of(game, (Seat(), Seat(level=1))))
    table = weakref.ref(player.window.current)
    player.window.go_home()
    player.settle()
    gc.unfreeze()
    gc.collect()
    assert table() is None
