"""From a class's team games to a table that is ready to open, off the window's thread."""

from msgspec import structs

from wordshelf.classroom.lessons.model import Lesson
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Setup
from wordshelf.host.lesson import LessonMode
from wordshelf.host.openings import Opening, load_words, restored
from wordshelf.storage.store import Store


def next_of_lesson(store: Store, lesson: Lesson) -> Opening:
    mode = LessonMode(store, lesson)
    setup = _load_lesson(mode)
    match = Match.dealt(mode.conductor.game, setup, mode.judge())
    return Opening(mode.conductor.stack_deck(match, mode.judge()), mode)


def lesson_as_it_stands(store: Store, lesson: Lesson) -> Opening | None:
    """Its unfinished game, or else a new one. None if the last game does not replay."""
    match = restored(lesson.rounds[-1].record) if lesson.rounds else None
    if lesson.rounds and match is None:
        return None
    if match is None or match.outcome:
        return next_of_lesson(store, lesson)
    mode = LessonMode(store, lesson)
    # The teams may have been renamed since.
    match.setup = structs.replace(match.setup, seats=_load_lesson(mode).seats)
    return Opening(match, mode)


def _load_lesson(mode: LessonMode) -> Setup:
    setup = mode.conductor.next_setup()
    seats = tuple(structs.replace(seat, language=None) for seat in setup.seats)
    for language in {each for team in mode.lesson.teams for each in team.languages}:
        load_words(structs.replace(setup, language=language, seats=seats), mode.judge())
    return setup
