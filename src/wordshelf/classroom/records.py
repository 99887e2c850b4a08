"""The answers of a class, or of one person who practises.

The latest lesson's answers are lines of a journal, so that adding one is cheap. When the next
lesson begins they are summed up in a document for each pupil, so that reading stays cheap too.
"""

import contextlib
import hashlib
import shutil
import time
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import Self

from msgspec import Struct, structs

from wordshelf.classroom.knowledge import NOT_ASKED, Help, Knowledge, Moment, Standing, Word
from wordshelf.storage.documents import Documents
from wordshelf.storage.formats import Format, LineFormat
from wordshelf.storage.store import Store
from wordshelf.words.spelling import Language

ALONE = ""
"""The pupil's name in the records of a profile."""
NewNames = Mapping[str, str | None]
"""By the old name. None for a pupil who is deleted."""


class Attempt(Struct, frozen=True):
    pupil: str
    word: Word
    given: str
    """Empty on paper."""
    right: bool
    help: Help
    at: Moment
    lesson: str = ""
    """The same for all answers of a lesson or a practice, also after it is resumed."""


class Tally(Struct, frozen=True, array_like=True):
    asked: int = 0
    right: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.asked + other.asked, self.right + other.right)


class PupilRecord(Struct):
    pupil: str
    journals: int = 0
    """The number of the last journal that is summed up here."""
    words: dict[Word, Knowledge] = {}
    days: dict[date, Tally] = {}

    def enter(self, attempt: Attempt) -> None:
        before = self.words.get(attempt.word, NOT_ASKED)
        self.words[attempt.word] = before.after(
            attempt.given, attempt.right, attempt.help, attempt.at
        )
        day = date.fromtimestamp(attempt.at)
        self.days[day] = self.days.get(day, Tally()) + Tally(1, int(attempt.right))


JOURNAL = LineFormat("answers", list[Attempt])
PUPIL_RECORD = Format("pupil-record", PupilRecord)


