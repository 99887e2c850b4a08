"""All that a live lesson starts from. An entry is named by its place among the opening's."""

import secrets
import time
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from wordshelf.classroom.knowledge import word_of
from wordshelf.classroom.lessons.model import Group, SchoolClass
from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.classroom.plans import Activity, Plan, Step
from wordshelf.classroom.records import Records
from wordshelf.engine.chance import Chance
from wordshelf.engine.setup import fresh_seed
from wordshelf.words.spelling import Language

MOST_EARLIER_WORDS = 10
"""So many of a pupil's due words of other sections return in one round."""
_DUE_FOR_THE_CLASS = 1 / 3


class Opening(Struct, frozen=True, tag=True):
    id: str
    began: float
    seed: int
    school_class: SchoolClass | None
    present: tuple[str, ...]
    groups: tuple[Group, ...]
    steps: tuple[Step, ...]
    word_list: WordList
    """This week's sections."""
    earlier: tuple[Entry, ...] = ()
    """Due words of other sections and lists."""
    due: dict[Language, dict[str, tuple[int, ...]]] = {}
    """For each pupil, the most pressing first."""

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.word_list.entries + self.earlier

    def chosen(self, number: int) -> list[int]:
        """The entries that a step can ask, shuffled. A game needs no meanings."""
        step = self.steps[number]
        fits = Entry.can_be_asked if step.activity is Activity.WORDS else Entry.words
        places = (n for n, entry in enumerate(self.word_list.entries) if fits(entry, step.language))
        return Chance(self.seed, "order", number).shuffled(places)

    def order_for(self, pupil: str, number: int, chosen: Sequence[int]) -> list[int]:
        """Due words first. Neighbours begin at different places, so that looking over is no use."""
        start = Chance(self.seed, "start", pupil).below(len(chosen))
        due = self.due.get(self.steps[number].language, {}).get(pupil, ())
        return self._without_repeats(number, (*due, *chosen[start:], *chosen[:start]))

    def order_for_all(self, number: int) -> list[int]:
        """First what is due for many."""
        due = self.due.get(self.steps[number].language, {})
        counts = Counter(place for places in due.values() for place in places)
        common = (p for p, n in counts.most_common() if n >= _DUE_FOR_THE_CLASS * len(due))
        return self._without_repeats(number, (*common, *self.chosen(number)))

    def _without_repeats(self, number: int, places: Iterable[int]) -> list[int]:
        step, own = self.steps[number], len(self.word_list.entries)
        takes_earlier = step.with_due_words and step.activity is Activity.WORDS
        return [place for place in dict.fromkeys(places) if takes_earlier or place < own]


def open_lesson(
    plan: Plan, school_class: SchoolClass | None, present: Sequence[str], records: Records
) -> Opening:
    chosen, pupils = plan.chosen(), school_class.pupils if school_class else present
    earlier: dict[Entry, int] = {}
    due: dict[Language, dict[str, tuple[int, ...]]] = {}
    for language in {step.language for step in plan.steps} if pupils else ():
        everywhere = plan.entries_by_word(language)
        here = {word_of(entry, language): n for n, entry in enumerate(chosen.entries)}
        due[language] = {}
        for pupil in pupils:
            places, room = [], MOST_EARLIER_WORDS
            for word in filter(everywhere.__contains__, records.due(pupil, language)):
                if word in here:
                    places.append(here[word])
                elif room:
                    room -= 1
                    fresh = len(chosen.entries) + len(earlier)
                    places.append(earlier.setdefault(everywhere[word], fresh))
            due[language][pupil] = tuple(places)
    return Opening(
        secrets.token_hex(6),
        time.time(),
        fresh_seed(),
        school_class,
        tuple(present),
        plan.groups,
        plan.steps,
        chosen,
        tuple(earlier),
        due,
    )
