"""The teacher at the window, with pupils on real sockets."""

import pytest
from msgspec import structs

from tests.live.classroom import CLASS, GROUPS, NAMES, PAIRS, PETS, Pupil, text_of
from tests.ui.classroom.teacher import add_class, choose, wait_for_class
from tests.ui.devices.test_inviting import phone  # noqa: F401
from tests.ui.player import CONTROL
from tests.web.laptop import eventually
from wordshelf.classroom.activities.buecherwurm import examples_for
from wordshelf.classroom.knowledge import Help
from wordshelf.classroom.lessons.log_files import log_path
from wordshelf.classroom.lessons.register import Register
from wordshelf.classroom.lists.starters import starter_lists
from wordshelf.classroom.plans import Activity, Plan, Step
from wordshelf.host.live.starting import quick_plan
from wordshelf.words.spelling import Language

EN = Language.EN
WORDS = Step(Activity.WORDS, EN, help=Help.NONE)


def run(player, *steps, word_list=PETS, school_class=CLASS, groups=GROUPS):
    Register(player.store).keep_class(school_class)
    plan = Plan(word_list, (), steps, groups)
    player.window.dealer.run_plan(plan, school_class, school_class.pupils)
    player.settle()
    return player.table.lesson


def projected(player, zone):
    player.pass_time(0)
    return text_of(player.table.board.face.slide.zones, zone)


def answer(device, text=None):
    prompt = eventually(lambda: device.pieces("prompt"))[0]["title"]
    assert device.do("type", text=text or PAIRS[prompt]) is None
    assert device.do("press", offer="play") is None
    return prompt


def test_from_a_new_class_to_its_report(player, phone):  # noqa: F811
    add_class(player)
    choose(player, "list", "starter-animals")
    player.click("start")
    player.click("start")
    assert not player.find("next").isEnabled()
    device = phone(player).sit("<b>Bold</b> & Co")
    assert projected(player, "wall") == "<b>Bold</b> & Co"
    player.press("Return")
    answer(device, "xylophone")
    assert device.pieces("solution")
    assert not any("xylophone" in text for text in player.texts())
    player.press("B", CONTROL)
    assert any(text.startswith("“xylophone” for") for text in player.texts())
    player.type("1")
    eventually(lambda: device.pieces("status")[0]["title"] == "Right! +3")
    while type(player.table).__name__ == "LiveScreen":
        player.type(
            "s"
        ) if player.table.lesson.run or player.table.lesson.next_step else player.press("Return")
    assert type(player.table).__name__ == "ClassReportScreen"
    assert player.window.dealer.reception.lobby is None


def test_a_quick_lesson_is_resumed_from_the_home_screen_and_devices_return(launch, phone):  # noqa: F811
    player = launch()
    player.window.dealer.run_plan(quick_plan(PETS, Activity.WORDS, EN), None, ())
    player.settle()
    first, second = phone(player).sit("Join"), phone(player).sit("Join")
    names = [each.pieces("heading")[0]["title"] for each in (first, second)]
    assert len(set(names)) == 2
    player.press("Return")
    answer(first)
    player.press("Escape")
    player.click("agree")
    player = launch()
    player.click("resume-lesson")
    heading = phone(player, token=first.token, code="").pieces("heading")[0]
    assert (heading["title"], heading["caption"]) == (names[0], "3 points")


def test_with_one_screen_nobody_is_marked_unseen_and_paper_opens_no_port(player):
    lesson = run(player, structs.replace(WORDS, on_paper=True))
    for _ in range(2):
        player.press("Return")
    assert projected(player, "solution")
    assert not player.find("pupil-1")
    player.press("Return")
    player.click("pupil-1")
    player.press("Return")
    assert [answers[0].counts for answers in lesson.run.answers.values()] == [1, 0, 1, 1, 1, 1]
    assert not player.find("pupil-1")
    assert player.window.dealer.reception.lobby is None


def test_a_team_game_lies_between_two_steps(player):
    paper = structs.replace(WORDS, on_paper=True)
    run(player, Step(Activity.TEAM_GAME, EN, game="verba"), paper)
    player.press("Return")
    player.click("begin")
    player.press("Escape")
    player.click("finish")
    player.click("next-step")
    player.press("Return")
    assert projected(player, "prompt") in PAIRS


def test_deleting_a_pupil_leaves_their_name_in_no_unfinished_lesson(player):
    run(player, structs.replace(WORDS, on_paper=True))
    player.press("Return")
    player.press("Escape")
    player.click("agree")
    wait_for_class(player)
    assert player.find("resume-live")
    Register(player.store).rename_pupils(structs.replace(CLASS, pupils=NAMES[1:]), {"Anna": None})
    player.store.documents.disk.wait()
    files = [each for each in player.store.folders.data.rglob("*") if each.is_file()]
    assert [each for each in files if b"Anna" in each.read_bytes()] == []


def test_a_log_whose_lines_do_not_fit_is_set_aside(launch):
    player = launch()
    run(player, structs.replace(WORDS, on_paper=True))
    player.press("Return")
    path, player = log_path(player.store, CLASS.id), launch()
    path.write_text(path.read_text().replace('"step":0', '"step":7'))
    player.click("resume-lesson")
    assert type(player.table).__name__ == "Home"
    assert not path.exists()
    assert list(path.parent.glob("*.damaged-1"))


@pytest.mark.parametrize(("language", "size"), [("de", (960, 600)), ("en", (1920, 1080))])
def test_no_text_is_cut_in_any_activity_of_a_full_class(player, language, size):
    player.speak(language)
    player.resize(*size)
    names = tuple(f"Maximiliane {n}" for n in range(32))
    steps = [
        WORDS,
        *(Step(each, EN) for each in (Activity.BUECHERWURM, Activity.VERBA, Activity.NOOK)),
    ]
    full = structs.replace(CLASS, pupils=names)
    lesson = run(player, *steps, word_list=starter_lists(EN)[1], school_class=full, groups=())
    pupils = [Pupil(lesson, number) for number in range(30)]

    def check():
        for _ in range(2):
            player.pass_time(0.25)
            assert player.faults() == []
            player.press("B", CONTROL)

    check()
    for step in steps:
        player.press("Return")
        check()
        for number, pupil in enumerate(pupils):
            question = lesson.run.turn(number).question
            if step.activity is Activity.BUECHERWURM:
                pupil.write(examples_for(question, number)[number % 3])
            else:
                entry = lesson.opening.entries[getattr(question, "hidden", number % 5)]
                pupil.write(entry.en[0])
        check()
        player.type("s" if step is WORDS else "e")
        check()
    player.type("d")
    assert (player.panel, player.faults()) == ("InvitationPanel", [])
