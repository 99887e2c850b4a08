import random

import pytest

from tests.storage.homes import with_changed_bytes, with_changed_value
from wordshelf.classroom.knowledge import Help, Knowledge, Standing, word_of
from wordshelf.classroom.lists.entries import make_entry
from wordshelf.classroom.records import ALONE, Attempt, Records, delete_practice
from wordshelf.classroom.reports import ClassReport, items_asked
from wordshelf.storage.backup.making import make_backup
from wordshelf.storage.backup.restoring import commit_restore, prepare_restore
from wordshelf.storage.store import Store
from wordshelf.stored import FORMATS
from wordshelf.words.spelling import Language

EN, DAY, MONDAY = Language.EN, 86400, 1_790_000_000
CAT, DOG, OWL = (
    word_of(make_entry(*pair), EN) for pair in [("cat", "Katze"), ("dog", "Hund"), ("owl", "Eule")]
)


def attempt(word, right, day=0, pupil="Mia", given="x", help=Help.NONE):
    return Attempt(pupil, word, given, right, help, MONDAY + day * DAY, f"day {day}")


def reopened(store):
    store.documents.disk.wait()
    return Records.of_class(Store(), "5b")


@pytest.mark.parametrize(
    ("answers", "standing", "help_"),
    [
        ([], Standing.NOT_ASKED, Help.NONE),
        ([(True, Help.NONE, 0)], Standing.KNOWN, Help.NONE),
        ([(False, Help.NONE, 0)], Standing.MISSED, Help.LETTERS),
        ([(False, Help.LETTERS, 0)], Standing.MISSED, Help.CHOICE),
        ([(True, Help.CHOICE, 0)], Standing.SHAKY, Help.LETTERS),
        ([(False, Help.NONE, 0), (True, Help.NONE, 0)], Standing.SHAKY, Help.NONE),
        ([(False, Help.NONE, 0), (True, Help.NONE, 1)], Standing.KNOWN, Help.NONE),
        ([(True, Help.NONE, 0), (True, Help.NONE, 0)], Standing.KNOWN, Help.NONE),
    ],
)
def test_standing_and_help_follow_the_answers(answers, standing, help_):
    known = Knowledge()
    for right, used, day in answers:
        known = known.after("x", right, used, MONDAY + day * DAY)
    assert (known.standing, known.help) == (standing, help_)


def test_a_word_is_the_same_with_its_article_but_not_with_another_meaning():
    assert word_of(make_entry("the cat", "die Katze"), EN) == CAT
    assert word_of(make_entry("lie", "liegen"), EN) != word_of(make_entry("lie", "lügen"), EN)


def test_missed_words_are_due_at_once_and_known_ones_ever_later():
    records = Records()
    records.add([attempt(CAT, True), attempt(DOG, False)])
    assert records.due("Mia", EN, MONDAY + 60) == [DOG]
    assert records.due("Mia", EN, MONDAY + 3 * DAY) == [DOG, CAT]
    assert records.due("Mia", Language.DE, MONDAY + 3 * DAY) == records.due("Max", EN) == []
    records.add([attempt(CAT, True, 3)])
    assert records.due("Mia", EN, MONDAY + 9 * DAY) == [DOG]


def test_an_answer_is_on_disk_when_it_has_been_added():
    Records.of_class(Store(), "5b").add([attempt(CAT, False, given="kat")])
    records = Records.of_class(Store(), "5b")
    assert records.attempts("day 0") == [attempt(CAT, False, given="kat")]
    assert records.knowledge("Mia", CAT).wrong_answers == ("kat",)


def test_lessons_are_summed_up_and_each_answer_counts_once(home):
    store, in_memory = Store(), Records()
    for day in range(4):
        answers = [attempt(CAT, day > 0, day), attempt(DOG, False, day, pupil=f"P{day % 2}")]
        store.documents.disk.wait()
        Records.of_class(store, "5b").add(answers)
        in_memory.add(answers)
    records = reopened(store)
    for pupil in ("Mia", "P0", "P1"):
        assert records.of(pupil).words == in_memory.of(pupil).words
    assert (records.knowledge("Mia", CAT).asked, len(records.of("Mia").days)) == (4, 4)
    assert [path.name for path in home.glob("data/classes/5b/journals/*")] == ["4.jsonl"]


