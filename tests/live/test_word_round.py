from tests.live.classroom import CLASS, NAMES, PAIRS, PETS, Classroom, Pupil
from wordshelf.classroom.activities.log import Log
from wordshelf.classroom.knowledge import Help, Standing, word_of
from wordshelf.classroom.lessons.log_files import log_path
from wordshelf.classroom.lists.entries import make_entry
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.plans import Activity, Plan, Step
from wordshelf.classroom.records import Records
from wordshelf.engine.actions import Why
from wordshelf.host.live.run import Doing
from wordshelf.host.live.starting import Start
from wordshelf.present.gestures import Press, Type
from wordshelf.present.live.projector import slide_of
from wordshelf.storage.store import Store
from wordshelf.words.spelling import Language

EN = Language.EN
FITTED = Step(Activity.WORDS, EN, 5)
FREE = Step(Activity.WORDS, EN, 5, help=Help.NONE)
PACED = Step(Activity.WORDS, EN, 5, teacher_paced=True)
PAPER = Step(Activity.WORDS, EN, 5, on_paper=True)


def standing(room, pupil, prompt):
    entry = PETS.entries[list(PAIRS).index(prompt)]
    return Records.of_class(Store(), CLASS.id).knowledge(pupil, word_of(entry, EN)).standing


def test_every_word_is_asked_and_a_missed_one_returns_with_more_help(library):
    room = Classroom(library, FITTED).press("next")
    anna = room.pupils[0]
    assert not anna.sees("solution")
    missed = anna.answer(right=False)
    assert anna.sees("solution") == PAIRS[missed]
    room.wait(7)
    asked = []
    for _ in range(6):
        asked.append((anna.sees("prompt"), anna.sees("hand")))
        anna.answer()
        room.wait(2.5)
    assert {prompt for prompt, _ in asked} == set(PAIRS)
    assert {p: sorted(hand.split()) for p, hand in asked if hand} == {
        missed: sorted(PAIRS[missed].upper())
    }


def test_letter_cards_and_choices_can_be_tapped(library):
    room = Classroom(library, FITTED).press("next")
    anna, ben = room.pupils[:2]
    anna.press("hint")
    for letter in PAIRS[anna.sees("prompt")].upper():
        anna.tap(next(p for p in anna.pieces("hand") if p.face == letter and not p.marked))
    anna.press("play")
    room.teacher.tap(1)
    room.teacher.tap(1)
    assert len(ben.pieces("hand")) == 4
    prompt = ben.answer()
    assert anna.sees("status") == ben.sees("status") == "Right! +3"
    assert standing(room, "Ben", prompt) is Standing.SHAKY


def test_being_right_outweighs_being_fast(library):
    room = Classroom(library, FREE).press("next")
    hasty, careful = room.pupils[0], room.pupils[3]
    for second in range(60):
        if not hasty.sees("solution"):
            hasty.answer(right=len(room.lesson.run.answers[0]) % 2 == 1)
        if second % 10 == 9:
            careful.answer()
        room.wait(1)
    assert len(room.lesson.run.answers[0]) > 2 * len(room.lesson.run.answers[3])
    owls, foxes = slide_of(room.lesson).shelves
    assert 0 < owls.count < foxes.count


def test_a_silent_pupil_is_stuck_gets_the_solution_and_is_not_marked_for_ever(library):
    room = Classroom(library, FITTED).press("next")
    room.wait(21)
    assert room.tile(0).doing is Doing.STUCK
    room.wait(20)
    assert room.pupils[0].sees("solution")
    room.wait(200)
    assert len(room.lesson.run.answers[0]) == 2


def test_a_second_enter_and_a_stale_tap_answer_nothing(library):
    room = Classroom(library, FREE).press("next")
    anna = room.pupils[0]
    anna.sees("prompt")
    seen = anna.client.moment
    anna.press("play")
    anna.answer()
    assert anna.client.handle(Press("play"), seen).reason is Why.TOO_LATE
    room.wait(3)
    assert anna.client.handle(Type("late"), seen).reason is Why.TOO_LATE
    assert len(room.lesson.run.answers[0]) == 1


