import pytest
from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.classroom.teacher import (
    NAMES,
    add_class,
    choose,
    open_classroom,
    pick_file,
    wait_for_class,
)
from wordshelf.classroom.knowledge import Help
from wordshelf.classroom.lessons.register import Register, new_class
from wordshelf.classroom.lists.model import Entry
from wordshelf.classroom.lists.shelf import ListShelf, new_list
from wordshelf.classroom.plan_shelf import PlanShelf
from wordshelf.classroom.plans import Activity, Step
from wordshelf.words.spelling import Language

ENTRIES = [
    Entry(("dog",), ("Hund",), "Unit 1"),
    Entry(("red",), ("rot",), "Unit 2"),
    Entry(("sun",), ("Sonne",), "<b>Unit 3</b>"),
]


def tick_section(player, number):
    sections = player.find("sections")
    point = sections.visualRect(sections.model().index(number)).center()
    QTest.mouseClick(sections.viewport(), Qt.MouseButton.LeftButton, pos=point)


def plan_unit_two(player):
    word_list = ListShelf(player.store).keep(new_list("Book", ENTRIES))
    add_class(player)
    tick_section(player, 1)
    return word_list


def leave(player):
    player.press("Escape")
    wait_for_class(player)


def started(player, monkeypatch):
    """What the lesson gets when its button is pressed."""
    calls = []
    monkeypatch.setattr(player.window.dealer, "run_plan", lambda *given: calls.append(given))
    player.click("start")
    return calls[0]


def test_a_plan_outlasts_escape_and_a_restart_and_serves_the_parallel_class(launch, monkeypatch):
    player = launch()
    plan_unit_two(player)
    player.find("sections").setFocus()
    player.press("Down")
    player.press("Space")
    choose(player, "help-0", Help.LETTERS)
    player.click("with-article-0")
    player.click("add-step")
    player.click("up-1")
    leave(player)
    Register(player.store).keep_class(new_class("5a", ["Ida", "Jo", "Cem"]))
    player = launch()
    open_classroom(player)
    player.click("start-0")
    plan, school_class, present = started(player, monkeypatch)
    assert (school_class.name, present) == ("5a", ("Ida", "Jo", "Cem"))
    assert plan.chosen().entries == tuple(ENTRIES[1:])
    assert plan.steps == (
        Step(Activity.BUECHERWURM, Language.DE, 10),
        Step(Activity.WORDS, Language.DE, 15, with_article=True, help=Help.LETTERS),
    )


def test_table_groups_stay_and_the_absent_keep_their_place(player, monkeypatch):
    plan_unit_two(player)
    player.click("start")
    player.click(f"pupil-{NAMES.index(player.table.line_up.groups[0].members[0])}")
    player.click("move-3")
    groups = list(player.table.line_up.groups)
    player.click("present-7")
    plan, _, present = started(player, monkeypatch)
    assert NAMES[7] not in present
    without = [[name for name in each.members if name != NAMES[7]] for each in groups]
    assert [list(each.members) for each in plan.groups] == without
    leave(player)
    player.click("start-0")
    assert (player.table.line_up.groups, player.table.line_up.absent) == (groups, set())


@pytest.mark.parametrize("slip", [lambda p: p.click("mix"), lambda p: choose(p, "groups", 2)])
def test_the_table_groups_come_back_after_a_slip(player, slip):
    plan_unit_two(player)
    player.click("start")
    player.click(f"pupil-{NAMES.index(player.table.line_up.groups[0].members[0])}")
    player.click("move-3")
    groups = Register(player.store).classes()[0].groups
    slip(player)
    assert Register(player.store).classes()[0].groups != groups
    player.click("undo")
    assert Register(player.store).classes()[0].groups == groups


def test_a_removed_activity_comes_back_until_another_takes_its_place(player):
    plan_unit_two(player)
    player.click("with-article-0")
    player.click("add-step")
    steps = player.table.plan.steps
    player.click("remove-0")
    assert player.table.plan.steps == steps[1:]
    player.click("undo")
    assert PlanShelf(player.store).all()[0].steps == steps
    player.click("remove-0")
    player.click("add-step")
    assert player.find("undo") is None


def test_a_plan_whose_words_are_gone_says_so_and_does_not_start(player):
    word_list, shelf = plan_unit_two(player), ListShelf(player.store)
    shelf.keep(structs.replace(word_list, entries=word_list.entries[:1]))
    for wanted in ("no longer has the section “Unit 2”", "has been deleted"):
        leave(player)
        player.click("start-0")
        assert not player.find("start").isEnabled()
        assert any(wanted in text for text in player.texts())
        shelf.remove(word_list.id)
    choose(player, "list", "starter-animals")
    assert player.find("start").isEnabled()


def test_a_copy_is_changed_and_deleted_apart_from_its_plan(player):
    plan_unit_two(player)
    leave(player)
    player.click("copy-0")
    tick_section(player, 0)
    leave(player)
    shelf = PlanShelf(player.store)
    assert [plan.sections for plan in shelf.all()] == [("Unit 1", "Unit 2"), ("Unit 2",)]
    player.click("delete-0")
    player.click("agree")
    assert [plan.sections for plan in shelf.all()] == [("Unit 2",)]


def test_too_many_groups_for_a_game_are_named(player):
    add_class(player)
    choose(player, "activity-0", (Activity.TEAM_GAME, "nook"))
    player.click("start")
    choose(player, "groups", 6)
    assert not player.find("start").isEnabled()
    assert any("needs 2 to 5 groups" in text for text in player.texts())


def test_a_plan_travels_to_a_colleague_without_names(launch, tmp_path, monkeypatch):
    player, path = launch(), tmp_path / "Unit.wordshelf"
    plan_unit_two(player)
    player.click("start")
    leave(player)
    player.click("edit-0")
    player.click("share")
    pick_file(player, path)
    player.wait_for_panel("Notice")
    assert b"Pupil" not in path.read_bytes()
    monkeypatch.setenv("WORDSHELF_HOME", str(tmp_path / "colleague"))
    player = launch()
    Register(player.store).keep_class(new_class("7c", ["Ida", "Jo"]))
    open_classroom(player)
    player.click("word-lists")
    player.click("import")
    pick_file(player, path)
    player.wait_for_panel("Question")
    for name in ("agree", "close", "back"):
        player.click(name)
    wait_for_class(player)
    player.click("start-0")
    assert started(player, monkeypatch)[0].chosen().entries == (ENTRIES[1],)
