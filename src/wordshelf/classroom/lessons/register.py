"""The stored classes. All that belongs to one lies in one folder, and goes with it."""

import contextlib
import hashlib
import secrets
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct, structs

from wordshelf.classroom.lessons.log_files import log_path
from wordshelf.classroom.lessons.model import Group, Lesson, SchoolClass, Team
from wordshelf.classroom.lessons.pupils import turned_round
from wordshelf.classroom.lists.model import WordList, with_wordings
from wordshelf.classroom.lists.shelf import WORD_LIST
from wordshelf.classroom.records import NewNames, Records
from wordshelf.storage.formats import Format
from wordshelf.storage.store import Store
from wordshelf.words.spelling import tidy

G = TypeVar("G", Group, Team)


class ListLabel(Struct, frozen=True):
    id: str
    name: str


class LessonLabel(Struct, frozen=True):
    """The little of a lesson's file that it takes to list it."""

    id: str
    began: float
    game: str
    word_list: ListLabel


def _with_first_names_first(school_class: Any) -> Any:
    return school_class | {"pupils": turned_round(school_class["pupils"])}


def _with_members_turned_round(lesson: Any) -> Any:
    """From version 3 on the list may lie apart, too; an older lesson's moves out when next kept."""
    teams = [team | {"members": turned_round(team["members"])} for team in lesson["teams"]]
    return lesson | {"teams": teams}


CLASS = Format("class", SchoolClass, (_with_first_names_first,))
LESSON = Format("lesson", Lesson, (with_wordings, _with_members_turned_round))
_LABEL = Format(LESSON.name, LessonLabel, LESSON.migrations)


def new_class(name: str, pupils: Iterable[str]) -> SchoolClass:
    return SchoolClass(secrets.token_hex(6), tidy(name), tuple(pupils))


class Register:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._documents, self._root = store.documents, store.folders.data / "classes"

    def classes(self) -> list[SchoolClass]:
        """One whose own file is lost is listed without a name, so that it can be deleted."""
        found = []
        for name in self._documents.disk.names(self._root):
            path = self._root / name / "class.json"
            if path.parent.is_dir() or self._documents.disk.has(path):
                stored = self._documents.read(path, CLASS)
                found.append(structs.replace(stored or SchoolClass("", "", ()), id=name))
        return sorted(found, key=lambda each: (each.name.casefold(), each.id))

    def keep_class(self, school_class: SchoolClass) -> None:
        folder = self._folder(school_class.id)
        # The write below reports a disk that refuses.
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._documents.write(folder / "class.json", CLASS, school_class)

    def rename_pupils(self, school_class: SchoolClass, names: NewNames) -> None:
        """Keep the class, whose pupils have their new names. The old ones stay in no file."""
        if not names:
            return self.keep_class(school_class)
        Records.of_class(self._store, school_class.id).rename(names)
        # Its answers are in the records, so only the chance to resume it is lost.
        self._documents.delete(unfinished := log_path(self._store, school_class.id))
        self._documents.delete_copies(unfinished)
        for label in self.lessons(school_class.id):
            lesson = self.lesson(school_class.id, label.id)
            if lesson and (teams := _renamed(lesson.teams, names)) != lesson.teams:
                self.keep_lesson(structs.replace(lesson, teams=teams))
            self._documents.delete_copies(self._path(school_class.id, label.id))
        groups = tuple(_renamed(school_class.groups, names))
        self.keep_class(structs.replace(school_class, groups=groups))
        self._documents.delete_copies(self._folder(school_class.id) / "class.json")

    def delete_class(self, class_id: str) -> None:
        """With its lessons and answers, and every spare or damaged copy. May raise OSError."""
        folder = self._folder(class_id)
        for path in self._documents.disk.unwritten():
            if path.is_relative_to(folder):
                self._documents.delete(path)
        self._documents.disk.wait()
        if folder.exists():
            shutil.rmtree(folder)

    def lessons(self, class_id: str) -> list[LessonLabel]:
        """The team games, the latest first."""
        paths = self._documents.paths(self._folder(class_id) / "lessons")
        read = ((path, self._documents.read(path, _LABEL)) for path in paths)
        labels = (structs.replace(label, id=path.stem) for path, label in read if label)
        return sorted(labels, key=lambda label: -label.began)

    def lesson(self, class_id: str, lesson_id: str) -> Lesson | None:
        found = self._documents.read(self._path(class_id, lesson_id), LESSON)
        if found and found.list_copy:
            copy = self._documents.read(self._list_path(class_id, found.list_copy), WORD_LIST)
            found.word_list = copy or found.word_list
        # The file's place decides, so that a copied or edited file never points elsewhere.
        return found and structs.replace(found, id=lesson_id, class_id=class_id)

    def keep_lesson(self, lesson: Lesson) -> None:
        """The list is written once, apart, and shared by all lessons that have the same."""
        whole = lesson.word_list
        if not lesson.list_copy:
            lesson.list_copy = hashlib.sha256(WORD_LIST.encode(whole)).hexdigest()[:16]
        if not self._documents.disk.has(path := self._list_path(lesson.class_id, lesson.list_copy)):
            self._documents.write(path, WORD_LIST, whole)
        light = structs.replace(lesson, word_list=WordList(whole.id, whole.name, ()))
        self._documents.write(self._path(lesson.class_id, lesson.id), LESSON, light)

    def _folder(self, class_id: str) -> Path:
        if class_id in ("", "..") or Path(class_id).name != class_id:
            raise ValueError(f"{class_id!r} is no class")
        return self._root / class_id

    def _path(self, class_id: str, lesson_id: str) -> Path:
        return self._folder(class_id) / "lessons" / Path(f"{lesson_id}.json").name

    def _list_path(self, class_id: str, copy: str) -> Path:
        return self._folder(class_id) / "lists" / Path(f"{copy}.json").name


def _renamed(groups: Sequence[G], names: NewNames) -> list[G]:
    def members(group: G) -> tuple[str, ...]:
        return tuple(filter(None, (names.get(name, name) for name in group.members)))

    return [structs.replace(group, members=members(group)) for group in groups]
