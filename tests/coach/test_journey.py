"""Every puzzle has a solution in everyday words, and stars are earned as the manual says."""

import json

import pytest

from wordshelf.cli.main import main
from wordshelf.coach.journey import GAMES, last_open_room, load_stops, solved, stars_earned
from wordshelf.coach.reading_room import furnishings
from wordshelf.present.journey import idea_of
from wordshelf.ui.bookshelf.room import PLACES
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language, playing_form


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("game", GAMES)
def test_every_solution_earns_three_stars_in_everyday_words(library, judge, game, language):
    stops, lexicon, faults = load_stops(library, game, language), library.lexicon(language), []
    assert len({(stop.puzzle.hand, stop.puzzle.table) for stop in stops}) == len(stops) == 30
    assert len({idea_of(stop) for stop in stops}) >= 10
    for stop in stops:
        match, hardest = solved(stop, judge), Tier.CHILD if stop.room == 1 else Tier.EVERYDAY
        if not match or stars_earned(stop.puzzle, match) < 3:
            faults.append((stop.id, "not solved"))
            continue
        cards = [len(play.cards) for play in match.plays() if play.seat == 0]
        begins_with_two = game == "verba" and stop.puzzle.idea in ("patience", "finale")
        if len(cards) != len(stop.puzzle.solution) or (begins_with_two and cards[0] != 2):
            faults.append((stop.id, "not as its tip says"))
        for word in stop.puzzle.solution:
            tier = lexicon.tier_of(lexicon.find(playing_form(word, language)))
            if tier > hardest or not judge.may_offer(word, language):
                faults.append((stop.id, word))
    assert faults == []


@pytest.mark.parametrize(
    ("stars", "beaten", "room"),
    [
        ({}, [], 1),
        ({1: 3, 2: 3, 3: 3, 4: 2}, [], 1),
        ({1: 3, 2: 3, 3: 3, 6: 3}, [], 2),
        ({1: 3, 2: 3, 3: 3, 6: 3}, [2], 3),
        ({}, [1, 2, 3, 4, 5], 5),
    ],
)
def test_a_door_opens_for_a_win_or_twelve_stars(stars, beaten, room):
    assert last_open_room(stars, beaten) == room


def test_one_language_furnishes_the_whole_room(library):
    things = furnishings(library)
    assert (things[0].stars, things[-1].stars) == (1, 253)
    assert {each.key for each in things} == set(PLACES)


def test_the_command_lists_every_puzzle(capsys):
    assert main(["puzzles", "--lang", "de"]) == 0
    lines = {line["id"]: line for line in map(json.loads, capsys.readouterr().out.splitlines())}
    assert len(lines) == 90
    assert (lines["verba-02"]["game"], lines["verba-02"]["solution"]) == ("verba", ["TRAUM"])