def test_count_it_holds_for_all_who_wrote_it_and_from_then_on(library):
    word_list = WordList("one", "One", PETS.entries[:1])
    room = Classroom(library, FREE, word_list=word_list).press("next")
    room.pupils[0].write("hound")
    room.pupils[1].write("Hound")
    assert [case.label for case in room.teacher.overview().cases] == ["“Hound” for dog (2×)"]
    room.pupils[3].write("dock")
    room.press("count-it")
    room.pupils[2].write("hound")
    assert [each.sees("status") for each in room.pupils[:3]] == ["Right! +3"] * 3
    room.store.documents.disk.wait()
    standings = [standing(room, name, "der Hund") for name in NAMES[:4]]
    assert standings == [Standing.KNOWN] * 3 + [Standing.MISSED]


def test_a_pause_hides_the_question_and_stops_the_clock(library):
    room = Classroom(library, FREE).press("next")
    prompt = room.pupils[0].sees("prompt")
    room.press("pause").wait(600)
    assert not room.pupils[0].sees("prompt")
    assert room.pupils[0].client.handle(Type("dog"))
    room.press("pause")
    assert (room.pupils[0].sees("prompt"), room.lesson.run.seconds_left) == (prompt, 300)


def test_time_is_not_up_before_everyone_has_had_every_word(library):
    room = Classroom(library, FREE, joined=1).press("next")
    room.wait(400)
    assert "still have words" in room.teacher.overview().advice
    room.pupils[0].press("next")
    for _ in range(12):
        if room.lesson.run and not room.pupils[0].sees("solution"):
            room.pupils[0].answer()
        room.wait(3)
    assert {each.entry for each in room.lesson.ended.answers[0]} == set(range(6))
    room.press("more-time")
    assert room.lesson.run.seconds_left == 120


def test_a_late_pupil_joins_their_table_group(library):
    room = Classroom(library, FREE, joined=5).press("next")
    room.wait(30)
    finja = Pupil(room.lesson, 5)
    finja.answer()
    assert finja.pieces("heading")[0].caption.startswith("Foxes")


def test_two_at_one_device_take_turns_and_have_their_own_records(library):
    room = Classroom(library, FREE, joined=1)
    both = room.pupils[0]
    both.press("share")
    both.press("with-1")
    room.press("next")
    first = both.sees("heading"), both.answer()
    room.wait(3)
    second = both.sees("heading"), both.answer(right=False)
    assert [standing(room, *each) for each in (first, second)] == [Standing.KNOWN, Standing.MISSED]
    assert (first[0], second[0]) == ("Anna", "Ben")


def test_at_the_teachers_pace_the_solution_waits_for_the_last_answer(library):
    room = Classroom(library, PACED).press("next")
    prompt = room.projected("prompt")
    for pupil in room.pupils[:-1]:
        assert pupil.answer() == prompt
    room.wait(120)
    assert not room.projected("solution") + room.pupils[0].sees("solution")
    room.pupils[-1].answer(right=False)
    assert room.projected("solution") == room.pupils[0].sees("solution") == PAIRS[prompt]
    assert not any(word in repr(slide_of(room.lesson)) for word in (*NAMES, "xylophone"))
    asked = [prompt]
    while room.press("next").lesson.run:
        asked += {pupil.answer() for pupil in room.pupils}
    assert sorted(asked) == sorted([*PAIRS, prompt])


def test_a_hasty_enter_or_a_skip_counts_against_nobody(library):
    room = Classroom(library, PACED).press("next").press("next").press("next")
    room.wait(30)
    room.press("skip")
    assert not room.records.attempts(room.lesson.opening.id)


