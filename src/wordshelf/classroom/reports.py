"""Who knows what: a class's records, arranged to answer a teacher's questions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from wordshelf.classroom.knowledge import NOT_ASKED, Knowledge, Standing, Word, parts_of, word_of
from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.classroom.records import PupilRecord, Tally
from wordshelf.words.spelling import Language

MOST_HARD_WORDS, MOST_TO_PRACTISE = 30, 18


class Item(NamedTuple):
    """A word as a report shows it."""

    word: Word
    text: str
    meaning: str


class HardWord(NamedTuple):
    item: Item
    standings: Counter[Standing]
    wrong_answers: list[tuple[str, int]]
    """The most common first, each with the number of pupils who gave it."""


def items_of(entries: Iterable[Entry], language: Language) -> list[Item]:
    """Those that can be asked, each once."""
    items = {
        (word := word_of(entry, language)): Item(
            word, entry.shown(language), entry.meaning(language)
        )
        for entry in entries
        if entry.can_be_asked(language)
    }
    return list(items.values())


def items_asked(
    records: Iterable[PupilRecord], language: Language, lists: Iterable[WordList]
) -> list[Item]:
    """As the lists write them. A word that is on none any more is shown plainly."""
    words: dict[Word, Knowledge] = {}
    for record in records:
        words |= record.words
    listed = {item.word: item for each in lists for item in items_of(each.entries, language)}
    asked = (word for word in words if word.startswith(language))
    return [listed.get(word) or Item(word, *parts_of(word)[1:]) for word in asked]


def last_taught(
    records: Iterable[PupilRecord], lists: Sequence[WordList]
) -> tuple[WordList | None, Language] | None:
    """The list and language of the latest lesson. None before the first answer."""
    latest = max((each for each in records if each.days), key=lambda r: max(r.days), default=None)
    if latest is None or not latest.words:
        return None
    last = max(latest.words, key=lambda word: latest.words[word].last)
    language, day = parts_of(last)[0], date.fromtimestamp(latest.words[last].last)
    words = {word for word, known in latest.words.items() if date.fromtimestamp(known.last) == day}

    def shared(word_list: WordList) -> int:
        return len(words.intersection(word_of(entry, language) for entry in word_list.entries))

    count, place = max(((shared(each), -n) for n, each in enumerate(lists)), default=(0, 0))
    return lists[-place] if count else None, language


@dataclass(frozen=True)
class ClassReport:
    """A word that a pupil was never asked counts neither for nor against them."""

    records: Sequence[PupilRecord]
    items: Sequence[Item]

    def knowledge(self, record: PupilRecord, item: Item) -> Knowledge:
        return record.words.get(item.word, NOT_ASKED)

    def of_pupil(self, record: PupilRecord) -> Counter[Standing]:
        return Counter(record.words.get(each.word, NOT_ASKED).standing for each in self.items)

    def standings(self, item: Item) -> list[Standing]:
        """Of each pupil."""
        return [each.words.get(item.word, NOT_ASKED).standing for each in self.records]

    def hardest(self) -> list[HardWord]:
        """By the pupils who miss a word now, of whom a shaky one counts half."""
        weights = {
            item: 2 * standings.count(Standing.MISSED) + standings.count(Standing.SHAKY)
            for item in self.items
            for standings in [self.standings(item)]
        }
        hard = sorted(filter(weights.get, self.items), key=lambda item: -weights[item])
        return [
            HardWord(item, Counter(self.standings(item)), self._wrong_answers(item))
            for item in hard[:MOST_HARD_WORDS]
        ]

    def to_practise(self, record: PupilRecord) -> list[Item]:
        """The missed words, then the shaky; within each the latest asked."""
        ranked = [
            (known.standing is Standing.SHAKY, -known.last, item)
            for item in self.items
            if item.meaning  # Or it was asked by a picture alone, which a sheet does not show.
            and (known := self.knowledge(record, item)).standing
            in (Standing.MISSED, Standing.SHAKY)
        ]
        return [item for *_, item in sorted(ranked)[:MOST_TO_PRACTISE]]

    def weeks(self) -> dict[date, list[Tally]]:
        """By each Monday, in order: every pupil's answers to all words, on this report or not."""
        weeks: dict[date, list[Tally]] = {}
        for place, record in enumerate(self.records):
            for day, tally in record.days.items():
                monday = day - timedelta(day.weekday())
                if monday not in weeks:
                    weeks[monday] = [Tally()] * len(self.records)
                weeks[monday][place] += tally
        return dict(sorted(weeks.items()))

    def _wrong_answers(self, item: Item) -> list[tuple[str, int]]:
        given = (dict.fromkeys(self.knowledge(each, item).wrong_answers) for each in self.records)
        return Counter(answer for answers in given for answer in answers).most_common()
