"""The word round for one person: a few words at a time, the due ones first."""

from collections.abc import Iterator

from msgspec import structs

from wordshelf.classroom.activities.log import Log
from wordshelf.classroom.activities.opening import open_lesson
from wordshelf.classroom.knowledge import word_of
from wordshelf.classroom.lists.entries import make_entry, with_picture
from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.classroom.plans import Plan
from wordshelf.classroom.records import ALONE, Records
from wordshelf.engine.chance import Chance
from wordshelf.engine.setup import fresh_seed
from wordshelf.host.live.lesson import LiveLesson
from wordshelf.host.live.starting import NothingToAsk
from wordshelf.host.scheduler import Scheduler
from wordshelf.storage.store import Store
from wordshelf.words.glossary import load_glossary
from wordshelf.words.spelling import Language

WORDS_AT_A_TIME = 15
KEPT_WORDS = "kept-words"


def kept_words(store: Store, profile_id: str) -> WordList:
    """As a list, without those that the glossary cannot translate."""

    def entries() -> Iterator[Entry]:
        for word in store.progress.kept_words(profile_id):
            if gloss := load_glossary(store.library, word.language).look_up(word.spelling):
                sides = (gloss.headword, gloss.translation)
                en, de = sides if word.language is Language.EN else sides[::-1]
                yield with_picture(make_entry(en, de))

    return WordList(KEPT_WORDS, "", tuple(dict.fromkeys(entries())))


def practise(store: Store, profile_id: str, plan: Plan, scheduler: Scheduler) -> LiveLesson:
    """Its one pupil is number 0. May raise NothingToAsk."""
    records, language = Records.of_profile(store, profile_id), plan.steps[0].language
    due = {word: place for place, word in enumerate(records.due(ALONE, language))}

    def urgency(entry: Entry) -> tuple[int, float]:
        """After the due words the new ones, and then those that were asked longest ago."""
        word = word_of(entry, language)
        return due.get(word, len(due)), records.knowledge(ALONE, word).last

    askable = (entry for entry in plan.chosen().entries if entry.can_be_asked(language))
    entries = sorted(Chance(fresh_seed()).shuffled(askable), key=urgency)[:WORDS_AT_A_TIME]
    if not entries:
        raise NothingToAsk(language)
    today = Plan(structs.replace(plan.word_list, entries=tuple(entries)), (), plan.steps)
    opening = open_lesson(today, None, (ALONE,), records)
    return LiveLesson(opening, Log(), records, {}, scheduler, is_practice=True)
