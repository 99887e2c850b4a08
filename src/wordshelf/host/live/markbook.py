"""Carries a live lesson's answers into each pupil's record, and reads the fitting help from it."""

import time

from wordshelf.classroom.activities.answers import Answer
from wordshelf.classroom.activities.opening import Opening
from wordshelf.classroom.knowledge import Help, Knowledge, Standing, Word, word_of
from wordshelf.classroom.records import Attempt, Records
from wordshelf.host.live.roll import Roll
from wordshelf.words.spelling import Language


class Markbook:
    def __init__(self, opening: Opening, roll: Roll, records: Records) -> None:
        self._id, self._entries, self._names = opening.id, opening.entries, roll.names
        self._records = records

    def knowledge(self, pupil: int, entry: int, language: Language) -> Knowledge:
        return self._records.knowledge(self._names[pupil], self._word(entry, language))

    def enter(self, answer: Answer, language: Language) -> None:
        """For a word that was asked."""
        self._add(answer, language, answer.help)

    def enter_played(self, answer: Answer, language: Language) -> None:
        """A word of the pupil's own choice shows less than one that was asked."""
        if answer.entry is None or not answer.counts:
            return
        if self.knowledge(answer.pupil, answer.entry, language).standing is not Standing.KNOWN:
            self._add(answer, language, Help.LETTERS)

    def count(self, answer: Answer, language: Language) -> None:
        if answer.entry is not None:
            said = (self._names[answer.pupil], self._word(answer.entry, language), answer.text)
            for attempt in self._records.attempts(self._id):
                if not attempt.right and (attempt.pupil, attempt.word, attempt.given) == said:
                    self._records.count_as_right(attempt)

    def _add(self, answer: Answer, language: Language, help_: Help) -> None:
        if answer.entry is not None:
            name, word = self._names[answer.pupil], self._word(answer.entry, language)
            facts = (answer.text, answer.counts, help_, time.time(), self._id)
            self._records.add([Attempt(name, word, *facts)])

    def _word(self, entry: int, language: Language) -> Word:
        return word_of(self._entries[entry], language)
