"""The daily deal can be won by a person, against the rival as it really plays."""

from datetime import date

import pytest
from msgspec import structs

from wordshelf.coach.daily import daily_setup
from wordshelf.engine.actions import Refusal
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Seat
from wordshelf.games.buecherwurm.actions import Answer, Begin
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.host import openings
from wordshelf.host.scheduler import Scheduler
from wordshelf.host.simulation import PAR_LEVEL, play_out
from wordshelf.present.daily import verdict
from wordshelf.storage.store import Store
from wordshelf.words.spelling import Language


@pytest.mark.parametrize("day", [1, 2])
@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_person_who_plays_well_wins_the_daily_deal(library, judge, game_id, language, day):
    game, store = find_game(game_id), Store()
    store.library = library
    opening = openings.new_game(store, daily_setup(game, language, date(2027, 1, day)))
    match = opening.match
    seats = (Seat(level=PAR_LEVEL), *match.setup.seats[1:])
    good = Match(game, structs.replace(match.setup, seats=seats), match.deal)
    play_out(good, judge)
    for action in (entry.action for entry in good.log):
        if action.seat:
            action = game.think(match.view(1), match.mind(1, judge)).action
        elif isinstance(action, Answer):
            match.submit(Begin(0), judge)
        assert not isinstance(match.submit(action, judge), Refusal)
    details = opening.host(Scheduler()).snapshot().details
    assert verdict(details)[0] == "You have won today’s deal. Well done!"
    assert store.progress.daily_results("", game_id, language)[f"2027-01-0{day}"].won
