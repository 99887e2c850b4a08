"""From a step of a plan to its team game."""

from collections import Counter
from collections.abc import Sequence

from wordshelf.classroom.knowledge import NOT_ASKED, Standing, word_of
from wordshelf.classroom.lessons.conductor import new_lesson
from wordshelf.classroom.lessons.model import Lesson, SchoolClass, Team
from wordshelf.classroom.lessons.register import Register
from wordshelf.classroom.lessons.results import met
from wordshelf.classroom.lists.own_cards import OwnCards
from wordshelf.classroom.plans import Plan, Step
from wordshelf.classroom.records import Records
from wordshelf.storage.store import Store

_LESSONS_LOOKED_AT = 10


def team_lesson(store: Store, plan: Plan, step: Step, school_class: SchoolClass) -> Lesson:
    """It reads the class's records and lessons, so it is for a job."""
    teams = [Team(g.name, g.members, g.languages or (step.language,)) for g in plan.groups]
    lesson = new_lesson(school_class, plan.chosen(), step.game, teams, step.minutes)
    lesson.options = dict(step.options)
    lesson.cards = OwnCards(store).texts() if step.own_cards else ()
    records = Records.of_class(store, school_class.id)
    lesson.missed_before = _missed(lesson, records, school_class.pupils) or _new(lesson, store)
    return lesson


def _missed(lesson: Lesson, records: Records, pupils: Sequence[str]) -> tuple[int, ...]:
    """The entries that some pupil missed when last asked; those that most did come first."""
    places = {
        word_of(entry, language): place
        for language in {each for team in lesson.teams for each in team.languages}
        for place, entry in enumerate(lesson.word_list.entries)
    }
    counts = Counter(
        place
        for known in (records.of(pupil).words for pupil in pupils)
        for word, place in places.items()
        if known.get(word, NOT_ASKED).standing is Standing.MISSED
    )
    return tuple(place for place, _ in counts.most_common())


def _new(lesson: Lesson, store: Store) -> tuple[int, ...]:
    """The entries that the latest team games on this list have not used."""
    register, entries = Register(store), lesson.word_list.entries
    labels = [e for e in register.lessons(lesson.class_id) if e.word_list.id == lesson.word_list.id]
    used = set()
    for label in labels[:_LESSONS_LOOKED_AT]:
        if earlier := register.lesson(lesson.class_id, label.id):
            used |= {(e.en, e.de) for e in map(earlier.word_list.entries.__getitem__, met(earlier))}
    return tuple(n for n, entry in enumerate(entries) if used and (entry.en, entry.de) not in used)
