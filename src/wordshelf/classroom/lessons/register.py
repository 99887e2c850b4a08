"""The stored classes. All that belongs to one lies in one folder, and goes with it."""

import contextlib
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path

from msgspec import structs

from wordshelf.classroom.lessons.model import Lesson, SchoolClass
from wordshelf.classroom.lists.model import with_wordings
from wordshelf.storage.formats import Format
from wordshelf.storage.store import Store
from wordshelf.words.spelling import tidy

CLASS = Format("class", SchoolClass)
LESSON = Format("lesson", Lesson, (with_wordings,))


def new_class(name: str, pupils: Iterable[str]) -> SchoolClass:
    return SchoolClass(secrets.token_hex(6), tidy(name), tuple(pupils))


class Register:
    def __init__(self, store: Store) -> None:
        self._documents, self._root = store.documents, store.folders.data / "classes"

    def classes(self) -> list[SchoolClass]:
        """One whose own file is lost is listed without a name, so that it can be deleted."""
        found = []
        for name in self._documents.disk.names(self._root):
            if (self._root / name).is_dir():
                stored = self._documents.read(self._root / name / "class.json", CLASS)
                found.append(structs.replace(stored or SchoolClass("", "", ()), id=name))
        return sorted(found, key=lambda each: (each.name.casefold(), each.id))

    def keep_class(self, school_class: SchoolClass) -> None:
        folder = self._folder(school_class.id)
        # The write below reports a disk that refuses.
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._documents.write(folder / "class.json", CLASS, school_class)

    def delete_class(self, class_id: str) -> None:
        """With its lessons, their games, and every spare or damaged copy. May raise OSError."""
        folder = self._folder(class_id)
        for path in (*self._documents.paths(folder / "lessons"), folder / "class.json"):
            self._documents.delete(path)
        self._documents.disk.wait()
        if folder.exists():
            shutil.rmtree(folder)

    def lessons(self, class_id: str) -> list[Lesson]:
        """The latest first."""
        paths = self._documents.paths(self._folder(class_id) / "lessons")
        found = filter(None, (self.lesson(class_id, path.stem) for path in paths))
        return sorted(found, key=lambda lesson: -lesson.began)

    def lesson(self, class_id: str, lesson_id: str) -> Lesson | None:
        found = self._documents.read(self._path(class_id, lesson_id), LESSON)
        # The file's place decides, so that a copied or edited file never points elsewhere.
        return found and structs.replace(found, id=lesson_id, class_id=class_id)

    def keep_lesson(self, lesson: Lesson) -> None:
        self._documents.write(self._path(lesson.class_id, lesson.id), LESSON, lesson)

    def _folder(self, class_id: str) -> Path:
        if class_id in ("", "..") or Path(class_id).name != class_id:
            raise ValueError(f"{class_id!r} is no class")
        return self._root / class_id

    def _path(self, class_id: str, lesson_id: str) -> Path:
        return self._folder(class_id) / "lessons" / Path(f"{lesson_id}.json").name