def test_a_journal_that_outlived_its_sums_is_not_counted_again(home):
    store = Store()
    records = Records.of_class(store, "5b")
    records.add([attempt(CAT, True)])
    first = home / "data/classes/5b/journals/1.jsonl"
    data = first.read_bytes()
    records.add([attempt(CAT, True, 1)])
    store.documents.disk.wait()
    first.write_bytes(data)
    assert reopened(store).knowledge("Mia", CAT).asked == 2


def test_a_line_cut_short_costs_only_itself(home):
    store = Store()
    Records.of_class(store, "5b").add([attempt(CAT, True), attempt(DOG, True)])
    journal = home / "data/classes/5b/journals/1.jsonl"
    journal.write_bytes(journal.read_bytes()[:-9])
    Records.of_class(store, "5b").add([attempt(OWL, True)])
    assert [each.word for each in reopened(store).attempts("day 0")] == [CAT, OWL]


def test_an_answer_that_the_teacher_counts_was_never_wrong():
    store = Store()
    records = Records.of_class(store, "5b")
    records.add([attempt(CAT, False)])
    records.count_as_right(attempt(CAT, False))
    records.add([attempt(DOG, True)])
    for each in (records, reopened(store)):
        known = each.knowledge("Mia", CAT)
        assert (known.standing, known.asked, known.wrong_answers) == (Standing.KNOWN, 1, ())


def test_each_profile_practises_apart():
    store = Store()
    Records.of_profile(store, "a").add([attempt(CAT, False, pupil=ALONE)])
    assert [Records.of_profile(store, id_).due(ALONE, EN) for id_ in ("a", "")] == [[CAT], []]
    delete_practice(store, "a")
    assert Records.of_profile(store, "a").due(ALONE, EN) == []


def test_a_backup_brings_back_the_answers_and_no_later_ones(tmp_path):
    store, backup = Store(), tmp_path / "backup.zip"
    records = Records.of_class(store, "5b")
    records.add([attempt(CAT, True), attempt(DOG, False, 1)])
    assert make_backup(backup, store.folders, store.documents.disk, FORMATS, lambda _: None) == []
    records.add([attempt(OWL, True, 2)])
    store.documents.disk.wait()
    prepare_restore(backup, store.folders, FORMATS, lambda _: None)
    commit_restore(store.folders)
    words = reopened(store).of("Mia").words
    assert {word: known.asked for word, known in words.items()} == {CAT: 1, DOG: 1}


def test_answers_wait_while_the_disk_refuses_them(home):
    store = Store()
    records, folder = Records.of_class(store, "5b"), home / "data/classes/5b"
    folder.mkdir(parents=True)
    (folder / "journals").touch()
    records.add([attempt(CAT, True), attempt(DOG, False)])
    store.documents.disk.wait()
    assert store.documents.disk.error
    (folder / "journals").unlink()
    store.documents.disk.retry()
    records.add([attempt(OWL, True)])
    assert [each.word for each in reopened(store).attempts("day 0")] == [CAT, DOG, OWL]


def test_a_clock_that_was_set_back_does_no_harm():
    records = Records()
    records.add([attempt(CAT, True, 400), attempt(CAT, False), attempt(CAT, True, 1)])
    assert records.knowledge("Mia", CAT).standing is Standing.KNOWN


@pytest.mark.parametrize("damage", [with_changed_bytes, with_changed_value])
def test_a_damaged_record_never_stops_a_lesson_or_a_report(damage, home):
    store, chance = Store(), random.Random(1)
    Records.of_class(store, "5b").add(
        [attempt(CAT, True), attempt(DOG, False), attempt(CAT, True, 3)]
    )
    store.documents.disk.wait()
    [path] = home.glob("data/classes/5b/pupils/*.json")
    whole = path.read_bytes()
    for _ in range(400):
        path.write_bytes(damage(whole, chance))
        records = Records.of_class(Store(read_only=True), "5b")
        records.add([attempt(CAT, True, 9), attempt(DOG, False, 9)])
        report = ClassReport([records.of("Mia")], items_asked([records.of("Mia")], EN, []))
        assert DOG in [each.item.word for each in report.hardest()]
        assert report.weeks()
