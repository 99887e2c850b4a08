import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from tests.ui.classroom.teacher import (
    NAMES,
    add_class,
    begin,
    choose,
    desk_of,
    list_words,
    move_on,
    open_classroom,
    plan_team_game,
    start,
    wait_for_class,
)
from tests.ui.player import CONTROL
from wordshelf.classroom.lessons.conductor import team_counts
from wordshelf.classroom.lessons.register import Register
from wordshelf.classroom.lessons.results import scores
from wordshelf.classroom.lists.model import Entry
from wordshelf.classroom.lists.own_cards import OwnCards, OwnCategory, new_card
from wordshelf.classroom.lists.shelf import ListShelf, new_list
from wordshelf.classroom.plans import Activity
from wordshelf.engine.actions import EndNow
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.ui.classroom import projector
from wordshelf.ui.kit import painting
from wordshelf.words.spelling import Language


def totals(desk):
    return [score.total for score in scores(desk.details.lesson)]


def test_a_spoken_answer_takes_one_key_and_its_word_is_noted_later(player):
    desk = start(player, "buecherwurm", (Language.EN,))
    player.type("1")
    first = player.host.mode.conductor.spokesperson(1)
    assert desk.projector.face.headline == first
    player.type("0")
    assert desk.projector.face.line == "Not quite. Try another word!"
    card = player.seen.view.hand[0]
    word = next(
        e.en[0] for e in desk.details.lesson.word_list.entries if e.en[0][0].upper() in card.face
    )
    player.type("1")
    assert totals(desk) == [0, 1, 0, 0, 0]
    assert player.host.mode.conductor.spokesperson(1) != first

    player.press("N", CONTROL)
    player.type(word)
    assert player.table.connection.countdown().running
    player.press("Return")
    assert totals(desk) == [0, 3, 0, 0, 0]
    assert desk.projector.face.starred
    assert player.window.focusWidget() is player.table.entry

    player.press("Z", CONTROL)
    assert (totals(desk), player.host.mode.conductor.spokesperson(1)) == ([0] * 5, first)


def test_time_is_added_and_stands_still_in_a_pause(player):
    desk = start(player, "verba")
    player.pass_time(30)
    player.type("+")
    assert desk.projector.face.countdown.seconds in range(70, 76)
    player.press("Escape")
    left = desk.details.lesson.seconds_left
    player.pass_time(100)
    assert (desk.details.lesson.seconds_left, desk.projector.face.heading) == (left, "Paused")
    player.click("resume")
    player.press("T", CONTROL)
    assert desk.details.lesson.seconds_left == pytest.approx(left + 300, abs=20)
    player.hold(True)
    player.pass_time(left + 300)
    player.press("Return")
    assert player.panel == "PodiumPanel"
    player.click("resume")
    assert (player.panel, round(desk.details.lesson.seconds_left / 60)) == (None, 5)


def test_with_one_screen_the_answers_are_hidden_and_keys_steer_the_projector_view(player):
    desk = start(player, "nook", (Language.EN,))
    player.wait(lambda: desk.details.list_words)
    word = desk.details.list_words[0].spelling
    assert not desk.projector.isVisible()
    assert not any(word in text for text in player.texts() if text.startswith("★"))
    player.press("B", CONTROL)
    board = desk.board
    assert player.window.childAt(600, 300) is player.window.childAt(1200, 60) is board
    player.type(word)
    assert board.face.line == word
    player.press("Return")
    assert (player.panel, board.face.active, board.face.starred) == (None, 1, True)
    player.press("B", CONTROL)
    assert not board.isVisible()


def test_a_second_screen_gets_the_slides_and_the_laptop_keeps_the_answers(player, monkeypatch):
    monkeypatch.setattr(projector, "second_screen", lambda _: QGuiApplication.primaryScreen())
    desk = start(player, "verba")
    shown = desk.projector
    assert shown.isVisible() and shown.windowState() & Qt.WindowState.WindowFullScreen
    assert desk.shows_answers and list_words(player)
    assert shown.face.line == ""
    player.attempt(EndNow(0))
    player.wait_for_panel("BetweenGames")
    player.click("next-game")
    assert len(desk_of(player).details.lesson.rounds) == 2
    assert desk_of(player).projector is shown and shown.isVisible()
    player.press("Escape")
    player.click("leave")
    assert not shown.isVisible()


def test_a_lesson_is_resumed_after_a_restart_with_those_who_are_there(launch):
    player = launch()
    desk = start(player, "verba", tuple(Language))
    for _ in range(6):
        move_on(player)
    state, points = player.match.state, totals(desk)
    player.hold(True)
    player.pass_time(600)
    player = launch()
    open_classroom(player)
    player.click("resume-0")
    player.click("present-4")
    player.click("start")
    desk = desk_of(player)
    assert (player.match.state, totals(desk)) == (state, points)
    assert round(desk.details.lesson.seconds_left / 60) == 25
    assert NAMES[4] not in [name for team in desk.details.lesson.teams for name in team.members]
    player.press("Escape")
    player.click("leave")
    wait_for_class(player)
    player.click("resume-0")
    assert player.table.line_up.absent == {NAMES[4]}


def test_pupils_are_moved_and_own_cards_are_chosen(player):
    own = OwnCategory("Noises", "Geräusche", (Entry(("bang",), ("Knall",)),))
    OwnCards(player.store).keep(new_card([own]))
    add_class(player)
    choose(player, "activity-0", (Activity.TEAM_GAME, "buecherwurm"))
    player.click("own-cards-0")
    player.click("start")
    teams = player.table.line_up.groups
    pupil = teams[1].members[0]
    player.click(f"pupil-{NAMES.index(pupil)}")
    player.click("move-2")
    player.choose("languages-2", tuple(Language))
    team = begin(player).details.lesson.teams[2]
    assert (team.members[-1], team.languages) == (pupil, tuple(Language))
    assert "Noises" in [topic.en for topic in player.match.state.board.book.topics]


