"""From a plan, a list or a stored log to a lesson that is ready to run."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from msgspec import structs

from wordshelf.classroom.activities.buecherwurm import CategoryContest
from wordshelf.classroom.activities.contest import CardContest, Contest
from wordshelf.classroom.activities.log import Log, Suspended
from wordshelf.classroom.activities.nook import NookContest
from wordshelf.classroom.activities.opening import Opening, open_lesson
from wordshelf.classroom.activities.verba import VerbaContest
from wordshelf.classroom.knowledge import Help
from wordshelf.classroom.lessons.log_files import recently_unfinished
from wordshelf.classroom.lessons.model import SchoolClass
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.own_cards import OwnCards
from wordshelf.classroom.plans import Activity, Plan, Step
from wordshelf.classroom.records import Records
from wordshelf.host.live.lesson import LiveLesson
from wordshelf.host.scheduler import Scheduler
from wordshelf.storage.store import Store
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

_GAMES: dict[Activity, type[CardContest[Any]]] = {
    Activity.BUECHERWURM: CategoryContest,
    Activity.VERBA: VerbaContest,
    Activity.NOOK: NookContest,
}
_QUICK_MINUTES, _LEAST_QUICK_MINUTES = 15, 5
_RESTART_SECONDS = 30 * 60


class NothingToAsk(ValueError):
    """No entry has both a word in this language and something to ask for it with."""

    def __init__(self, language: Language) -> None:
        self.language = language


def quick_plan(word_list: WordList, activity: Activity, language: Language) -> Plan:
    minutes = _QUICK_MINUTES
    if activity is Activity.WORDS:
        minutes = min(max(math.ceil(len(word_list.entries) / 2), _LEAST_QUICK_MINUTES), minutes)
    return Plan(word_list, (), (Step(activity, language, minutes, help=Help.NONE),))


@dataclass
class Start:
    """`load` may run on another thread."""

    opening: Opening
    log: Log
    records: Records
    judge: Judge
    cards: tuple[str, ...]

    @classmethod
    def afresh(
        cls, store: Store, plan: Plan, school_class: SchoolClass | None, present: Sequence[str]
    ) -> Self:
        """It takes the place of the class's unfinished lesson. May raise NothingToAsk."""
        entries = plan.chosen().entries
        for step in plan.steps:
            is_empty = not any(entry.can_be_asked(step.language) for entry in entries)
            if is_empty and step.activity is Activity.WORDS:
                raise NothingToAsk(step.language)
        records = Records.of_class(store, school_class.id) if school_class else Records()
        opening = open_lesson(plan, school_class, present, records)
        log = Log.of(store, school_class.id if school_class else None)
        return cls(opening, log, records, store.judge(), OwnCards(store).texts())

    @classmethod
    def unfinished(cls, store: Store, class_id: str | None) -> Self | None:
        log = Log.of(store, class_id)
        if not (opening := log.read()):
            return None
        records = Records() if class_id is None else Records.of_class(store, class_id)
        if opening.school_class and class_id:
            # The file's place decides, so that a copied or edited file never points elsewhere.
            school_class = structs.replace(opening.school_class, id=class_id)
            opening = structs.replace(opening, school_class=school_class)
        return cls(opening, log, records, store.judge(), OwnCards(store).texts())

    @classmethod
    def quick(cls, store: Store, plan: Plan) -> Self:
        """A lesson without a class. The same one goes on if it died a short while ago."""
        if None in recently_unfinished(store, _RESTART_SECONDS) and (
            last := cls.unfinished(store, None)
        ):
            is_same = (last.opening.steps, last.opening.entries) == (
                plan.steps,
                plan.word_list.entries,
            )
            if is_same and not isinstance(last.log.lines[-1], Suspended):
                return last
        return cls.afresh(store, plan, None, ())

    def load(self) -> dict[int, Contest[Any]]:
        return {
            number: game(self.opening, number, self.judge, self.cards if step.own_cards else ())
            for number, step in enumerate(self.opening.steps)
            if (game := _GAMES.get(step.activity))
        }

    def lesson(self, games: dict[int, Contest[Any]], scheduler: Scheduler) -> LiveLesson | None:
        """None if the log is damaged, which sets it aside."""
        if not self.log.lines:
            self.log.begin(self.opening)
        try:
            return LiveLesson(self.opening, self.log, self.records, games, scheduler)
        except LookupError:
            self.log.set_aside()
            return None
