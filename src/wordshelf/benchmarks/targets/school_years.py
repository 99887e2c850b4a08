"""A home folder with a class that has had many lessons, and how quickly its pages open."""

import time
from collections.abc import Iterator
from itertools import product
from random import Random
from statistics import median

from msgspec import structs

from wordshelf.benchmarks.figure import Figure
from wordshelf.benchmarks.list_deals import play
from wordshelf.benchmarks.targets.bench import Bench
from wordshelf.classroom.knowledge import Help, word_of
from wordshelf.classroom.lessons.conductor import Conductor, new_lesson
from wordshelf.classroom.lessons.model import Team
from wordshelf.classroom.lessons.register import Register, new_class
from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.classroom.lists.shelf import ListShelf, new_list
from wordshelf.classroom.plan_shelf import PlanShelf, SavedPlan, new_plan_id
from wordshelf.classroom.plans import Activity, Step
from wordshelf.classroom.records import Attempt, Records
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.host.lesson_openings import next_of_lesson
from wordshelf.storage.folders import Folders
from wordshelf.storage.store import Store
from wordshelf.words.spelling import Language

PUPILS, ANSWERS, NEW_WORDS, UNIT, WRONG_SHARE = 30, 50, 10, 80, 0.2
_TARGET_MS, _FROZEN_MS, _RUNS = 500, 100, 3
_BETWEEN_LESSONS = 2.5 * 86400


def class_figures(bench: Bench) -> Iterator[Figure]:
    """The first opening in a fresh process; the median of three."""
    for lessons in (40, 400):
        home = bench.new_home()
        fill(Store(Folders.within(home)), lessons)
        bench.probe("class_pages", home=home)  # Compiles the bytecode, as an installer does.
        runs = [bench.probe("class_pages", home=home) for _ in range(_RUNS)]
        for key, name, limit in (
            ("class", "the class opens", _TARGET_MS),
            ("report", "its report opens", _TARGET_MS),
            ("stall", "longest stand of the window", _FROZEN_MS),
        ):
            value = median(run[key][0] for run in runs)
            yield Figure(f"{lessons} lessons: {name}", value, "ms", f"under {limit}", value < limit)
    home = bench.new_home()
    store = Store(Folders.within(home))
    for game in GAME_IDS:
        starts = ([_start_ms(store, game, rows) for _ in range(_RUNS)] for rows in (1000, 5000))
        short, long = map(median, starts)
        yield Figure(f"a team game of {game} starts on 5,000 rows", long, "ms")
        yield Figure("  against 1,000 rows", long / short, "×", "≤ 7.5", long / short <= 7.5)


def _start_ms(store: Store, game: str, rows: int) -> float:
    """Of the processor. A cost that is linear grows 5 times, and a quadratic one 25 times."""
    teams = [Team("", (), (Language.EN,))] * 5
    lesson = new_lesson(new_class("", ()), made_up_list(rows), game, teams, 20)
    start = time.process_time()
    next_of_lesson(store, lesson)
    return 1000 * (time.process_time() - start)


def made_up_list(rows: int, start: int = 0) -> WordList:
    """Words of no language, in sections of ten."""
    syllables = ["".join(each) for each in product("bdfgklmnprstw", "aeiou")]

    def word(number: int) -> str:
        return "".join(syllables[number // len(syllables) ** n % len(syllables)] for n in range(3))

    entries = (
        Entry((word(n),), (f"{word(n + 7)}chen".title(),), f"Part {n // NEW_WORDS + 1}")
        for n in range(start, start + rows)
    )
    return new_list(f"Unit {start // UNIT + 1}", entries)


def fill(store: Store, lessons: int) -> None:
    """Each lesson has a plan, ten new words, a word round with earlier words, and a team game."""
    chance, language = Random(lessons), Language.EN
    school_class = new_class("5b", (f"Pupil {number + 1}" for number in range(PUPILS)))
    register, shelf = Register(store), ListShelf(store)
    register.keep_class(school_class)
    lists = [shelf.keep(made_up_list(UNIT, n)) for n in range(0, lessons * NEW_WORDS, UNIT)]
    words = [word_of(entry, language) for each in lists for entry in each.entries]
    teams = [Team(str(n), school_class.pupils[n::5], (language,)) for n in range(5)]
    match, _ = play("verba", teams, 1, store.judge())
    records = Records.of_class(store, school_class.id)
    for number in range(lessons):
        at, taught = time.time() - (lessons - number) * _BETWEEN_LESSONS, NEW_WORDS * (number + 1)
        word_list = lists[(taught - 1) // UNIT]
        # One journal for all but the last, since a teacher's disk has months for the writes.
        journal = "last" if number == lessons - 1 else "earlier"
        for pupil in school_class.pupils:
            asked = words[taught - NEW_WORDS : taught]
            asked += chance.choices(words[:taught], k=ANSWERS - NEW_WORDS)
            records.add(
                Attempt(
                    pupil, word, word[3:8], chance.random() > WRONG_SHARE, Help.NONE, at, journal
                )
                for word in asked
            )
        steps = (Step(Activity.WORDS, language), Step(Activity.TEAM_GAME, language, game="verba"))
        PlanShelf(store).keep(SavedPlan(new_plan_id(), "", word_list.id, (), steps, at))
        lesson = structs.replace(new_lesson(school_class, word_list, "verba", teams, 20), began=at)
        Conductor(lesson).enter(match)
        register.keep_lesson(lesson)
    store.documents.disk.wait()
    if store.documents.disk.error:
        raise store.documents.disk.error
