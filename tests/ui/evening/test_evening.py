"""A game evening, from the roster to the ceremony."""

import pytest

from tests.tables import verba_match
from wordshelf.engine.actions import EndNow
from wordshelf.host.evening import evening_points
from wordshelf.present.praise import Deeds, honours


def begin(player, *names):
    player.click("evening")
    for place, name in enumerate(names):
        player.click("add-person" if place > 1 else f"name-{place}")
        player.find(f"name-{place}").setFocus()
        player.type(name)
    assert player.faults() == []
    player.click("begin")


def play_a_word_and_end(player):
    if player.panel == "Curtain":
        player.click("reveal")
    match, seat = player.match, player.match.actors[0]
    words = match.game.suggest(match.view(seat), match.mind(seat, player.store.judge()))
    for word in sorted(words, key=lambda word: -word.value)[:1]:
        assert player.attempt(word.action)
    assert player.attempt(EndNow(0))
    player.wait(lambda: player.panel in ("ResultPanel", "Counting"))
    if player.panel == "Counting":
        player.press("Escape")
    assert player.faults() == []
    player.click("again")


@pytest.mark.parametrize("language", ["en", "de"])
def test_an_evening_of_all_three_games(launch, language):
    player = launch()
    player.speak(language)
    begin(player, "Anna", "Ben", "Cem")
    player.click("play-verba")
    play_a_word_and_end(player)
    assert player.store.evenings.current().totals == [3, 1, 1]
    player.click("play-buecherwurm")
    assert (player.match.setup.first, player.match.setup.games) == (1, 3)
    play_a_word_and_end(player)
    player = launch()
    for name in ("evening", "play-buecherwurm"):
        player.click(name)
    assert player.match.setup.first == 2
    for _ in range(2):
        play_a_word_and_end(player)
    assert (player.store.evenings.current().totals, player.faults()) == ([4, 2, 2], [])
    player.click("play-nook")
    assert [seat.name for seat in player.match.setup.seats] == ["Anna", "Ben", "Cem"]
    assert player.match.setup.first == 2
    play_a_word_and_end(player)
    player.click("end")
    player.wait(lambda: player.find("home"))
    assert player.faults() == []
    [word] = player.store.evenings.current().games[0].result.words
    assert any(word.spelling in text for text in player.texts())
    player.click("home")
    anna = player.store.profiles.named("Anna")
    assert [kept.spelling for kept in player.store.progress.kept_words(anna.id)] == [word.spelling]
    assert player.store.evenings.current() is None


def test_a_game_that_is_reopened_leaves_the_score(player):
    begin(player, "Anna", "Ben")
    player.click("play-verba")
    player.attempt(EndNow(0))
    assert len(player.store.evenings.current().decided) == 1
    player.wait_for_panel("ResultPanel")
    for name in ("look", "undo"):
        player.click(name)
    assert player.store.evenings.current().games == ()


def test_a_game_for_fewer_players_is_not_offered(player):
    begin(player, *"ABCDEF")
    assert [player.find(f"play-{g}").isEnabled() for g in ("verba", "nook")] == [True, False]


def test_seats_that_tie_get_the_same_points(judge):
    match = verba_match("AB", "AB", "ABC", levels=(0, 0, 0))
    match.submit(EndNow(0), judge)
    assert evening_points(match) == (2, 2, 1)


def test_everyone_is_named_and_only_for_what_is_true(player):
    players = [
        Deeds(("elephant", "a", "b"), ("elephant",), wins=2),
        Deeds(("hippopotamus", "cat"), ("cat",)),
        Deeds(("zebra",), ()),
        Deeds((), ()),
    ]
    assert honours(players) == [
        "The longest word: elephant",
        "Best word: cat",
        "Played 1 word",
        "Stayed to the end",
    ]