def test_on_paper_the_teacher_taps_who_missed(library):
    room = Classroom(library, PAPER, joined=0).press("next")
    prompt = room.projected("prompt")
    room.press("next")
    assert room.projected("solution") == PAIRS[prompt]
    for pupil in (1, 2, 2):
        room.teacher.tap(pupil)
    room.press("next")
    missed = [name for name in NAMES if standing(room, name, prompt) is Standing.MISSED]
    assert missed == ["Ben"]
    assert standing(room, "Cem", prompt) is Standing.KNOWN
    assert room.projected("prompt") != prompt


def test_the_next_lesson_begins_with_what_each_pupil_missed(library):
    room = Classroom(library, FREE).press("next")
    missed = room.pupils[0].answer(right=False)
    colours = WordList("colours", "Colours", (make_entry("red", "rot"),))
    plan = room.lesson.opening

    start = Start.afresh(room.store, Plan(colours, (), plan.steps, (), (PETS,)), CLASS, NAMES)
    lesson = start.lesson({}, room.scheduler)
    anna, ben = Pupil(lesson, 0), Pupil(lesson, 1)
    lesson.begin_step()
    assert (anna.sees("prompt"), ben.sees("prompt")) == (missed, "rot")


def test_a_lesson_that_dies_goes_on_where_it_stood(library):
    room = Classroom(library, FITTED).press("next")
    for turn in range(4):
        for number, pupil in enumerate(room.pupils):
            pupil.answer(right=(number + turn) % 3 > 0)
        room.wait(7)
    again = Classroom(library)
    assert slide_of(again.lesson) == slide_of(room.lesson)
    for before, after in zip(room.pupils, again.pupils, strict=True):
        before.sees("prompt"), after.sees("prompt")
        assert after.client.display().zones == before.client.display().zones


def test_an_answer_adds_a_line_whatever_the_length_of_the_list(library):
    entries = tuple(make_entry(f"word{'abcdefghij'[n % 10]} {n}", f"Wort {n}") for n in range(5000))
    room = Classroom(library, FREE, word_list=WordList("long", "Long", entries)).press("next")
    room.store.documents.disk.wait()
    files = list(room.store.folders.data.rglob("*.jsonl"))
    before = {file: (file.stat().st_ino, file.stat().st_size) for file in files}
    room.pupils[0].write("no idea")
    ((file, (inode, size)),) = before.items()
    assert file.stat().st_ino == inode
    assert 0 < file.stat().st_size - size < 400


def test_a_plan_runs_its_steps_in_order_and_leaves_no_log(library):
    team_game = Step(Activity.TEAM_GAME, EN)
    room = Classroom(library, FREE, PACED, team_game, PAPER).press("next").press("skip")
    assert room.projected("status") == "Next: Word round"
    room.press("skip").press("next")
    assert room.errands == [team_game]
    room.lesson.close()
    room = Classroom(library, joined=0).press("next")
    assert room.lesson.run.on_paper
    room.press("end").press("next")
    assert Log.of(room.store, CLASS.id).read() is None


def test_pupils_without_a_class_get_different_names_and_no_team_of_one(library):
    room = Classroom(library, FREE, joined=0, school_class=None)
    assert not room.offer("next").enabled
    for _ in range(120):
        Pupil(room.lesson, room.lesson.welcome(EN))
    room.press("next")
    assert len(set(room.lesson.roll.names.values())) == 120
    assert room.lesson.is_full
    assert {len(side.members) for side in room.lesson.run.goal.sides} == {20}


def test_a_lesson_that_dies_before_its_first_question_asks_it(library):
    room = Classroom(library, PACED).press("next")
    path = log_path(room.store, CLASS.id)
    path.write_text("".join(path.read_text().splitlines(keepends=True)[:-1]))
    assert Classroom(library, joined=0).projected("prompt") == room.projected("prompt")


def test_an_activity_that_ends_in_a_pause_ends_the_pause(library):
    room = Classroom(library, PACED).press("next").press("pause").press("end")
    assert room.pupils[0].sees("welcome").startswith("0 right")
