from itertools import pairwise

import pytest

from wordshelf.classroom.activities.answers import Grade
from wordshelf.classroom.activities.asking import Asker
from wordshelf.classroom.activities.marking import Fit, letter_by_letter, mark
from wordshelf.classroom.activities.queue import WordQueue
from wordshelf.classroom.knowledge import Help
from wordshelf.classroom.lists.entries import make_entry
from wordshelf.classroom.lists.model import Wording
from wordshelf.classroom.plans import Activity, Prompt, Step
from wordshelf.words.spelling import Language

EN, DE = Language
RIGHT, SLIP, WRONG = Grade.RIGHT, Grade.SLIP, Grade.WRONG


@pytest.mark.parametrize(
    ("written", "language", "typed", "grade"),
    [
        ("to look after sb.", EN, "look after", RIGHT),
        ("to look after sb.", EN, "TO LOOK AFTER SB", RIGHT),
        ("How are you?", EN, "how are you", RIGHT),
        ("I'm fine.", EN, "im fine", RIGHT),
        ("rubber, eraser", EN, "eraser", RIGHT),
        ("rubber, eraser", EN, "eraser, rubber", RIGHT),
        ("rubber, eraser", EN, "pen, ruler, rubber", WRONG),
        ("MP3 player", EN, "mp player", RIGHT),
        ("MP3 player", EN, "mp4 player", SLIP),
        ("rabbit", EN, "rabit", SLIP),
        ("rabbit", EN, "hare", WRONG),
        ("rabbit", EN, "?!", WRONG),
        ("die Bäume", DE, "baeume", RIGHT),
        ("die Bäume", DE, "Baume", SLIP),
        ("die Straße", DE, "die strasse", RIGHT),
        ("der Hund, -e", DE, "Hund", RIGHT),
    ],
)
def test_an_answer_is_marked_by_its_letters(written, language, typed, grade):
    entry = make_entry(written, "x") if language is EN else make_entry("x", written)
    assert mark(typed, [entry], language, needs_article=False)[0] is grade


@pytest.mark.parametrize(
    "written", ["der Hund", "Hund, der", "Hund (m)", "der Hund, -e", Wording("Hund", "der")]
)
def test_the_article_is_asked_however_the_list_gives_it(written):
    entry = make_entry("dog", written)
    marks = [mark(t, [entry], DE, needs_article=True) for t in ("der hund", "die Hund", "Hund")]
    assert marks == [(RIGHT, "der Hund"), (SLIP, "der Hund"), (SLIP, "der Hund")]


def test_a_slip_is_shown_letter_by_letter():
    def faults(text, solution):
        return [each for each in letter_by_letter(text, solution, EN) if each.fit is not Fit.RIGHT]

    assert faults("rabit", "rabbit") == [(Fit.MISSING, "b", "")]
    assert faults("the HORZE", "horse") == [(Fit.WRONG, "s", "Z")]
    assert faults("birdd", "bird") == [(Fit.EXTRA, "", "d")]


def asker(*entries, **options):
    return Asker(entries, Step(Activity.WORDS, EN, **options), 1)


def test_two_words_for_one_meaning_are_both_right_and_never_both_offered():
    pairs = [("big", "groß"), ("tall", "groß"), ("small", "klein"), ("old", "alt"), ("new", "neu")]
    words = asker(*(make_entry(*pair) for pair in pairs))
    question = words.question(0, 0)
    assert words.grade(question, 0, "tall", Help.NONE).counts
    assert sorted(words.choices(question, 0)) == ["big", "new", "old", "small"]


def test_another_word_of_the_list_is_no_slip():
    words = asker(make_entry("house", "Haus"), make_entry("horse", "Pferd"))
    assert words.grade(words.question(0, 0), 0, "horse", Help.NONE).grade is WRONG


@pytest.mark.parametrize(
    ("example", "asked"),
    [
        ("My car has a card.", "My _____ has a card."),
        ("Cars are fast.", "_____s are fast."),
        ("No such word.", "Auto"),
    ],
)
def test_an_example_gets_a_gap_or_else_the_meaning_is_asked(example, asked):
    words = asker(make_entry(Wording("car", example=example), "Auto"), prompt=Prompt.EXAMPLE)
    assert words.question(0, 0).text == asked


def test_letter_cards_never_lie_in_order_and_a_long_phrase_comes_word_by_word():
    words = asker(make_entry("ox", "Ochse"), make_entry("see you on Monday then", "bis Montag"))
    assert {"".join(words.cards(words.question(0, 0), pupil)) for pupil in range(20)} == {"XO"}
    assert sorted(words.cards(words.question(1, 0), 0)) == [
        "Monday ",
        "on ",
        "see ",
        "then ",
        "you ",
    ]


def test_whoever_misses_everything_still_meets_every_word_and_comes_to_an_end():
    queue, asked = WordQueue(range(30)), []
    while not queue.is_done:
        asked.append(queue.next())
        queue.note(asked[-1], returns=True)
        assert len(asked) < 400
    assert set(asked[:60]) == set(range(30))
    assert all(one != other for one, other in pairwise(asked))
