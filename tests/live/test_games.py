import pytest

from tests.live.classroom import PETS, Classroom
from wordshelf.classroom.activities.buecherwurm import examples_for
from wordshelf.classroom.activities.contest import Poll
from wordshelf.classroom.knowledge import Help
from wordshelf.classroom.lists.entries import make_entry
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.starters import starter_lists
from wordshelf.classroom.plans import Activity, Step
from wordshelf.present.live.projector import slide_of
from wordshelf.words.spelling import Language

EN, DE = Language
SPELLING = [Activity.VERBA, Activity.NOOK]
ANIMALS = {
    "A": "ant", "B": "bird", "C/K": "cat", "D": "dog", "E": "eagle", "F": "fox", "G": "goat",
    "H": "horse", "M": "mouse", "R": "rabbit", "S": "snake", "T": "tiger",
}  # fmt: skip
ZOO = WordList("zoo", "Zoo", tuple(make_entry(w, "", "Beasts", w[::-1]) for w in ANIMALS.values()))


def hidden_word(room):
    run = room.lesson.run
    return run.contest.entries[run.poll.question.hidden].words(run.step.language)[0]


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("number", [0, 3, 6])
def test_every_card_of_every_hand_has_an_answer(library, language, number):
    word_list = starter_lists(language)[number]
    room = Classroom(library, Step(Activity.BUECHERWURM, language), word_list=word_list)
    contest, polls = room.press("next").lesson.run.contest, []
    for _ in range(12):
        polls.append(Poll(question := contest.pose(polls)))
        for pupil in range(4):
            answers = [
                contest.grade(question, pupil, w, Help.NONE) for w in examples_for(question, pupil)
            ]
            assert len(answers) >= 3
            assert all(answer.counts for answer in answers), answers
    assert len({poll.question.topic.title(language) for poll in polls}) == 12


def test_the_name_of_a_list_or_a_unit_is_no_category(library):
    entries = tuple(
        make_entry(e.en[0], e.de[0], "Unit 2" * (n % 2)) for n, e in enumerate(PETS.entries)
    )
    room = Classroom(
        library, Step(Activity.BUECHERWURM, EN), word_list=WordList("x", "Mine", entries)
    )
    room.press("next")
    assert room.projected("prompt") not in ("Mine", "Unit 2")
    assert len(room.lesson.run.poll.question.list_faces) >= 3


def test_a_word_that_nobody_else_had_earns_more(library):
    room = Classroom(library, Step(Activity.BUECHERWURM, EN), word_list=ZOO).press("next")
    hands = [[piece.face for piece in pupil.pieces("hand")] for pupil in room.pupils]
    shared = max(ANIMALS, key=lambda face: sum(face in hand for hand in hands))
    twins = [n for n, hand in enumerate(hands) if shared in hand][:2]
    loner = next(n for n in range(6) if n not in twins)
    own = next(face for face in hands[loner] if face != shared)
    room.pupils[loner].write(ANIMALS[next(face for face in ANIMALS if face not in hands[loner])])
    assert "begins with none of your cards" in room.pupils[loner].sees("status")
    room.pupils[loner].write(ANIMALS[own])
    room.pupils[twins[0]].write(ANIMALS[shared])
    room.pupils[twins[1]].write(f"the {ANIMALS[shared].upper()}")
    assert not room.projected("wall")
    room.wait(46)
    wall = next(zone.pieces for zone in slide_of(room.lesson).zones if zone.name == "wall")
    assert {(p.title, p.caption, p.badge, p.marked) for p in wall} == {
        (f"{ANIMALS[own]} ★", "", "+5", True),
        (f"{ANIMALS[shared]} ★", "2×", "+3", False),
    }