class Records:
    """Keep one of these for as long as a lesson runs: it reads each file once."""

    def __init__(self, documents: Documents | None = None, folder: Path = Path()) -> None:
        """Without documents nothing is stored, as in a lesson without a class."""
        self._documents, self._folder = documents, folder
        self._journals: dict[int, list[Attempt]] = {}
        self._pupils: dict[str, PupilRecord] = {}
        if documents:
            for path in documents.paths(folder / "journals", JOURNAL.suffix):
                if path.stem.isdecimal():
                    self._journals[int(path.stem)] = documents.read(path, JOURNAL) or []

    @classmethod
    def of_class(cls, store: Store, class_id: str) -> Self:
        return cls(store.documents, store.folders.data / "classes" / Path(class_id).name)

    @classmethod
    def of_profile(cls, store: Store, profile_id: str) -> Self:
        """Its one pupil is `ALONE`. Guests share the empty id."""
        return cls(store.documents, _practice_folder(store, profile_id))

    def add(self, attempts: Iterable[Attempt]) -> None:
        """Once this returns they outlast the death of the process. It waits for no disk."""
        for attempt in attempts:
            record = self.of(attempt.pupil)
            number = self._journal_for(attempt.lesson)
            self._journals[number].append(attempt)
            record.enter(attempt)
            if self._documents:
                self._documents.append(self._journal(number), JOURNAL, self._journals[number])

    def count_as_right(self, attempt: Attempt) -> None:
        """The teacher overrules the verdict on an answer of the latest lesson."""
        for number, attempts in self._journals.items():
            if attempt in attempts:
                attempts[attempts.index(attempt)] = structs.replace(attempt, right=True)
                self._pupils.pop(attempt.pupil, None)
                self._write_journal(number)

    def rename(self, names: NewNames) -> None:
        """The new names are not among the old ones. Nothing of a deleted pupil is left."""
        if not (documents := self._documents):
            return
        self._pupils.clear()
        for old, new in names.items():
            if new and (record := documents.read(self._path(old), PUPIL_RECORD)):
                documents.write(self._path(new), PUPIL_RECORD, structs.replace(record, pupil=new))
            documents.delete(self._path(old))
            documents.delete_copies(self._path(old))
        for number, attempts in self._journals.items():
            named = ((each, names.get(each.pupil, each.pupil)) for each in attempts)
            attempts[:] = [structs.replace(each, pupil=name) for each, name in named if name]
            self._write_journal(number)
            documents.delete_copies(self._journal(number))

    def attempts(self, lesson: str) -> list[Attempt]:
        """In order. They are kept until the first answer of another lesson."""
        return [each for each in self._all_attempts() if each.lesson == lesson]

    def knowledge(self, pupil: str, word: Word) -> Knowledge:
        return self.of(pupil).words.get(word, NOT_ASKED)

    def due(self, pupil: str, language: Language, now: float | None = None) -> list[Word]:
        """The missed words first, then the shaky, then the known; within each the latest asked."""
        now, words = time.time() if now is None else now, self.of(pupil).words
        due = [w for w, known in words.items() if w.startswith(language) and known.is_due(now)]
        rank = {Standing.MISSED: 0, Standing.SHAKY: 1}
        return sorted(due, key=lambda w: (rank.get(words[w].standing, 2), -words[w].last))

    def of(self, pupil: str) -> PupilRecord:
        """Only to read."""
        if pupil not in self._pupils:
            stored = self._documents and self._documents.read(self._path(pupil), PUPIL_RECORD)
            record = structs.replace(stored, pupil=pupil) if stored else PupilRecord(pupil)
            for attempt in self._all_attempts(after=record.journals):
                if attempt.pupil == pupil:
                    record.enter(attempt)
            self._pupils[pupil] = record
        return self._pupils[pupil]

    def _all_attempts(self, after: int = 0) -> list[Attempt]:
        numbers = sorted(number for number in self._journals if number > after)
        return [attempt for number in numbers for attempt in self._journals[number]]

    def _journal_for(self, lesson: str) -> int:
        latest = max(self._journals, default=0)
        attempts = self._journals.get(latest)
        if attempts and (attempts[-1].lesson == lesson or not self._documents):
            return latest
        number = 1 + (latest or self._last_summed_up())
        self._sum_up()
        self._journals[number] = []
        return number

    def _last_summed_up(self) -> int:
        """For when no journal is left to count on from."""
        if not self._documents:
            return 0
        paths = self._documents.paths(self._folder / "pupils")
        records = filter(None, (self._documents.read(path, PUPIL_RECORD) for path in paths))
        return max((record.journals for record in records), default=0)

    def _sum_up(self) -> None:
        """The disk keeps the order, so no journal goes before its sums are written."""
        if not self._documents:
            return
        for pupil in {attempt.pupil for attempt in self._all_attempts()}:
            record = self.of(pupil)
            record.journals = max(self._journals)
            self._documents.write(self._path(pupil), PUPIL_RECORD, record)
        for number in self._journals:
            self._documents.delete(self._journal(number))
        self._journals.clear()

    def _write_journal(self, number: int) -> None:
        if self._documents:
            self._documents.write(self._journal(number), JOURNAL, self._journals[number])

    def _journal(self, number: int) -> Path:
        return self._folder / "journals" / f"{number}{JOURNAL.suffix}"

    def _path(self, pupil: str) -> Path:
        return self._folder / "pupils" / f"{_file_name(pupil)}.json"


def delete_practice(store: Store, profile_id: str) -> Callable[[], None]:
    """Gives the way to bring it back."""
    disk, folder = store.documents.disk, _practice_folder(store, profile_id)
    disk.wait()
    files: dict[Path, bytes] = {}
    for suffix in (JOURNAL.suffix, PUPIL_RECORD.suffix):
        for path in folder.rglob(f"*{suffix}"):
            with contextlib.suppress(OSError):
                files[path] = path.read_bytes()
    shutil.rmtree(folder, ignore_errors=True)

    def restore() -> None:
        for path, data in files.items():
            disk.change(path, data)

    return restore


def _practice_folder(store: Store, profile_id: str) -> Path:
    return store.folders.data / "practice" / _file_name(profile_id)


def _file_name(name: str) -> str:
    return hashlib.sha256(name.encode(errors="replace")).hexdigest()[:16]
