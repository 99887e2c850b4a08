"""The puzzles, the doors and the reading room, as a player meets them."""

import pytest

from tests.ui.coach.test_coach_screens import finish
from wordshelf.coach.journey import load_stops
from wordshelf.engine.actions import Challenge
from wordshelf.games.buecherwurm.actions import Change
from wordshelf.games.nook.actions import DrawBook
from wordshelf.games.nook.puzzles import name_of
from wordshelf.games.verba.actions import Pass
from wordshelf.storage.profiles import Profile
from wordshelf.storage.progress import KeptWord
from wordshelf.words.spelling import Language


def begin(player, game, number):
    for room in range(1, (number - 1) // 6 + 1):
        player.store.progress.note_door("", game, "en", room)
    for name in ("journey", f"journey-{game}", f"puzzle-{number}"):
        player.click(name)
    return load_stops(player.store.library, game, Language.EN)[number - 1].puzzle


def play(player, *words):
    for word in words:
        player.wait_for_turn()
        player.enter(word)


def stars(player, game, profile=""):
    player.wait(lambda: player.window.panels)
    while player.panel != "PuzzleDone":
        player.press("Return")
    assert player.faults() == []
    return player.store.progress.journey(profile, game, "en").stars


@pytest.mark.parametrize(("game", "number"), [("buecherwurm", 23), ("verba", 29), ("nook", 10)])
def test_a_typed_solution_earns_three_stars_and_leads_on(player, game, number):
    puzzle = begin(player, game, number)
    assert player.faults() == []
    for name in puzzle.takes:
        assert player.find("hint") is None
        book = next(b for b in player.match.state.book_market if b and name_of(b) == name)
        assert player.attempt(DrawBook(0, book.id))
    play(player, *puzzle.solution)
    assert stars(player, game) == {number: 3}
    assert "New in your reading room: Armchair and Reading Lamp" in player.texts()
    player.click("next-puzzle")
    assert player.match.setup.mode == f"puzzle:{game}-{number + 1}"
    assert player.store.saves.unfinished() == list(player.store.saves.finished()) == []
    player.click("journey")
    player.click("room")
    words = player.find("word-table").model()
    shown = {words.text(row, 0).lower() for row in range(words.rowCount())}
    assert shown == {word.lower() for word in puzzle.solution}


def test_a_hint_leads_to_the_solution_and_costs_the_third_star(player):
    begin(player, "verba", 1)
    for step in (1, 2, 3):
        player.click("hint")
        player.wait(lambda step=step: (player.hint and player.hint.step) == step)
    assert player.hint.suggestion.form == "BOWL"
    player.press("Return")
    assert stars(player, "verba") == {1: 2}
    player.click("again")
    play(player, "bowl")
    assert stars(player, "verba") == {1: 3}
    player.click("again")
    player.attempt(Pass(0))
    assert (stars(player, "verba"), "Not yet" in player.texts()) == ({1: 3}, True)
    player.click("solution")
    assert "BOWL" in player.texts()


@pytest.mark.parametrize(
    ("game", "number", "give_up"), [("buecherwurm", 4, Change), ("verba", 19, Pass)]
)
def test_a_move_can_be_undone_and_giving_up_scores_what_was_played(player, game, number, give_up):
    puzzle = begin(player, game, number)
    assert not player.attempt(Challenge(0, puzzle.table[0]))
    start = player.match.game.scores(player.match.state)
    play(player, puzzle.solution[0])
    player.wait_for_turn()
    player.click("undo")
    assert player.match.game.scores(player.match.state) == start
    play(player, puzzle.solution[0])
    player.wait_for_turn()
    assert player.attempt(give_up(0))
    assert stars(player, game) == {number: 1}


def test_a_win_at_the_door_opens_the_next_room_for_that_player(player):
    for name in ("Ada", "Ben"):
        player.store.profiles.keep(Profile(name.lower(), name))
    player.click("journey")
    player.click("door-1")
    finish(player, 1)
    player.click("journey")
    assert not player.find("puzzle-7").isEnabled()
    player.click("door-1")
    while not player.match.outcome:
        player.wait_for_turn()
        match = player.match
        mind = match.mind(0, player.table.connection.judge)
        if move := match.game.think(match.view(0), type(mind)(5, mind.judge, mind.chance)):
            player.attempt(move.action)
    player.wait(lambda: player.find("journey"))
    player.click("journey")
    assert (player.find("puzzle-7").isEnabled(), player.find("puzzle-13").isEnabled()) == (
        True,
        False,
    )
    player.store.progress.keep_word("ada", KeptWord(Language.DE, "Bär"))
    player.click("room")
    assert any(text in player.texts() for text in ("1 : 0", "1 : 1", "2 : 0"))
    assert player.find("word-table").model().rowCount() >= 6
    player.choose("which", "kept")
    assert player.find("word-table").model().text(0, 0) == "Bär"
    player.click("unkeep")
    assert player.store.progress.kept_words("ada") == []
    words = [KeptWord(Language.DE, each) for each in ("Aal", "Bär", "Dachs")]
    player.store.progress.set_kept_words("ada", words[:])
    player.window.top.rebuild()
    player.find("word-table").selectRow(1)
    player.click("unkeep")
    assert player.store.progress.kept_words("ada") == words[::2]
    assert "Deleted: Bär" in player.texts() and player.faults() == []
    player.click("undo")
    assert player.store.progress.kept_words("ada") == words
    player.click("back")
    player.choose("who", "ben")
    assert not player.find("puzzle-7").isEnabled()


def test_the_pause_does_not_promise_to_save_a_puzzle(player):
    begin(player, "verba", 1)
    player.click("pause")
    assert player.find("home").text() == "Home"