def test_deleting_a_class_leaves_no_name_on_the_disk(player, home):
    start(player, "buecherwurm")
    move_on(player)
    player.press("Escape")
    player.click("leave")
    wait_for_class(player)
    player.click("delete-class")
    player.click("agree")
    player.store.documents.disk.wait()
    assert Register(player.store).classes() == []
    assert [p for p in home.rglob("*") if p.is_file() and b"Pupil" in p.read_bytes()] == []
    assert player.find("new-class")


def test_the_teachers_tools_are_reached_and_left(player):
    open_classroom(player)
    for name, screen in (("word-lists", "WordListsScreen"), ("timer", "TimerScreen")):
        player.click(name)
        assert type(player.table).__name__ == screen
        player.table.go_back()
        player.settle()
    player.click("printing")
    assert player.panel == "PrintPanel"


@pytest.mark.parametrize("game", GAME_IDS)
def test_nothing_is_cut_off_in_german_and_large_type(player, game):
    player.window.change_settings(language=Language.DE, large_type=True)
    add_class(player)
    plan_team_game(player, game)
    choose(player, "groups", team_counts(game)[-1])
    assert player.faults() == []
    player.click("start")
    assert (player.panel, player.faults()) == ("TeamsPanel", [])
    player.click("begin")
    desk = desk_of(player)
    desk.projector.resize(1024, 768)
    desk.refresh()
    desk.projector.grab()
    assert (sorted(painting.cut_texts), player.faults()) == ([], [])


def test_a_word_keeps_its_star_when_its_team_turns_to_the_other_language(player):
    start(player, "buecherwurm", tuple(Language))
    word = next(filter(None, (move_on(player) for _ in range(20))))
    play = player.match.plays()[0]
    while player.match.state.board.rules.languages[play.seat] is play.language:
        player.type("1")
    name = player.piece(("word", play.seat)).name
    assert word in name and "★" in name


def test_enter_leads_through_the_counting_of_the_nooks_to_the_next_game(player):
    desk = start(player, "nook")
    move_on(player)
    points = totals(desk)
    player.attempt(EndNow(0))
    player.wait_for_panel("Counting")
    for _ in range(20):
        if player.panel == "Counting":
            player.press("Return")
    assert player.panel == "BetweenGames"
    player.press("Return")
    assert (totals(desk_of(player)), player.match.actors) == (points, (1,))
    assert any(points)


def test_the_class_sees_its_teams_before_the_first_move(player):
    add_class(player)
    plan_team_game(player, "verba")
    player.click("start")
    teams = player.table.projector.face.teams
    assert sorted(name for team in teams for name in team.lines) == sorted(NAMES)


@pytest.mark.parametrize("game", ["buecherwurm", "verba"])
def test_a_time_out_is_projected_with_its_solution(player, game):
    desk = start(player, game)
    if game == "buecherwurm":
        player.type("1")
    word, team = next(iter(list_words(player).values())), desk.details.team
    player.pass_time(desk.connection.countdown().left + 5.5)
    name = desk.details.lesson.teams[team].name
    assert desk.projector.face.line.startswith(f"Time is up for {name}. Possible: {word}")
    move_on(player)
    assert "Time is up" not in desk.projector.face.line


def test_the_shelves_are_projected(player):
    desk = start(player, "nook")
    word = move_on(player)
    assert desk.projector.face.teams[0].lines == (word,)


@pytest.mark.parametrize("verdict", ["accept", "refuse"])
def test_a_dispute_is_projected_and_the_keys_work_after_the_ruling(player, verdict):
    desk = start(player, "buecherwurm")
    player.type("1")
    word = f"{player.seen.view.hand[0].letters[0]}orblatz"
    player.enter(word)
    assert (player.panel, desk.projector.face.word.title()) == ("DisputePanel", word)
    assert player.faults() == []
    player.click(verdict)
    assert desk.projector.face.line.endswith(f": “{word}” does not count.") == (verdict == "refuse")
    before = totals(desk)
    player.type("1")
    assert sum(totals(desk)) == sum(before) + 1
    player.press("Z", CONTROL)
    assert totals(desk) == before


def test_every_list_word_can_be_reached_by_its_key(player):
    words = [f"s{vowel}{end}" for vowel in "aeiou" for end in ("lk", "mp", "nf")]
    entries = (Entry((word,), (f"{word.title()}e",), "Sounds") for word in words)
    ListShelf(player.store).keep(new_list("Sounds", entries))
    add_class(player)
    plan_team_game(player, "buecherwurm")
    choose(player, "languages", (Language.EN,))
    begin(player)
    player.type("1")
    offered = set()
    for _ in range(4):
        offered |= set(list_words(player).values())
        player.type("9")
    assert offered == set(words)


@pytest.mark.parametrize("game", GAME_IDS)
def test_german_addresses_a_team_as_one(player, game):
    player.speak("de")
    start(player, game, (Language.EN,))
    said = []
    for _ in range(4):
        display = player.table.client.display()
        said += [display.field.prompt, *(p.name for zone in display.zones for p in zone.pieces)]
        move_on(player)
    assert re.search(r"(?i)\bihr seid\b", " ".join(said))
    to_one = r"(?i)\b(?:du|deiner Hand|dein Wort|wähle|tippe|English)\b"
    assert re.findall(to_one, " ".join(said)) == []