def test_an_unknown_word_is_ruled_on_once_and_before_it_is_shown(library):
    room = Classroom(library, Step(Activity.BUECHERWURM, EN), word_list=ZOO).press("next")
    hands = [[piece.face[0] for piece in pupil.pieces("hand")] for pupil in room.pupils]
    shared = max("ABCDEFGHMRST", key=lambda face: sum(face in hand for hand in hands))
    words = [f"{shared if shared in hand else hand[0]}lorpwuzzle".lower() for hand in hands]
    for pupil, word in zip(room.pupils, words, strict=True):
        pupil.write(word)
    room.wait(100)
    assert "wuzzle" not in repr(slide_of(room.lesson))
    assert len(set(words)) == len(room.teacher.overview().cases) < 6
    assert not room.offer("next").enabled
    room.press("do-not-count").press("take-back").press("count-it")
    while room.offer("do-not-count"):
        room.press("do-not-count")
    room.wait(2)
    assert room.projected("wall") == words[0]


@pytest.mark.parametrize("activity", SPELLING)
@pytest.mark.parametrize("language", Language)
def test_each_position_hides_another_word_of_the_list(library, activity, language):
    word_list = starter_lists(language)[1]
    room = Classroom(library, Step(activity, language, 30), word_list=word_list).press("next")
    words = []
    for _ in range(14):
        assert len({(each.sees("prompt"), each.sees("hand")) for each in room.pupils}) == 1
        words.append(hidden_word(room))
        for pupil in room.pupils:
            pupil.write(words[-1])
        assert room.pupils[0].sees("status").startswith("Right!")
        room.wait(13)
    assert len(set(words)) == 14


def test_the_best_word_goes_on_the_table_and_each_scores_their_own(library):
    word_list = WordList("x", "X", (make_entry("cart", "Karren"), make_entry("chart", "Tabelle")))
    room = Classroom(library, Step(Activity.VERBA, EN), word_list=word_list, joined=2).press("next")
    word = hidden_word(room)
    room.pupils[0].write("zzz")
    assert "You" in room.pupils[0].sees("status")
    room.pupils[0].write("art")
    room.pupils[1].write(word)
    assert [each.sees("status") for each in room.pupils] == [
        "Right! +3",
        f"Right! +{len(word) + 2}",
    ]
    room.press("next")
    assert room.projected("prompt") == " ".join(word.upper())


@pytest.mark.parametrize("activity", [Activity.BUECHERWURM, *SPELLING])
def test_each_game_runs_on_paper_and_resumes(library, activity):
    room = Classroom(library, Step(activity, EN, on_paper=True), joined=0).press("next")
    assert room.projected("hand")
    room.wait(61)
    room.teacher.tap(0)
    room.press("next")
    owls, foxes = room.lesson.run.goal.shelves
    assert owls == pytest.approx(foxes * 2 / 3) != 0
    assert slide_of(Classroom(library, joined=0).lesson) == slide_of(room.lesson)


def test_on_paper_the_teacher_types_the_best_word(library):
    word_list = WordList("x", "X", (make_entry("ant", "Ameise"), make_entry("plant", "Pflanze")))
    room = Classroom(library, Step(Activity.NOOK, EN, on_paper=True), word_list=word_list, joined=0)
    room.press("next")
    assert room.teacher.lay("zzzzzz").startswith("All books must come from your hand")
    assert room.teacher.lay("tan") == ""
    room.press("next").press("next")
    assert [word.form for word in room.lesson.run.poll.question.nook.words] == ["TAN"]


def test_more_time_is_for_the_question_and_a_game_ends_with_its_minutes(library):
    room = Classroom(library, Step(Activity.NOOK, EN, 1)).press("next").press("more-time")
    room.wait(74)
    assert room.pupils[0].client.countdown().left == 1
    room.wait(14)
    assert room.lesson.ended


@pytest.mark.parametrize("activity", SPELLING)
def test_a_list_without_meanings_is_hidden_in_the_hands_too(library, activity):
    word_list = WordList("x", "X", (make_entry("because", ""),))
    assert (
        hidden_word(Classroom(library, Step(activity, EN), word_list=word_list).press("next"))
        == "because"
    )
